package breadcrumbs.exercise;

import breadcrumbs.exercise.value.ValueText;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/**
 * What one call of a learner's function did.
 *
 * @param value its answer, frozen: what it returned, or else its {@link Effects}. After a declared
 *     exception there are effects too.
 * @param exception the class that it threw, or empty
 * @param message the exception's message, or what is odd about the value
 * @param frames the innermost calls that were unfinished when it threw or was stopped
 * @param steps its calls, loop turns and comparisons of points
 * @param printed the start of what it printed, apart from what is in its answer
 * @param lackedSomething whether it threw for want of a file, the network, a keyboard or a class
 */
public record Outcome(
    Ending ending,
    Object value,
    String exception,
    String message,
    List<Frame> frames,
    long steps,
    String printed,
    boolean lackedSomething) {

  /** The message of the exception that a handout's stub throws. */
  public static final String NOT_STARTED = "Not started";

  private static final int LONGEST_TEXT = 1000;

  /** Refuses a null and cuts a long text short, since a child JVM may have sent them. */
  public Outcome {
    Objects.requireNonNull(ending);
    exception = ValueText.cut(exception, LONGEST_TEXT);
    message = ValueText.cut(message, LONGEST_TEXT);
    frames = List.copyOf(frames);
    printed = ValueText.cut(printed, LONGEST_TEXT);
  }

  /** Of a call that lacked nothing. */
  public Outcome(
      Ending ending,
      Object value,
      String exception,
      String message,
      List<Frame> frames,
      long steps,
      String printed) {
    this(ending, value, exception, message, frames, steps, printed, false);
  }

  /** How a call ended. */
  public enum Ending {
    RETURNED,
    ODD_VALUE,
    THREW,
    MISSING,
    USED_THE_LIBRARY,
    OVERFLOWED,
    OUT_OF_STEPS,
    OUT_OF_MEMORY,
    OUT_OF_TIME,
    EXITED;

    /** Whether it had to be stopped, so that no further call is worth making. */
    public boolean ranAway() {
      return compareTo(OVERFLOWED) >= 0;
    }

    /** Whether it used up its steps, memory or time. */
    public boolean hitALimit() {
      return this == OUT_OF_STEPS || this == OUT_OF_MEMORY || this == OUT_OF_TIME;
    }
  }

  /** A line of a stack trace. */
  public record Frame(String type, String method, int line) {
    public Frame {
      type = ValueText.cut(type, LONGEST_TEXT);
      method = ValueText.cut(method, LONGEST_TEXT);
    }
  }

  /** A call of which no more is known. */
  public static Outcome of(Ending ending) {
    return new Outcome(ending, null, "", "", List.of(), 0, "");
  }

  /** Whether it gave a value. */
  public boolean returned() {
    return ending == Ending.RETURNED;
  }

  /** Whether it gave a value, or threw an exception that the exercise declares. */
  public boolean answered() {
    return returned() || (ending == Ending.THREW && value != null);
  }

  /** The exception without its package or the classes round it. */
  public String exceptionName() {
    return exception.replaceFirst(".*[.$]", "");
  }

  /** Whether it threw exactly this class. */
  public boolean threw(Class<? extends Throwable> type) {
    return exception.equals(type.getName());
  }

  /** Whether it threw because Java could not load or set up a class. */
  public boolean lostAClass() {
    return threw(NoClassDefFoundError.class) || threw(BootstrapMethodError.class);
  }

  /** Whether it ended while a class or an object was being set up, before this method began. */
  public boolean failedToStart(String method) {
    return frames.stream().noneMatch(at -> at.method().equals(method))
        && (lostAClass() || frames.stream().anyMatch(at -> at.method().startsWith("<")));
  }

  /** Whether it was stopped in a pause, by the limit on those. */
  public boolean wasAsleep() {
    return ending.hitALimit() && !frames.isEmpty() && frames.get(0).method().startsWith("sleep");
  }

  /** Whether it ended with one method unfinished several times over. */
  public boolean wasRecursing() {
    List<String> methods =
        frames.stream()
            .filter(at -> !at.type().startsWith("java."))
            .map(at -> at.type() + " " + at.method())
            .toList();
    return methods.stream().anyMatch(method -> Collections.frequency(methods, method) >= 5);
  }

  /** Whether it met the very line that a handout has in place of an answer. */
  public boolean metTheHandoutsStub() {
    return metAStub() && message.equals(NOT_STARTED);
  }

  /** Whether it met a stub. The JDK throws the same class for a set that cannot be changed. */
  public boolean metAStub() {
    return threw(UnsupportedOperationException.class)
        && (frames.isEmpty() || !frames.get(0).type().startsWith("java."));
  }
}
