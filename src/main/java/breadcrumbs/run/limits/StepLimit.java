package breadcrumbs.run.limits;

/**
 * Counts a learner's steps, and ends their running code, which Java itself cannot do. {@link
 * StepInstrumenter} puts calls to these methods into that code. There is one limit for the JVM.
 */
public final class StepLimit {
  private static final long STEPS_IN_A_MILLISECOND = 10_000;
  private static final long STEPS_IN_A_PRINT = 10;

  /**
   * How many of the learner's calls may be unfinished at once: about what a kernel has room for.
   */
  private static final int MAX_DEPTH = 12_000;

  private static final int STEPS_FOR_A_FRAME = 20;

  /** Why the code was ended. */
  public enum Reason {
    STOP,
    STEPS,
    TIME,
    MEMORY,
    EXIT,
    LIBRARY
  }

  /** An Error, so that a learner's {@code catch (Exception e)} does not swallow it. */
  public static final class Pulled extends Error {
    private static final long serialVersionUID = 1;

    private final Reason reason;

    public Pulled(Reason reason) {
      super(reason.name());
      this.reason = reason;
    }

    Reason reason() {
      return reason;
    }
  }

  private static volatile Reason pulledFor;
  private static volatile long stepLimit = Long.MAX_VALUE;

  // The limit, or less once the code is pulled.
  private static volatile long freeSteps;

  private static Thread counted;
  private static long steps;
  private static int depth;
  // Pauses and printing are no part of a method's work. They have a limit of the same size.
  private static long stepsAside;
  private static boolean sleepsForReal;

  // Kept apart, so that a thread left running by a scratch cell costs the next call nothing.
  private static long stepsOfOtherThreads;

  private StepLimit() {}

  /** A method starts. Its depth is counted, as the room that a call takes varies with the JIT. */
  public static void enter() {
    tick();
    descend();
  }

  private static void descend() {
    if (Thread.currentThread() == counted && ++depth > MAX_DEPTH) {
      requireRoom();
    }
  }

  /** A method returns. */
  public static void leave() {
    if (Thread.currentThread() == counted) {
      depth--;
    }
  }

  /** Methods that threw were never counted out, so the stack itself has the last word. */
  private static void requireRoom() {
    depth =
        StackWalker.getInstance()
            .walk(frames -> (int) frames.filter(StepLimit::isTheLearners).count());
    if (depth > MAX_DEPTH) {
      // Code that catches this and goes on must pay for each look at the stack.
      charge((long) STEPS_FOR_A_FRAME * depth);
      throw new StackOverflowError();
    }
  }

  private static boolean isTheLearners(StackWalker.StackFrame frame) {
    String type = frame.getClassName();
    return !type.startsWith("java.") && !type.startsWith("breadcrumbs.run.");
  }

  /** A turn of a loop. The usual case is kept so short that even the quick compiler inlines it. */
  public static void tick() {
    if (Thread.currentThread() != counted || ++steps > freeSteps) {
      stopIfDue();
    }
  }

  private static void stopIfDue() {
    Thread thread = Thread.currentThread();
    if ((thread == counted ? steps : ++stepsOfOtherThreads) > stepLimit) {
      throw new Pulled(Reason.STEPS);
    }
    Reason reason = pulledFor;
    if (reason != null || thread.isInterrupted()) {
      throw new Pulled(reason == null ? Reason.STOP : reason);
    }
  }

  static boolean isCounted() {
    return Thread.currentThread() == counted;
  }

  /** Adds steps, if this thread's are being counted. */
  public static void charge(long more) {
    if (Thread.currentThread() == counted && (steps += more) > stepLimit) {
      runOut();
    }
  }

  /** Adds steps, and leaves it to the next one to end the code. */
  static void owe(long more) {
    if (Thread.currentThread() == counted) {
      steps += more;
    }
  }

  private static void runOut() {
    throw new Pulled(Reason.STEPS);
  }

  /** Stands in for {@code Thread.sleep}. In a check a pause takes no time, but has a limit. */
  public static void sleep(long millis) throws InterruptedException {
    if (!isCounted() || millis < 0 || sleepsForReal) {
      Thread.sleep(millis);
      return;
    }
    stepsAside += Math.min(millis, Integer.MAX_VALUE) * STEPS_IN_A_MILLISECOND;
    if (stepsAside > stepLimit) {
      throw new Pulled(Reason.STEPS);
    }
  }

  /** Something is about to be printed. */
  public static void print() {
    if (isCounted() && (stepsAside += STEPS_IN_A_PRINT) > stepLimit) {
      throw new Pulled(Reason.STEPS);
    }
  }

  /** Until {@link #release}, a pause takes its time, for code that goes by the clock. */
  public static void sleepForReal() {
    sleepsForReal = true;
  }

  /** Stands in for {@code System.exit}. */
  @SuppressWarnings("DoNotCallSuggester") // Only rewritten code calls it.
  public static void exit(int status) {
    throw new Pulled(Reason.EXIT);
  }

  /** Whether this is what {@link #exit} throws. */
  public static boolean isAnExit(Throwable thrown) {
    return thrown instanceof Pulled pulled && pulled.reason == Reason.EXIT;
  }

  /** Stands in for each method of the library that would give an answer away. */
  public static Error refusal() {
    return new Pulled(Reason.LIBRARY);
  }

  /** Ends all of the learner's code, on every thread, until {@link #release}. */
  public static void pull(Reason reason) {
    pulledFor = reason;
    freeSteps = 0;
  }

  /** Lets the learner's code run again, without a limit. */
  public static void release() {
    pulledFor = null;
    freeSteps = 0;
    counted = null;
    sleepsForReal = false;
    FirstElementCache.forget();
    stepLimit = Long.MAX_VALUE;
  }

  /** Counts this thread's steps from 0. */
  public static void allow(long limit) {
    counted = Thread.currentThread();
    FirstElementCache.forget();
    steps = 0;
    stepsAside = 0;
    depth = 0;
    stepsOfOtherThreads = 0;
    stepLimit = limit;
    freeSteps = limit;
    if (pulledFor != null) {
      freeSteps = 0;
    }
  }

  public static long steps() {
    return steps;
  }

  /** Changes while any of the learner's threads is getting on. */
  static long progress() {
    return steps + stepsOfOtherThreads;
  }
}
