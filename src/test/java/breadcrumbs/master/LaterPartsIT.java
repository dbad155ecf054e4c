package breadcrumbs.master;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.grade.Marksheet;
import breadcrumbs.grade.UntidyNotebooks;
import breadcrumbs.ipynb.BlankExercise;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Parts that build on earlier ones, with answers written for testing. */
class LaterPartsIT {
  private static final String ROW =
      """
      class Row {
          private final int[] marks;
          Row(int... marks) { this.marks = marks; }
          int sumOf(int count) {
      %s
          }
          int best() {
      %s
          }
          int mean() {
      %s
          }
      }""";
  private static final String[] RIGHT = {
    "int secret = 0; for (int i = 0; i < count; i++) secret += marks[i]; return secret;",
    "return Arrays.stream(marks).max().orElse(0);",
    "return (sumOf(marks.length) - best()) / (marks.length - 1);"
  };

  @TempDir static Path folder;
  @AutoClose private static SetAssignment set;

  @BeforeAll
  static void start() throws IOException {
    Path file =
        Samples.write(
            folder.resolve("rows.ipynb"),
            ROW.formatted(
                Samples.solution(RIGHT[0]), Samples.solution(RIGHT[1]), Samples.solution(RIGHT[2])),
            """
            import org.junit.jupiter.api.*;
            import static org.junit.jupiter.api.Assertions.*;
            class SumTest { @Test void two() { assertEquals(3, new Row(1, 2, 4).sumOf(2)); } }
            Question.about("Row.sumOf").testedBy("SumTest").check();""",
            """
            class BestTest { @Test void middle() { assertEquals(7, new Row(1, 7, 3).best()); } }
            Question.about("Row.best").testedBy("BestTest").check();""",
            """
            class MeanTest {
              @Test void two() { assertEquals(4, new Row(4, 9).mean()); }
              @Test void three() { assertEquals(3, new Row(2, 4, 9).mean()); }
            }
            Question.about("Row.mean").marks(2).testedBy("MeanTest").check();""");
    set = SetAssignment.of(file);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      blank      | right      | right | 0 1 2 | sumOf is not started
      return 1;  | return -1; | right | 0 0 2 | mean passes
      return 1   | right      | right | 0 1 2 | semicolon
      blank      | blank      | blank | 0 0 0 | mean is not started
      blank      | right      | return sumOf(marks.length) - best(); | 0 1 1 | mean fails a test
      return 1;  | right      | return sumOf(marks.length + 1); | 0 1 0 | mean
      blank      | right      | return sumOf(marks.length + 1); | 0 1 0 | return sumOf(marks.length + 1);
      """)
  void aWrongPartIsChargedOnceAndItsStandInIsNeverShown(
      String sum, String best, String mean, String marks, String words) throws Exception {
    String row = ROW.formatted(body(sum, 0), body(best, 1), body(mean, 2));
    for (Marksheet sheet :
        List.of(
            set.mark("Row.java", row),
            set.mark("rows.ipynb", set.answered(Map.of("Row-sumOf", row))))) {
      String feedback = UntidyNotebooks.feedback(sheet);
      assertThat(UntidyNotebooks.marks(sheet)).as(feedback).isEqualTo(marks);
      assertThat(feedback).contains(words).doesNotContain("secret");
    }
  }

  @Test
  void aStandInThatDoesNotFitIsToldToTheTeacher() throws Exception {
    String row = ROW.formatted("return 1;", RIGHT[1], RIGHT[2]).replace("marks", "scores");
    assertThat(set.mark("Row.java", row).doubts())
        .anyMatch(it -> it.startsWith("Row.mean may pay for an earlier bug"));
  }

  @ParameterizedTest
  @CsvSource({
    "kept = n;, return 0;, 1 0",
    "kept = 0;, return kept;, 0 1",
    "kept = 0;, return 0;, 0 0"
  })
  void aLaterPartStandsInWhereTheTestsLookThroughIt(
      String put, String get, String marks, @TempDir Path own) throws Exception {
    String box = "class Box {\nint kept;\nvoid put(int n) {\n%s\n}\nint get() {\n%s\n}\n}";
    String tests =
        """
        class %1$sTest { @org.junit.jupiter.api.Test void it() {
          Box box = new Box();
          box.put(7);
          org.junit.jupiter.api.Assertions.assertEquals(7, box.get()); } }
        Question.about("Box.%1$s").testedBy("%1$sTest").check();""";
    Path file =
        Samples.write(
            own.resolve("box.ipynb"),
            box.formatted(Samples.solution("kept = n;"), Samples.solution("return kept;")),
            tests.formatted("put"),
            tests.formatted("get"));
    try (SetAssignment two = SetAssignment.of(file)) {
      assertThat(UntidyNotebooks.marks(two.mark("Box.java", box.formatted(put, get))))
          .isEqualTo(marks);
    }
  }

  private static String body(String written, int part) {
    return Map.of("blank", BlankExercise.STUB, "right", RIGHT[part]).getOrDefault(written, written);
  }
}
