package breadcrumbs.check;

import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;

/**
 * Runs a learner's function on a thread of its own and ends it when it runs away. Its limits count
 * steps and processor time, not the clock, so that a busy machine gives the same verdict.
 */
final class GuardedSubject implements Subject {
  private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
  private static final long STACK_BYTES = 1 << 20;
  private static final long MEMORY_BYTES = 256L << 20;
  private static final long HOARD_BYTES = 8L << 20;
  private static final int POLL_MILLIS = 10;
  private static final int GRACE_MILLIS = 700;
  private static final int MAX_DETAIL = 300;

  private final Function<int[], Object> function;
  private final long deadline;

  GuardedSubject(Function<int[], Object> function, int seconds) {
    this.function = function;
    this.deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds);
  }

  @Override
  public List<Outcome> run(List<int[]> inputs, long steps, long millis) {
    synchronized (GuardedSubject.class) {
      PrintStream out = System.out;
      PrintStream err = System.err;
      System.setOut(new Silence());
      System.setErr(new Silence());
      try {
        return runWatched(inputs, steps, millis);
      } finally {
        Brake.release();
        System.setOut(out);
        System.setErr(err);
      }
    }
  }

  private List<Outcome> runWatched(List<int[]> inputs, long steps, long millis) {
    List<Outcome> outcomes = Collections.synchronizedList(new ArrayList<>());
    HeapWatch heap = new HeapWatch();
    Thread worker = new Thread(null, () -> callAll(inputs, steps, outcomes), "check", STACK_BYTES);
    worker.setDaemon(true);
    Brake.release();
    worker.start();
    try {
      Ending limit = watch(worker, heap, TimeUnit.MILLISECONDS.toNanos(millis));
      boolean hoarded = limit == Ending.OUT_OF_MEMORY || heap.growth() > HOARD_BYTES;
      long held = limit == null || hoarded ? 0 : HeapWatch.live();
      if (limit != null) {
        Brake.pull(limit == Ending.OUT_OF_TIME ? Brake.Reason.TIME : Brake.Reason.MEMORY);
      }
      List<Outcome> done = new ArrayList<>(outcomes);
      if (!done.isEmpty() && done.get(done.size() - 1).ending().ranAway()) {
        limit = done.remove(done.size() - 1).ending();
      }
      worker.interrupt();
      worker.join(GRACE_MILLIS);
      if (limit != null && done.size() < inputs.size()) {
        // What came free when the call ended is what the call was holding.
        hoarded |= held > 0 && held - HeapWatch.live() > HOARD_BYTES;
        done.add(new Outcome(limit, null, "", "", Brake.steps(), 0, hoarded));
      }
      return done;
    } catch (InterruptedException e) {
      worker.interrupt();
      Thread.currentThread().interrupt();
      throw new CancellationException("The check was stopped.");
    }
  }

  /** Waits for the worker to end, and returns null, or to pass a limit, and returns which. */
  private Ending watch(Thread worker, HeapWatch heap, long nanos) throws InterruptedException {
    long asleep = 0;
    for (worker.join(POLL_MILLIS); worker.isAlive(); worker.join(POLL_MILLIS)) {
      Thread.State state = worker.getState();
      // A parallel stream waits without a timer, for threads that may only be short of a core.
      asleep +=
          switch (state) {
            case RUNNABLE, TERMINATED -> 0;
            case TIMED_WAITING -> POLL_MILLIS * 1_000_000L;
            default -> POLL_MILLIS * 250_000L;
          };
      if (heap.hasGrownBy(MEMORY_BYTES) || HeapWatch.isNearlyFull()) {
        return Ending.OUT_OF_MEMORY;
      }
      if (asleep + THREADS.getThreadCpuTime(worker.getId()) > nanos
          || System.nanoTime() - deadline > 0) {
        return Ending.OUT_OF_TIME;
      }
    }
    return null;
  }

  private void callAll(List<int[]> inputs, long steps, List<Outcome> outcomes) {
    for (int[] input : inputs) {
      Outcome outcome = call(input, steps);
      outcomes.add(outcome);
      if (outcome.ending().ranAway()) {
        return;
      }
    }
  }

  private Outcome call(int[] input, long steps) {
    long start = THREADS.getCurrentThreadCpuTime();
    Brake.allow(steps);
    try {
      Object value = Values.copy(function.apply(input.clone()));
      long nanos = THREADS.getCurrentThreadCpuTime() - start;
      return new Outcome(Ending.RETURNED, value, "", "", Brake.steps(), nanos, false);
    } catch (PointBag.OddValue odd) {
      return new Outcome(Ending.ODD_VALUE, null, odd.getMessage(), "", 0, 0, false);
    } catch (Brake.Pulled pulled) {
      return Outcome.of(
          switch (pulled.reason()) {
            case STEPS -> Ending.OUT_OF_STEPS;
            case MEMORY -> Ending.OUT_OF_MEMORY;
            case EXIT -> Ending.EXITED;
            case STOP, TIME -> Ending.OUT_OF_TIME;
          });
    } catch (StackOverflowError e) {
      return Outcome.of(Ending.OVERFLOWED);
    } catch (OutOfMemoryError e) {
      return Outcome.of(Ending.OUT_OF_MEMORY);
    } catch (Throwable thrown) {
      return threw(thrown instanceof ExceptionInInitializerError ? thrown.getCause() : thrown);
    }
  }

  private static Outcome threw(Throwable thrown) {
    String message = thrown.getMessage();
    String detail = thrown.getClass().getSimpleName() + (message == null ? "" : ": " + message);
    String where =
        Arrays.stream(thrown.getStackTrace())
            .filter(frame -> frame.getModuleName() == null && !frame.getMethodName().contains("$"))
            .filter(frame -> !frame.getClassName().startsWith("breadcrumbs."))
            .map(StackTraceElement::getMethodName)
            .findFirst()
            .orElse("");
    String shortened =
        detail.length() > MAX_DETAIL ? detail.substring(0, MAX_DETAIL) + "…" : detail;
    return new Outcome(Ending.THREW, null, shortened, where, 0, 0, false);
  }
}
