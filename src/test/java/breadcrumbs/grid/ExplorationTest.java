package breadcrumbs.grid;

import static breadcrumbs.grid.Exploration.Fate.ADDED;
import static breadcrumbs.grid.Exploration.Fate.ALREADY_SEEN;
import static breadcrumbs.grid.Exploration.Fate.NOT_ALLOWED;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import breadcrumbs.grid.Exploration.Order;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplorationTest {
  @Test
  void showsEachStep() {
    Exploration walk = Exploration.atAge(1).order(Order.QUEUE);
    assertThat(walk.found()).isEmpty();
    assertThat(walk.waiting()).containsExactly(new Point(0, 0));
    assertThat(walk.step().neighbors().values()).containsExactly(ADDED, ADDED, ADDED, ADDED);

    Exploration.Step second = walk.step();
    assertThat(second.taken()).isEqualTo(new Point(1, 0));
    assertThat(second.neighbors().values())
        .containsExactly(NOT_ALLOWED, NOT_ALLOWED, ALREADY_SEEN, NOT_ALLOWED);
    assertThat(walk.found()).isUnmodifiable().hasToString("[(0, 0), (1, 0)]");
    assertThat(walk.waiting()).isUnmodifiable().hasToString("[(0, 1), (-1, 0), (0, -1)]");

    assertThat(walk.run()).hasSize(5);
    assertThatIllegalStateException().isThrownBy(walk::step).withMessageContaining("R is empty");
  }

  @Test
  void aStackTakesTheNewest() {
    Exploration walk = Exploration.atAge(2).order(Order.STACK);
    walk.step();
    assertThat(walk.step().taken()).isEqualTo(new Point(0, -1));
    assertThat(walk.step().taken()).isEqualTo(new Point(0, -2));
  }

  @Test
  void orderMakesNoDifferenceToTheSet() {
    Random random = new Random(3);
    for (int trial = 0; trial < 10; trial++) {
      int age = random.nextInt(14);
      for (Order order : Order.values()) {
        var found = Exploration.atAge(age).order(order).seed(random.nextLong()).run();
        assertThat(found).isEqualTo(Forest.breadcrumbs(age));
      }
    }
  }

  @Test
  void theSeedFixesTheRandomOrder() {
    Exploration walk = Exploration.atAge(5);
    assertThat(List.copyOf(walk.seed(7).run()))
        .isEqualTo(List.copyOf(walk.seed(7).run()))
        .isNotEqualTo(List.copyOf(walk.seed(8).run()));
  }

  @Test
  void theAnt() {
    assertThat(Exploration.atAge(25).from(new Point(1000, 1000)).run().size()).isEqualTo(148_848);
  }

  @ParameterizedTest
  @CsvSource({"10,10,5,21", "20,20,15,359", "1,100,10,29"})
  void theBoundedGrid(int rows, int columns, int limit, int size) {
    Exploration walk =
        Exploration.where(
            p ->
                p.x() >= 0
                    && p.y() >= 0
                    && p.x() < columns
                    && p.y() < rows
                    && Forest.reachable(p, limit));
    assertThat(walk.run()).hasSize(size);
  }

  @Test
  void theBudgetEndsAnEndlessRegionAndKeepsWhatWasFound() {
    Exploration endless = Exploration.where(point -> true).budget(500);
    assertThatIllegalStateException()
        .isThrownBy(endless::run)
        .withMessageContaining("may never end");
    assertThat(endless.found()).hasSize(500);
    assertThat(Exploration.atAge(4).budget(41).run()).hasSize(41);
  }

  @Test
  void anAgeTooLargeToHoldIsRefusedBeforeAnyStep() {
    for (int age : new int[] {27, Integer.MAX_VALUE}) {
      Exploration walk = Exploration.atAge(age);
      assertThatIllegalStateException().isThrownBy(walk::run).withMessageContaining("Forest.count");
      assertThat(walk.found()).isEmpty();
    }
    assertThatIllegalArgumentException().isThrownBy(() -> Exploration.atAge(-1));
    assertThatIllegalArgumentException().isThrownBy(() -> Exploration.atAge(1).budget(0));
  }
}
