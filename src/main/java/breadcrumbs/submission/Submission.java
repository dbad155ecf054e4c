package breadcrumbs.submission;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The work of a student's that is marked, and anything doubtful about the choice.
 *
 * @param file its path in the download
 * @param sources its cells; or, for a Java file, the student's other classes and then the file
 */
public record Submission(String file, List<Source> sources, List<String> doubts) {
  private static final Pattern CANVAS_ATTACHMENT = Pattern.compile("_\\d+_(\\d{1,18})_");
  private static final Pattern COPY = Pattern.compile("(?:\\(|-Copy|-)(\\d{1,9})\\)?\\.\\w+$");

  /** A file, with the questions that it defines and the answers that it has started. */
  private record Candidate(CodeFile file, Set<String> defined, Map<String, List<String>> answers) {
    /** The best comes last. A file's date is not asked, since copying changes it. */
    static final Comparator<Candidate> PREFERENCE =
        Comparator.comparingInt((Candidate each) -> each.answers.size())
            .thenComparingLong(each -> each.number(CANVAS_ATTACHMENT))
            .thenComparingLong(each -> each.number(COPY));

    static Candidate of(CodeFile file, List<String> questions) {
      Candidate candidate = new Candidate(file, new HashSet<>(), new HashMap<>());
      for (String question : questions) {
        List<String> definitions = file.definitionsOf(question);
        if (!definitions.isEmpty()) {
          candidate.defined.add(question);
        }
        if (definitions.stream()
            .anyMatch(code -> !code.contains("new UnsupportedOperationException"))) {
          candidate.answers.put(question, definitions);
        }
      }
      return candidate;
    }

    /** A class that is asked for often has a main to try it out. */
    boolean isAClassThatIsAskedFor() {
      return defined.stream().anyMatch(name -> file.upload().name().equals(name + ".java"));
    }

    /** Java files that answer different questions belong together. */
    boolean rivals(Candidate other) {
      return !file.upload().isJava()
          || !other.file.upload().isJava()
          || defined.stream()
              .filter(other.defined::contains)
              .anyMatch(
                  name ->
                      !name.equals("main")
                          || !(isAClassThatIsAskedFor() || other.isAClassThatIsAskedFor()));
    }

    String path() {
      return file.upload().path();
    }

    private long number(Pattern pattern) {
      Matcher match = pattern.matcher(file.upload().name());
      return match.find() ? Long.parseLong(match.group(1)) : 0;
    }
  }

  /** Throws, with the reason, if no file is the assignment or it cannot be told which is. */
  public static Submission choose(List<Upload> uploads, ExpectedWork expected) throws IOException {
    List<String> doubts = new ArrayList<>();
    List<CodeFile> readable = CodeFile.among(uploads, doubts);
    List<Candidate> candidates =
        readable.stream()
            .filter(file -> !file.isOtherThan(expected))
            .map(
                file -> Candidate.of(file, readable.size() == 1 ? List.of() : expected.questions()))
            .sorted(Candidate.PREFERENCE.thenComparingInt(each -> each.defined.size()).reversed())
            .toList();
    if (candidates.isEmpty()) {
      throw new IOException(
          doubts.isEmpty() ? whatCameInstead(uploads, readable) : String.join("; ", doubts));
    }
    List<Candidate> taken = new ArrayList<>();
    List<String> left = new ArrayList<>();
    for (Candidate next : candidates) {
      Optional<Candidate> rival = taken.stream().filter(next::rivals).findFirst();
      if (rival.isEmpty()) {
        taken.add(0, next);
      } else if (Candidate.PREFERENCE.compare(rival.get(), next) == 0
          && !rival.get().answers.equals(next.answers)) {
        throw new IOException(
            "%s and %s have different answers, and nothing shows which counts. That one must be given alone"
                .formatted(rival.get().path(), next.path()));
      } else {
        left.add(next.path());
      }
    }
    // The last definition counts.
    taken.sort(Comparator.comparing(each -> !each.isAClassThatIsAskedFor()));
    String best = candidates.get(0).path();
    if (!left.isEmpty() || !doubts.isEmpty()) {
      doubts.add("took " + best + (left.isEmpty() ? "" : ", not " + someOf(left)));
    }
    return new Submission(
        best, taken.stream().flatMap(each -> each.file.sources().stream()).toList(), doubts);
  }

  /** The first character that a word processor put into the code, with its place and the cure. */
  public Optional<String> pastedCharacter() {
    return sources.stream().flatMap(it -> it.pastedCharacter().stream()).findFirst();
  }

  /** The same, with more for a person to look at. */
  public Submission doubting(List<String> more) {
    return new Submission(
        file, sources, Stream.concat(more.stream(), doubts.stream()).distinct().toList());
  }

  private static String whatCameInstead(List<Upload> uploads, List<CodeFile> others) {
    if (!others.isEmpty()) {
      return "%s is \"%s\", not the assignment. The assignment's own file must be handed in"
          .formatted(others.get(0).upload().path(), others.get(0).title());
    }
    String names =
        someOf(uploads.stream().filter(it -> !it.name().isEmpty()).map(Upload::path).toList());
    return "no .ipynb or .java file was handed in" + (names.isEmpty() ? "" : ", only " + names);
  }

  private static String someOf(List<String> paths) {
    return paths.stream().sorted().limit(5).collect(Collectors.joining(", "))
        + (paths.size() > 5 ? " and more" : "");
  }
}
