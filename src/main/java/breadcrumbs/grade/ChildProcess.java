package breadcrumbs.grade;

import breadcrumbs.check.Subject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;

/** The marker's end of a {@link Child}. It takes nothing on trust but the values returned. */
final class ChildProcess implements Subject, AutoCloseable {
  private static final ScheduledExecutorService ALARMS =
      Executors.newSingleThreadScheduledExecutor(
          task -> {
            Thread thread = new Thread(task, "overdue children");
            thread.setDaemon(true);
            return thread;
          });

  private final Sandbox sandbox;
  private final Path work;
  private final Process process;

  ChildProcess(Sandbox sandbox, Sandbox.Jit jit) throws IOException {
    this.sandbox = sandbox;
    this.work = sandbox.newWorkFolder();
    this.process = sandbox.start(work, jit);
    try {
      receive();
    } catch (IOException e) {
      close();
      throw new IOException("Java could not be started to run the code. Is memory short?", e);
    }
  }

  void load(Map<String, byte[]> classes) throws IOException {
    Wire.send(process.getOutputStream(), new Wire.Load(classes));
  }

  boolean isAlive() {
    return process.isAlive();
  }

  @Override
  public List<Outcome> run(List<int[]> inputs, long steps, long millis) {
    try {
      Wire.send(process.getOutputStream(), new Wire.Run(inputs, steps, millis));
      List<Outcome> outcomes = receive();
      if (isComplete(outcomes, inputs.size())) {
        return outcomes;
      }
    } catch (IOException e) {
      // The code ended its JVM, or wrote over the channel.
    }
    sandbox.end(process);
    return List.of(Outcome.of(Ending.EXITED));
  }

  /** Too few outcomes, none of them a failure, would otherwise look like a pass. */
  private static boolean isComplete(List<Outcome> outcomes, int calls) {
    return outcomes.size() == calls
        || (!outcomes.isEmpty()
            && outcomes.size() < calls
            && outcomes.get(outcomes.size() - 1).ending() != Ending.RETURNED);
  }

  private List<Outcome> receive() throws IOException {
    Future<?> overdue =
        ALARMS.schedule(() -> sandbox.end(process), Child.SECONDS + 10L, TimeUnit.SECONDS);
    try {
      return Wire.receiveReply(process.getInputStream());
    } finally {
      overdue.cancel(false);
    }
  }

  @Override
  public void close() {
    sandbox.end(process);
    Scratch.delete(work.toFile());
  }
}
