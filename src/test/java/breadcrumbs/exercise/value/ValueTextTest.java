package breadcrumbs.exercise.value;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import org.junit.jupiter.api.Test;

class ValueTextTest {
  @Test
  void aNumberIsWrittenSoThatAParameterOfItsTypeTakesIt() {
    assertThat(Arrays.asList((byte) -1, (short) 2, 3, 4L, 0.5f, Float.NaN, -1 / 0.0))
        .map(ValueText::code)
        .containsExactly(
            "(byte) -1", "(short) 2", "3", "4L", "0.5f", "Float.NaN", "Double.NEGATIVE_INFINITY");
  }

  @Test
  void aListThatHoldsNullCanBeMade() {
    assertThat(ValueText.code(Arrays.asList("a", null)))
        .isEqualTo("new ArrayList<>(Arrays.asList(\"a\", null))");
  }
}
