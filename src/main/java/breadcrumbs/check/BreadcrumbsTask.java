package breadcrumbs.check;

import breadcrumbs.grid.Forest;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** {@code Set<Point> breadcrumbs(int age)}. */
class BreadcrumbsTask implements Task {
  @Override
  public List<List<int[]>> batches(Random random) {
    // Going down again shows a set kept between calls, which rising ages can hide.
    // By the second 14 the JVM has warmed up, so its time is a fair yardstick for 19.
    return IntStream.concat(
            IntStream.rangeClosed(0, 18), IntStream.of(1 + random.nextInt(16), 0, 14, 19, 23))
        .mapToObj(age -> List.of(new int[] {age}))
        .toList();
  }

  @Override
  public Object expected(int[] input) {
    return Forest.breadcrumbs(input[0]);
  }

  @Override
  public List<int[]> probes() {
    return IntStream.of(0, 1, 2, 4, 9, 10, 11, 1, 0).mapToObj(age -> new int[] {age}).toList();
  }

  @Override
  public List<int[]> smaller(int[] input) {
    return IntStream.range(20, input[0]).mapToObj(age -> new int[] {age}).toList();
  }

  @Override
  public long stepLimit() {
    return 300_000_000;
  }

  @Override
  public long millisLimit(int[] input) {
    return isOptional(input) ? Long.MAX_VALUE : 2000;
  }

  /**
   * Step 2 taken literally, as iterator().next() on a HashSet, is right, yet too slow for 23. At 18
   * it is some 14 times quicker than a search through a List, so speed is judged there.
   */
  @Override
  public boolean isOptional(int[] input) {
    return input[0] > 18;
  }

  /** Fixed times alone would let a fast machine spend the check's whole time on that HashSet. */
  @Override
  public boolean wouldTakeTooLong(int[] input, List<Trial> soFar) {
    long slowestMillis =
        soFar.stream().mapToLong(trial -> trial.outcome().nanos()).max().orElse(0) / 1_000_000;
    if (input[0] == 19) {
      return slowestMillis > 300;
    }
    return slowestMillis > 650
        || (slowestMillis > 150 && slowdown(latestAt(14, soFar), latestAt(19, soFar)) > 3.5);
  }

  private static Trial latestAt(int age, List<Trial> trials) {
    return trials.stream()
        .filter(trial -> trial.input()[0] == age)
        .reduce((earlier, later) -> later)
        .orElseThrow();
  }

  /**
   * How many times faster the time grew than the work. From 14 to 19 that is 4 to 8 for such a
   * HashSet, and at most 2.5 for a queue. Steps count too, for a function that remembers answers.
   */
  private static double slowdown(Trial small, Trial large) {
    double points = (double) size(large.input()[0]) / size(small.input()[0]);
    double steps = (double) large.outcome().steps() / Math.max(1, small.outcome().steps());
    // Windows counts processor time in ticks of 16 ms, so a short call may seem to take none.
    long smallNanos = small.outcome().nanos() == 0 ? 16_000_000 : small.outcome().nanos();
    return (double) large.outcome().nanos() / smallNanos / Math.max(points, steps);
  }

  static int size(int age) {
    return Forest.breadcrumbs(age).size();
  }

  @Override
  public List<Mistake> mistakes() {
    return SearchMistakes.all();
  }

  @Override
  public List<String> hints() {
    return List.of(
        "Do age 1 on paper with two boxes, B and R. What goes into each, and when do you stop?",
        "Each of the five steps is a line or two of Java. B and R are collections of points, and"
            + " steps 2 to 5 are one loop. A point must never go into R twice.",
        "Make B and R inside the method, with the house in R. While R is not empty: remove one"
            + " point, add it to B, and add to R each neighbour that is reachable and in neither"
            + " B nor R. Return B.");
  }
}
