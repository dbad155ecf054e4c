package breadcrumbs.check;

import breadcrumbs.grid.Forest;
import breadcrumbs.grid.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** {@code int boundedGrid(int rows, int columns, int limit)}: the count from a grid's corner. */
final class BoundedGridTask implements Task {
  @Override
  public List<List<int[]>> batches(Random random) {
    List<int[]> inputs =
        new ArrayList<>(
            List.of(new int[] {10, 10, 5}, new int[] {20, 20, 15}, new int[] {1, 100, 10}));
    for (int i = 0; i < 36; i++) {
      inputs.add(new int[] {1 + i % 3, 1 + i / 3 % 3, i / 9});
      inputs.add(new int[] {1 + random.nextInt(40), 1 + random.nextInt(40), random.nextInt(20)});
    }
    return Task.oneBatch(inputs);
  }

  @Override
  public List<int[]> smaller(int[] input) {
    return Task.oneArgumentSmaller(input).stream().filter(in -> in[0] > 0 && in[1] > 0).toList();
  }

  /** The way home never leads away from the corner, so the grid's edges cut no point off. */
  @Override
  public Object expected(int[] in) {
    return count(in[0], in[1], p -> Forest.firstAge(p) <= in[2]);
  }

  @Override
  public List<Mistake> mistakes() {
    return List.of(
        Mistake.KEEPS_STATE,
        Mistake.like(
            "One row and column too many",
            "With 10 rows, the rows are numbered 0 to 9. Use < for the far edges.",
            in -> count(in[0] + 1, in[1] + 1, p -> Forest.firstAge(p) <= in[2])),
        Mistake.like(
            "Allowed, but not connected",
            "You count every allowed square, also those that cannot be walked to from the corner.",
            in -> count(in[0], in[1], p -> Forest.reachable(p, in[2]))));
  }

  private static long count(int rows, int columns, Predicate<Point> keep) {
    return IntStream.range(0, rows * columns)
        .filter(i -> keep.test(new Point(i % columns, i / columns)))
        .count();
  }

  @Override
  public List<String> hints() {
    return List.of(
        "The search does not change at all. What does?",
        "A square is allowed when it is on the grid and its digits are small enough. Being on the"
            + " grid takes four comparisons, one for each edge.",
        "Write the rule as a lambda that joins the four edges and Forest.reachable with &&. Give"
            + " it to Exploration.where, run that, and return the size.");
  }
}
