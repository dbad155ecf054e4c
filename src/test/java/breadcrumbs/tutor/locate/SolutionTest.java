package breadcrumbs.tutor.locate;

import static breadcrumbs.tutor.locate.FaultLocatorTest.SUM;
import static breadcrumbs.tutor.locate.FaultLocatorTest.feedback;
import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.run.LocalRunner;
import breadcrumbs.run.Runner;
import breadcrumbs.tutor.feedback.Blame;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The lines that only a right answer can show. */
class SolutionTest {
  private final Runner runner = new LocalRunner(getClass().getClassLoader(), 60);

  private Blame blame(Exercise exercise, String members) {
    return feedback(exercise, members, runner).blame().orElseThrow();
  }

  @Test
  void aPartOfTheSolutionFindsALineThatNoRuleCanAndIsNotShown() {
    String solution =
        """
        class Solution { static int f(int[] values) {
          int total = 0;
          for (int i = 0; i < values.length; i++) {
            total += values[i] * values[i] - 7 * i;
          }
          return total;
        }}""";
    String wrong =
        """
        static int f(int[] a) {
          int sum = 0;
          for (int k = 0; k < a.length; k++) {
            sum += a[k];
          }
          return sum;
        }""";
    Exercise odd =
        SUM.answers(
                input -> {
                  int[] a = (int[]) input.values().get(0);
                  return IntStream.range(0, a.length).map(i -> a[i] * a[i] - 7 * i).sum();
                })
            .shrinking(input -> List.of());
    assertThat(feedback(odd, wrong, runner).text()).doesNotContain("Look at");
    assertThat(blame(odd.solvedBy(solution), wrong).text())
        .contains("Look at line 4")
        .doesNotContain("7 *", "values");
  }

  @Test
  void nearlyTheSolutionIsBlamedWhereItDiffersToSomeEffect() {
    String method =
        """
        static int f(int[] %1$s) {
          int sum = %2$s;
          for (int i = %3$s; i < %1$s.length; i += %4$s) {
            sum += %1$s[i] * %1$s[i] - %1$s.length;
          }
          return sum;
        }""";
    Exercise odd =
        SUM.answers(
                input -> {
                  int[] a = (int[]) input.values().get(0);
                  return IntStream.iterate(5 % a.length, i -> i < a.length, i -> i + 7)
                      .map(i -> a[i] * a[i] - a.length)
                      .sum();
                })
            .shrinking(input -> List.of());
    String wrong = method.formatted("a", "-0", "0", "1");
    String solution = method.formatted("values", "0", "5 % values.length", "7");
    assertThat(feedback(odd, wrong, runner).text()).doesNotContain("line 3");
    assertThat(blame(odd.solvedBy("class Solution {" + solution + "}"), wrong).text())
        .contains("Look at line 3")
        .doesNotContain("5 %", "values");
  }
}
