package breadcrumbs.check;

import static breadcrumbs.grid.Forest.digitSum;

import breadcrumbs.grid.Forest;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;

/** {@code boolean reachable(Point p, int age)}. */
final class ReachableTask implements Task {
  @Override
  public List<List<int[]>> batches(Random random) {
    List<int[]> inputs = new ArrayList<>();
    for (int[] point : Numbers.points(21, random)) {
      inputs.addAll(aroundTheLimit(point));
    }
    return Task.oneBatch(inputs);
  }

  private static List<int[]> aroundTheLimit(int[] point) {
    List<int[]> inputs = new ArrayList<>();
    for (int age = Math.max(0, sum(point) - 1); age <= sum(point) + 1; age++) {
      inputs.add(new int[] {point[0], point[1], age});
    }
    return inputs;
  }

  @Override
  public List<int[]> smaller(int[] input) {
    List<int[]> candidates = Task.oneArgumentSmaller(input);
    for (int[] point : Task.oneArgumentSmaller(new int[] {input[0], input[1]})) {
      candidates.addAll(aroundTheLimit(point));
    }
    return candidates;
  }

  @Override
  public Object expected(int[] input) {
    return sum(input) <= input[2];
  }

  @Override
  public String arguments(int[] input) {
    return "new Point" + Task.point(input) + ", " + input[2];
  }

  @Override
  public List<Mistake> mistakes() {
    return List.of(
        Mistake.KEEPS_STATE,
        Mistake.like(
            "< where <= is needed",
            "A point whose digits add up to exactly the age is allowed, and you refuse it.",
            in -> sum(in) < in[2]),
        Mistake.like(
            "No absolute value",
            "Negative coordinates get through too easily, as they do when digitSum does not take"
                + " the sign off. Run the check for digitSum first.",
            withDigitSum(Numbers::signedDigitSum),
            withDigitSum(Numbers::digitSumOfPositivesOnly)),
        Mistake.like(
            "Stops at a zero digit",
            "Digits to the left of a 0 are not counted. Run the check for digitSum first.",
            withDigitSum(Numbers::digitSumUpToAZero)),
        Mistake.like(
            "Adds the coordinates, not their digits",
            "(10, 0) is allowed from age 1, because 1 + 0 + 0 is 1. Use digitSum on x and on y.",
            withDigitSum(Math::abs),
            in -> (long) Math.abs(in[0]) + Math.abs(in[1]) <= in[2]),
        Mistake.like(
            "Digit sum of x + y",
            "You add x and y first and then take the digits. Take each digit sum, then add.",
            in -> digitSum(in[0] + in[1]) <= in[2],
            in -> digitSum(Math.abs(in[0]) + Math.abs(in[1])) <= in[2]),
        Mistake.like(
            "Tests x and y separately",
            "The age limits the two digit sums added together, not each on its own.",
            in -> Math.max(digitSum(in[0]), digitSum(in[1])) <= in[2],
            in -> Math.min(digitSum(in[0]), digitSum(in[1])) <= in[2]),
        Mistake.like(
            "Answers the wrong way round",
            "You return true for forbidden points. Look at the direction of your comparison.",
            in -> sum(in) > in[2],
            in -> sum(in) >= in[2]),
        Mistake.like(
            "Asks for a way there too",
            "Despite its name, reachable only asks whether the point is allowed. Whether there is"
                + " a way to it is the job of breadcrumbs.",
            in -> Forest.firstAge(Task.point(in)) <= in[2]),
        new Mistake(
            "Treats age 0 as missing",
            "Only age 0 goes wrong. It is a real age, at which the house is allowed.",
            e ->
                e.all(t -> t.passed() || t.input()[2] == 0)
                    && Task.size(e.failure().input()) <= 1
                    && e.trials().size() > 100));
  }

  private static int sum(int[] input) {
    return digitSum(input[0]) + digitSum(input[1]);
  }

  private static Function<int[], Object> withDigitSum(IntUnaryOperator digitSum) {
    return in -> digitSum.applyAsInt(in[0]) + digitSum.applyAsInt(in[1]) <= in[2];
  }

  @Override
  public List<String> hints() {
    return List.of(
        "Work out (12, 24) on paper. From which age is it allowed, and how did you know?",
        "A point has two coordinates, p.x() and p.y(), and you already have a method that adds"
            + " the digits of one number.",
        "Find the digit sum of each coordinate. Add the two. Compare that with the age, and think"
            + " about what should happen when they are equal.");
  }
}
