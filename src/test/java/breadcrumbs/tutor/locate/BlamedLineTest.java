package breadcrumbs.tutor.locate;

import static breadcrumbs.tutor.locate.FaultLocatorTest.SUM;
import static breadcrumbs.tutor.locate.FaultLocatorTest.feedback;
import static breadcrumbs.tutor.locate.FaultLocatorTest.onArrays;
import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.run.LocalRunner;
import breadcrumbs.tutor.feedback.Blame;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Which line is named when the code could be mended in several places. */
class BlamedLineTest {
  private Blame blame(Exercise exercise, String members) {
    return feedback(exercise, members, new LocalRunner(getClass().getClassLoader(), 60))
        .blame()
        .orElseThrow();
  }

  @Test
  void aMissingResetIsBlamedWhereItIsNeeded() {
    Exercise lastRun =
        onArrays(all -> OptionalInt.of(all.reduce(0, (sum, n) -> n > 4 ? 0 : sum + n)))
            .shrinking(input -> List.of());
    String code =
        """
        static int f(int[] a) {
          int sum = 0;
          int breaks = 0;
          for (int n : a) {
            if (n <= 4) {
              sum += n;
            } else {
              breaks++;
            }
          }
          return sum;
        }""";
    assertThat(blame(lastRun, code).text()).contains("line 8", "`sum` needs a fresh start");
  }

  @Test
  void aListThatCannotGrowIsBlamedWhereItIsMade() {
    String code =
        """
        static int f(int[] a) {
          java.util.List<Integer> all = java.util.Arrays.asList(0);
          int sum = 0;
          for (int n : a) all.add(n);
          for (int n : all) sum += n;
          return sum;
        }""";
    assertThat(blame(SUM, code).text()).contains("Look at line 2");
  }

  @Test
  void aLambdaWithABodyOfSeveralLinesIsSearchedToo() {
    String code =
        """
        static int f(int[] a) {
          int[] sum = {0};
          return (int) java.util.Arrays.stream(a).filter(n -> {
            boolean isCounted = n != n;
            sum[0] += n;
            return isCounted;
          }).mapToLong(n -> n).sum();
        }""";
    assertThat(blame(SUM, code).text()).contains("Look at line 4");
  }

  @Test
  void anEndlessLoopIsShownByItsHeading() {
    String code =
        """
        static int f(int[] a) {
          int count = 0;
          while (count >= 0) {
            for (int i = 0; i < 50; i++) {
              count = Math.abs(count * i);
            }
          }
          return 77;
        }""";
    assertThat(blame(SUM, code).text())
        .contains("It stopped at line 3", "still going round")
        .doesNotContain("Nothing in it");
  }

  @Test
  void anEndlessLoopSaysWhatItNeverChanges() {
    String code =
        """
        static int f(int[] a) {
          String rest = java.util.Arrays.toString(a);
          while (!rest.isEmpty()) {
            a[0] = rest.charAt(0);
          }
          return 77;
        }""";
    assertThat(blame(SUM, code).text())
        .contains("It stopped at line 3", "Nothing in it changes `rest`.");
  }

  @Test
  void aLoopThatNeverMovesOnIsNotMendedByEmptyingItsArgument() {
    Exercise total =
        Exercise.of("int f(List<Integer> all)")
            .inputs(1, random -> List.of(Input.of(List.of(4)), Input.of(List.of(1, 2, 9))))
            .answers(
                in -> ((List<?>) in.values().get(0)).stream().mapToInt(Integer.class::cast).sum());
    String code =
        """
        static int f(java.util.List<Integer> all) {
          int sum = 0, i = 0;
          while (i < all.size()) {
            sum += all.get(i);
          }
          return sum;
        }""";
    assertThat(blame(total, code).text()).contains("A step that changes `i` is missing");
  }

  @Test
  void theLostResultOfARecursiveCallIsBlamed() {
    String code =
        """
        static int f(int[] a) {
          if (a.length > 1) {
            f(java.util.Arrays.copyOf(a, a.length - 1));
          }
          return a.length == 0 ? 0 : a[0];
        }""";
    assertThat(blame(SUM, code).text()).contains("Look at line 3", "throws it away");
  }

  @Test
  void editsOnTwoLinesThatPassEquallyWellAreADoubtUnlessTheLinesTouch() {
    String code =
        """
        static int f(int[] a) {
          int sum = -java.util.Arrays.stream(a).sum();%s
          sum = -sum;%1$s
          return -sum;
        }""";
    assertThat(blame(SUM, code.formatted("\n")).claim()).isEqualTo(Blame.Claim.DOUBT);
    assertThat(blame(SUM, code.formatted("")).claim()).isEqualTo(Blame.Claim.CAUSE);
  }

  @Test
  void aStubsNullThatWasLeftInIsBlamed() {
    String code =
        """
        static Integer f(int[] a) {
          int sum = 0;
          for (int n : a) sum += n;
          return null;
        }""";
    assertThat(blame(SUM, code).text()).contains("Look at line 4", "`null` is not the value");
  }

  @Test
  void aTotalThatIsHandedDownARecursionIsOnlyACopy() {
    String code =
        """
        static int f(int[] a) {
          int sum = 0;
          addFrom(a, 0, sum);
          return sum;
        }
        static void addFrom(int[] a, int at, int sum) {
          if (at == a.length) return;
          sum += a[at];
          addFrom(a, at + 1, sum);
        }""";
    assertThat(blame(SUM, code).text()).contains("line 8", "changes only that variable");
  }

  @Test
  void aReturnInsideItsLoopIsBlamedThoughAnotherFollows() {
    String code =
        """
        static int f(int[] a) {
          int sum = 0;
          for (int n : a) {
            sum += n;
            return sum;
          }
          return 0;
        }""";
    assertThat(blame(SUM, code).text()).contains("Look at line 5", "only inside the `for`");
  }

  @Test
  void aNumberIsBlamedWithItsWholeCalculation() {
    String code =
        "static int f(int[] a) { int sum = 0;\n for (int n : a) sum += (n + n) / 3;\n return sum; }";
    assertThat(blame(SUM, code).text()).contains("`(n + n) / 3` is not the value");
  }

  @Test
  void oneSlipAtTwoBordersIsNotTakenForAMissingStep() {
    Exercise band =
        Exercise.of("int f(int n)")
            .inputs(1, random -> Stream.of(10, 50, 60, 70, 90).map(Input::of).toList())
            .shrinking(input -> List.of())
            .answers(in -> in.integer(0) >= 70 ? 2 : in.integer(0) >= 50 ? 1 : 0);
    String code =
        "static int f(int n) {\n if (n > 70) return 2;\n if (n > 50) return 1;\n return 0; }";
    assertThat(blame(band, code).text()).contains("decides the wrong way");
  }
}
