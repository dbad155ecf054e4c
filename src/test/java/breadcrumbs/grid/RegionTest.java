package breadcrumbs.grid;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.testing.SampleElements;
import com.google.common.collect.testing.SetTestSuiteBuilder;
import com.google.common.collect.testing.TestSetGenerator;
import com.google.common.collect.testing.features.CollectionFeature;
import com.google.common.collect.testing.features.CollectionSize;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import junit.framework.TestResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RegionTest {
  private static final Comparator<Point> BY_X_THEN_Y =
      Comparator.comparingInt(Point::x).thenComparingInt(Point::y);

  @ParameterizedTest
  @CsvSource({"0,1", "2,13", "4,41", "10,1121", "19,102485", "23,592597", "38,1432989909"})
  void knownSizes(int age, int size) {
    assertThat(Forest.breadcrumbs(age).size()).isEqualTo(size);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 7, 8, 9, 10, 11, 16, 17, 18, 19, 23})
  void equalsTheWalkedSetBothWays(int age) {
    Set<Point> region = Forest.breadcrumbs(age);
    Set<Point> walked = new HashSet<>(Exploration.atAge(age).run());
    assertThat(region.equals(walked)).isTrue();
    assertThat(walked.equals(region)).isTrue();
    assertThat(region.hashCode()).isEqualTo(walked.hashCode());
    assertThat(List.copyOf(region).equals(walked.stream().sorted(BY_X_THEN_Y).toList())).isTrue();
  }

  @Test
  void iteratesEveryPointPastTheThirdWall() {
    Set<Point> region = Forest.breadcrumbs(28);
    assertThat(region.stream().filter(region::contains).count()).isEqualTo(9_006_221);
  }

  @Test
  void isSymmetricAndGrowsWithAge() {
    Random random = new Random(2);
    for (int trial = 0; trial < 300; trial++) {
      int age = random.nextInt(38);
      Set<Point> region = Forest.breadcrumbs(age);
      Point p =
          region.stream().skip(random.nextInt(Math.min(region.size(), 9999))).findFirst().get();
      assertThat(
              region.containsAll(
                  List.of(
                      new Point(-p.x(), p.y()), new Point(p.x(), -p.y()), new Point(p.y(), p.x()))))
          .isTrue();
      assertThat(Forest.breadcrumbs(age + 1).contains(p)).isTrue();
      assertThat(Forest.breadcrumbs(age + 1).containsAll(region)).isTrue();
      assertThat(region.containsAll(Forest.breadcrumbs(age + 1))).isFalse();
    }
  }

  @Test
  void aHugeRegionPrintsShortly() {
    assertThat(Forest.breadcrumbs(38).toString()).endsWith("... and 1432989889 more]");
  }

  @Test
  void keepsTheSetContract() {
    TestResult result = new TestResult();
    SetTestSuiteBuilder.using(new HouseOnly())
        .named("region")
        .withFeatures(
            CollectionSize.ONE,
            CollectionFeature.KNOWN_ORDER,
            CollectionFeature.ALLOWS_NULL_QUERIES)
        .createTestSuite()
        .run(result);
    assertThat(result.runCount()).isGreaterThan(50);
    assertThat(Collections.list(result.failures())).isEmpty();
    assertThat(Collections.list(result.errors())).isEmpty();
  }

  /** Guava asks for sets of 0, 1 or 3 elements, and only the size 1 is a region. */
  private static final class HouseOnly implements TestSetGenerator<Point> {
    @Override
    public SampleElements<Point> samples() {
      return new SampleElements<>(
          new Point(0, 0), new Point(0, 1), new Point(0, 2), new Point(0, 3), new Point(0, 4));
    }

    @Override
    public Set<Point> create(Object... elements) {
      if (elements.length == 1 && new Point(0, 0).equals(elements[0])) {
        return Forest.breadcrumbs(0);
      }
      // Some testers make a second set to compare with.
      return Set.of(List.of(elements).toArray(new Point[0]));
    }

    @Override
    public Point[] createArray(int length) {
      return new Point[length];
    }

    @Override
    public Iterable<Point> order(List<Point> insertionOrder) {
      return insertionOrder;
    }
  }
}
