package breadcrumbs.tutor.locate;

import static breadcrumbs.tutor.locate.FaultLocatorTest.feedback;
import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.run.LocalRunner;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The line that is named has to do with the call that is shown. */
class TwoFaultsTest {
  private static final Exercise ODD_OR_EVEN =
      Exercise.of("int f(int n)")
          .inputs(1, random -> IntStream.range(1, 30).mapToObj(Input::of).toList())
          .answers(in -> in.integer(0) * (in.integer(0) % 2 == 1 ? in.integer(0) : 7))
          .shrinking(input -> List.of());

  private String blame(Exercise exercise, String members) {
    return feedback(exercise, members, new LocalRunner(getClass().getClassLoader(), 60))
        .blame()
        .orElseThrow()
        .text();
  }

  @Test
  void ofTwoEditsTheOneThatTheCallMeetsIsNamed() {
    String code =
        """
        static int f(int n) {
          if (n % 2 == 1) {
            return n * n + 1;
          }
          int product = n;
          Math.multiplyExact(product, 7);
          return product;
        }""";
    assertThat(blame(ODD_OR_EVEN, code)).contains("line 3", "not the only change");
  }

  @Test
  void aFaultThatTheCallDoesNotMeetIsSaidToBeAnother() {
    String code =
        """
        static int f(int n) {
          if (n < 3) return 977 * n - 31 * n * n + 4001;
          String text = "a" + n;
          text.trim();
          return text.hashCode();
        }""";
    assertThat(blame(ODD_OR_EVEN, code)).contains("line 4", "does not come to this step");
  }

  @Test
  void ofATrapThatIsSetAgainAndAgainOnlyAPlaceThatMattersIsNamed() {
    Exercise total =
        Exercise.of("int f(String typed)")
            .inputs(
                1,
                random ->
                    Stream.of("2\na b\n1\n2\nc\n3\n4\n", "2\nxyz\n5\n1\np q\n2\n2\n")
                        .map(Input::of)
                        .toList())
            .answers(in -> ((String) in.values().get(0)).replaceAll("[^a-z ]", "").length())
            .shrinking(input -> List.of());
    String code =
        """
        static int f(String typed) {
          java.util.Scanner in = new java.util.Scanner(typed);
          int letters = 0;
          for (int left = start(in); left > 0; left--) {
            letters += in.nextLine().length();
            int count = in.nextInt();
            int price = in.nextInt();
          }
          return letters;
        }
        static int start(java.util.Scanner in) {
          return in.nextInt();
        }""";
    assertThat(blame(total, code)).contains("line 12", "leaves the rest of its line unread");
  }
}
