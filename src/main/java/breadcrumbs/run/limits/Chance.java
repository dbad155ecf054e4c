package breadcrumbs.run.limits;

import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * Where a learner's code gets its random numbers, so that in marking they can be the same each
 * time.
 */
public final class Chance {
  private static volatile Random source = new Random();

  private Chance() {}

  /** From now on, the numbers are those that followed the last time that this was called. */
  public static void restart() {
    source = new Random(1);
  }

  /** In place of ThreadLocalRandom's. */
  public static Random current() {
    return new Random(seed());
  }

  /** For a Random that has no seed, or the clock's. */
  public static long seed() {
    return source.nextLong();
  }

  /** In place of Math's. */
  public static double random() {
    return source.nextDouble();
  }

  /** In place of that of Collections. */
  public static void shuffle(List<?> list) {
    Collections.shuffle(list, source);
  }
}
