package breadcrumbs.course;

import static breadcrumbs.course.Puzzle.HOUSE;
import static breadcrumbs.course.Puzzle.ofInt;
import static breadcrumbs.course.Puzzle.region;
import static breadcrumbs.course.Puzzle.steps;
import static breadcrumbs.course.Puzzle.within;

import breadcrumbs.exercise.Evidence;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Mistake;
import breadcrumbs.exercise.Trial;
import breadcrumbs.grid.Forest;
import breadcrumbs.grid.Point;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The known mistakes in a search, told by the sets that it gives and the steps that it takes. */
final class SearchMistakes {

  private SearchMistakes() {}

  static Mistake[] all() {
    return new Mistake[] {
      Mistake.when(
              "A point is queued more than once",
              "A point goes into R again while it is still waiting there, and the copies multiply. Make"
                  + " R a set, or mark a point as seen when it goes into R, not when it comes out.",
              e -> age(e.failure()) >= 9 && e.failure().ending().hitALimit() && workDoubles(e))
          .madeAt("if.*contains\\("),
      Mistake.like(
          "The region of the age before",
          "You get what you would if a digit sum equal to the age were forbidden.",
          ofInt(age -> region(Math.max(0, age - 1))),
          ofInt(age -> age == 0 ? Set.of() : region(age - 1))),
      Mistake.like(
              "One quadrant only",
              "No point of yours has a negative coordinate, but the twins can also walk left and down.",
              ofInt(age -> within(age, p -> p.x() >= 0 && p.y() >= 0)))
          .madeAt("[<>]=? *0.*[<>]=? *0", "abs\\(", "new Point.*\\+ *1"),
      Mistake.like(
          "Half the region is missing",
          "You get what you would if one direction were never taken.",
          ofInt(age -> within(age, p -> p.x() >= 0)),
          ofInt(age -> within(age, p -> p.x() <= 0)),
          ofInt(age -> within(age, p -> p.y() >= 0)),
          ofInt(age -> within(age, p -> p.y() <= 0))),
      Mistake.like(
          "The house is left out",
          "Everything is right but (0, 0). The twins drop a breadcrumb where they start, too.",
          ofInt(age -> within(age, p -> !p.equals(HOUSE)))),
      Mistake.when(
              "Only age 0 goes wrong",
              "It is a real age, at which the region is the house alone.",
              e ->
                  e.all(t -> t.passed() == (age(t) != 0))
                      && e.trials().stream().anyMatch(t -> age(t) == 11))
          .madeAt("if.*age *(<=|==|<|>) *[01]\\b"),
      Mistake.like(
          "Finds nothing",
          "Your set is empty at every age. Does the search start from the house?",
          in -> Set.of()),
      Mistake.like(
          "Never leaves the house", "Your set is just (0, 0) at every age.", in -> Set.of(HOUSE)),
      Mistake.like(
              "Never gets past the diamond",
              "You keep within as many steps of the house as the age. That is right up to age 8. From 9"
                  + " the twins get past (9, 0), since (10, 0) has a digit sum of just 1.",
              ofInt(age -> within(age, p -> steps(p) <= age)))
          .madeAt("(for|while|if|range).*([<>-]=? *age|age *[<>])"),
      Mistake.when(
              "Allowed, but not connected",
              "Every extra point is allowed, but there is no way to walk to it. Testing each point"
                  + " of a square is not enough: spread out from the house, one neighbour at a time.",
              SearchMistakes::takesCutOffPoints)
          .madeAt("for *\\(int|range"),
      Mistake.when(
              "A window or array that is too small",
              "Your search keeps within a box, and the region outgrows it: at age 21 it reaches 498"
                  + " steps from the house.",
              SearchMistakes::isClipped)
          .madeAt("\\b[1-9]\\d+\\b", "(for|range).*age", "new \\w+\\["),
      Mistake.when(
              "Two points are taken for one",
              "Points such as (1, 11) and (11, 1) are mixed up, as they are when x and y are joined"
                  + " into \"111\".",
              SearchMistakes::confusesKeys)
          .madeAt("\"\".*\\+|\\+.*\"\"")
          .onlyIfUsing("String"),
      Mistake.when(
              "Stops before the region does",
              "Smaller regions are right, and so is each point of this one, but some are never found."
                  + " Look for a limit that the region has outgrown: age 19 has 102,485 points.",
              e -> age(e.failure()) >= 12 && e.all(t -> t.passed() || isAPart(t)))
          .madeAt("(while|if).*[<>=] *[1-9][\\d_]{2,}", "= *[1-9][\\d_]{2,}")
    };
  }

  /** There are about twice as many shortest ways to the edge of each next diamond. */
  private static boolean workDoubles(Evidence evidence) {
    List<Trial> byAge = evidence.trials();
    return IntStream.rangeClosed(6, 8)
        .mapToDouble(
            age -> (double) byAge.get(age).outcome().steps() / byAge.get(age - 1).outcome().steps())
        .allMatch(growth -> growth > 1.9 && growth < 2.6);
  }

  private static boolean isAPart(Trial trial) {
    return trial.points().contains(HOUSE) && region(age(trial)).containsAll(trial.points());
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
    if (points.stream().anyMatch(p -> Input.of(p).size() > 20_000)) {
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
    if (failure.outcome().threw(ArrayIndexOutOfBoundsException.class)) {
      return age(failure) >= 5 && evidence.all(t -> t.passed() == (age(t) < age(failure)));
    }
    return evidence.all(
        t -> {
          IntSummaryStatistics xs = t.points().stream().mapToInt(Point::x).summaryStatistics();
          IntSummaryStatistics ys = t.points().stream().mapToInt(Point::y).summaryStatistics();
          return t.passed()
              || (t.points().containsAll(Neighbors.STRAIGHT)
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
          Set<Point> region = region(age(t));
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
    return trial.input().integer(0);
  }
}
