package breadcrumbs.exercise;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.exercise.value.Effects;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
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

  @ParameterizedTest
  @CsvSource({"Pet@46e80ca7, Pet@1b2c3d4, false", "Rex 1, Rex 2, true"})
  void anObjectsAddressIsNoSignOfKeptState(String first, String second, boolean hasChanged) {
    Exercise exercise = Exercise.of("void show()").answers(in -> printing("Rex"));
    List<Trial> trials =
        Stream.of(first, second)
            .map(it -> new Outcome(Outcome.Ending.RETURNED, printing(it), "", "", List.of(), 0, ""))
            .map(it -> exercise.judge(Input.of(), it))
            .toList();
    assertThat(new Evidence(trials, trials.get(0)).changedItsAnswer()).isEqualTo(hasChanged);
  }

  @Test
  void moreDecimalsAreNotALastDigit() {
    Exercise mean = Exercise.of("String mean()").answers(input -> "1.50");
    assertThat(Stream.of("1.51", "1.500000"))
        .map(
            text ->
                mean.judge(
                        Input.of(),
                        new Outcome(Outcome.Ending.RETURNED, text, "", "", List.of(), 0, ""))
                    .isOffByALastDigit())
        .containsExactly(true, false);
  }
}
