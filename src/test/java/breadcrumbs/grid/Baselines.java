package breadcrumbs.grid;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;

/** The plain ways, which the tests compare answers with and the benchmarks compare speed with. */
public final class Baselines {
  private Baselines() {}

  /** The walk over digits on BigInteger, with sliding windows. */
  public static BigInteger count(int age) {
    BigInteger[] bySum = {BigInteger.ONE};
    for (int position = age / 9; position >= 0; position--) {
      int limit = position == 0 ? age : age + 1 - 9 * position;
      bySum = addDigit(addDigit(bySum, limit), limit);
    }
    BigInteger quadrant = Arrays.stream(bySum).reduce(BigInteger.ZERO, BigInteger::add);
    BigInteger axis = new BigInteger((age + 1) % 9 + "9".repeat((age + 1) / 9));
    return quadrant.subtract(axis).shiftLeft(2).add(BigInteger.ONE);
  }

  private static BigInteger[] addDigit(BigInteger[] bySum, int limit) {
    BigInteger[] next = new BigInteger[Math.min(bySum.length + 9, limit + 1)];
    BigInteger window = BigInteger.ZERO;
    for (int sum = 0; sum < next.length; sum++) {
      if (sum < bySum.length) {
        window = window.add(bySum[sum]);
      }
      if (sum >= 10) {
        window = window.subtract(bySum[sum - 10]);
      }
      next[sum] = window;
    }
    return next;
  }

  /** A queue and a HashSet. */
  public static Set<Point> floodFill(int age) {
    Set<Point> seen = new HashSet<>(Set.of(new Point(0, 0)));
    Queue<Point> queue = new ArrayDeque<>(seen);
    int[] dx = {1, 0, -1, 0};
    int[] dy = {0, 1, 0, -1};
    while (!queue.isEmpty()) {
      Point p = queue.remove();
      for (int d = 0; d < 4; d++) {
        Point next = new Point(p.x() + dx[d], p.y() + dy[d]);
        if (Forest.reachable(next, age) && seen.add(next)) {
          queue.add(next);
        }
      }
    }
    return seen;
  }
}
