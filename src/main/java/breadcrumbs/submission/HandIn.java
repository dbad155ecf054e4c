package breadcrumbs.submission;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * All that one student handed in.
 *
 * @param uploads the files of the latest attempt that has code
 * @param earlier those of the attempts before that one
 * @param paths of the files of every attempt
 */
public record HandIn(
    Origin origin,
    List<Upload> uploads,
    List<Upload> earlier,
    List<String> paths,
    List<String> doubts) {
  private record Named(Upload upload, Origin origin) {}

  /** Sorts files by the student whom the first part of their path names. */
  static List<HandIn> group(List<Upload> files) {
    DownloadNames names = new DownloadNames(files);
    return files.stream()
        // Brightspace's page of the students' comments.
        .filter(file -> !file.path().equals("index.html"))
        .sorted(Comparator.comparing(Upload::path))
        .map(file -> new Named(file, names.read(file.path())))
        .collect(Collectors.groupingBy(file -> file.origin.student().key()))
        .values()
        .stream()
        .map(HandIn::of)
        .sorted(Comparator.comparing(HandIn::student))
        .toList();
  }

  /** Files that the teacher says are this student's, whatever they are called. */
  public static HandIn of(String student, Inbox inbox) {
    List<Upload> files = inbox.underItsName();
    if (files.isEmpty() || student.isBlank()) {
      throw new IllegalArgumentException("--student needs a name, and work that is not empty.");
    }
    Origin origin = Origin.plain(new Student(student, ""));
    return of(files.stream().map(file -> new Named(file, origin)).toList());
  }

  private static HandIn of(List<Named> files) {
    List<Named> code = files.stream().filter(file -> file.upload.mayHoldCode()).toList();
    Origin latest =
        (code.isEmpty() ? files : code)
            .stream()
                .map(Named::origin)
                .max(Comparator.comparingLong(Origin::attempt).thenComparing(Origin::late))
                .orElseThrow();
    List<String> doubts = new ArrayList<>();
    long attempts = code.stream().map(file -> file.origin.attempt()).distinct().count();
    if (attempts > 1) {
      doubts.add("took the latest of " + attempts + " attempts");
    }
    if (!code.isEmpty() && files.stream().anyMatch(it -> it.origin.attempt() > latest.attempt())) {
      doubts.add("a later attempt has no code");
    }
    if (latest.platform() == Platform.MOODLE && latest.ids().isEmpty()) {
      doubts.add("Moodle puts the work of all who are in no group into this one folder");
    }
    return new HandIn(
        latest,
        files.stream()
            // An attempt whose date cannot be read may be the latest.
            .filter(file -> file.origin.attempt() == latest.attempt() || file.origin.attempt() == 0)
            .map(Named::upload)
            .toList(),
        code.stream()
            .filter(file -> 0 < file.origin.attempt() && file.origin.attempt() < latest.attempt())
            .map(Named::upload)
            .toList(),
        files.stream().map(file -> file.upload.path()).toList(),
        doubts);
  }

  /** What is to be marked. A later attempt may hold only a mended file, or the wrong one. */
  public Submission work(ExpectedWork expected) throws IOException {
    List<Upload> files = filesThatCount(expected);
    return Submission.choose(files, expected)
        .doubting(
            files.size() == uploads.size()
                ? doubts
                : List.of(
                    "the latest attempt lacks some answers, so earlier files count too; lateness goes by the latest"));
  }

  private List<Upload> filesThatCount(ExpectedWork expected) throws IOException {
    return earlier.isEmpty() || Candidate.answerAll(uploads, expected.questions())
        ? uploads
        : Stream.concat(uploads.stream(), earlier.stream()).toList();
  }

  public Student student() {
    return origin.student();
  }

  /**
   * Changes when the work does; "" if a file cannot be read, which marking will report. Receipts
   * and comments, which a platform rewrites, are left out.
   */
  public String digest(ExpectedWork expected) {
    List<String> files = new ArrayList<>();
    try {
      for (Upload upload : filesThatCount(expected).stream().filter(Upload::mayHoldCode).toList()) {
        files.add(Digest.of(upload) + upload.name());
      }
    } catch (IOException | RuntimeException | StackOverflowError unreadable) {
      return "";
    }
    return Digest.of(
        files.stream().sorted().collect(Collectors.joining("/")).getBytes(StandardCharsets.UTF_8));
  }

  /** Whether one of the files would go by this name if no platform's form were recognised. */
  public boolean hasFileCalled(String name) {
    return paths.stream().map(DownloadNames::plainName).anyMatch(name::equals);
  }

  HandIn asAGuess(String from) {
    return new HandIn(origin.asAGuess(from), uploads, earlier, paths, doubts);
  }

  boolean mayHoldCode() {
    return uploads.stream().anyMatch(Upload::mayHoldCode);
  }

  boolean isFromAPlatform() {
    return origin.platform() != Platform.NONE;
  }

  /** Whether it is in no folder or zip of its own. */
  boolean isLoose() {
    return uploads.stream().noneMatch(file -> file.isZip() || file.path().contains("/"));
  }
}
