package breadcrumbs.master;

import static breadcrumbs.master.Samples.solution;
import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.grade.Marksheet;
import breadcrumbs.grade.UntidyNotebooks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One question about a class with a given method, and a later one about a part of it. */
class ClassAndItsPartIT {
  private static final String PILE =
      """
      class Pile {
        private List<Integer> items = new ArrayList<>();
        private int most;
        int highest() { return most; }
        void add(int n) {
      %s
        }
        int total() {
      %s
        }
      }""";
  private static final String ADD = "items.add(n); most = Math.max(most, items.size());";
  private static final String TOTAL = "int sum = 0; for (int n : items) sum += n; return sum;";

  @AutoClose private static SetAssignment set;

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    set =
        SetAssignment.of(
            Samples.write(
                folder.resolve("pile.ipynb"),
                PILE.formatted(solution(ADD), solution(TOTAL)),
                """
                import org.junit.jupiter.api.*;
                class AddTest {
                  @Test void one() { var p = new Pile(); p.add(7); Assertions.assertEquals(1, p.highest()); }
                }
                Question.about("Pile").testedBy("AddTest").check();""",
                """
                class TotalTest {
                  @Test void two() { var p = new Pile(); p.add(7); p.add(9); Assertions.assertEquals(16, p.total()); }
                }
                Question.about("Pile.total").testedBy("TotalTest").check();"""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      0 1 | items.add(n);                   | ''            | sum += n
      0 1 | items.add(n);                   | items.add(n)  | sum += n
      0 0 | items.add(n);                   | ''            | sum -= n
      0 1 | Math.max(most, items.size())    | most          | sum += n
      """)
  void aBugInTheRestCostsThePartNothingAndTheGivenMethodIsNotBlamed(
      String marks, String right, String slip, String step) throws Exception {
    String answer = PILE.formatted(ADD.replace(right, slip), TOTAL.replace("sum += n", step));
    Marksheet sheet = set.mark("pile.ipynb", set.answered(Map.of("Pile", answer)));
    assertThat(UntidyNotebooks.marks(sheet)).as(UntidyNotebooks.feedback(sheet)).isEqualTo(marks);
    assertThat(UntidyNotebooks.feedback(sheet)).doesNotContain("int highest()");
  }
}
