package breadcrumbs.notebook;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import breadcrumbs.grid.Forest;
import org.junit.jupiter.api.Test;

/** The checks in a plain program, as the starter file for IDEs uses them. */
class CheckTest {
  @Test
  void aFailureThrowsAndAPassDoesNot() {
    assertThatCode(() -> Check.reachable(Forest::reachable)).doesNotThrowAnyException();
    assertThatThrownBy(() -> Check.digitSum(n -> n))
        .isInstanceOf(AssertionError.class)
        .hasMessageStartingWith("digitSum gives a wrong answer.");
  }

  @Test
  void aGapInALessonWaitsButAStubFails() {
    assertThatCode(() -> Check.neighbors(p -> Check.yourTurn())).doesNotThrowAnyException();
    assertThatThrownBy(
            () ->
                Check.neighbors(
                    p -> {
                      throw new UnsupportedOperationException("Not started");
                    }))
        .hasMessageContaining("not started");
  }
}
