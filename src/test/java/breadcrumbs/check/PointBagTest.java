package breadcrumbs.check;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.grid.Forest;
import breadcrumbs.grid.Point;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PointBagTest {
  private static final Set<Point> REGION = Forest.breadcrumbs(4);

  @Test
  void listsItsPointsInARegionsOrder() {
    assertThat(List.copyOf(new PointBag(new HashSet<>(REGION)))).isEqualTo(List.copyOf(REGION));
    List<Point> corners =
        List.of(
            new Point(Integer.MIN_VALUE, Integer.MIN_VALUE),
            new Point(Integer.MIN_VALUE, Integer.MAX_VALUE),
            new Point(Integer.MAX_VALUE, Integer.MIN_VALUE),
            new Point(Integer.MAX_VALUE, Integer.MAX_VALUE));
    assertThat(List.copyOf(new PointBag(new HashSet<>(corners)))).isEqualTo(corners);
  }

  @Test
  void oneWrongPointIsNoticedWhereverItIsAndInAnyOrder() {
    for (Set<Point> expected : List.of(REGION, new HashSet<>(REGION))) {
      assertThat(new PointBag(REGION).equals(expected)).isTrue();
      for (Point lost : REGION) {
        List<Point> points = new ArrayList<>(REGION);
        points.remove(lost);
        assertThat(new PointBag(points).equals(expected)).isFalse();
        points.add(new Point(lost.x(), 99));
        assertThat(new PointBag(points).equals(expected)).isFalse();
        points.add(lost);
        assertThat(new PointBag(points).equals(expected)).isFalse();
      }
    }
  }
}
