package breadcrumbs.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.exercise.value.Effects;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TrialTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          total:1470.50     | true
          'Total\n1,470.50.' | true
          Total: 147050     | false
          Total: -1,470.50  | false
          Sum: 1,470.50     | false
          """)
  void aLayoutIsToldFromAWrongNumberOrWord(String printed, boolean isLayout) {
    Exercise exercise = Exercise.of("void show()").answers(in -> printing("Total: 1,470.50"));
    Outcome outcome =
        new Outcome(Outcome.Ending.RETURNED, printing(printed), "", "", List.of(), 0, "");
    assertThat(exercise.judge(Input.of(), outcome).isOnlyLaidOutWrongly()).isEqualTo(isLayout);
  }

  private static Object printing(String text) {
    return Effects.answer(null, text, List.of(), "");
  }
}
