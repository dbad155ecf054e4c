package breadcrumbs.grid;

import java.math.BigInteger;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The digit-sum puzzle. A point is <em>allowed</em> at an age when the digits of its coordinates
 * add up to that age or less. The <em>region</em> is every point that can be walked to from the
 * house at (0, 0), going left, right, up or down over allowed points.
 *
 * <p>A bad argument throws {@link IllegalArgumentException} at once. Long work on an interrupted
 * thread throws {@link java.util.concurrent.CancellationException} and leaves the flag set.
 */
public final class Forest {
  private static final int MAX_COUNT_AGE = 50_000;
  private static final int MAX_COUNTS_AGE = 10_000;

  private Forest() {}

  /** The sum of the decimal digits, ignoring the sign: {@code digitSum(-305)} is 8. */
  public static int digitSum(int n) {
    int sum = 0;
    // Math.abs(Integer.MIN_VALUE) is negative, so the sign comes off each digit instead.
    for (int rest = n; rest != 0; rest /= 10) {
      sum += Math.abs(rest % 10);
    }
    return sum;
  }

  /**
   * Whether a point is allowed at an age, connected to the house or not: (12, 24) is allowed from
   * 9, although its {@link #firstAge} is 11.
   */
  public static boolean reachable(Point point, int age) {
    requireAge(age);
    return digitSum(point.x()) + digitSum(point.y()) <= age;
  }

  /** The four points one step away, in the order right, up, left, down. Unmodifiable. */
  public static Set<Point> neighbors(Point point) {
    int x = point.x();
    int y = point.y();
    if (Math.max(x, y) == Integer.MAX_VALUE || Math.min(x, y) == Integer.MIN_VALUE) {
      throw new IllegalArgumentException(
          point + " has a neighbour outside the range of int. Use a point further from the edge.");
    }
    return Collections.unmodifiableSet(
        new LinkedHashSet<>(
            List.of(
                new Point(x + 1, y),
                new Point(x, y + 1),
                new Point(x - 1, y),
                new Point(x, y - 1))));
  }

  /**
   * The region at an age from 0 to 38: {@code breadcrumbs(19).size()} is 102485. The set is
   * unmodifiable and stores no points. It answers {@code contains} and {@code size} at once, and
   * iterates by x and then by y. {@link Exploration} finds the same points by walking.
   */
  public static Set<Point> breadcrumbs(int age) {
    requireAge(
        age, Region.MAX_AGE, "a Set cannot hold that many points. Forest.count(age) counts them.");
    return new Region(age);
  }

  /**
   * The first age at which a point is in the region: 9 for (10, 0), because the way there crosses
   * (9, 0). Takes time proportional to the number of digits.
   */
  public static int firstAge(Point point) {
    int x = point.x();
    int y = point.y();
    int sum = digitSum(x) + digitSum(y);
    int age = sum;
    // Walking home, the last j digits fall to zero for free; the next step lands on j nines.
    for (int nines = 9; sum > 0; nines += 9) {
      sum -= Math.abs(x % 10) + Math.abs(y % 10);
      x /= 10;
      y /= 10;
      if (sum > 0) {
        age = Math.max(age, sum - 1 + nines);
      }
    }
    return age;
  }

  /**
   * The exact size of the region at an age from 0 to 50,000: {@code count(23)} is 592597. The time
   * grows with the cube of the age.
   */
  public static BigInteger count(int age) {
    requireAge(age, MAX_COUNT_AGE, "the count would take too long. Choose a smaller age.");
    return DigitWalk.count(age);
  }

  /**
   * The size of the region at every age up to {@code maxAge}, at most 10,000, in one pass: {@code
   * counts(2)} is [1, 5, 13]. The list is unmodifiable and its index is the age.
   */
  public static List<BigInteger> counts(int maxAge) {
    requireAge(
        maxAge, MAX_COUNTS_AGE, "the table would be too large. Count one age at a time instead.");
    return DigitWalk.counts(maxAge);
  }

  static void requireAge(int age) {
    if (age < 0) {
      throw new IllegalArgumentException("The age is " + age + ", but it must be 0 or more.");
    }
  }

  private static void requireAge(int age, int limit, String why) {
    requireAge(age);
    if (age > limit) {
      throw new IllegalArgumentException(
          "Age " + age + " is past the limit of " + limit + ": " + why);
    }
  }
}
