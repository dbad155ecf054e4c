package breadcrumbs.check;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;

/** Internal: a learner's function as a check sees it, in this JVM or in another. */
public interface Subject {
  /**
   * Calls the function on each input in turn, stopping after one that runs away.
   *
   * @param inputs each call's arguments; a point is two of them
   * @param steps how many method entries and loop turns each call may take
   * @param millis how much processor or sleeping time the calls may take together
   */
  List<Outcome> run(List<int[]> inputs, long steps, long millis);

  /** A function in this JVM. Whatever the load, its calls end within the given seconds from now. */
  static Subject of(Function<int[], Object> function, int seconds) {
    return new GuardedSubject(function, seconds);
  }

  /** How a call ended. */
  enum Ending {
    RETURNED,
    ODD_VALUE,
    THREW,
    OVERFLOWED,
    OUT_OF_STEPS,
    OUT_OF_TIME,
    OUT_OF_MEMORY,
    EXITED;

    boolean ranAway() {
      return compareTo(OVERFLOWED) >= 0;
    }
  }

  /**
   * What one call did.
   *
   * @param value if it returned: a Long, a Boolean or a set of points
   * @param detail the exception, or what is odd about the value
   * @param where the learner's method that threw
   * @param hoarded whether it kept taking memory until it was ended
   */
  record Outcome(
      Ending ending,
      Object value,
      String detail,
      String where,
      long steps,
      long nanos,
      boolean hoarded) {

    /** A call that gave no value. */
    public static Outcome of(Ending ending) {
      return new Outcome(ending, null, "", "", 0, 0, false);
    }

    /** In the form that {@link #read} takes. */
    public void writeTo(DataOutput out) throws IOException {
      out.writeUTF(ending.name());
      Values.write(value, out);
      out.writeUTF(detail);
      out.writeUTF(where);
      out.writeLong(steps);
      out.writeLong(nanos);
      out.writeBoolean(hoarded);
    }

    /** Throws IOException, and nothing else, for bytes that are not an outcome. */
    public static Outcome read(DataInput in) throws IOException {
      try {
        return new Outcome(
            Ending.valueOf(in.readUTF()),
            Values.read(in),
            in.readUTF(),
            in.readUTF(),
            in.readLong(),
            in.readLong(),
            in.readBoolean());
      } catch (IllegalArgumentException e) {
        throw new IOException("Not an outcome", e);
      }
    }
  }
}
