package breadcrumbs.check;

import breadcrumbs.grid.Point;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.AbstractList;
import java.util.AbstractSet;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.Set;

/** A compact copy of the points a learner returned, which their code can no longer change. */
final class PointBag extends AbstractSet<Point> {
  private static final int MAX_ENTRIES = 5_000_000;

  /** A returned value that is not a collection of points. */
  static final class OddValue extends RuntimeException {
    private static final long serialVersionUID = 1;

    OddValue(String what) {
      super(what);
    }
  }

  private final long[] sorted;
  private final int entries;
  private final boolean wasSet;

  PointBag(Collection<?> source) {
    long[] packed = new long[Math.max(1, Math.min(source.size(), MAX_ENTRIES))];
    int count = 0;
    for (Object element : source) {
      if (!(element instanceof Point point)) {
        throw new OddValue(
            element == null
                ? "a set with null in it"
                : "a set with a " + element.getClass().getSimpleName() + " in it");
      }
      if (count == MAX_ENTRIES) {
        throw new OddValue("more than 5,000,000 points");
      }
      if (count == packed.length) {
        packed = Arrays.copyOf(packed, 2 * count);
      }
      packed[count++] = pack(point);
    }
    if (count != source.size()) {
      throw new OddValue("a set whose size() is " + source.size() + " but that lists " + count);
    }
    Arrays.sort(packed, 0, count);
    int distinct = 0;
    for (int i = 0; i < count; i++) {
      if (i == 0 || packed[i] != packed[i - 1]) {
        packed[distinct++] = packed[i];
      }
    }
    sorted = Arrays.copyOf(packed, distinct);
    entries = count;
    wasSet = source instanceof Set;
  }

  private PointBag(long[] sorted, int entries, boolean wasSet) {
    this.sorted = sorted;
    this.entries = entries;
    this.wasSet = wasSet;
  }

  void writeTo(DataOutput out) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(sorted.length * Long.BYTES);
    bytes.asLongBuffer().put(sorted);
    out.writeInt(sorted.length);
    out.write(bytes.array());
    out.writeInt(entries);
    out.writeBoolean(wasSet);
  }

  static PointBag read(DataInput in) throws IOException {
    int size = in.readInt();
    if (size < 0 || size > MAX_ENTRIES) {
      throw new IOException("Not a number of points: " + size);
    }
    byte[] bytes = new byte[size * Long.BYTES];
    in.readFully(bytes);
    long[] sorted = new long[size];
    ByteBuffer.wrap(bytes).asLongBuffer().get(sorted);
    // One right point, repeated, would otherwise equal the whole region.
    for (int i = 1; i < size; i++) {
      if (sorted[i - 1] >= sorted[i]) {
        throw new IOException("The points are repeated or out of order");
      }
    }
    return new PointBag(sorted, in.readInt(), in.readBoolean());
  }

  /** How many points were listed, counting repeats. */
  int entries() {
    return entries;
  }

  boolean wasSet() {
    return wasSet;
  }

  /** Several times quicker than the inherited one when the other lists its points in our order. */
  @Override
  public boolean equals(Object other) {
    if (!(other instanceof Set<?> set) || set.size() != sorted.length) {
      return false;
    }
    int index = 0;
    for (Object element : set) {
      boolean inStep = element instanceof Point point && pack(point) == sorted[index++];
      if (!inStep && !contains(element)) {
        return false;
      }
    }
    return true;
  }

  @Override
  public int hashCode() {
    return super.hashCode();
  }

  @Override
  public int size() {
    return sorted.length;
  }

  @Override
  public boolean contains(Object other) {
    return other instanceof Point point && Arrays.binarySearch(sorted, pack(point)) >= 0;
  }

  @Override
  public Iterator<Point> iterator() {
    return new AbstractList<Point>() {
      @Override
      public Point get(int index) {
        return new Point((int) (sorted[index] >> 32), (int) sorted[index] ^ Integer.MIN_VALUE);
      }

      @Override
      public int size() {
        return sorted.length;
      }
    }.iterator();
  }

  /** The flipped sign bit makes these sort by x and then by y, as a region lists its points. */
  private static long pack(Point point) {
    return ((long) point.x() << 32) | ((point.y() ^ Integer.MIN_VALUE) & 0xFFFFFFFFL);
  }
}
