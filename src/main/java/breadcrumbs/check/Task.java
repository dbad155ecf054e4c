package breadcrumbs.check;

import breadcrumbs.grid.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;

/** All that is particular to one exercise: inputs, right answers, known mistakes and hints. */
interface Task {
  /** Nearest to zero first; among equals, positive before negative and x before y. */
  Comparator<int[]> SMALLEST_FIRST =
      Comparator.<int[]>comparingLong(Task::size)
          .thenComparingLong(input -> Arrays.stream(input).filter(n -> n < 0).count())
          .thenComparing(
              input -> Arrays.stream(input).map(n -> -Math.abs(n)).toArray(), Arrays::compare)
          .thenComparing(Arrays::compare);

  /** Inputs from small to large, in batches. The check ends with the first batch that fails. */
  List<List<int[]>> batches(Random random);

  Object expected(int[] input);

  /** In order of precedence: the first that shows is named. */
  List<Mistake> mistakes();

  /** A nudge, the idea and an outline. */
  List<String> hints();

  /** The arguments as a learner would type them. */
  default String arguments(int[] input) {
    return Arrays.stream(input).mapToObj(String::valueOf).collect(Collectors.joining(", "));
  }

  /** Further calls that tell one mistake from another. */
  default List<int[]> probes() {
    return List.of();
  }

  /** Inputs with {@code Integer.MIN_VALUE}, where a wrong answer earns only a remark. */
  default List<int[]> extremes() {
    return List.of();
  }

  /** Inputs to try in search of a smaller failure. */
  default List<int[]> smaller(int[] input) {
    return oneArgumentSmaller(input);
  }

  /** Method entries and loop turns allowed in one call. */
  default long stepLimit() {
    return 20_000_000;
  }

  /** Time allowed for a batch that starts with this input, within the check's total. */
  default long millisLimit(int[] input) {
    return 3000;
  }

  /** Whether a right function need not finish the batch that starts with this input. */
  default boolean isOptional(int[] input) {
    return false;
  }

  /** Whether the calls so far show that an optional batch would take too long to be worth it. */
  default boolean wouldTakeTooLong(int[] input, List<Trial> soFar) {
    return false;
  }

  /** A sorted batch, followed by its first inputs again to catch state kept between calls. */
  static List<List<int[]>> oneBatch(List<int[]> inputs) {
    List<int[]> batch = new ArrayList<>(inputs);
    batch.sort(SMALLEST_FIRST);
    batch.addAll(List.copyOf(batch.subList(0, 10)));
    return List.of(batch);
  }

  static List<int[]> oneArgumentSmaller(int[] input) {
    List<int[]> candidates = new ArrayList<>();
    for (int i = 0; i < input.length; i++) {
      for (int value : Numbers.smallerThan(input[i])) {
        int[] candidate = input.clone();
        candidate[i] = value;
        candidates.add(candidate);
      }
    }
    return candidates;
  }

  static Point point(int[] input) {
    return new Point(input[0], input[1]);
  }

  static long size(int[] input) {
    long size = 0;
    for (int n : input) {
      size += Math.abs((long) n);
    }
    return size;
  }
}
