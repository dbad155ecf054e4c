package breadcrumbs.tutor.locate;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.run.LocalRunner;
import breadcrumbs.tutor.feedback.Blame;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Each answer also works out the wrong number, so that no edit mends it. */
class MisprintsTest {
  private static final Exercise CUBE =
      Exercise.of("String f(int n)")
          .inputs(1, random -> Stream.of(2, 3, 6, 7, 11).map(Input::of).toList())
          .shrinking(input -> List.of())
          .answers(in -> describe(in.integer(0)));

  private static String describe(int n) {
    return (n % 2 == 0 ? "The cube is even: " : "The cube is odd: ") + n * n * n;
  }

  private String told(String test, String even) {
    String code =
        """
        static String f(int n) {
          int cube = Integer.reverse(n);
          if (%s) {
            return "%s" + cube;
          }
          return "The cube is odd: " + cube;
        }"""
            .formatted(test, even);
    return FaultLocatorTest.feedback(CUBE, code, new LocalRunner(getClass().getClassLoader(), 60))
        .blame()
        .map(Blame::text)
        .orElse("");
  }

  @Test
  void aMisspeltTextIsBlamedBesideAnotherFault() {
    assertThat(told("n % 2 == 0", "The qube is even: ")).contains("Look at line 4", "The text");
  }

  @Test
  void aRightTextInTheWrongCaseIsNot() {
    assertThat(told("n > 0", "The cube is even: ")).doesNotContain("The text");
  }

  @Test
  void norIsATextWithQuiteOtherWords() {
    assertThat(told("n > 0", "That number is too large: ")).doesNotContain("The text");
  }
}
