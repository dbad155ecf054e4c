package breadcrumbs.master;

import static java.nio.charset.StandardCharsets.UTF_8;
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

/**
 * Static methods of a class, and one outside that tests judge, with answers written for testing.
 */
class RightHelpersIT {
  private static final String DIGITS =
      """
      class Digits {
          static int sum(int n) {
      %s
          }
          static int root(int n) {
      %s
          }
      %s
      }""";
  private static final String LUCKY = "boolean isLucky(int n) {\n%s\n}";
  private static final String ROOT = "while (n > 9) n = sum(n); return n;";

  @TempDir static Path folder;
  @AutoClose private static SetAssignment set;

  @BeforeAll
  static void start() throws IOException {
    Path file =
        Samples.write(
            folder.resolve("digits.ipynb"),
            DIGITS.formatted(
                Samples.solution("return n == 0 ? 0 : Digits.last(n) + sum(n / 10);"),
                Samples.solution(ROOT),
                Samples.solution(
                    "private static int last(int secret) { return 100 / (secret + 1) * 0 + secret % 10; }")),
            "Question.about(\"sum\").example(987).example(7).check();",
            "Question.about(\"root\").example(987).example(70).check();",
            LUCKY.formatted(Samples.solution("return Digits.root(n) == 7;")),
            """
            import org.junit.jupiter.api.*;
            import static org.junit.jupiter.api.Assertions.*;
            class LuckyTest { @Test void both() { assertTrue(isLucky(25)); assertFalse(isLucky(7 + 1)); } }
            Question.about("isLucky").testedBy("LuckyTest").check();""");
    set = SetAssignment.of(file);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      blank            | right            | 0 1 | root passes
      return n % 10;   | right            | 0 1 | root passes
      return n % 10    | right            | 0 1 | root passes
      blank            | blank            | 0 0 | root is not started
      blank            | return sum(n);   | 0 0 | root gives a wrong answer
      blank            | return sum(-1);  | 0 0 | return sum(-1);
      blank            | return last(n);  | 0 0 | root does not compile
      return root(n);  | right            | 0 0 | overflowed
      return Digits.root(n); | right      | 0 0 | overflowed
      """)
  void aStaticMethodStandsInForOneOfItsClass(String sum, String root, String marks, String words)
      throws Exception {
    String first = sum.replace("blank", BlankExercise.STUB);
    String second = root.replace("blank", BlankExercise.STUB).replace("right", ROOT);
    String digits = DIGITS.formatted(first, second, "");
    String[] starter =
        new String(set.release().files().get("AssignmentDigits.java"), UTF_8)
            .split("throw new Unsup.*", 3);
    for (Marksheet sheet :
        List.of(
            set.mark("Work.java", digits),
            set.mark(
                "AssignmentDigits.java", starter[0] + first + starter[1] + second + starter[2]),
            set.mark("digits.ipynb", set.answered(Map.of("sum", digits))))) {
      String feedback = UntidyNotebooks.feedback(sheet);
      assertThat(UntidyNotebooks.marks(sheet)).as(feedback).isEqualTo(marks + " 0");
      assertThat(feedback).contains(words).doesNotContain("secret", "last$");
    }
  }

  @ParameterizedTest
  @CsvSource({"== 7, 0 0 1", "!= 7, 0 0 0"})
  void theyStandInWhereTestsAreTheJudge(String test, String marks) throws Exception {
    String lucky = LUCKY.formatted("return Digits.root(n) " + test + ";");
    Marksheet sheet = set.mark("digits.ipynb", set.answered(Map.of("isLucky", lucky)));
    String feedback = UntidyNotebooks.feedback(sheet);
    assertThat(UntidyNotebooks.marks(sheet)).as(feedback).isEqualTo(marks);
    assertThat(feedback).doesNotContain("isLucky is not started", "secret", "n > 9");
  }

  @Test
  void aNamesakeInAnotherQuestionsClassIsNotReplaced(@TempDir Path own) throws Exception {
    Path file =
        Samples.write(
            own.resolve("twins.ipynb"),
            "int twice(int n) {\n" + Samples.solution("return 2 * n;") + "\n}",
            "Question.about(\"twice\").example(2).example(3).check();",
            "class Twin {\n" + Samples.solution("int twice(int n) { return n + n; }") + "\n}",
            """
            import org.junit.jupiter.api.*;
            import static org.junit.jupiter.api.Assertions.*;
            class TwinTest { @Test void three() { assertEquals(6, new Twin().twice(3)); } }
            Question.about("Twin").testedBy("TwinTest").check();""");
    try (SetAssignment twins = SetAssignment.of(file)) {
      String work =
          twins.answered(
              Map.of(
                  "twice",
                  "int twice(int n) { return }",
                  "Twin",
                  "class Twin { int twice(int n) { return 0; } }"));
      assertThat(UntidyNotebooks.marks(twins.mark("twins.ipynb", work))).isEqualTo("0 0");
    }
  }

  @Test
  void aPartThatDoesNotCompileCostsNoUserOfItsClass(@TempDir Path own) throws Exception {
    String tank = "class Tank {\n  int size() { return 4; }\n  int half() {\n%s\n  }\n}";
    String pair = "int pair(int n) { return n * new Yard().spare.size(); }";
    Path file =
        Samples.write(
            own.resolve("tanks.ipynb"),
            tank.formatted(Samples.solution("return size() / 2;")),
            """
            import org.junit.jupiter.api.*;
            class HalfTest { @Test void two() { Assertions.assertEquals(2, new Tank().half()); } }
            Question.about("Tank.half").testedBy("HalfTest").check();""",
            "class Yard { Tank spare = new Tank(); }",
            Samples.solution(pair),
            "Question.about(\"pair\").example(2).example(3).check();");
    try (SetAssignment tanks = SetAssignment.of(file)) {
      String work = tanks.answered(Map.of("Tank-half", tank.formatted("return 2"), "pair", pair));
      Marksheet sheet = tanks.mark("tanks.ipynb", work);
      assertThat(UntidyNotebooks.marks(sheet)).as(UntidyNotebooks.feedback(sheet)).isEqualTo("0 1");
      assertThat(UntidyNotebooks.feedback(sheet)).doesNotContain("Tank spare");
    }
  }

  @Test
  void aClassOfTestsKeepsItsMarksWithoutTheFunction(@TempDir Path own) throws Exception {
    Path file =
        Samples.write(
            own.resolve("twice.ipynb"),
            Samples.solution("int twice(int n) { return 2 * n; }"),
            "int square(int n) { return n * n; }",
            "Question.about(\"twice\").example(3).example(1).tests(1).mustCatch(\"square\", \"Try 3.\").check();");
    try (SetAssignment twice = SetAssignment.of(file)) {
      String work =
          """
          import org.junit.jupiter.api.*;
          class Work {
            static class TwiceTest { @Test void six() { Assertions.assertEquals(6, twice(3)); } }
          }""";
      Marksheet sheet = twice.mark("Work.java", work);
      assertThat(UntidyNotebooks.marks(sheet)).as(UntidyNotebooks.feedback(sheet)).isEqualTo("0 1");
    }
  }

  @Test
  void aStandInDoesNotBringTheSolutionThatIsAskedFor(@TempDir Path own) throws Exception {
    Path file =
        Samples.write(
            own.resolve("parity.ipynb"),
            Samples.solution("boolean isEven(int n) { return n % 2 == 0; }"),
            Samples.solution("boolean isOdd(int n) { return !isEven(n); }"),
            "Question.about(\"isOdd\").example(2).example(3).check();",
            """
            import org.junit.jupiter.api.*;
            class EvenTest { @Test void two() { Assertions.assertTrue(isEven(2) && !isEven(3)); } }
            Question.about("isEven").testedBy("EvenTest").check();""");
    try (SetAssignment parity = SetAssignment.of(file)) {
      String work =
          parity.answered(Map.of("isEven", "boolean isEven(int n) { return !isOdd(n); }"));
      assertThat(UntidyNotebooks.marks(parity.mark("parity.ipynb", work))).isEqualTo("0 0");
    }
  }
}
