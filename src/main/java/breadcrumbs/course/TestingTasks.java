package breadcrumbs.course;

import static breadcrumbs.course.Puzzle.HOUSE;
import static breadcrumbs.course.Puzzle.digits;
import static breadcrumbs.course.Puzzle.ofInt;
import static breadcrumbs.course.Puzzle.ofRule;
import static breadcrumbs.course.Puzzle.steps;
import static breadcrumbs.grid.Forest.digitSum;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Implementations;
import breadcrumbs.exercise.Implementations.Wrong;
import breadcrumbs.grid.Exploration;
import breadcrumbs.grid.Forest;
import breadcrumbs.grid.Point;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The tasks of lesson 9: testing. */
final class TestingTasks {

  private TestingTasks() {}

  static List<Exercise> all() {
    return List.of(testsOfSign(), testsOfReachable(), testsOfBreadcrumbs());
  }

  /** One more example for digitSum: a negative number. */
  private static Exercise testsOfSign() {
    return Exercise.of("class SignTest")
        .testing(
            new Implementations(
                "digitSum",
                1,
                ofInt(Forest::digitSum),
                List.of(
                    new Wrong(
                        "it is right for 0 and above. Try a number below 0.",
                        ofInt(DigitSum::signed)),
                    new Wrong(
                        "it gives 0 for every negative number. Say exactly what you expect.",
                        ofInt(DigitSum::ofPositivesOnly)),
                    new Wrong(
                        "it only takes the sign off a negative number, which is enough for -7."
                            + " Try one with more digits.",
                        ofInt(n -> n < 0 ? -n : Forest.digitSum(n))))))
        .hinting(
            "The sign should play no part: a number and its negative have the same digit sum.",
            "Choose a negative number with two or more digits, and work out its digit sum by hand.",
            "The line has the form assertEquals(expected, digitSum(number));");
  }

  /** Tests on both sides of the rule's boundary. */
  private static Exercise testsOfReachable() {
    return Exercise.of("class ReachableTest")
        .testing(new Implementations("reachable", 2, ofRule(Puzzle::isAllowed), wrongRules()))
        .hinting(
            "Choose a tree and add up its digits. At which age is it first allowed? Test that age,"
                + " and the age before.",
            "Trees like (2, 3) are too tame. Take one with two-digit coordinates, and one with"
                + " minus signs.",
            "(19, 25) is allowed at 17 and not at 16. Test both, then the same for (-19, -25), and"
                + " then the house at age 0.");
  }

  private static List<Wrong> wrongRules() {
    return List.of(
        wrongRule(
            "it refuses a tree whose digits add up to exactly the age.",
            (p, age) -> digits(p) < age),
        wrongRule(
            "it lets the twins go one year too early. Test a tree that is only just forbidden.",
            (p, age) -> digits(p) - 1 <= age),
        wrongRule(
            "it never looks at y. Test a tree that is forbidden only because of its y.",
            (p, age) -> digitSum(p.x()) <= age),
        wrongRule(
            "it adds the coordinates themselves, not their digits. Test an allowed tree far away.",
            (p, age) -> steps(p) <= age),
        wrongRule(
            "it allows too much left of the house or below it. Test a forbidden tree there.",
            (p, age) -> DigitSum.signed(p.x()) + DigitSum.signed(p.y()) <= age),
        wrongRule(
            "it is right at every age but the very youngest. Where may the twins be then?",
            (p, age) -> age > 0 && digits(p) <= age));
  }

  private static Wrong wrongRule(String hint, BiPredicate<Point, Integer> reachable) {
    return new Wrong(hint, ofRule(reachable));
  }

  /** Properties of the region. */
  private static Exercise testsOfBreadcrumbs() {
    return Exercise.of("class BreadcrumbsTest")
        .testing(
            new Implementations(
                "breadcrumbs", 1, ofInt(TestingTasks::rightSearch), wrongSearches()))
        .hinting(
            "Start from a copy of RegionTest, with the new name. Run the check, and add one test"
                + " for each hint that it gives.",
            "Closed: for each p in the region and each next in Forest.neighbors(p), if"
                + " Forest.reachable(next, age) then the region contains next.",
            "Test at ages 0, 4 and 10 that the house is in, that every tree is allowed, and that"
                + " the region is closed. Then add one example: at age 4, (10, 0) is not in it.");
  }

  /** As the lesson's own, which finds nothing at a negative age, where the library throws. */
  private static Set<Point> rightSearch(int age) {
    return age < 0 ? Set.of() : Forest.breadcrumbs(age);
  }

  private static List<Wrong> wrongSearches() {
    return List.of(
        wrongSearch(
            "it never walks left of the house.",
            age -> search(p -> p.x() >= 0 && Forest.reachable(p, age))),
        wrongSearch(
            "it also drops a breadcrumb on the forbidden trees round the edge.",
            TestingTasks::withItsEdge),
        wrongSearch(
            "it stops one step too soon. Is every allowed neighbour of the region in the region?",
            age -> search(p -> Forest.reachable(p, Math.max(0, age - 1)))),
        wrongSearch(
            "it never goes more than 12 steps along an axis, so it is right for young twins. Try"
                + " an age of 10 or so.",
            age ->
                search(
                    p ->
                        Math.max(Math.abs(p.x()), Math.abs(p.y())) <= 12
                            && Forest.reachable(p, age))),
        wrongSearch(
            "it includes allowed islands that the twins cannot walk to, such as (10, 0) at age 4.",
            TestingTasks::withIslands),
        wrongSearch(
            "it never ends when the twins cannot leave the house. At what age is that?",
            TestingTasks::waitingToLeave));
  }

  private static Set<Point> search(Predicate<Point> allowed) {
    return Exploration.where(allowed).order(Exploration.Order.QUEUE).run();
  }

  private static Set<Point> withItsEdge(int age) {
    return Forest.breadcrumbs(age).stream()
        .flatMap(p -> Forest.neighbors(p).stream())
        .collect(Collectors.toCollection(() -> new HashSet<>(Set.of(HOUSE))));
  }

  /** All that is allowed between two walls, so that the result is still symmetric and closed. */
  private static Set<Point> withIslands(int age) {
    int edge =
        IntStream.iterate(101, x -> x + 1).filter(x -> digitSum(x) > age).findFirst().orElseThrow();
    return IntStream.rangeClosed(-edge, edge)
        .boxed()
        .flatMap(x -> IntStream.rangeClosed(-edge, edge).mapToObj(y -> new Point(x, y)))
        .filter(p -> Forest.reachable(p, age))
        .collect(Collectors.toCollection(() -> new HashSet<>(Forest.breadcrumbs(age))));
  }

  /** Comparing points counts as steps, which is what ends this loop at age 0. */
  private static Set<Point> waitingToLeave(int age) {
    Set<Point> found = new HashSet<>(Set.of(HOUSE));
    while (found.equals(Set.of(HOUSE))) {
      if (Forest.reachable(new Point(1, 0), age)) {
        found.addAll(Forest.breadcrumbs(age));
      }
    }
    return found;
  }

  private static Wrong wrongSearch(String hint, IntFunction<Set<Point>> breadcrumbs) {
    return new Wrong(hint, ofInt(age -> age < 0 ? rightSearch(age) : breadcrumbs.apply(age)));
  }
}
