package breadcrumbs.course;

import static breadcrumbs.course.Puzzle.ofInt;

import breadcrumbs.exercise.Evidence;
import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Mistake;
import breadcrumbs.grid.Forest;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The sum of a number's digits. */
final class DigitSum {
  static final Exercise EXERCISE =
      Exercise.of("int digitSum(int n)")
          .inputs(2, DigitSum::inputs)
          .answers(in -> Forest.digitSum(in.integer(0)))
          .extremes(
              Stream.of(Integer.MAX_VALUE, -Integer.MAX_VALUE, Integer.MIN_VALUE)
                  .map(Input::of)
                  .toList())
          .solvedBy(Puzzle.solution("digitSum"))
          .hinting(
              "What are 305 % 10 and 305 / 10? Try both in a cell, then try them with -305.",
              "% 10 reads the last digit and / 10 removes it. Do both again and again, and you have seen"
                  + " every digit. The sign should play no part.",
              "Take the sign off. Start a total at 0. While the number is not 0: add its last digit to"
                  + " the total, then remove that digit. Return the total.")
          .knowing(mistakes());

  private DigitSum() {}

  private static List<Input> inputs(Random random) {
    return Samples.sorted(
        Stream.of(
                IntStream.rangeClosed(-1100, 1100).boxed(),
                Samples.boundaries().stream(),
                Stream.generate(() -> Samples.number(random)).limit(200))
            .flatMap(numbers -> numbers.map(Input::of)));
  }

  private static Mistake[] mistakes() {
    return new Mistake[] {
      Mistake.like(
              "Only negative numbers go wrong",
              "The sign should play no part. In Java -7 % 10 is -7, and -7 is less than every digit.",
              ofInt(DigitSum::signed),
              ofInt(DigitSum::ofPositivesOnly),
              ofInt(n -> n < 0 ? n : Forest.digitSum(n)))
          .madeAt("(while|for).*> *0|(while|for).*>= *1", "< *10|<= *9", "% *10"),
      Mistake.when(
              "Reads the minus sign as a digit",
              "The text of a negative number starts with '-', which is not a digit.",
              DigitSum::tripsOnTheMinusSign)
          .madeAt("valueOf|toString|\"\"")
          .onlyIfUsing("charAt", "toCharArray", "chars", "split", "substring"),
      Mistake.like(
          "Stops at a zero digit",
          "The digits to the left of a 0 are lost.",
          ofInt(DigitSum::upToAZero)),
      Mistake.like(
          "Loses the first digit",
          "Every digit is counted but the one on the far left.",
          ofInt(n -> Forest.digitSum(n) - (String.valueOf(Math.abs(n)).charAt(0) - '0'))),
      Mistake.like(
              "Handles only short numbers",
              "Only the last few digits, or just the last, are counted rightly. An int can have ten.",
              ofInt(n -> Math.abs(n % 10)),
              ofInt(n -> Forest.digitSum(n % 100)),
              ofInt(n -> Forest.digitSum(n % 1000)),
              ofInt(n -> Math.abs(n % 10 + n / 10)),
              ofInt(n -> Forest.digitSum(n % 100) + Math.abs(n / 100)))
          .madeAt("/ *1000", "/ *100", "[/%] *10"),
      Mistake.like(
              "Adds character codes",
              "As a number, the character '0' is 48, '1' is 49, and so on.",
              ofInt(n -> String.valueOf(Math.abs(n)).chars().sum()))
          .madeAt("\\+=|= *\\w+ *\\+|chars\\("),
      Mistake.like(
              "Keeps adding until one digit is left",
              "Add the digits once only: the digit sum of 19 is 10, not 1.",
              ofInt(n -> n == 0 ? 0 : 1 + (Math.abs(n) - 1) % 9))
          .madeAt("% *9", "> *9|>= *10", "return digitSum.*\\+")
    };
  }

  private static boolean tripsOnTheMinusSign(Evidence evidence) {
    // '-' minus '0' is -3, and Character.getNumericValue('-') is -1.
    return evidence.matches(ofInt(n -> Forest.digitSum(n) - (n < 0 ? 3 : 0)))
        || evidence.matches(ofInt(n -> Forest.digitSum(n) - (n < 0 ? 1 : 0)))
        || evidence.all(
            t ->
                t.input().integer(0) < 0
                    ? t.outcome().threw(NumberFormatException.class)
                    : t.passed());
  }

  static int signed(int n) {
    return Integer.signum(n) * Forest.digitSum(n);
  }

  static int ofPositivesOnly(int n) {
    return Forest.digitSum(Math.max(0, n));
  }

  static int upToAZero(int n) {
    return n % 10 == 0 ? 0 : Math.abs(n % 10) + upToAZero(n / 10);
  }
}
