package breadcrumbs.course;

import static breadcrumbs.course.Puzzle.ofInt;
import static breadcrumbs.course.Puzzle.ofPoint;
import static breadcrumbs.course.Puzzle.region;
import static breadcrumbs.course.Puzzle.size;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Mistake;
import breadcrumbs.grid.Point;
import java.util.List;
import java.util.function.Predicate;

/** The tasks of lesson 6: the monkey. */
final class MonkeyTasks {

  private MonkeyTasks() {}

  static List<Exercise> all() {
    return List.of(fold(), count(), withGrid());
  }

  /** A point's mirror image in the first quadrant. */
  private static Exercise fold() {
    return Exercise.of("Point fold(Point p)")
        .inputs(0, Samples.eachPoint(3))
        .answers(ofPoint(p -> new Point(Math.abs(p.x()), Math.abs(p.y()))))
        .hinting(
            "(-3, 1), (3, -1) and (-3, -1) all fold onto (3, 1). What about (3, 1) itself?",
            "A mirror changes only a sign, and in this quadrant nothing is negative.",
            "Return a new Point made of the Math.abs of each coordinate.")
        .knowing(
            Mistake.like(
                "Always changes the sign",
                "A coordinate that is not negative should stay as it is.",
                ofPoint(p -> new Point(-p.x(), -p.y()))));
  }

  /** The size of the region, from one octant of it. */
  private static Exercise count() {
    return Breadcrumbs.overAges("long count(int age)", 0)
        .answers(ofInt(Puzzle::size))
        .hinting(
            "List the mirror images of (3, 1). Then those of (3, 0), of (2, 2) and of (0, 0).",
            "A point of the octant stands for itself and its mirror images. On the octant's edges,"
                + " some of those images are the same point.",
            "Go through the octant with a running total. Decide for each point whether it is the"
                + " house, on the axis, on the diagonal or inside, and add its number of copies.")
        .knowing(miscounts());
  }

  private static Mistake[] miscounts() {
    return new Mistake[] {
      Mistake.like(
              "Axes counted twice",
              "Each half-axis lies in two quadrants, and the house in all four. Multiplying a whole"
                  + " quadrant by 4 counts them again.",
              ofInt(age -> 4 * sizeWhere(age, p -> p.x() >= 0 && p.y() >= 0)),
              ofInt(age -> 4 * sizeWhere(age, p -> p.x() >= 0 && p.y() >= 0) - 3))
          .madeAt("4L? *\\*|\\* *4"),
      Mistake.like(
          "Axes and diagonals counted twice",
          "A point on an axis or a diagonal has 4 copies, not 8, and the house has 1.",
          ofInt(age -> 8 * sizeWhere(age, p -> p.y() >= 0 && p.y() <= p.x())),
          ofInt(age -> 8 * sizeWhere(age, p -> p.y() >= 0 && p.y() <= p.x()) - 7)),
      Mistake.like(
          "Diagonals counted twice",
          "A point with x equal to y is its own mirror image, so it has 4 copies, not 8.",
          ofInt(age -> size(age) + 4 * sizeWhere(age, p -> p.x() > 0 && p.x() == p.y()))),
      Mistake.like(
          "The house is miscounted",
          "Everything is right but (0, 0), which must be counted exactly once.",
          ofInt(age -> size(age) - 1),
          ofInt(age -> size(age) + 3),
          ofInt(age -> size(age) + 7)),
      Mistake.like(
          "Assumes a diamond",
          "1 + 2n(n + 1) holds only up to age 8.",
          ofInt(age -> 1 + 2 * age * (age + 1))),
      Mistake.like(
          "The count of the age before",
          "A digit sum equal to the age is allowed.",
          ofInt(age -> size(Math.max(0, age - 1))))
    };
  }

  private static int sizeWhere(int age, Predicate<Point> keep) {
    return (int) region(age).stream().filter(keep).count();
  }

  /** The size of the region, with an array to remember the points. */
  private static Exercise withGrid() {
    return Breadcrumbs.overAges("int withGrid(int limit)", 0)
        .answers(ofInt(Puzzle::size))
        .hinting(
            "withBitSet has the same shape. What takes the place of get and set?",
            "An index cannot be negative, so add the wall to both coordinates. The array then needs 2 * wall rows and as many columns.",
            "Make the array inside the method. Give walk a lambda that reads the point's square, sets it to true, and returns whether it was false before.")
        .knowing(
            Mistake.when(
                    "Walks in circles",
                    "Your lambda says true for a point that it has met before. It has to remember each one, in an array that is made outside the lambda.",
                    e -> e.failure().ending().ranAway() && e.failure().input().integer(0) == 1)
                .onlyIfUsing("walk"));
  }
}
