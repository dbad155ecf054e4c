package breadcrumbs.kernel;

import breadcrumbs.notebook.Watch;
import breadcrumbs.run.jshell.CellHistory;
import breadcrumbs.run.limits.HeapWatch;
import breadcrumbs.run.limits.StepLimit;
import io.github.spencerpark.jupyter.kernel.display.DisplayData;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Runs a cell in IJava, with a Stop button that works and a heap that survives. */
final class CellEvaluator {
  private static final Pattern DISPLAY_ID = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}+){4}");

  private final Ijava ijava;
  private final CellHistory history;
  private final LostNames lost;
  private final UnrunCells unrun = new UnrunCells();
  private final CellMemory memory = new CellMemory();
  private CellReport report;
  private volatile boolean busy;

  CellEvaluator(Ijava ijava) {
    this.ijava = ijava;
    history = new CellHistory(ijava.shell());
    lost = new LostNames(ijava.shell(), history);
    FileMagics.register(ijava, this::load);
    Thread.setDefaultUncaughtExceptionHandler(this::reportThread);
  }

  CellHistory history() {
    return history;
  }

  /**
   * The cell's value as it is shown.
   *
   * @param id the cell's own in its notebook, where the client gives it
   */
  Optional<DisplayData> run(String place, String id, String code, Consumer<String> remark)
      throws CellError, InterruptedException {
    history.keep(code);
    unrun.begin(id, code);
    lost.beginCell(place);
    report = new CellReport(history, lost, unrun, place, code);
    StepLimit.release();
    busy = true;
    Thread watch = memory.watch();
    try {
      Object value = evaluate(place, code);
      report.review(remark);
      Optional<DisplayData> shown = render(code, value);
      memory.forgetIfLarge(value);
      lost.news().ifPresent(remark);
      unrun.finish();
      return shown;
    } catch (Exception | Error failure) {
      throw errorFor(failure, code).followedBy(lost.news());
    } finally {
      busy = false;
      watch.interrupt();
      watch.join();
      if (HeapWatch.isNearlyFull()) {
        remark.accept("The memory was nearly full. " + memory.recover(code));
      }
    }
  }

  private Object evaluate(String place, String code) throws Exception {
    String java = history.begin(place, ijava.expandMagics(code));
    while (true) {
      try {
        return ijava.evaluate(java);
      } catch (Exception failure) {
        java = history.restThatIsAwaited().orElseThrow(() -> failure);
      }
    }
  }

  /** Runs a file in the middle of a cell. Its errors are told by its own name and lines. */
  private void load(String file, String code) throws Exception {
    CellHistory.Bookmark cell = history.bookmark();
    try {
      evaluate(file, code);
    } catch (Exception failure) {
      throw report.errorFor(failure);
    } finally {
      history.resume(cell);
    }
  }

  private CellError errorFor(Throwable failure, String code) throws InterruptedException {
    if (CellError.isOutOfMemory(failure)) {
      return CellError.outOfMemory(memory.recover(code));
    }
    return Ijava.isInterruption(failure) && !awaitStop()
        ? CellError.stillBusy()
        : report.errorFor(failure);
  }

  /** A thread of the learner's own has died, which is no news if Stop ended it. */
  private void reportThread(Thread thread, Throwable failure) {
    if (!(failure instanceof StepLimit.Pulled)) {
      CellError error = report == null ? CellError.ourFault(failure) : report.errorFor(failure);
      System.err.println("In thread " + thread.getName() + ": " + error.getMessage());
    }
  }

  private Optional<DisplayData> render(String code, Object value) {
    boolean isDisplayId =
        value instanceof String text
            && code.contains("display(")
            && DISPLAY_ID.matcher(text).matches();
    if (value == null || isDisplayId) {
      return Optional.empty();
    }
    return Optional.of(
        value instanceof DisplayData data
            ? data
            : Renderers.shorten(ijava.kernel().getRenderer().render(value)));
  }

  void stop() {
    if (busy) {
      ijava.kernel().interrupt();
    }
    // Also when idle: this ends threads that an earlier cell left running.
    StepLimit.pull(StepLimit.Reason.STOP);
  }

  /** Interrupts again and again, for code that catches InterruptedException and sleeps on. */
  private static boolean awaitStop() throws InterruptedException {
    for (int tries = 0; tries < 30; tries += Watch.isFinishing() ? 0 : 1) {
      List<Thread> running =
          Thread.getAllStackTraces().keySet().stream().filter(Ijava::isRunningCellCode).toList();
      if (running.isEmpty()) {
        return true;
      }
      running.forEach(Thread::interrupt);
      Thread.sleep(20);
    }
    return false;
  }
}
