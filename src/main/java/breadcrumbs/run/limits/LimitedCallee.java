package breadcrumbs.run.limits;

import breadcrumbs.exercise.Aspects;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Outcome;
import breadcrumbs.exercise.Outcome.Ending;
import breadcrumbs.exercise.value.Effects;
import breadcrumbs.exercise.value.Thaw;
import breadcrumbs.exercise.value.ValueText;
import breadcrumbs.exercise.value.Values;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;

/**
 * Runs a function of this JVM on a thread of its own, and ends it when it runs away. Steps and
 * memory decide. The clock is a backstop, for work that no step shows.
 */
public final class LimitedCallee implements Callee {
  private static final int POLL_MILLIS = 10;
  private static final int GRACE_MILLIS = 700;
  private static final int MAX_MESSAGE = 300;
  private static final int MAX_FRAMES = 40;

  /** A call that only waits is given up after this part of the backstop. */
  private static final int IMPATIENCE = 20;

  /** A learner's function. */
  public interface Body {
    /** Its result for these arguments. */
    Object apply(Object[] arguments) throws Throwable;

    /** Comes before each call. What it prints is no part of the answer. */
    default void prepare(Input input) throws ReflectiveOperationException {}
  }

  /** The megabytes of heap and of stack that each kind of code may take. */
  private enum Room {
    /** The stack is so large that the count of calls ends a recursion first. */
    CALL(256, 64),
    STATEMENT(Integer.MAX_VALUE, 64),
    PROGRAM(256, 1);

    private final long heap;
    private final long stack;

    Room(long heap, long stack) {
      this.heap = heap << 20;
      this.stack = stack << 20;
    }
  }

  private final Body body;
  private final int seconds;
  private final Room room;

  /** The seconds are the backstop for each list of calls. */
  public LimitedCallee(Body body, int seconds) {
    this(body, seconds, Room.CALL);
  }

  /** For a statement of a cell, which may take as much memory as it could in the kernel. */
  public static LimitedCallee ofStatement(Body body, int seconds) {
    return new LimitedCallee(body, seconds, Room.STATEMENT);
  }

  /**
   * For code that has no step counter fitted, where only the size of the stack ends a recursion.
   */
  public static LimitedCallee ofProgram(Body body, int seconds) {
    return new LimitedCallee(body, seconds, Room.PROGRAM);
  }

  private LimitedCallee(Body body, int seconds, Room room) {
    this.body = body;
    this.seconds = seconds;
    this.room = room;
  }

  @Override
  public List<Outcome> call(List<Call> calls) {
    synchronized (LimitedCallee.class) {
      Runnable closeConsole = Console.open();
      try {
        return callWatched(calls);
      } finally {
        StepLimit.release();
        closeConsole.run();
      }
    }
  }

  private List<Outcome> callWatched(List<Call> calls) {
    List<Outcome> outcomes = Collections.synchronizedList(new ArrayList<>());
    HeapWatch heap = new HeapWatch();
    FutureTask<Void> work = new FutureTask<>(() -> callAll(calls, outcomes), null);
    Thread worker = new Thread(null, work, "check", room.stack);
    worker.setDaemon(true);
    StepLimit.release();
    worker.start();
    try {
      Ending limit = watch(worker, heap);
      if (limit == null) {
        work.get();
        return outcomes;
      }
      List<Outcome> done = new ArrayList<>(outcomes);
      List<Outcome.Frame> frames = frames(worker.getStackTrace());
      String printed = Console.excerpt();
      StepLimit.pull(limit == Ending.OUT_OF_TIME ? StepLimit.Reason.TIME : StepLimit.Reason.MEMORY);
      worker.interrupt();
      worker.join(GRACE_MILLIS);
      if (done.size() < calls.size() && done.stream().noneMatch(each -> each.ending().ranAway())) {
        done.add(new Outcome(limit, null, "", "", frames, StepLimit.steps(), printed));
      }
      return done;
    } catch (ExecutionException e) {
      throw new OurFault(e.getCause());
    } catch (InterruptedException e) {
      worker.interrupt();
      Thread.currentThread().interrupt();
      throw new CancellationException("The check was stopped.");
    }
  }

  /** Waits for the worker to end, and returns null, or to pass a limit, and returns which. */
  private Ending watch(Thread worker, HeapWatch heap) throws InterruptedException {
    Stopwatch clock = new Stopwatch();
    double lastBusy = 0;
    long progress = 0;
    for (worker.join(POLL_MILLIS); worker.isAlive(); worker.join(POLL_MILLIS)) {
      double now = clock.seconds();
      if (worker.getState() == Thread.State.RUNNABLE || StepLimit.progress() != progress) {
        lastBusy = now;
        progress = StepLimit.progress();
      }
      if (heap.hasGrownBy(room.heap) || HeapWatch.isNearlyFull()) {
        return Ending.OUT_OF_MEMORY;
      }
      if (now > seconds || now - lastBusy > Math.max(2, seconds / IMPATIENCE)) {
        return Ending.OUT_OF_TIME;
      }
    }
    return null;
  }

  private void callAll(List<Call> calls, List<Outcome> outcomes) {
    long used = 0;
    for (Call call : calls) {
      Outcome outcome = callOnce(call, Math.min(call.steps(), call.stepsInAll() - used));
      used += outcome.steps();
      outcomes.add(outcome);
      if (outcome.ending().ranAway()) {
        return;
      }
    }
  }

  private Outcome callOnce(Call call, long limit) {
    Console.begin(null, false, false);
    StepLimit.allow(Long.MAX_VALUE);
    long steps = 0;
    try (WrittenFiles files = WrittenFiles.watch(call.aspects().files())) {
      Object[] arguments = call.input().arguments();
      StepLimit.allow(limit);
      body.prepare(call.input());
      boolean findsTheEnd = !call.input().isTyped() && room != Room.STATEMENT;
      Console.begin(
          findsTheEnd ? "" : call.input().typed(), call.aspects().printed(), call.echoes());
      Object result = null;
      Throwable declared = null;
      try {
        result = body.apply(arguments);
      } catch (Throwable thrown) {
        declared = unwrap(thrown);
        if (endingOf(declared) != Ending.THREW
            || call.aspects().declaredTypeOf(declared).isEmpty()) {
          throw thrown;
        }
      }
      steps = StepLimit.steps();
      // Code that catches everything can outlive its limit, and must not gain by it.
      StepLimit.charge(0);
      StepLimit.allow(Math.max(limit, Integer.MAX_VALUE));
      Object answer =
          answer(call.aspects(), result, files.after(Console.printed()), arguments, declared);
      return declared == null
          ? new Outcome(Ending.RETURNED, answer, "", "", List.of(), steps, Console.excerpt())
          : failure(declared, answer, steps, Console.excerpt());
    } catch (Throwable thrown) {
      steps = steps == 0 ? StepLimit.steps() : steps;
      StepLimit.allow(call.steps());
      if (OurFault.isShownBy(unwrap(thrown))) {
        throw new OurFault(unwrap(thrown));
      }
      return failure(unwrap(thrown), null, steps, Console.excerpt());
    }
  }

  private static Object answer(
      Aspects aspects, Object result, String text, Object[] arguments, Throwable declared) {
    return Effects.answer(
        aspects.returned() ? Values.freeze(result) : null,
        text,
        aspects.arguments() ? Input.of(arguments).values() : List.of(),
        declared == null ? "" : aspects.declaredTypeOf(declared));
  }

  /** How a call that threw this would have ended. */
  public static Outcome outcomeOf(Throwable thrown) {
    return failure(unwrap(thrown), null, 0, "");
  }

  private static Throwable unwrap(Throwable thrown) {
    boolean wraps =
        thrown instanceof InvocationTargetException
            || thrown instanceof ExceptionInInitializerError;
    return wraps && thrown.getCause() != null ? unwrap(thrown.getCause()) : thrown;
  }

  private static Outcome failure(Throwable thrown, Object answer, long steps, String printed) {
    Ending ending = endingOf(thrown);
    String message = ending.ranAway() || thrown.getMessage() == null ? "" : thrown.getMessage();
    // As in catch (Exception e) { throw new RuntimeException(e); }, which an IDE writes.
    boolean passesItOn = thrown.getCause() != null && message.equals(thrown.getCause().toString());
    return new Outcome(
        ending,
        answer,
        ending == Ending.THREW ? thrown.getClass().getName() : "",
        ValueText.cut(message, MAX_MESSAGE),
        frames((passesItOn ? thrown.getCause() : thrown).getStackTrace()),
        steps,
        printed,
        Stream.iterate(thrown, Objects::nonNull, Throwable::getCause)
            .limit(MAX_FRAMES)
            .anyMatch(
                cause ->
                    cause instanceof IOException
                        || cause instanceof NoKeyboard
                        || cause instanceof NoClassDefFoundError));
  }

  private static Ending endingOf(Throwable thrown) {
    if (thrown instanceof StepLimit.Pulled pulled) {
      return switch (pulled.reason()) {
        case STEPS -> Ending.OUT_OF_STEPS;
        case MEMORY -> Ending.OUT_OF_MEMORY;
        case EXIT -> Ending.EXITED;
        case LIBRARY -> Ending.USED_THE_LIBRARY;
        case STOP, TIME -> Ending.OUT_OF_TIME;
      };
    }
    if (thrown instanceof VirtualMachineError) {
      return thrown instanceof OutOfMemoryError ? Ending.OUT_OF_MEMORY : Ending.OVERFLOWED;
    }
    if (thrown instanceof Thaw.Misfit) {
      return Ending.MISSING;
    }
    return thrown instanceof Values.Odd ? Ending.ODD_VALUE : Ending.THREW;
  }

  private static List<Outcome.Frame> frames(StackTraceElement[] stack) {
    return Arrays.stream(stack)
        .limit(MAX_FRAMES)
        .map(at -> new Outcome.Frame(at.getClassName(), at.getMethodName(), at.getLineNumber()))
        .toList();
  }
}
