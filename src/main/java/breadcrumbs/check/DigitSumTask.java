package breadcrumbs.check;

import breadcrumbs.grid.Forest;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** {@code int digitSum(int n)}. */
final class DigitSumTask implements Task {
  @Override
  public List<List<int[]>> batches(Random random) {
    return Task.oneBatch(
        Stream.of(
                IntStream.rangeClosed(-1100, 1100).boxed(),
                Numbers.boundaries().stream(),
                Stream.of(Integer.MAX_VALUE, -Integer.MAX_VALUE),
                Stream.generate(() -> Numbers.random(random)).limit(200))
            .flatMap(numbers -> numbers.map(n -> new int[] {n}))
            .toList());
  }

  @Override
  public Object expected(int[] input) {
    return Forest.digitSum(input[0]);
  }

  @Override
  public List<int[]> extremes() {
    return List.of(new int[] {Integer.MIN_VALUE});
  }

  @Override
  public List<Mistake> mistakes() {
    return List.of(
        Mistake.KEEPS_STATE,
        Mistake.like(
            "No absolute value",
            "Only negative numbers go wrong. In Java -7 % 10 is -7, and a loop that runs while"
                + " n > 0 never starts for them. Take the sign off first.",
            model(Numbers::signedDigitSum),
            model(Numbers::digitSumOfPositivesOnly),
            model(n -> n < 0 ? n : Forest.digitSum(n))),
        new Mistake(
            "Reads the minus sign as a digit",
            "The text of a negative number starts with '-', which is not a digit. Take the sign"
                + " off before you turn the number into text.",
            DigitSumTask::tripsOnTheMinusSign),
        Mistake.like(
            "Stops at a zero digit",
            "Your loop ends when it meets a 0, so the digits to its left are lost. Go on while the"
                + " number that is left is not 0, whatever its last digit is.",
            model(Numbers::digitSumUpToAZero)),
        Mistake.like(
            "Loses the first digit",
            "Your loop ends one round early, while a digit is still left. Look at its condition.",
            model(n -> Forest.digitSum(n) - (String.valueOf(Math.abs(n)).charAt(0) - '0'))),
        Mistake.like(
            "Handles only short numbers",
            "You take off a fixed number of digits, but an int can have ten. Use a loop that goes"
                + " on until none is left.",
            model(n -> Math.abs(n % 10)),
            model(n -> Forest.digitSum(n % 100)),
            model(n -> Forest.digitSum(n % 1000)),
            model(n -> Math.abs(n % 10 + n / 10)),
            model(n -> Forest.digitSum(n % 100) + Math.abs(n / 100))),
        Mistake.like(
            "Adds character codes",
            "As a number, the character '0' is 48, '1' is 49, and so on. Subtract '0' from each"
                + " character to get its digit.",
            model(n -> String.valueOf(Math.abs(n)).chars().sum())),
        Mistake.like(
            "Keeps adding until one digit is left",
            "Add the digits once only: the digit sum of 19 is 10, not 1.",
            model(n -> n == 0 ? 0 : 1 + (Math.abs(n) - 1) % 9)));
  }

  private static boolean tripsOnTheMinusSign(Evidence evidence) {
    // '-' minus '0' is -3, and Character.getNumericValue('-') is -1.
    return evidence.matches(model(n -> Forest.digitSum(n) - (n < 0 ? 3 : 0)))
        || evidence.matches(model(n -> Forest.digitSum(n) - (n < 0 ? 1 : 0)))
        || evidence.all(t -> t.input()[0] < 0 ? t.threw("NumberFormatException") : t.passed());
  }

  private static Function<int[], Object> model(IntUnaryOperator digitSum) {
    return input -> digitSum.applyAsInt(input[0]);
  }

  @Override
  public List<String> hints() {
    return List.of(
        "What are 305 % 10 and 305 / 10? Try both in a cell, then try them with -305.",
        "% 10 reads the last digit and / 10 removes it. Do both again and again, and you have seen"
            + " every digit. The sign should play no part.",
        "Take the sign off. Start a total at 0. While the number is not 0: add its last digit to"
            + " the total, then remove that digit. Return the total.");
  }
}
