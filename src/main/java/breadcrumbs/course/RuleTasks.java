package breadcrumbs.course;

import static breadcrumbs.course.Puzzle.ofPoint;
import static breadcrumbs.course.Puzzle.steps;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Mistake;
import breadcrumbs.grid.Forest;
import breadcrumbs.grid.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The tasks of lesson 8: other forests. */
final class RuleTasks {

  private RuleTasks() {}

  static List<Exercise> all() {
    return List.of(inCross(), boundedGrid(), digitSumIn());
  }

  /** A rule for a forest in the shape of a plus sign. */
  private static Exercise inCross() {
    return Exercise.of("boolean inCross(Point p)")
        .inputs(0, random -> Samples.sorted(Samples.pointsWithin(12).stream().map(Input::of)))
        .answers(ofPoint(p -> isOnAnAxis(p) && steps(p) <= 5))
        .hinting(
            "(5, 0) and (0, -3) are in the cross. Why are (6, 0) and (1, 1) not?",
            "A point of the cross lies on an axis, and is at most 5 steps from the house. || means or; && is worked out first, unless you use brackets.",
            "In brackets: x is 0 or y is 0. Then &&, and: the Math.abs of x and that of y add up to 5 or less.")
        .knowing(
            Mistake.like(
                "The arms never end",
                "Each arm should stop 5 steps from the house.",
                ofPoint(RuleTasks::isOnAnAxis)),
            Mistake.like(
                "The arms are one too short",
                "(5, 0) belongs to the cross.",
                ofPoint(p -> isOnAnAxis(p) && steps(p) < 5)));
  }

  private static boolean isOnAnAxis(Point p) {
    return p.x() == 0 || p.y() == 0;
  }

  /** The count from the corner of a grid with edges. */
  private static Exercise boundedGrid() {
    return Exercise.of("int boundedGrid(int rows, int columns, int limit)")
        .inputs(0, RuleTasks::grids)
        // The way home never leads away from the corner, so the grid's edges cut no point off.
        .answers(in -> count(in, 0, p -> Forest.firstAge(p) <= in.integer(2)))
        .work(in -> 50L * in.integer(0) * in.integer(1))
        .shrinking(Samples.smaller(in -> in.integer(0) > 0 && in.integer(1) > 0))
        .hinting(
            "The search does not change at all. What does?",
            "A square is allowed when it is on the grid and its digits are small enough. Being on the"
                + " grid takes four comparisons, one for each edge.",
            "Write the rule as a lambda that joins the four edges and Forest.reachable with &&. Give"
                + " it to Exploration.where, run that, and return the size.")
        .knowing(
            Mistake.like(
                "One row and column too many",
                "With 10 rows, the rows are numbered 0 to 9.",
                in -> count(in, 1, p -> Forest.firstAge(p) <= in.integer(2))),
            Mistake.like(
                    "Allowed, but not connected",
                    "You count every allowed square, also those that cannot be walked to from the corner.",
                    in -> count(in, 0, p -> Forest.reachable(p, in.integer(2))))
                .madeAt("if.*(reachable|<= *limit)", "for *\\(int"),
            Mistake.like(
                    "The limit plays no part",
                    "You count the whole grid. Exploration.where starts a new search, so its rule needs Forest.reachable too.",
                    in -> in.integer(0) * in.integer(1))
                .onlyIfUsing("where")
                .madeAt("where"));
  }

  private static List<Input> grids(Random random) {
    List<Input> inputs =
        new ArrayList<>(List.of(Input.of(10, 10, 5), Input.of(20, 20, 15), Input.of(1, 100, 10)));
    for (int i = 0; i < 36; i++) {
      inputs.add(Input.of(1 + i % 3, 1 + i / 3 % 3, i / 9));
      inputs.add(Input.of(1 + random.nextInt(40), 1 + random.nextInt(40), random.nextInt(20)));
    }
    return Samples.sorted(inputs.stream());
  }

  private static long count(Input grid, int margin, Predicate<Point> keep) {
    int columns = grid.integer(1) + margin;
    return IntStream.range(0, (grid.integer(0) + margin) * columns)
        .filter(i -> keep.test(new Point(i % columns, i / columns)))
        .count();
  }

  /** The digit sum in any base. */
  private static Exercise digitSumIn() {
    return Exercise.of("int digitSumIn(int n, int base)")
        .inputs(0, RuleTasks::numbersAndBases)
        .answers(in -> sumIn(in.integer(0), in.integer(1)))
        .shrinking(Samples.smaller(in -> in.integer(1) >= 2))
        .hinting(
            "Where does the number 10 appear in lesson 1's digitSum, and why?",
            "% base reads the last digit in that base, and / base removes it.",
            "Take the sign off. While the number is not 0: add its remainder by the base to a total, then divide it by the base.")
        .knowing(
            Mistake.like(
                "Always base 10",
                "The base plays no part in your answer.",
                in -> sumIn(in.integer(0), 10)),
            Mistake.like(
                "Only negative numbers go wrong",
                "The sign should play no part.",
                in -> sumIn(Math.max(0, in.integer(0)), in.integer(1)),
                in -> Integer.signum(in.integer(0)) * sumIn(in.integer(0), in.integer(1))));
  }

  private static List<Input> numbersAndBases(Random random) {
    return Samples.sorted(
        Stream.concat(
                IntStream.rangeClosed(-40, 40).boxed(),
                Stream.generate(() -> Samples.number(random)).limit(40))
            .flatMap(n -> Stream.of(2, 3, 7, 10, 16).map(base -> Input.of(n, base))));
  }

  private static int sumIn(int n, int base) {
    return n == 0 ? 0 : Math.abs(n % base) + sumIn(n / base, base);
  }
}
