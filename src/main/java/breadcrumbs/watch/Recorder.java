package breadcrumbs.watch;

import breadcrumbs.run.jshell.CellHistory;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import jdk.jshell.spi.SPIResolutionException;
import org.apache.commons.io.output.TeeOutputStream;

/**
 * Records a learner's code as it runs. {@link #fit} makes a class call the probes below, which do
 * nothing except on a thread that is in {@link #record}.
 */
public final class Recorder {
  /** A trace, and what the code threw, or null. */
  public record Result(Trace trace, Throwable thrown) {
    /** Stop, a full memory and a name that is not defined are for the kernel to explain. */
    public void rethrowIfForTheKernel() {
      if (thrown instanceof SPIResolutionException undefined) {
        throw undefined;
      }
      if (thrown instanceof Error error
          && (error instanceof OutOfMemoryError || RecorderText.isStop(error))) {
        throw error;
      }
    }
  }

  private static final ThreadLocal<RecordingLog> LOG = new ThreadLocal<>();

  private final RecordingLog log;

  /**
   * A recorder for one run. Make it before the probes go in, while the caller's line is known. It
   * leaves out the steps before a line of a method runs for that time, counted from 1.
   */
  public Recorder(CellHistory history, String method, int line, int visit) {
    log = new RecordingLog(new SourceLines(history), method, line, visit);
  }

  /** The same class file, with probes put in. */
  public static byte[] fit(byte[] classFile) {
    return ProbeInstrumenter.fit(classFile);
  }

  /**
   * Runs code until it ends or reaches a cap.
   *
   * @param hasValue whether what the code returns is worth showing
   */
  public Result record(Callable<?> code, boolean hasValue) {
    PrintStream out = System.out;
    PrintStream both =
        new PrintStream(new TeeOutputStream(out, log.printed()), true, StandardCharsets.UTF_8);
    System.setOut(both);
    LOG.set(log);
    try {
      Object value = code.call();
      return new Result(log.returned(value, hasValue), null);
    } catch (Throwable thrown) {
      return new Result(log.threw(thrown), thrown);
    } finally {
      LOG.remove();
      // After Stop, the kernel may have moved on to another cell.
      if (System.out == both) {
        System.setOut(out);
      }
    }
  }

  /**
   * A method begins. Here and below, names are separated by spaces.
   *
   * @param isOneStep whether it is a lambda of one line, with no loop and no variables of its own
   */
  public static void enter(
      Class<?> owner, String method, boolean isOneStep, int line, String names, Object[] values) {
    tell(log -> log.enter(new OpenCall(owner, method, names, values), isOneStep, line));
  }

  /** A line is about to run. */
  public static void line(int line, String names, Object[] values) {
    tell(log -> log.line(line, names, values));
  }

  /** A loop is about to go round. */
  public static void turn() {
    tell(log -> log.turn());
  }

  /** The code uses a static field, as a cell's top-level variables are. */
  public static void uses(Class<?> owner, String field) {
    tell(log -> log.uses(owner, field));
  }

  /** A method returns. */
  public static void exit(Object value, boolean hasValue, int line, String names, Object[] values) {
    tell(log -> log.exit(value, hasValue, line, names, values));
  }

  /** An exception reaches a handler of the method, or leaves the method. */
  public static void thrown(Throwable thrown, boolean leaves) {
    tell(log -> log.thrown(thrown, leaves));
  }

  private static void tell(Consumer<RecordingLog> news) {
    RecordingLog log = LOG.get();
    if (log != null) {
      news.accept(log);
    }
  }
}
