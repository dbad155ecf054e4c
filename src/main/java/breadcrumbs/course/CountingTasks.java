package breadcrumbs.course;

import static breadcrumbs.course.Puzzle.size;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Mistake;
import breadcrumbs.grid.Forest;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The tasks of lesson 4: counting. */
final class CountingTasks {

  private CountingTasks() {}

  static List<Exercise> all() {
    return List.of(ring(), chartValues(), reach());
  }

  /** How many points are k steps from the house. */
  private static Exercise ring() {
    return Exercise.of("int ring(int k)")
        .inputs(0, Samples.eachInt(1, 100))
        .answers(in -> 4 * in.integer(0))
        .shrinking(in -> List.of())
        .hinting(
            "From age 0 to age 1 the count grows by 4. How much does it grow from 1 to 2, and from 2 to 3?",
            "Each birthday adds one ring, so those differences are the sizes of the rings.",
            "A ring has four sides, with k trees on each.")
        .knowing(
            Mistake.like(
                "The whole diamond",
                "Count only the outermost ring, without the trees inside it.",
                in -> 1 + 2 * in.integer(0) * (in.integer(0) + 1)),
            Mistake.like(
                "Corners counted twice",
                "Each corner lies on two sides, but is only one tree.",
                in -> 4 * in.integer(0) + 4),
            Mistake.when(
                "The count, not a formula",
                "Your answers are the real gains, which leave the pattern at k = 9. You will soon see why. Here, write the pattern itself.",
                e -> e.failure().input().integer(0) == 9 && e.failure().gave(gain(9))));
  }

  /**
   * A table and its chart, of the trees that each birthday adds. The lesson gives the function,
   * which reads the two rows of values out of the learner's chart.
   */
  private static Exercise chartValues() {
    return Exercise.of("List<String> chartValues(int lastAge)")
        .inputs(0, Samples.eachInt(1, 11))
        .answers(in -> rows(in, age -> age, CountingTasks::gain))
        .work(in -> 500L * size(in.integer(0)))
        .shrinking(in -> List.of())
        .hinting(
            "Look at how the first table of this lesson was filled, and how its chart was made.",
            "Make two new columns inside the method. The new trees at an age are count(age) - count(age - 1), so the loop starts at 1.",
            "Fill the columns for the ages 1 to lastAge. Put them in a table with Table.create. Return LinePlot.create with a title, the table, and the names of the two columns, age first.")
        .knowing(
            Mistake.like(
                "The axes are swapped",
                "The column for x, the age, is named first.",
                in -> rows(in, CountingTasks::gain, age -> age)),
            Mistake.like(
                "All the trees",
                "Plot only the trees that are new at each age.",
                in -> rows(in, age -> age, Puzzle::size)));
  }

  private static List<String> rows(Input input, IntUnaryOperator x, IntUnaryOperator y) {
    return List.of("x:" + row(input, x), "y:" + row(input, y));
  }

  private static String row(Input input, IntUnaryOperator value) {
    return IntStream.rangeClosed(1, input.integer(0))
        .map(value)
        .mapToObj(String::valueOf)
        .collect(Collectors.joining(",", "[", "]"));
  }

  private static int gain(int age) {
    return size(age) - size(age - 1);
  }

  /** How far the region goes along an axis. */
  private static Exercise reach() {
    return Exercise.of("int reach(int age)")
        .inputs(0, Samples.eachInt(0, 30))
        .answers(in -> lastOnTheAxis(in.integer(0)))
        .work(in -> 50 + 10L * lastOnTheAxis(in.integer(0)))
        .hinting(
            "At age 9, walk along x = 1, 2, 3 and on. Which is the first tree that is not allowed?",
            "y stays 0, so only the digit sum of x matters. Look at the next tree before you step on it.",
            "Start x at 0. While the digit sum of x + 1 is at most the age, add 1 to x. Return x.")
        .knowing(
            Mistake.like(
                "One step too far",
                "This is the first tree that is not allowed. The twins stop just before it.",
                in -> lastOnTheAxis(in.integer(0)) + 1),
            Mistake.like(
                "Metres, not trees",
                "Return the x of the last tree.",
                in -> 50 * lastOnTheAxis(in.integer(0))));
  }

  private static int lastOnTheAxis(int age) {
    int x = 0;
    while (Forest.digitSum(x + 1) <= age) {
      x++;
    }
    return x;
  }
}
