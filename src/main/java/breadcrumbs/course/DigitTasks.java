package breadcrumbs.course;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.MethodRules;
import breadcrumbs.exercise.Mistake;
import breadcrumbs.grid.Forest;
import java.util.List;

/** The tasks of lesson 1: digit sums. */
final class DigitTasks {

  private DigitTasks() {}

  static List<Exercise> all() {
    return List.of(lastDigit(), largestDigit());
  }

  /** The last digit of a number of either sign. */
  private static Exercise lastDigit() {
    return Exercise.of("int lastDigit(int n)")
        .inputs(0, DigitSum.EXERCISE.groups().get(0).inputs())
        .answers(in -> Math.abs(in.integer(0) % 10))
        .hinting(
            "What is 472 % 10? And what is -472 % 10?",
            "The remainder keeps the minus sign. Math.abs takes it off.",
            "One line is enough: return the Math.abs of the remainder.")
        .knowing(
            Mistake.like(
                "Keeps the minus sign",
                "In Java -7 % 10 is -7, but a digit is never negative.",
                in -> in.integer(0) % 10),
            Mistake.like(
                "Removes the last digit",
                "/ 10 gives what is left without the last digit. % 10 gives the digit itself.",
                in -> in.integer(0) / 10,
                in -> Math.abs(in.integer(0) / 10)));
  }

  /** The largest digit of a number, as a first recursion. */
  private static Exercise largestDigit() {
    return Exercise.of("int largestDigit(int n)")
        .inputs(0, DigitSum.EXERCISE.groups().get(0).inputs())
        .answers(in -> largest(in.integer(0)))
        .under(MethodRules.NONE.without(List.of("for", "while")).recursive())
        .hinting(
            "Suppose that you knew the largest digit of 47. How would you get that of 472?",
            "A number with one digit is its own answer. Any other has a last digit and a rest, and the method can ask itself about the rest.",
            "Take the sign off. If n is below 10, return n. Otherwise return the Math.max of the last digit and the largestDigit of the rest.")
        .knowing(
            Mistake.like(
                "Only negative numbers go wrong",
                "The sign should play no part. Every negative number is below 10, however many digits it has.",
                in -> in.integer(0) < 0 ? in.integer(0) : largest(in.integer(0))),
            Mistake.like(
                "Adds the digits",
                "This is the digit sum. Keep only the larger of two digits.",
                in -> Forest.digitSum(in.integer(0))));
  }

  private static int largest(int n) {
    return n == 0 ? 0 : Math.max(Math.abs(n % 10), largest(n / 10));
  }
}
