package breadcrumbs.check;

/**
 * Internal: ends a learner's running code, which Java itself cannot do. {@link #fit} makes every
 * method entry and loop turn call {@link #tick}, and that throws while the brake is pulled. There
 * is one brake for the whole JVM.
 */
public final class Brake {
  /** Why the code was ended. */
  public enum Reason {
    STOP,
    STEPS,
    TIME,
    MEMORY,
    EXIT
  }

  /** An Error, so that a learner's {@code catch (Exception e)} does not swallow it. */
  static final class Pulled extends Error {
    private static final long serialVersionUID = 1;

    private final Reason reason;

    Pulled(Reason reason) {
      super(reason.name());
      this.reason = reason;
    }

    Reason reason() {
      return reason;
    }
  }

  private static volatile Reason pulledFor;
  private static volatile long stepLimit = Long.MAX_VALUE;

  // Not atomic: exact for one thread, and near enough for a parallel stream.
  private static long steps;

  private Brake() {}

  /** The same class file, with calls to {@link #tick} and {@link #exit} put in. */
  public static byte[] fit(byte[] classFile) {
    return BrakeFitter.fit(classFile);
  }

  /** One step of the learner's code. */
  public static void tick() {
    if (++steps > stepLimit) {
      throw new Pulled(Reason.STEPS);
    }
    Reason reason = pulledFor;
    if (reason != null || Thread.currentThread().isInterrupted()) {
      throw new Pulled(reason == null ? Reason.STOP : reason);
    }
  }

  /** Stands in for {@code System.exit}. */
  @SuppressWarnings("DoNotCallSuggester") // Only rewritten code calls it.
  public static void exit(int status) {
    throw new Pulled(Reason.EXIT);
  }

  /** Ends all of the learner's code, on every thread, until {@link #release}. */
  public static void pull(Reason reason) {
    pulledFor = reason;
  }

  /** Lets the learner's code run again, without a limit. */
  public static void release() {
    pulledFor = null;
    stepLimit = Long.MAX_VALUE;
  }

  static void allow(long limit) {
    steps = 0;
    stepLimit = limit;
  }

  static long steps() {
    return steps;
  }
}
