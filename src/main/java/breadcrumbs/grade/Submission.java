package breadcrumbs.grade;

import breadcrumbs.check.Exercise;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The one file of a student's that is marked, in pieces, and anything doubtful about the choice.
 */
record Submission(Upload file, List<Piece> pieces, List<String> doubts) {
  private static final int MAX_FILES = 100;
  private static final Pattern CANVAS_ATTACHMENT = Pattern.compile("_\\d+_(\\d{1,18})_");
  private static final Pattern COPY = Pattern.compile("(?:\\(|-Copy|-)(\\d{1,9})\\)?\\.\\w+$");

  /** The best comes last. */
  private static final Comparator<Submission> PREFERENCE =
      Comparator.comparing((Submission each) -> !each.isLesson())
          .thenComparingLong(Submission::started)
          .thenComparingLong(each -> each.number(CANVAS_ATTACHMENT))
          .thenComparingLong(each -> each.number(COPY))
          .thenComparingLong(each -> each.file().modified())
          .thenComparing(each -> each.file().path());

  /** Throws, with the reason, if none of the files can be read. */
  static Submission choose(List<Upload> uploads) throws IOException {
    List<String> doubts = new ArrayList<>();
    List<Submission> readable = new ArrayList<>();
    for (Upload upload : codeFiles(uploads, doubts)) {
      try {
        readable.add(new Submission(upload, Splitter.pieces(Source.in(upload)), List.of()));
      } catch (IOException e) {
        doubts.add(cannotRead(upload, e));
      }
    }
    if (readable.isEmpty()) {
      String names = names(uploads.stream().filter(upload -> !upload.name().isEmpty()).toList());
      throw new IOException(
          doubts.isEmpty()
              ? "no .ipynb or .java file was handed in" + (names.isEmpty() ? "" : ", only " + names)
              : String.join("; ", doubts));
    }
    Submission best = readable.stream().max(PREFERENCE).orElseThrow();
    readable.remove(best);
    List<Piece> pieces = new ArrayList<>();
    List<Upload> rivals = new ArrayList<>();
    for (Submission other : readable) {
      if (best.file().isJava() && other.file().isJava() && !other.hasAnswers()) {
        // A class of helpers in a file of its own.
        pieces.addAll(other.pieces());
      } else if (!other.isLesson() || best.isLesson()) {
        rivals.add(other.file());
      }
    }
    pieces.addAll(best.pieces());
    if (!rivals.isEmpty() || !doubts.isEmpty()) {
      doubts.add("took " + best.file().path() + (rivals.isEmpty() ? "" : ", not " + names(rivals)));
    }
    return new Submission(best.file(), pieces, doubts);
  }

  /** The definition that counts: the last, with a static one before any other. */
  Optional<Piece> answer(Exercise exercise) {
    return pieces.stream()
        .filter(piece -> piece.answers(exercise))
        .sorted(Comparator.comparing(piece -> piece.host == null || piece.isStatic()))
        .reduce((earlier, later) -> later);
  }

  private static List<Upload> codeFiles(List<Upload> uploads, List<String> doubts)
      throws IOException {
    List<Upload> files = new ArrayList<>(uploads);
    for (Upload zip : uploads.stream().filter(Upload::isZip).toList()) {
      try {
        files.addAll(Inbox.inside(zip));
      } catch (IOException e) {
        doubts.add(cannotRead(zip, e));
      }
    }
    files.removeIf(upload -> !upload.isNotebook() && !upload.isJava());
    if (files.size() > MAX_FILES) {
      throw new IOException("there are over 100 code files. Ask for the one that counts");
    }
    files.sort(Comparator.comparing(Upload::path));
    return files;
  }

  private static String cannotRead(Upload upload, IOException why) {
    return upload.name() + " cannot be read: " + why.getMessage();
  }

  private static String names(List<Upload> uploads) {
    return uploads.stream().map(Upload::path).sorted().limit(5).collect(Collectors.joining(", "))
        + (uploads.size() > 5 ? " and more" : "");
  }

  private boolean isLesson() {
    return file.name().matches("(0[1-8]-[a-z-]+|find-the-bug)\\.ipynb");
  }

  private boolean hasAnswers() {
    return Exercise.graded().stream().anyMatch(exercise -> answer(exercise).isPresent());
  }

  private long started() {
    return Exercise.graded().stream()
        .flatMap(e -> answer(e).stream())
        .filter(piece -> !piece.isStub())
        .count();
  }

  private long number(Pattern pattern) {
    Matcher match = pattern.matcher(file.name());
    return match.find() ? Long.parseLong(match.group(1)) : 0;
  }
}
