package breadcrumbs.tutor;

import breadcrumbs.course.Course;
import breadcrumbs.exercise.Exercise;
import breadcrumbs.grade.TestMarker;
import breadcrumbs.support.Notebooks;
import breadcrumbs.tutor.feedback.Blame;
import breadcrumbs.tutor.feedback.Feedback;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Answers with their lines at fault, all model-written and model-labelled. */
public final class WrongAnswers {
  /** Each calls no other. */
  public static final Map<String, String> RIGHT =
      Map.of(
          "digitSum",
"""
static int digitSum(int n) {
  int sum = 0;
  for (; n != 0; n /= 10) sum += Math.abs(n % 10);
  return sum;
}""",
          "reachable",
"""
static boolean reachable(Point p, int age) {
  int sum = 0;
  for (int x = p.x(), y = p.y(); x != 0 || y != 0; x /= 10, y /= 10)
    sum += Math.abs(x % 10) + Math.abs(y % 10);
  return sum <= age;
}""",
          "neighbors",
"""
static java.util.HashSet<Point> neighbors(Point p) {
  return new HashSet<>(java.util.List.of(
      new Point(p.x() + 1, p.y()), new Point(p.x(), p.y() + 1),
      new Point(p.x() - 1, p.y()), new Point(p.x(), p.y() - 1)));
}""");

  /** With no lines at fault, the answer is right. */
  public record Answer(String id, String function, String code, List<Integer> faults) {
    public Exercise exercise() {
      return Course.named(function).orElseThrow();
    }

    /** Right versions of the functions that it may call. */
    public String helpers() {
      return exercise().helpers().stream().map(RIGHT::get).collect(Collectors.joining("\n"));
    }
  }

  /** Misjudged are right answers that failed, and wrong ones that passed. */
  public record Score(
      int wrongAnswers, int rightLine, List<String> wrongLine, List<String> misjudged) {}

  private WrongAnswers() {}

  /** Tries one answer in every so many; the benchmark can try them all. */
  public static Score score(String name, int every, TestMarker marker) throws Exception {
    int wrongAnswers = 0;
    int rightLine = 0;
    List<String> wrongLine = new ArrayList<>();
    List<String> misjudged = new ArrayList<>();
    List<Answer> all = read(name);
    for (int i = 0; i < all.size(); i += every) {
      Answer answer = all.get(i);
      Feedback feedback = marker.feedback(answer.exercise(), answer.helpers(), answer.code());
      if (feedback.passed() != answer.faults().isEmpty()) {
        misjudged.add(answer.id());
      } else if (!feedback.passed()) {
        wrongAnswers++;
        Optional<Blame> cause = feedback.blame().filter(Blame::isCause);
        if (cause.filter(blame -> answer.faults().contains(blame.number())).isPresent()) {
          rightLine++;
        } else if (cause.isPresent()) {
          wrongLine.add(answer.id());
        }
      }
    }
    return new Score(wrongAnswers, rightLine, wrongLine, misjudged);
  }

  /** Either JSON, or entries that start with "=== function" and end each faulty line in "//!". */
  public static List<Answer> read(String name) throws IOException {
    Path file = Path.of("src/test/resources").resolve(name);
    if (name.endsWith(".json")) {
      return Notebooks.read(file)
          .valueStream()
          .map(
              each ->
                  new Answer(
                      each.get("id").asText(),
                      each.get("exercise").asText(),
                      each.get("code").asText(),
                      each.path("bug_lines").valueStream().map(JsonNode::asInt).toList()))
          .toList();
    }
    List<Answer> answers = new ArrayList<>();
    for (String entry : Arrays.stream(Files.readString(file).split("\n=== ")).skip(1).toList()) {
      List<String> lines = entry.lines().toList();
      List<Integer> faults =
          IntStream.range(1, lines.size())
              .filter(i -> lines.get(i).endsWith("//!"))
              .boxed()
              .toList();
      String code = String.join("\n", lines.subList(1, lines.size())).replace(" //!", "");
      answers.add(
          new Answer(
              answers.size() + 1 + " " + lines.get(0), lines.get(0).split(" ")[0], code, faults));
    }
    return answers;
  }
}
