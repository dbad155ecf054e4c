package breadcrumbs.grid;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * How many digit strings have each score 0, 1, 2 and so on: the arithmetic of {@link DigitWalk}.
 *
 * <p>The counts are huge, so each is cut into 56-bit limbs, and plane k holds limb k of every
 * count. A limb can grow a hundredfold in a {@code long}, so carrying once a position is enough.
 */
final class Tally {
  private static final int LIMB_BYTES = 7;
  private static final int LIMB_BITS = 8 * LIMB_BYTES;
  private static final long LIMB_MASK = (1L << LIMB_BITS) - 1;

  /** Zeros before score 0, so that looking 20 scores back needs no test. */
  private static final int PAD = 20;

  private final List<long[]> planes = new ArrayList<>();
  private long[] spare = new long[2 * PAD];
  private long[] carries = new long[2 * PAD];

  /** One past the highest score's index. What a plane holds from here on is stale. */
  private int end;

  /** A tally of the empty string alone, with a score under 20. */
  Tally(int score) {
    long[] plane = new long[spare.length];
    plane[PAD + score] = 1;
    planes.add(plane);
    end = PAD + score + 1;
  }

  /** Extends every string by all 100 pairs of digits, and forgets scores above the limit. */
  void addTwoDigits(int limit) {
    int newEnd = Math.min(end + 18, PAD + limit + 1);
    reserve(newEnd);
    for (int k = 0; k < planes.size(); k++) {
      Interrupts.check();
      long[] plane = planes.get(k);
      Arrays.fill(plane, Math.min(end, newEnd), newEnd, 0);
      spread(plane, spare, carries, newEnd);
      planes.set(k, spare);
      spare = plane;
    }
    end = newEnd;
    keepCarries();
  }

  /** Takes up to 20 off every score, stopping at 0. */
  void lowerBy(int amount) {
    int moved = Math.min(PAD + amount + 1, end);
    for (long[] plane : planes) {
      long merged = carries[PAD];
      for (int i = PAD; i < moved; i++) {
        merged += plane[i];
      }
      plane[PAD] = merged & LIMB_MASK;
      carries[PAD] = merged >>> LIMB_BITS;
      System.arraycopy(plane, moved, plane, PAD + 1, end - moved);
    }
    end = PAD + 1 + end - moved;
    keepCarries();
  }

  BigInteger get(int score) {
    if (PAD + score >= end) {
      return BigInteger.ZERO;
    }
    byte[] bytes = new byte[planes.size() * LIMB_BYTES];
    int at = bytes.length;
    for (long[] plane : planes) {
      long limb = plane[PAD + score];
      for (int b = 0; b < LIMB_BYTES; b++) {
        bytes[--at] = (byte) (limb >>> (8 * b));
      }
    }
    return new BigInteger(1, bytes);
  }

  /** Two sliding windows of width 10 in one loop: a second difference, summed twice. */
  private static void spread(long[] from, long[] to, long[] carries, int end) {
    long slope = 0;
    long window = 0;
    for (int i = PAD; i < end; i++) {
      slope += from[i] - 2 * from[i - 10] + from[i - 20];
      window += slope;
      long total = window + carries[i];
      to[i] = total & LIMB_MASK;
      carries[i] = total >>> LIMB_BITS;
    }
  }

  /** What carries out of the top plane is the next plane. Leaves the carries all zero. */
  private void keepCarries() {
    for (int i = PAD; i < end; i++) {
      if (carries[i] != 0) {
        planes.add(carries);
        carries = new long[spare.length];
        return;
      }
    }
  }

  private void reserve(int length) {
    if (length > spare.length) {
      int capacity = length + length / 4;
      planes.replaceAll(plane -> Arrays.copyOf(plane, capacity));
      spare = new long[capacity];
      carries = new long[capacity];
    }
  }
}
