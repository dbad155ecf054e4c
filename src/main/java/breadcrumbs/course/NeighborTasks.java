package breadcrumbs.course;

import static breadcrumbs.course.Puzzle.ofPoint;

import breadcrumbs.exercise.Evidence;
import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Mistake;
import breadcrumbs.grid.Point;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/** The tasks of lesson 2: neighbours. */
final class NeighborTasks {
  private static final String IN_EQUALS = "return.*\\b(that|other|true)\\b";

  private NeighborTasks() {}

  static List<Exercise> all() {
    return List.of(above(), samePebble());
  }

  /** The point one step up. */
  private static Exercise above() {
    return Exercise.of("Point above(Point p)")
        .inputs(0, Samples.eachPoint(3))
        .answers(moved(0, 1))
        .hinting(
            "The tree above (4, 3) is (4, 4). Which coordinate changed?",
            "A point cannot be changed, so make a new one from p.x() and p.y().",
            "Return a new Point with the same x as p, and a y that is larger by 1.")
        .knowing(
            Mistake.like("Steps down", "On our maps y grows upwards.", moved(0, -1)),
            Mistake.like(
                "Steps sideways",
                "x is left and right. Up and down is y.",
                moved(1, 0),
                moved(-1, 0)));
  }

  private static Function<Input, Object> moved(int right, int up) {
    return ofPoint(p -> new Point(p.x() + right, p.y() + up));
  }

  /**
   * A class with its own equals and hashCode. The lesson gives the function, which makes two of the
   * learner's objects and reports what equals and a HashSet say of them.
   */
  private static Exercise samePebble() {
    return Exercise.of("String samePebble(Point a, Point b)")
        .given()
        .inputs(0, NeighborTasks::pairs)
        .answers(in -> report(same(in), same(in)))
        .hinting(
            "When are two pebbles in the same place? Inside equals, this pebble has x and y, and the other has that.x and that.y.",
            "equals must compare both coordinates. hashCode may be any number that is worked out from x and y alone, so that equal pebbles get the same one.",
            "In equals, join two comparisons with &&. In hashCode, multiply x by a large number and add y.")
        .knowing(
            Mistake.like(
                    "The set cannot find an equal pebble",
                    "A HashSet looks only among things with the same hashCode, and then calls equals(Object). Equal pebbles must have equal codes.",
                    in -> report(same(in), false))
                .madeAt("return (?!.*(that|false|equal))"),
            Mistake.when(
                    "equals says yes too often",
                    "In Pebble, equals gave true for two pebbles in different places. Both coordinates must agree.",
                    e -> !same(e.failure().input()) && equalsSaid(e, true))
                .madeAt(IN_EQUALS),
            Mistake.when(
                    "equals says no too often",
                    "In Pebble, equals gave false for two pebbles in the same place. Compare their coordinates.",
                    e -> same(e.failure().input()) && equalsSaid(e, false))
                .madeAt(IN_EQUALS));
  }

  private static List<Input> pairs(Random random) {
    List<Point> near = Samples.pointsWithin(3);
    // The usual hash codes give these the same number, so equals cannot just compare those.
    Stream<Input> colliding =
        Stream.of(10, 31, 37, 100, 1000, 10_000)
            .map(y -> Input.of(new Point(1, 0), new Point(0, y)));
    return Samples.sorted(
        Stream.of(
                colliding,
                near.stream().flatMap(a -> near.stream().map(b -> Input.of(a, b))),
                Samples.points(0, random)
                    .flatMap(a -> Stream.of(Input.of(a, a), Input.of(a, new Point(a.y(), a.x())))))
            .flatMap(each -> each));
  }

  private static boolean same(Input input) {
    return input.point(0).equals(input.point(1));
  }

  private static boolean equalsSaid(Evidence evidence, boolean equal) {
    return evidence.failure().gave(report(equal, true))
        || evidence.failure().gave(report(equal, false));
  }

  private static String report(boolean equal, boolean found) {
    return "equal: " + equal + ", found in the set: " + found;
  }
}
