package breadcrumbs.grid;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * Counts the region one digit position at a time, without visiting a point.
 *
 * <p>Let S(j) be the digit sum of x and y without their last j digits. By {@link Forest#firstAge},
 * a point is in the region when S(0) is at most the age and every other S(j) is 0 or at most age +
 * 1 - 9j, the <em>room</em> at position j. Adam Benzan published this criterion, with a proof, in
 * 2026.
 *
 * <p>Leading digits are tallied by their sum, and trailing digits by the room they need. A head and
 * a tail make a point when the sum and the need fit in the room together. Meeting in the middle
 * keeps the numbers on both sides half as long.
 */
final class DigitWalk {
  private DigitWalk() {}

  static BigInteger count(int age) {
    int top = age / 9;
    int middle = top / 2;

    Tally heads = new Tally(0);
    for (int position = top; position > middle; position--) {
      heads.addTwoDigits(room(age, position));
    }
    Tally tails = emptyTail();
    for (int position = 0; position <= middle; position++) {
      growTails(tails, age, position);
    }

    int room = room(age, middle);
    BigInteger quadrant = BigInteger.ZERO;
    BigInteger tailsThatFit = BigInteger.ZERO;
    for (int need = 0; need <= room; need++) {
      Interrupts.check();
      tailsThatFit = tailsThatFit.add(tails.get(need));
      quadrant = quadrant.add(heads.get(room - need).multiply(tailsThatFit));
    }
    return wholePlane(quadrant, age);
  }

  /** A tail that reaches an age's top position is a whole point, so one pass serves every age. */
  static List<BigInteger> counts(int maxAge) {
    List<BigInteger> counts = new ArrayList<>();
    Tally tails = emptyTail();
    for (int position = 0; position <= maxAge / 9; position++) {
      growTails(tails, maxAge, position);
      BigInteger quadrant = tails.get(0);
      for (int age = 9 * position; age <= Math.min(maxAge, 9 * position + 8); age++) {
        quadrant = quadrant.add(tails.get(room(age, position)));
        counts.add(wholePlane(quadrant, age));
      }
    }
    return List.copyOf(counts);
  }

  /** The smallest number that is not allowed; also how many points of a half-axis are allowed. */
  static BigInteger firstWall(int age) {
    return BigInteger.TEN
        .pow((age + 1) / 9)
        .multiply(BigInteger.valueOf((age + 1) % 9 + 1L))
        .subtract(BigInteger.ONE);
  }

  private static int room(int age, int position) {
    return age + 1 - 9 * position;
  }

  /** It starts by needing 1, since position 0 has one less room than the formula gives. */
  private static Tally emptyTail() {
    return new Tally(1);
  }

  /** Each position has 9 less room than the one after it, so a need carried up to it is 9 less. */
  private static void growTails(Tally tails, int age, int position) {
    if (position > 0) {
      tails.lowerBy(9);
    }
    tails.addTwoDigits(room(age, position));
  }

  /** Four turns of a quadrant less one of its axes cover everything but the house. */
  private static BigInteger wholePlane(BigInteger quadrant, int age) {
    return quadrant.subtract(firstWall(age)).shiftLeft(2).add(BigInteger.ONE);
  }
}
