package breadcrumbs.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ForestTest {
  @ParameterizedTest
  @CsvSource({"0,0", "10,1", "105,6", "-305,8", "2147483647,46", "-2147483648,47"})
  void digitSums(int n, int sum) {
    assertThat(Forest.digitSum(n)).isEqualTo(sum);
  }

  @Test
  void digitSumAgreesWithThePrintedDigits() {
    for (int n : new Random(1).ints(5000).toArray()) {
      assertThat(Forest.digitSum(n))
          .isEqualTo(("" + n).chars().filter(Character::isDigit).map(c -> c - '0').sum());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "0,0,0,true", "10,20,3,true", "12,24,9,true", "-5,-7,19,true", "-51,-7,23,true",
    "2,3,4,false", "12,24,8,false", "59,79,19,false", "59,75,23,false", "1000,1000,23,true"
  })
  void reachableMeansAllowed(int x, int y, int age, boolean allowed) {
    assertThat(Forest.reachable(new Point(x, y), age)).isEqualTo(allowed);
  }

  @Test
  void neighborsComeInAFixedOrderAndCannotBeChanged() {
    assertThat(Forest.neighbors(new Point(4, 3)))
        .isUnmodifiable()
        .hasToString("[(5, 3), (4, 4), (3, 3), (4, 2)]");
  }

  @ParameterizedTest
  @CsvSource({"2147483647,0", "0,2147483647", "-2147483648,0", "0,-2147483648"})
  void neighborsDoNotWrapRound(int x, int y) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Forest.neighbors(new Point(x, y)))
        .withMessageContaining("range of int");
  }

  @ParameterizedTest
  @CsvSource({"10,0,9", "12,24,11", "100,100,19", "1000,1000,28", "-2147483648,-2147483648,94"})
  void firstAges(int x, int y, int age) {
    assertThat(Forest.firstAge(new Point(x, y))).isEqualTo(age);
  }

  @Test
  void firstAgeMatchesASearchOnEveryPointToAge23() {
    Set<Point> before = Set.of();
    for (int age = 0; age <= 23; age++) {
      Set<Point> found = Baselines.floodFill(age);
      Set<Integer> agesOfNewPoints = new HashSet<>();
      for (Point point : found) {
        if (!before.contains(point)) {
          agesOfNewPoints.add(Forest.firstAge(point));
        }
      }
      assertThat(agesOfNewPoints).containsExactly(age);
      before = found;
    }
    int claimed = 0;
    for (int x = -1100; x <= 1100; x++) {
      for (int y = -1100; y <= 1100; y++) {
        claimed += Forest.firstAge(new Point(x, y)) <= 23 ? 1 : 0;
      }
    }
    assertThat(claimed).isEqualTo(before.size());
  }

  @Test
  void badAgesAreRefusedWithTheCure() {
    assertThatIllegalArgumentException().isThrownBy(() -> Forest.reachable(new Point(0, 0), -1));
    assertThatIllegalArgumentException().isThrownBy(() -> Forest.counts(-1));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Forest.breadcrumbs(-1))
        .withMessageContaining("0 or more");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Forest.breadcrumbs(39))
        .withMessageContaining("Forest.count");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Forest.count(50_001))
        .withMessageContaining("50000");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Forest.counts(10_001))
        .withMessageContaining("10000");
  }

  @Test
  void pointsOfAGridFillAHashTableEvenly() {
    Set<Integer> buckets = new HashSet<>();
    Forest.breadcrumbs(19).forEach(point -> buckets.add(point.hashCode() & (1 << 20) - 1));
    // Throwing 102,485 balls into 2^20 buckets at random fills about 97,600.
    assertThat(buckets.size()).isGreaterThan(97_000);
  }
}
