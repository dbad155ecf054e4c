package breadcrumbs.check;

import breadcrumbs.grid.Forest;
import breadcrumbs.grid.Point;
import java.util.List;
import java.util.function.Predicate;

/** {@code int count(int age)}: the size of the region, at the same ages as the search. */
final class CountTask extends BreadcrumbsTask {
  @Override
  public Object expected(int[] input) {
    return size(input[0]);
  }

  @Override
  public List<Mistake> mistakes() {
    return List.of(
        Mistake.KEEPS_STATE,
        Mistake.like(
            "Axes counted twice",
            "Each half-axis lies in two quadrants, and the house in all four. Multiplying a whole"
                + " quadrant by 4 counts them again.",
            in -> 4 * sizeWhere(in[0], p -> p.x() >= 0 && p.y() >= 0),
            in -> 4 * sizeWhere(in[0], p -> p.x() >= 0 && p.y() >= 0) - 3),
        Mistake.like(
            "Axes and diagonals counted twice",
            "A point on an axis or a diagonal has 4 copies, not 8, and the house has 1.",
            in -> 8 * sizeWhere(in[0], p -> p.y() >= 0 && p.y() <= p.x()),
            in -> 8 * sizeWhere(in[0], p -> p.y() >= 0 && p.y() <= p.x()) - 7),
        Mistake.like(
            "Diagonals counted twice",
            "A point with x equal to y is its own mirror image, so it has 4 copies, not 8.",
            in -> size(in[0]) + 4 * sizeWhere(in[0], p -> p.x() > 0 && p.x() == p.y())),
        Mistake.like(
            "The house is miscounted",
            "Everything is right but (0, 0), which must be counted exactly once.",
            in -> size(in[0]) - 1,
            in -> size(in[0]) + 3,
            in -> size(in[0]) + 7),
        Mistake.like(
            "Assumes a diamond",
            "1 + 2n(n + 1) holds only up to age 8.",
            in -> 1 + 2 * in[0] * (in[0] + 1)),
        Mistake.like(
            "< where <= is needed",
            "You get the count of the age before. A digit sum equal to the age is allowed.",
            in -> size(Math.max(0, in[0] - 1))));
  }

  private static long sizeWhere(int age, Predicate<Point> keep) {
    return Forest.breadcrumbs(age).stream().filter(keep).count();
  }

  @Override
  public List<String> hints() {
    return List.of(
        "List the mirror images of (3, 1). Then those of (3, 0), of (2, 2) and of (0, 0).",
        "A point of the octant stands for itself and its mirror images. On the octant's edges,"
            + " some of those images are the same point.",
        "Go through the octant with a running total. Decide for each point whether it is the"
            + " house, on the axis, on the diagonal or inside, and add its number of copies.");
  }
}
