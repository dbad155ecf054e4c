package breadcrumbs.check;

import breadcrumbs.grid.Forest;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.IntStream;

/** {@code Set<Point> breadcrumbs(int age)}. */
class BreadcrumbsTask implements Task {
  @Override
  public List<List<int[]>> batches(Random random) {
    // Going down again shows a set kept between calls, which rising ages can hide.
    return IntStream.concat(
            IntStream.rangeClosed(0, 18), IntStream.of(1 + random.nextInt(16), 0, 19, 23))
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
    return input[0] < 19 ? 2000 : Long.MAX_VALUE;
  }

  /**
   * Step 2 taken literally, as iterator().next() on a HashSet, is right, yet needs a minute at 23.
   * At 18 it is some 14 times quicker than a search through a List, so speed is judged there. Its
   * time at 18 is too near a quick search's to keep it from 23; its time at 19 is not.
   */
  @Override
  public OptionalLong onlyIfQuickerThan(int[] input) {
    return input[0] < 19 ? OptionalLong.empty() : OptionalLong.of(input[0] == 19 ? 300 : 650);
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
