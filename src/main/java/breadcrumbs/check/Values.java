package breadcrumbs.check;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Collection;

/** What a learner's function may return: a whole number, a truth value or some points. */
final class Values {
  private static final byte NONE = 0;
  private static final byte NUMBER = 1;
  private static final byte TRUTH = 2;
  private static final byte POINTS = 3;

  private Values() {}

  /** As a Long, a Boolean or a PointBag, which the learner's code can no longer change. */
  static Object copy(Object value) {
    if (value instanceof Collection<?> points) {
      return new PointBag(points);
    }
    if (value instanceof Integer || value instanceof Long) {
      return ((Number) value).longValue();
    }
    if (value instanceof Boolean) {
      return value;
    }
    throw new PointBag.OddValue(value == null ? "null" : "a " + value.getClass().getSimpleName());
  }

  /** Writes a copy, or null. */
  static void write(Object value, DataOutput out) throws IOException {
    if (value instanceof Long number) {
      out.writeByte(NUMBER);
      out.writeLong(number);
    } else if (value instanceof Boolean truth) {
      out.writeByte(TRUTH);
      out.writeBoolean(truth);
    } else if (value instanceof PointBag points) {
      out.writeByte(POINTS);
      points.writeTo(out);
    } else {
      out.writeByte(NONE);
    }
  }

  static Object read(DataInput in) throws IOException {
    return switch (in.readByte()) {
      case NONE -> null;
      case NUMBER -> in.readLong();
      case TRUTH -> in.readBoolean();
      case POINTS -> PointBag.read(in);
      default -> throw new IOException("Not a value");
    };
  }
}
