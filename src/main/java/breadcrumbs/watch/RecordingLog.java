package breadcrumbs.watch;

import breadcrumbs.run.jshell.ShellNames;
import breadcrumbs.watch.Trace.Kind;
import java.io.OutputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** One recording: follows the calls that the probes report, and decides what is a step. */
final class RecordingLog {
  private static final int MAX_STEPS = 5000;
  private static final int MAX_DEPTH = 200;
  private static final int MAX_SKIPPED = 5_000_000;

  /**
   * Ends the code at a cap. It is thrown at calls and loop turns only: the handler of a finally or
   * a synchronized block covers its own first line, so one thrown there would go round for ever.
   */
  private static final class Capped extends Error {
    private static final long serialVersionUID = 1;
  }

  private final SourceLines source;
  private final StepStore steps = new StepStore();
  private final Deque<OpenCall> stack = new ArrayDeque<>();
  private int stepCount;
  private int initialising;
  private boolean isLooking;
  private String cap;
  private final Predicate<OpenCall> isTheStart;
  private int visitsToSkip;
  private long skipped;

  /** No step is kept until a line of a method, or of a lambda in it, runs for that time. */
  RecordingLog(SourceLines source, String method, int line, int visit) {
    this.source = source;
    isTheStart =
        call ->
            call.spot != null
                && call.spot.line() == line
                && List.of(call.method.split("\\$")).contains(method);
    visitsToSkip = visit;
  }

  OutputStream printed() {
    return steps.printed();
  }

  void enter(OpenCall call, boolean isOneStep, int line) {
    if (isLooking && !call.initialisesClass()) {
      throw new RecorderText.OwnCode();
    }
    // An error in a static initialiser would spoil its class for good, so it runs unrecorded.
    initialising += call.initialisesClass() ? 1 : 0;
    if (cap == null && initialising == 0 && stack.size() > MAX_DEPTH) {
      cap = "at " + MAX_DEPTH + " unfinished calls";
    }
    endIfCapped();
    // The lambda that only makes the call to be watched is not worth a step.
    if (initialising == 0 && !(stack.isEmpty() && isOneStep)) {
      call.spot = source.at(call.owner, line).orElse(null);
      call.title = look(call::describe);
    }
    call.depth = (stack.isEmpty() ? 0 : stack.peek().depth) + (call.spot == null ? 0 : 1);
    stack.push(call);
  }

  void line(int line, String names, Object[] values) {
    OpenCall call = stack.element();
    Trace.Spot before = call.spot;
    moveTo(line, names, values);
    boolean isNew = call.hasTurned || call.spot == null || !call.spot.equals(before);
    if (!call.isAnnounced) {
      call.isAnnounced = true;
      step(Kind.LINE, () -> "Called " + call.title + ".", List::of);
    } else if (isNew && !isClosingBrace(call.spot)) {
      step(Kind.LINE, () -> "", List::of);
    }
    call.hasTurned = false;
  }

  void turn() {
    endIfCapped();
    stack.element().hasTurned = true;
  }

  void uses(Class<?> owner, String field) {
    if (initialising == 0) {
      steps.uses(owner, field);
    }
  }

  void exit(Object value, boolean hasValue, int line, String names, Object[] values) {
    String title = stack.element().title;
    moveTo(line, names, values);
    step(
        Kind.RETURN,
        () -> title + (hasValue ? " returns " + RecorderText.brief(value) + "." : " is done."),
        () -> hasValue ? VariableSnapshot.of("return value", value) : List.of());
    leave();
  }

  void thrown(Throwable thrown, boolean leaves) {
    OpenCall call = stack.element();
    if (call.lastThrown != thrown && !RecorderText.isStop(thrown)) {
      call.lastThrown = thrown;
      step(
          Kind.THROW,
          () -> "Line " + call.spot.line() + " throws " + RecorderText.ofThrown(thrown),
          List::of);
    }
    if (leaves) {
      leave();
    }
  }

  Trace returned(Object value, boolean hasValue) {
    return end(
        () ->
            hasValue ? "Finished. The result is " + RecorderText.brief(value) + "." : "Finished.");
  }

  Trace threw(Throwable thrown) {
    return end(
        () ->
            RecorderText.isStop(thrown) ? "Stopped." : "Ended by " + RecorderText.ofThrown(thrown));
  }

  private Trace end(Supplier<String> outcome) {
    return new Trace(
        steps.all(),
        cap == null
            ? (visitsToSkip > 0 ? "That line did not run so often. " : "")
                + ShellNames.hide(look(outcome))
            : "Watch stopped "
                + cap
                + ". Either the code never ends, or it needs a smaller input.");
  }

  private void moveTo(int line, String names, Object[] values) {
    OpenCall call = stack.element();
    call.hold(names, values);
    if (call.spot != null) {
      call.spot = source.at(call.owner, line).orElse(call.spot);
    }
  }

  private void leave() {
    initialising -= stack.pop().initialisesClass() ? 1 : 0;
  }

  private void step(Kind kind, Supplier<String> event, Supplier<List<Trace.Variable>> more) {
    if (cap != null || initialising > 0) {
      return;
    }
    if (visitsToSkip > 0
        && (kind != Kind.LINE || !isTheStart.test(stack.element()) || --visitsToSkip > 0)) {
      cap = ++skipped > MAX_SKIPPED ? "before it got to that line" : null;
    } else if (stepCount >= MAX_STEPS || steps.isFull()) {
      cap = String.format(Locale.ROOT, "after %,d steps", stepCount);
    } else if (stack.element().spot != null) {
      stepCount++;
      look(() -> steps.add(kind, ShellNames.hide(event.get()), stack, more.get()));
    } else if (stack.element().hasTurned) {
      stepCount++;
    }
  }

  private void endIfCapped() {
    if (cap != null && initialising == 0) {
      throw new Capped();
    }
  }

  /** Reads the learner's data while none of their code can run, so that nothing changes. */
  private <T> T look(Supplier<T> reading) {
    isLooking = true;
    try {
      return reading.get();
    } finally {
      isLooking = false;
    }
  }

  private static boolean isClosingBrace(Trace.Spot spot) {
    return spot != null && spot.listing().line(spot.line()).strip().equals("}");
  }
}
