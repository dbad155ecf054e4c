package breadcrumbs.submission;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The work of a student's that is marked, and anything doubtful about the choice.
 *
 * @param file its path in the download
 * @param sources its cells; or, for a Java file, the student's other classes and then the file
 */
public record Submission(String file, List<Source> sources, List<String> doubts) {
  /** Throws, with the reason, if no file is the assignment or it cannot be told which is. */
  public static Submission choose(List<Upload> uploads, ExpectedWork expected) throws IOException {
    List<String> doubts = new ArrayList<>();
    List<CodeFile> readable = CodeFile.among(uploads, doubts);
    List<Candidate> candidates =
        Candidate.among(
            readable.stream().filter(file -> !file.isOtherThan(expected)).toList(),
            readable.size() == 1 ? List.of() : expected.questions());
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
          && !rival.get().answersAs(next)) {
        throw new IOException(
            "%s and %s have different answers, and nothing shows which counts. The one that counts must be handed in, or marked, by itself"
                .formatted(rival.get().path(), next.path()));
      } else {
        left.add(next.path());
      }
    }
    String best = candidates.get(0).path();
    if (!left.isEmpty() || !doubts.isEmpty()) {
      doubts.add("took " + best + (left.isEmpty() ? "" : ", not " + someOf(left)));
    }
    return new Submission(
        best, taken.stream().flatMap(each -> each.sources().stream()).toList(), doubts);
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
