package breadcrumbs.notebook;

import breadcrumbs.notebook.agent.ProbeAgent;
import breadcrumbs.notebook.check.Screen;
import breadcrumbs.run.jshell.CellHistory;
import breadcrumbs.view.feedback.Stepper;
import breadcrumbs.watch.Recorder;
import breadcrumbs.watch.Trace;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Steps through your own code, forwards and back: {@code Watch.of(() -> digitSum(472))}. The code
 * really runs, once, with the notebook's variables as they are. It is ended after 5,000 steps, or
 * at 200 unfinished calls. Watch needs the Breadcrumbs kernel.
 */
public final class Watch {
  /** Code that gives no value. */
  @FunctionalInterface
  public interface Action {
    /** Runs the code. */
    void run() throws Exception;
  }

  private static final AtomicBoolean WATCHING = new AtomicBoolean();
  private static volatile boolean finishing;

  private Watch() {}

  /** Runs code that gives a value, and shows its steps under the cell. */
  public static void of(Callable<?> code) {
    of(code, "", 0, 0);
  }

  /** Runs code that gives no value, and shows its steps under the cell. */
  public static void of(Action code) {
    of(code, "", 0, 0);
  }

  /** The same, but the steps start where a line of a method runs for that time, counted from 1. */
  public static void of(Callable<?> code, String method, int line, int visit) {
    Objects.requireNonNull(code, "Write Watch.of(() -> yourMethod(...)).");
    watch(code, true, method, line, visit);
  }

  /** The same, for code that gives no value. */
  public static void of(Action code, String method, int line, int visit) {
    Objects.requireNonNull(code, "Write Watch.of(() -> yourMethod(...)).");
    watch(
        () -> {
          code.run();
          return null;
        },
        false,
        method,
        line,
        visit);
  }

  private static void watch(
      Callable<?> code, boolean hasValue, String method, int line, int visit) {
    CellHistory history = Screen.history().orElse(null);
    if (history == null) {
      System.out.println(
          "Watch needs the Breadcrumbs kernel, so it did not run this code. Use it in a notebook,"
              + " or use your editor's debugger here.");
      return;
    }
    if (!WATCHING.compareAndSet(false, true)) {
      throw new IllegalStateException("Another Watch is still running. Use one at a time.");
    }
    try {
      int cell = history.cells().size();
      Recorder recorder = new Recorder(history, method, line, visit);
      Recorder.Result result =
          ProbeAgent.with(
              name -> true,
              Recorder::fit,
              () -> {
                Recorder.Result recorded = recorder.record(code, hasValue);
                finishing = true;
                return recorded;
              });
      // Stop keeps interrupting this thread, and an interrupt would close the kernel's socket.
      CompletableFuture.runAsync(() -> show(result.trace(), history, cell)).join();
      result.rethrowIfForTheKernel();
    } finally {
      finishing = false;
      WATCHING.set(false);
    }
  }

  /** Whether the watched code has ended and its steps are being drawn, which Stop can wait for. */
  public static boolean isFinishing() {
    return finishing;
  }

  private static void show(Trace trace, CellHistory history, int cell) {
    String html = Stepper.html(trace);
    // If Stop has given up waiting, the steps must not turn up under a later cell.
    if (history.cells().size() == cell) {
      Screen.show(Stepper.text(trace), () -> html);
    }
  }
}
