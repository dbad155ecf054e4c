package breadcrumbs.course;

import static breadcrumbs.course.Puzzle.digits;
import static breadcrumbs.course.Puzzle.ofRule;
import static breadcrumbs.course.Puzzle.steps;
import static breadcrumbs.grid.Forest.digitSum;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Mistake;
import breadcrumbs.exercise.Shrinker;
import breadcrumbs.grid.Forest;
import breadcrumbs.grid.Point;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Whether a point is allowed at an age. */
final class Reachable {
  static final Exercise EXERCISE =
      Exercise.of("boolean reachable(Point p, int age)")
          .inputs(
              2,
              random ->
                  Samples.sorted(Samples.points(21, random).flatMap(Reachable::aroundTheLimit)))
          .answers(ofRule(Puzzle::isAllowed))
          .shrinking(Reachable::smaller)
          .extremes(
              Samples.onAxesAndDiagonal(Samples.ENDS_OF_INT)
                  .flatMap(Reachable::aroundTheLimit)
                  .toList())
          .uses("digitSum")
          .solvedBy(Puzzle.solution("reachable", "digitSum"))
          .hinting(
              "Work out (12, 24) on paper. From which age is it allowed, and how did you know?",
              "A point has two coordinates, p.x() and p.y(), and you already have a method that adds"
                  + " the digits of one number.",
              "Find the digit sum of each coordinate. Add the two. Compare that with the age, and think"
                  + " about what should happen when they are equal.")
          .knowing(mistakes());

  private Reachable() {}

  private static Stream<Input> aroundTheLimit(Point p) {
    return IntStream.of(0, digits(p) - 1, digits(p), digits(p) + 1)
        .filter(age -> age >= 0)
        .distinct()
        .mapToObj(age -> Input.of(p, age));
  }

  private static List<Input> smaller(Input input) {
    List<Input> candidates = Shrinker.than(input);
    for (Input point : Shrinker.than(Input.of(input.point(0)))) {
      aroundTheLimit(point.point(0)).forEach(candidates::add);
    }
    return candidates;
  }

  private static Mistake[] mistakes() {
    return new Mistake[] {
      Mistake.like(
              "Refuses a sum equal to the age",
              "A point whose digits add up to exactly the age is allowed.",
              ofRule((p, age) -> digits(p) < age))
          .madeAt("(<|>=) *age|age *(>|<=) *\\w"),
      Mistake.like(
          "Only negative coordinates go wrong",
          "They get through too easily. The sign should play no part.",
          withDigitSum(DigitSum::signed),
          withDigitSum(DigitSum::ofPositivesOnly)),
      Mistake.like(
          "Stops at a zero digit",
          "The digits to the left of a 0 are not counted.",
          withDigitSum(DigitSum::upToAZero)),
      Mistake.like(
              "Adds the coordinates, not their digits",
              "(10, 0) is allowed from age 1, because 1 + 0 + 0 is 1.",
              ofRule((p, age) -> steps(p) <= age))
          .madeAt("x\\b.*\\+.*y\\b", "=.*\\+"),
      Mistake.like(
              "Digit sum of x + y",
              "You get what you would if x and y were added first, and the digits taken after.",
              ofRule((p, age) -> digitSum(p.x() + p.y()) <= age),
              ofRule((p, age) -> digitSum(Math.abs(p.x()) + Math.abs(p.y())) <= age))
          .madeAt("x\\b.*\\+.*y\\b", "=.*\\+"),
      Mistake.like(
              "Tests x and y separately",
              "The age limits the two digit sums added together, not each on its own.",
              ofRule((p, age) -> Math.max(digitSum(p.x()), digitSum(p.y())) <= age),
              ofRule((p, age) -> Math.min(digitSum(p.x()), digitSum(p.y())) <= age))
          .madeAt("Math\\.m|&&|\\|\\|", "[<>]=? *age"),
      Mistake.like(
          "Answers the wrong way round",
          "You return true for forbidden points.",
          ofRule((p, age) -> digits(p) > age),
          ofRule((p, age) -> digits(p) >= age)),
      Mistake.like(
          "Asks for a way there too",
          "Despite its name, reachable only asks whether the point is allowed. Whether there is"
              + " a way to it is the job of breadcrumbs.",
          ofRule((p, age) -> Forest.firstAge(p) <= age)),
      Mistake.when(
              "Only age 0 goes wrong",
              "It is a real age, at which the house is allowed.",
              e ->
                  e.all(t -> t.passed() || t.input().integer(1) == 0)
                      && e.failure().input().size() <= 1
                      && e.trials().size() > 100)
          .madeAt("age *(<=|==|<|>) *[01]\\b")
    };
  }

  private static Function<Input, Object> withDigitSum(IntUnaryOperator digitSum) {
    return ofRule((p, age) -> digitSum.applyAsInt(p.x()) + digitSum.applyAsInt(p.y()) <= age);
  }
}
