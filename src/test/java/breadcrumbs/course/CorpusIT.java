package breadcrumbs.course;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.grade.TestMarker;
import breadcrumbs.tutor.WrongAnswers;
import breadcrumbs.tutor.feedback.Feedback;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

class CorpusIT {
  private static TestMarker marker;

  @BeforeAll
  static void start() throws IOException {
    marker = new TestMarker();
  }

  @AfterAll
  static void stop() {
    marker.close();
  }

  @TestFactory
  Stream<DynamicTest> everySolutionGetsItsVerdict() throws IOException {
    String[] entries = Files.readString(Path.of("src/test/resources/corpus.txt")).split("\n=== ");
    String first = entries[1].split("\n", 2)[1];
    return IntStream.range(1, entries.length)
        .mapToObj(
            i -> {
              String[] parts = (entries[i] + "\n").split("\n", 2);
              String[] heading = parts[0].split("\\s*\\|\\s*", -1);
              return DynamicTest.dynamicTest(
                  i + " " + parts[0], () -> expect(heading, first, parts[1]));
            });
  }

  private static void expect(String[] heading, String first, String code) throws Exception {
    Feedback feedback = marker.feedback(Course.named(heading[0]).orElseThrow(), first, code);
    String about = code + feedback.text();
    assertThat(feedback.kind()).as(about).hasToString(heading[1]);
    assertThat(feedback.diagnosis().map(Feedback.Diagnosis::name).orElse(""))
        .as(about)
        .isEqualTo(heading[2]);
    if (heading.length > 3) {
      assertThat(feedback.example().orElseThrow().call()).as(about).isEqualTo(heading[3]);
    }
  }

  @Test
  void aFaultAtTheVeryEndsOfIntIsOnlyARemark() throws Exception {
    String textbook =
        "int digitSum(int n) { n = Math.abs(n); return n < 10 ? n : n % 10 + digitSum(n / 10); }";
    assertThat(marker.feedback(DigitSum.EXERCISE, textbook).text())
        .startsWith("✓")
        .contains("Integer.MIN_VALUE");
    assertThat(marker.feedback(DigitSum.EXERCISE, WrongAnswers.RIGHT.get("digitSum")).text())
        .isEqualTo("✓ digitSum passes every test.");
    String loops =
        """
        Set<Point> neighbors(Point p) {
          Set<Point> all = new HashSet<>();
          for (int x = p.x() - 1; x <= p.x() + 1; x++)
            for (int y = p.y() - 1; y <= p.y() + 1; y++)
              if (Math.abs(x - p.x()) + Math.abs(y - p.y()) == 1) all.add(new Point(x, y));
          return all;
        }""";
    assertThat(marker.feedback(Neighbors.EXERCISE, loops).text())
        .startsWith("✓")
        .contains("2147483646", "never ends", "wraps round");
  }

  @Test
  void theDepthOfARecursionIsCounted() throws Exception {
    String code =
        """
        int down(int left, int n) { return left == 0 ? n : down(left - 1, n); }
        void fail() { throw new IllegalStateException(); }
        int digitSum(int n) {
          for (int i = 0; n == 7 && i < 30_000; i++) try { fail(); } catch (Exception caught) { }
          return Forest.digitSum(n == 7 ? down(%d, n) : n);
        }""";
    assertThat(marker.feedback(DigitSum.EXERCISE, code.formatted(11_998)).passed()).isTrue();
    assertThat(marker.feedback(DigitSum.EXERCISE, code.formatted(11_999)).kind())
        .hasToString("OVERFLOWED");
  }

  @Test
  void everyStandInIsRight() throws Exception {
    for (Exercise exercise : List.of(DigitSum.EXERCISE, Reachable.EXERCISE, Neighbors.EXERCISE)) {
      String methods = exercise.solution().replaceAll("(?s)^.*?\\{|}$", "");
      assertThat(marker.feedback(exercise, methods).text())
          .isEqualTo("✓ %s passes every test.", exercise.function());
    }
  }

  @Test
  void theSeedPicksTheInputs() {
    Exercise exercise = DigitSum.EXERCISE;
    assertThat(exercise.inputs(1)).isEqualTo(exercise.inputs(1)).isNotEqualTo(exercise.inputs(2));
  }
}
