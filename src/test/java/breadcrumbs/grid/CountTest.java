package breadcrumbs.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

class CountTest {
  @ParameterizedTest
  @CsvFileSource(resources = "/counts.csv", numLinesToSkip = 1)
  void matchesAnIndependentFloodFill(int age, BigInteger count) {
    assertThat(Forest.count(age)).isEqualTo(count);
    assertThat(Forest.counts(age)).hasSize(age + 1).endsWith(count);
  }

  @Test
  void matchesThePublishedLargeCounts() {
    assertThat(Forest.count(100)).hasToString("52005222777213037743661");
    assertThat(Forest.count(7712).toString())
        .hasSize(1713)
        .startsWith("875736355882")
        .endsWith("746227990577");
  }

  @Test
  void matchesThePlainWalkOnSeededAges() {
    for (int age : new Random(4).ints(40, 0, 1500).toArray()) {
      assertThat(Forest.count(age)).as("age %d", age).isEqualTo(Baselines.count(age));
    }
  }

  @Test
  void onePassAgreesWithSingleCounts() {
    List<BigInteger> counts = Forest.counts(10_000);
    assertThat(counts).isUnmodifiable().isSorted();
    for (int age = 0; age <= 10_000; age += age < 700 ? 1 : 3100) {
      assertThat(counts.get(age)).as("age %d", age).isEqualTo(Forest.count(age));
    }
  }

  @Test
  void longWorkHonoursAnInterrupt() {
    var region = Forest.breadcrumbs(38);
    List<ThrowingCallable> jobs =
        List.of(
            () -> Forest.count(50_000),
            () -> Forest.counts(10_000),
            region::hashCode,
            () -> Exploration.where(point -> true).run());
    for (ThrowingCallable job : jobs) {
      Thread.currentThread().interrupt();
      assertThatThrownBy(job).isInstanceOf(CancellationException.class);
      assertThat(Thread.interrupted()).isTrue();
    }
  }
}
