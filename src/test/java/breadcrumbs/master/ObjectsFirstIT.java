package breadcrumbs.master;

import static breadcrumbs.master.Samples.solution;
import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.grade.Marksheet;
import breadcrumbs.grade.UntidyNotebooks;
import breadcrumbs.ipynb.BlankExercise;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Methods that a student has put in a class with fields, in answers written for testing. */
class ObjectsFirstIT {
  private static final String FILE =
      """
      import java.util.*;
      class Park {
      MEMBERS
      static int hours(int minutes) { return minutes / 60; }
      int fee(int minutes) { return hours(minutes) * rate; }
      static int off(int n) { return n - 1; }
      public static void main(String[] a) { System.out.print(new Park().fee(new Scanner(System.in).nextInt())); }
      }
      """;

  @AutoClose private static SetAssignment set;

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    set =
        SetAssignment.of(
            Samples.write(
                folder.resolve("park.ipynb"),
                solution("int hours(int time) { return time / 60; }"),
                "Question.about(\"hours\").example(60).example(59).example(130).check();",
                solution("int fee(int time) { return 3 * hours(time); }"),
                "Question.about(\"fee\").example(60).example(130).check();",
                solution("int off(int n) { return n - 1; }"),
                """
                import org.junit.jupiter.api.*;
                class OffTest { @Test void one() { Assertions.assertEquals(1, off(2)); } }
                Question.about("off").testedBy("OffTest").check();""",
                solution(
                    "void main(String[] a) { System.out.print(fee(new Scanner(System.in).nextInt())); }"),
                "Question.about(\"main\").typing(\"60\").typing(\"130\").check();"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      1 1 1 1 | passes         | / 60  | / 60 | final int rate; Park() { this.rate = 3; }
      0 1 1 1 | Look at line 4 | / 60  | % 60 | final int rate; Park() { this.rate = 3; }
      0 1 1 1 | Look at line 4 | / 60  | % 60 | int rate = 3; private Park() {}
      0 1 1 1 | semicolon      | / 60; | / 60 | int rate = 3; static int most = hours(600); int top() { return most; }
      1 1 1 1 | passes         | / 60  | / 60 | int rate; Park() { rate = 3; } static int hours(int a, int b) { return oops; }
      1 0 1 1 | / by zero      | / 60  | / 60 | int rate; Park() { rate = most; } static int most = 1 / hours(0);
      0 1 1 1 | not started    | int hours | int days | int rate = 3;
      1 1 1 0 | gives a wrong  | System.out.print | System.out.close(); System.out.print | int rate = 3;
      """)
  void aFaultCostsOnlyItsOwnQuestion(
      String marks, String words, String right, String slip, String members) throws Exception {
    Marksheet sheet = set.mark("Park.java", FILE.replace(right, slip).replace("MEMBERS", members));
    assertThat(UntidyNotebooks.marks(sheet)).as(UntidyNotebooks.feedback(sheet)).isEqualTo(marks);
    assertThat(UntidyNotebooks.feedback(sheet)).contains(words).doesNotContain("the notebook");
  }

  @ParameterizedTest
  @CsvSource({"static", "final"})
  void aFieldThatFailsToStartCostsNothingThatDoesWithoutIt(String modifier) throws Exception {
    String members = "int rate = 3; %s int most = 1 / hours(0); int top() { return most; }";
    Marksheet sheet = set.mark("Park.java", FILE.replace("MEMBERS", members.formatted(modifier)));
    assertThat(UntidyNotebooks.marks(sheet)).startsWith("1 1 1");
  }

  @Test
  void anExceptionThatIsOnlyPassedOnIsShownWhereItBegan() throws Exception {
    String members =
        "int rate = 3; static int less(int n) { try {\nreturn List.of(n).get(n + 7);\n}"
            + " catch (Exception e) { throw new RuntimeException(e); } }";
    Marksheet sheet =
        set.mark("Park.java", FILE.replace("n - 1", "less(n)").replace("MEMBERS", members));
    assertThat(UntidyNotebooks.feedback(sheet)).contains("line 4 of Park.java");
  }

  @Test
  void anUntouchedStarterBesideItChangesNothing() throws Exception {
    String own = FILE.replace("/ 60", "% 60").replace("MEMBERS", "int rate; Park() { rate = 3; }");
    String starter = "class Work { static int hours(int time) { " + BlankExercise.STUB + " } }";
    Marksheet sheet = set.mark("Park.java", own + starter);
    assertThat(UntidyNotebooks.marks(sheet)).isEqualTo("0 1 1 1");
    assertThat(UntidyNotebooks.feedback(sheet))
        .contains("Look at line 4")
        .doesNotContain("never uses");
  }
}
