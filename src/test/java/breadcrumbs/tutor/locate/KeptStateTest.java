package breadcrumbs.tutor.locate;

import static breadcrumbs.tutor.locate.FaultLocatorTest.SUM;
import static breadcrumbs.tutor.locate.FaultLocatorTest.feedback;
import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.run.LocalRunner;
import breadcrumbs.run.Runner;
import breadcrumbs.tutor.feedback.Blame;
import breadcrumbs.tutor.feedback.Feedback;
import org.junit.jupiter.api.Test;

class KeptStateTest {
  private final Runner runner = new LocalRunner(getClass().getClassLoader(), 60);

  @Test
  void aVariableThatOutlivesItsCallIsTheCause() {
    Feedback feedback =
        feedback(
            SUM,
            """
        static int sum;
        static int f(int[] a) {
          for (int n : a) sum += n;
          return sum;
        }""",
            runner);
    assertThat(feedback.text()).contains("Look at line 1", "Remembers earlier calls");
  }

  @Test
  void twoStaticFieldsThatEachObjectNeedsAreTheCause() {
    String code =
        """
        static class Pair {
          static int x;
          static int y;
          Pair(int a, int b) { x = a; y = b; }
        }
        static int f(int[] a) {
          Pair parts = new Pair(a[0], java.util.Arrays.stream(a).skip(1).sum());
          Pair none = new Pair(0, 0);
          return parts.x + parts.y + none.x;
        }""";
    Blame blame = feedback(SUM, code, runner).blame().orElseThrow();
    assertThat(blame.heading()).startsWith("Look at line 2");
  }
}
