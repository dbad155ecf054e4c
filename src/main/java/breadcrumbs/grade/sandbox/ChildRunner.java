package breadcrumbs.grade.sandbox;

import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Outcome;
import breadcrumbs.exercise.Outcome.Ending;
import breadcrumbs.run.Runner;
import breadcrumbs.run.limits.Callee;
import breadcrumbs.run.limits.OurFault;
import breadcrumbs.run.limits.StepInstrumenter;
import breadcrumbs.run.limits.Stopwatch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;

/**
 * The marker's end of a {@link Child}, which it starts again whenever a student's code has spoilt
 * it. It takes nothing on trust but the values returned.
 *
 * <p>A new JVM costs as much as the marking, so a child serves one student after another for as
 * long as all their code is {@link SelfContained}.
 */
public final class ChildRunner implements Runner, AutoCloseable {
  private static final int STATEMENT_SECONDS = 20;
  private static final int CALL_SECONDS = 120;
  private static final int GRACE_SECONDS = 30;
  static final ScheduledExecutorService BACKGROUND =
      Executors.newSingleThreadScheduledExecutor(
          task -> {
            Thread thread = new Thread(task, "children");
            thread.setDaemon(true);
            return thread;
          });

  public static final Function<Input, Outcome> NO_FUNCTION = input -> Outcome.of(Ending.MISSING);

  private final Sandbox sandbox;
  private final boolean allowsLibrary;
  private final int patience;
  private final Map<String, byte[]> classes = new HashMap<>();
  private final Map<String, byte[]> unsent = new HashMap<>();
  private Function<Input, Outcome> underTest = NO_FUNCTION;
  private Process child;
  private boolean isStarting;
  private boolean cleared;
  private boolean clockFired;
  private boolean isSelfContained = true;
  private volatile boolean isInACall;

  /** What a second-hand child has done since it was cleared, which a new one would have to do. */
  private final List<ChildProtocol.Run> history = new ArrayList<>();

  private boolean isSecondHand;

  /** The patience multiplies every backstop. */
  public ChildRunner(Sandbox sandbox, boolean allowsLibrary, int patience) throws IOException {
    this.sandbox = sandbox;
    this.allowsLibrary = allowsLibrary;
    this.patience = patience;
    child = patience == 1 ? sandbox.takeSpare() : null;
    isSecondHand = child != null;
    cleared = true;
    if (!isSecondHand) {
      // It gets ready while the first cells are compiled.
      start();
    }
  }

  private void start() throws IOException {
    child = sandbox.start();
    isStarting = true;
    unsent.putAll(classes);
  }

  public boolean clockFired() {
    return clockFired;
  }

  /** False after code that spoilt the child, whose variables are then gone. */
  public boolean hasAChild() {
    return child != null;
  }

  /** What the student's tests get when they call the function under test. */
  public void answerWith(Function<Input, Outcome> function) {
    underTest = function;
  }

  @Override
  public void clear() {
    classes.clear();
    unsent.clear();
    history.clear();
    cleared = true;
  }

  @Override
  public void load(Map<String, byte[]> more) {
    Map<String, byte[]> fitted = StepInstrumenter.fit(more);
    classes.putAll(fitted);
    unsent.putAll(fitted);
    isSelfContained &=
        more.values().stream()
            .allMatch(each -> sandbox.selfContained().accepts(each, classes.keySet()));
  }

  @Override
  public Callee callee(Target target) {
    return calls -> {
      int seconds = patience * (target.isStatement() ? STATEMENT_SECONDS : CALL_SECONDS);
      isInACall = true;
      awaitChild();
      List<Outcome> outcomes =
          run(new ChildProtocol.Run(cleared, Map.copyOf(unsent), target, calls, seconds));
      isInACall = false;
      cleared = false;
      unsent.clear();
      Outcome last = outcomes.get(outcomes.size() - 1);
      clockFired |= last.ending() == Ending.OUT_OF_TIME;
      if (spoilsTheChild(last)) {
        // Whatever it left running or holding memory must not cost the next call.
        endChild();
      }
      return outcomes;
    };
  }

  private static boolean spoilsTheChild(Outcome outcome) {
    return List.of(Ending.OUT_OF_TIME, Ending.OUT_OF_MEMORY, Ending.EXITED)
        .contains(outcome.ending());
  }

  /** Whatever could depend on a JVM's past is done again in one that has none. */
  private List<Outcome> run(ChildProtocol.Run run) {
    if (isSecondHand) {
      if (isSelfContained) {
        List<Outcome> outcomes = exchange(run);
        // A class of the JDK's whose first use overflowed the stack is lost for good.
        if (outcomes.stream().noneMatch(it -> spoilsTheChild(it) || it.lostAClass())) {
          history.add(run);
          return outcomes;
        }
      }
      endChild();
      awaitChild();
      history.forEach(this::exchange);
    }
    return exchange(run);
  }

  private void awaitChild() {
    try {
      if (child == null) {
        start();
      }
      if (isStarting) {
        ChildProtocol.receive(child.getInputStream(), ChildProtocol.Reply.class);
        isStarting = false;
      }
    } catch (IOException e) {
      throw new UncheckedIOException(
          "Java could not be started to run the code. Is memory short?", e);
    }
  }

  private List<Outcome> exchange(ChildProtocol.Run run) {
    Process process = child;
    Stopwatch clock = new Stopwatch();
    AtomicBoolean overdue = new AtomicBoolean();
    Runnable alarm =
        () -> {
          if (clock.seconds() > run.seconds() + GRACE_SECONDS) {
            overdue.set(true);
            sandbox.end(process);
          }
        };
    Future<?> alarms = BACKGROUND.scheduleWithFixedDelay(alarm, 200, 200, TimeUnit.MILLISECONDS);
    try {
      ChildProtocol.send(process.getOutputStream(), run);
      ChildProtocol.Reply reply =
          ChildProtocol.receive(process.getInputStream(), ChildProtocol.Reply.class);
      while (!(reply instanceof ChildProtocol.Done)) {
        if (reply instanceof ChildProtocol.Crashed crash) {
          if (isSecondHand) {
            return List.of(Outcome.of(Ending.EXITED));
          }
          throw new OurFault(new IllegalStateException(crash.trace()));
        }
        ChildProtocol.send(
            process.getOutputStream(),
            reply instanceof ChildProtocol.Need need
                ? new ChildProtocol.Supply(ChildClasses.classFile(need.className(), allowsLibrary))
                : new ChildProtocol.Answer(underTest.apply(((ChildProtocol.Ask) reply).input())));
        reply = ChildProtocol.receive(process.getInputStream(), ChildProtocol.Reply.class);
      }
      List<Outcome> outcomes = ((ChildProtocol.Done) reply).outcomes();
      return isComplete(outcomes, run.calls().size())
          ? outcomes
          : List.of(Outcome.of(Ending.EXITED));
    } catch (IOException endedItsJvmOrWroteOverTheChannel) {
      sandbox.requireOpen();
      return List.of(Outcome.of(overdue.get() ? Ending.OUT_OF_TIME : Ending.EXITED));
    } finally {
      alarms.cancel(false);
    }
  }

  /** Too few outcomes, none of them a failure, would otherwise look like a pass. */
  private static boolean isComplete(List<Outcome> outcomes, int calls) {
    return outcomes.size() == calls
        || (!outcomes.isEmpty()
            && outcomes.size() < calls
            && outcomes.get(outcomes.size() - 1).ending().ranAway());
  }

  private void endChild() {
    if (child != null) {
      sandbox.end(child);
      child = null;
      isSecondHand = false;
    }
  }

  @Override
  public void close() {
    if (child != null && isSelfContained && !isStarting && !isInACall) {
      sandbox.keepSpare(child);
      child = null;
    }
    endChild();
  }
}
