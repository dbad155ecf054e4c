package breadcrumbs.run.limits;

import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;

/**
 * Notices code that hoards memory while there is still room to recover. It reads the old
 * generation, which short-lived garbage does not reach.
 */
public final class HeapWatch {
  private static final MemoryPoolMXBean OLD =
      ManagementFactory.getMemoryPoolMXBeans().stream()
          .filter(pool -> pool.getType() == MemoryType.HEAP && pool.isUsageThresholdSupported())
          .findFirst()
          .orElseThrow();

  private static final long LITTLE = 4 << 20;

  private long lowest = used();

  HeapWatch() {}

  /** Whether the heap is nearly gone, even after a collection. */
  public static boolean isNearlyFull() {
    return holdsMoreThan(OLD.getUsage().getMax() / 4 * 3);
  }

  /**
   * Collects what earlier code left, so that the next starts from a heap that is as good as new.
   */
  public static void tidy() {
    if (used() > LITTLE) {
      System.gc();
    }
  }

  /** Bytes gained since the lowest reading, garbage included. */
  private long growth() {
    long now = used();
    lowest = Math.min(lowest, now);
    return now - lowest;
  }

  boolean hasGrownBy(long bytes) {
    return growth() > bytes && holdsMoreThan(lowest + bytes);
  }

  private static boolean holdsMoreThan(long bytes) {
    // The margin keeps a heap that is just under the mark from being collected again and again.
    if (used() <= bytes + bytes / 8) {
      return false;
    }
    System.gc();
    return used() > bytes;
  }

  private static long used() {
    return OLD.getUsage().getUsed();
  }
}
