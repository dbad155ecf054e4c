package breadcrumbs.master;

import static breadcrumbs.master.Samples.solution;
import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.grade.Marksheet;
import breadcrumbs.grade.UntidyNotebooks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Printing that a rule or tests judge, in answers written for testing. */
class FreeWordsIT {
  private static final String FILE =
      """
      class Till {
        static String gap(int n) {
          String all = "";
          while (n-- > 0) all += " ";
          return all;
        }
        static void row(int n) {
          System.out.println(gap(n) + "|");
        }
        public static void main(String[] a) {
          System.out.print("What does it cost? ");
          System.out.println("Tax: " + new java.util.Scanner(System.in).nextInt() / 5);
        }
      }
      """;

  @AutoClose private static SetAssignment set;

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    set =
        SetAssignment.of(
            Samples.write(
                folder.resolve("till.ipynb"),
                solution("String gap(int n) { return \" \".repeat(n); }"),
                """
                import org.junit.jupiter.api.*;
                class GapTest { @Test void two() { Assertions.assertEquals("  ", gap(2)); } }
                Question.about("gap").testedBy("GapTest").check();""",
                solution("void row(int n) { System.out.println(gap(n) + '|'); }"),
                """
                boolean sameGap(int n, String given) { return given.strip().length() == 1 && given.length() == n + 1; }
                Question.about("row").rule("sameGap").example(2).example(5).check();""",
                solution(
                    """
                    void main(String[] a) { System.out.println("Price?\\nTax: " + new Scanner(System.in).nextInt() / 5); }"""),
                """
                boolean sameTax(String expected, String given) {
                    return given.endsWith(expected.substring(expected.lastIndexOf("Tax: ")));
                }
                Question.about("main").rule("sameTax").typing("60").typing("135").check();"""));
  }

  @ParameterizedTest
  @CsvSource(
      textBlock =
          """
      1 1 1, passes,          "|",  "#"
      1 0 1, Look at line 8,  "|",  "||"
      1 1 0, Look at line 12, / 5,  % 5
      1 1 0, Look at line 12, Tax:, Tax
      """)
  void aRuleSaysWhichWordsAreFree(String marks, String words, String right, String slip)
      throws Exception {
    Marksheet sheet = set.mark("Till.java", FILE.replace(right, slip));
    assertThat(UntidyNotebooks.marks(sheet)).as(UntidyNotebooks.feedback(sheet)).isEqualTo(marks);
    assertThat(UntidyNotebooks.feedback(sheet)).contains(words).doesNotContain("^");
  }

  @Test
  void theHandoutSaysThatItsExamplesAreNotTheOnlyWay() throws IOException {
    assertThat(Files.readString(set.handout()))
        .contains("may print:")
        .doesNotContain("line by line");
  }

  @Test
  void aMethodThatPassesItsTestsIsNotBlamedForItsCaller() throws Exception {
    Marksheet sheet = set.mark("Till.java", FILE.replace("gap(n) +", "gap(n + 1) +"));
    assertThat(UntidyNotebooks.feedback(sheet)).contains("Look at line 8");
  }
}
