package breadcrumbs.check;

import breadcrumbs.grid.Forest;
import breadcrumbs.grid.Point;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The known mistakes in {@code breadcrumbs} that give a wrong set. */
final class SearchMistakes {
  private static final Point HOUSE = new Point(0, 0);

  private SearchMistakes() {}

  static List<Mistake> all() {
    List<Mistake> mistakes = new ArrayList<>(RunawayMistakes.all());
    mistakes.add(Mistake.KEEPS_STATE);
    mistakes.addAll(inAHelper());
    mistakes.addAll(inTheSearch());
    return mistakes;
  }

  private static List<Mistake> inAHelper() {
    // Diagonal steps as well as straight ones cross no wall sooner, so they do not show here.
    return List.of(
        Mistake.like(
            "< where <= is needed",
            "You get the region of the age before, as if a digit sum equal to the age were"
                + " forbidden. Run the check for reachable first.",
            in -> Forest.breadcrumbs(Math.max(0, in[0] - 1)),
            in -> in[0] == 0 ? Set.of() : Forest.breadcrumbs(in[0] - 1)),
        Mistake.like(
            "Stops at a zero digit",
            "You let in points such as (10, 9), as if digits to the left of a 0 did not count. Run"
                + " the check for digitSum first.",
            in ->
                fill(
                    NeighborsTask.STRAIGHT,
                    p ->
                        Numbers.digitSumUpToAZero(p.x()) + Numbers.digitSumUpToAZero(p.y())
                            <= in[0])),
        Mistake.like(
            "Diagonal neighbours",
            "These are the points of a walker who steps only diagonally. Run the check for neighbors"
                + " first.",
            in -> fill(NeighborsTask.DIAGONAL, p -> Forest.reachable(p, in[0]))),
        Mistake.like(
            "One quadrant only",
            "No point of yours has a negative coordinate, but the twins can also walk left and"
                + " down. Run the checks for neighbors and reachable first.",
            in -> quadrant(in[0])),
        Mistake.like(
            "A missing neighbour",
            "Half the region is missing, as if one direction were never taken. Run the check for"
                + " neighbors first.",
            in -> within(in[0], p -> p.x() >= 0),
            in -> within(in[0], p -> p.x() <= 0),
            in -> within(in[0], p -> p.y() >= 0),
            in -> within(in[0], p -> p.y() <= 0)));
  }

  private static List<Mistake> inTheSearch() {
    return List.of(
        new Mistake(
            "A point is queued more than once",
            RunawayMistakes.QUEUED_TWICE,
            e ->
                age(e.failure()) == 2
                    && e.failure().hasRepeats()
                    && e.all(t -> t.gave(t.expected()) || t.ending().ranAway())),
        new Mistake(
            "Axes counted twice",
            "You list four whole quadrants, but a point on an axis lies in two of them, and the"
                + " house in all four. Collect the points in a Set.",
            e ->
                e.all(
                    t ->
                        t.gave(t.expected())
                            && t.points() instanceof PointBag bag
                            && bag.entries() == 4 * quadrant(age(t)).size())),
        Mistake.like(
            "The house is left out",
            "Everything is right but (0, 0). The twins drop a breadcrumb where they start, too.",
            in -> within(in[0], p -> !p.equals(HOUSE))),
        new Mistake(
            "Treats age 0 as missing",
            "Only age 0 goes wrong. It is a real age, at which the region is the house alone.",
            e ->
                e.all(t -> t.passed() == (age(t) != 0))
                    && e.trials().stream().anyMatch(t -> age(t) == 11)),
        new Mistake(
            "Finds nothing",
            "Your set is empty at every age. Is the house in R before the loop, and does each p go"
                + " into B? Are both sets made inside the method?",
            e -> e.matches(in -> Set.of())),
        new Mistake(
            "The age makes no difference",
            "You return the same points at every age. Sets made outside the method do that, as they"
                + " are still full from the call before. So does a fixed number in place of age, or"
                + " a loop that never gets past the house.",
            e -> e.matches(in -> e.failure().points())),
        Mistake.like(
            "Assumes a diamond",
            "The region is the diamond |x| + |y| <= age only up to age 8. From 9 the twins get past"
                + " (9, 0), and (10, 0) has a digit sum of just 1. Search for the points, and if"
                + " you do, run the check for reachable.",
            in -> fill(NeighborsTask.STRAIGHT, p -> Math.abs(p.x()) + Math.abs(p.y()) <= in[0])),
        new Mistake(
            "Allowed, but not connected",
            "Every extra point is allowed, but there is no way to walk to it. Testing each point of"
                + " a square is not enough: spread out from the house, one neighbour at a time.",
            SearchMistakes::takesCutOffPoints),
        new Mistake(
            "A window or array that is too small",
            "Your search has a fixed size, and the region outgrows it: at age 19 it reaches 298"
                + " steps from the house. A set grows as far as it needs to.",
            SearchMistakes::isClipped),
        new Mistake(
            "Text keys without a separator",
            "Points such as (1, 11) and (11, 1) are taken for each other, as they are when x and y"
                + " are joined into \"111\". Keep the Points themselves in the set.",
            SearchMistakes::confusesKeys));
  }

  private static boolean takesCutOffPoints(Evidence evidence) {
    return evidence.all(
            t -> t.gave(allowedInBoxOf(t.points(), age(t))) && t.points().contains(HOUSE))
        && evidence.failure().points().stream()
            .anyMatch(p -> Forest.firstAge(p) > age(evidence.failure()));
  }

  /** Null if the box is too large to have been scanned. */
  private static Set<Point> allowedInBoxOf(Set<Point> points, int age) {
    IntSummaryStatistics xs = points.stream().mapToInt(Point::x).summaryStatistics();
    IntSummaryStatistics ys = points.stream().mapToInt(Point::y).summaryStatistics();
    if (points.stream().anyMatch(p -> Task.size(new int[] {p.x(), p.y()}) > 20_000)) {
      return null;
    }
    Set<Point> allowed = new HashSet<>();
    for (int x = xs.getMin(); x <= xs.getMax(); x++) {
      int left = age - Forest.digitSum(x);
      for (int y = ys.getMin(); left >= 0 && y <= ys.getMax(); y++) {
        if (Forest.digitSum(y) <= left) {
          allowed.add(new Point(x, y));
        }
      }
    }
    return allowed;
  }

  private static boolean isClipped(Evidence evidence) {
    Trial failure = evidence.failure();
    if (age(failure) < 2) {
      return false;
    }
    if (failure.threw("IndexOutOfBounds")) {
      return age(failure) >= 5 && evidence.all(t -> t.passed() == (age(t) < age(failure)));
    }
    return evidence.all(
        t -> {
          IntSummaryStatistics xs = t.points().stream().mapToInt(Point::x).summaryStatistics();
          IntSummaryStatistics ys = t.points().stream().mapToInt(Point::y).summaryStatistics();
          return t.passed()
              || (t.points().containsAll(NeighborsTask.STRAIGHT)
                  && t.gave(within(age(t), p -> spans(xs, p.x()) && spans(ys, p.y()))));
        });
  }

  private static boolean spans(IntSummaryStatistics range, int n) {
    return range.getMin() <= n && n <= range.getMax();
  }

  /** Nothing is extra, and each point the search stopped short of has a twin that it did take. */
  private static boolean confusesKeys(Evidence evidence) {
    return evidence.all(
        t -> {
          Set<Point> region = Forest.breadcrumbs(age(t));
          Set<Point> found = t.points();
          if (t.passed() || !found.contains(HOUSE) || !region.containsAll(found)) {
            return t.passed();
          }
          Set<String> keys = found.stream().map(SearchMistakes::key).collect(Collectors.toSet());
          return found.stream()
              .flatMap(p -> Forest.neighbors(p).stream())
              .filter(p -> region.contains(p) && !found.contains(p))
              .allMatch(p -> keys.contains(key(p)));
        });
  }

  private static String key(Point point) {
    return "" + point.x() + point.y();
  }

  private static int age(Trial trial) {
    return trial.input()[0];
  }

  private static Set<Point> quadrant(int age) {
    return within(age, p -> p.x() >= 0 && p.y() >= 0);
  }

  private static Set<Point> within(int age, Predicate<Point> keep) {
    return Forest.breadcrumbs(age).stream().filter(keep).collect(Collectors.toSet());
  }

  /** Cut short once it is larger than any region that a check asks for. */
  private static Set<Point> fill(Set<Point> moves, Predicate<Point> allowed) {
    Set<Point> seen = new HashSet<>(Set.of(HOUSE));
    Queue<Point> queue = new ArrayDeque<>(seen);
    while (!queue.isEmpty() && seen.size() < 700_000) {
      for (Point next : NeighborsTask.moved(queue.remove(), moves)) {
        if (allowed.test(next) && seen.add(next)) {
          queue.add(next);
        }
      }
    }
    return seen;
  }
}
