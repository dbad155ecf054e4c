package breadcrumbs.check;

import breadcrumbs.grid.Forest;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;

/** Numbers to test with, and the wrong ways to add up their digits. */
final class Numbers {
  private Numbers() {}

  /** One to nine digits, either sign, and rich in zeros. */
  static int random(Random random) {
    int n = 1 + random.nextInt(9);
    for (int digits = random.nextInt(9); digits > 0; digits--) {
      n = 10 * n + (random.nextInt(4) == 0 ? 0 : random.nextInt(10));
    }
    return random.nextBoolean() ? n : -n;
  }

  /** Either side of each power of ten, and the ends of int that have a neighbour. */
  static List<Integer> boundaries() {
    List<Integer> numbers = new ArrayList<>(List.of(Integer.MAX_VALUE - 1, 1 - Integer.MAX_VALUE));
    for (long power = 100; power <= Integer.MAX_VALUE; power *= 10) {
      for (int n : new int[] {(int) power - 1, (int) power, (int) power + 5}) {
        numbers.addAll(List.of(n, -n));
      }
    }
    return numbers;
  }

  /** Every point within so many steps of the house. */
  static List<int[]> pointsWithin(int steps) {
    List<int[]> points = new ArrayList<>();
    for (int x = -steps; x <= steps; x++) {
      for (int y = Math.abs(x) - steps; y <= steps - Math.abs(x); y++) {
        points.add(new int[] {x, y});
      }
    }
    return points;
  }

  /** Points near the house, on boundaries and at random. */
  static List<int[]> points(int steps, Random random) {
    List<int[]> points = pointsWithin(steps);
    for (int n : boundaries()) {
      points.addAll(List.of(new int[] {n, 0}, new int[] {0, n}, new int[] {n, n}));
    }
    for (int i = 0; i < 100; i++) {
      points.add(new int[] {random(random), random(random)});
    }
    return points;
  }

  /** The number without its sign, without a digit, with a digit zeroed, or part of the way to 0. */
  static Set<Integer> smallerThan(int n) {
    Set<Integer> smaller = new TreeSet<>(Set.of(Math.abs(n)));
    for (long power = 1; power <= Math.abs(n); power *= 10) {
      smaller.add((int) (n / (10 * power) * power + n % power));
      smaller.add((int) (n - n / power % 10 * power));
    }
    for (int part = n; part != 0; part /= 2) {
      smaller.add(n - part);
    }
    smaller.remove(n);
    return smaller;
  }

  static int signedDigitSum(int n) {
    return Integer.signum(n) * Forest.digitSum(n);
  }

  static int digitSumOfPositivesOnly(int n) {
    return Forest.digitSum(Math.max(0, n));
  }

  static int digitSumUpToAZero(int n) {
    return n % 10 == 0 ? 0 : Math.abs(n % 10) + digitSumUpToAZero(n / 10);
  }
}
