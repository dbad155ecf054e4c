package breadcrumbs.run.jshell;

import breadcrumbs.exercise.Outcome;
import breadcrumbs.run.CompiledProgram;
import breadcrumbs.run.Runner;
import breadcrumbs.source.Program;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jdk.jshell.execution.DirectExecutionControl;
import jdk.jshell.spi.ExecutionControl;
import jdk.jshell.spi.ExecutionControlProvider;
import jdk.jshell.spi.ExecutionEnv;

/** Takes what JShell compiles to a runner, and keeps what is needed to do it all again. */
final class RunnerEngine extends DirectExecutionControl implements ExecutionControlProvider {
  private final Runner runner;
  private final Map<String, byte[]> classes = new HashMap<>();
  private final List<String> statements = new ArrayList<>();
  private volatile boolean running;
  private volatile boolean closed;
  private Outcome latest;
  private long steps = CompiledProgram.STATEMENT_STEPS;

  RunnerEngine(Runner runner) {
    // With no class loader, it cannot run a learner's code in this JVM.
    super(null);
    this.runner = runner;
    runner.clear();
  }

  CompiledProgram replay(Program program, Map<String, List<String>> homes) {
    return new CompiledProgram(program, Map.copyOf(classes), List.copyOf(statements), homes);
  }

  /** How the statement since the last asking ended; a declaration counts as having returned. */
  Outcome takeOutcome() {
    Outcome outcome = latest == null ? Outcome.of(Outcome.Ending.RETURNED) : latest;
    latest = null;
    return outcome;
  }

  /** The limit for the statements that come next. */
  void allow(long limit) {
    steps = limit;
  }

  /** Whether the time is going to the learner's code, and not to the compiler. */
  boolean isRunning() {
    return running;
  }

  @Override
  public synchronized void load(ClassBytecodes[] loaded) throws EngineTerminationException {
    requireOpen();
    Map<String, byte[]> compiled = new HashMap<>();
    for (ClassBytecodes each : loaded) {
      compiled.put(each.name(), each.bytecodes());
    }
    classes.putAll(compiled);
    runner.load(compiled);
  }

  @Override
  public synchronized String invoke(String className, String method)
      throws EngineTerminationException, StoppedException {
    requireOpen();
    running = true;
    try {
      latest = CompiledProgram.run(className, steps, runner);
      if (latest.ending().ranAway()) {
        // Whatever it filled or broke is undone, as if the statement had never been there.
        replay(Program.NONE, Map.of()).restoreIn(runner);
      } else {
        statements.add(className);
      }
    } finally {
      running = false;
    }
    if (!latest.returned()) {
      throw new StoppedException();
    }
    return "";
  }

  private void requireOpen() throws EngineTerminationException {
    if (closed) {
      throw new EngineTerminationException("The notebook was given up");
    }
  }

  /** IJava redefines nothing either, so JShell replaces the class and whatever uses it. */
  @Override
  public void redefine(ClassBytecodes[] changed) throws NotImplementedException {
    throw new NotImplementedException("redefine");
  }

  @Override
  public void close() {
    closed = true;
  }

  @Override
  public String name() {
    return "relay";
  }

  @Override
  public ExecutionControl generate(ExecutionEnv environment, Map<String, String> parameters) {
    return this;
  }
}
