package breadcrumbs.grade.sandbox;

import breadcrumbs.exercise.Input;
import breadcrumbs.run.LocalRunner;
import breadcrumbs.run.junit.FunctionUnderTest;
import breadcrumbs.run.limits.Callee;
import breadcrumbs.run.limits.Chance;
import breadcrumbs.run.limits.HeapWatch;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;

/** The JVM that runs a student's code. It reports what each call did, and knows no right answer. */
final class Child extends ClassLoader {
  private static final long HUGE_FILE = 8 << 20;

  private final OutputStream out = System.out;
  private final LocalRunner runner = new LocalRunner(this, 0);
  private final Thread listener = Thread.currentThread();
  private volatile CompletableFuture<ChildProtocol.Order> awaited;
  private boolean ranStatements;

  private final Path data;

  private Child(Path data) {
    this.data = data;
  }

  /** The argument is the folder of the assignment's data files. */
  public static void main(String[] arguments) {
    Child child = new Child(Path.of(arguments[0]));
    InputStream in = System.in;
    System.setIn(InputStream.nullInputStream());
    System.setOut(System.err);
    FunctionUnderTest.put(child::callTheMarkers, FunctionUnderTest.FAR_CALLS);
    try {
      child.copyTheData();
      ChildProtocol.send(child.out, new ChildProtocol.Done(List.of()));
      while (true) {
        ChildProtocol.Order order = ChildProtocol.receive(in, ChildProtocol.Order.class);
        if (order instanceof ChildProtocol.Run run) {
          // On another thread, so that the marker is still heard in the middle of a call.
          new Thread(() -> child.answer(run)).start();
        } else {
          child.awaited.complete(order);
        }
      }
    } catch (IOException markerHasGone) {
      Runtime.getRuntime().halt(0);
    }
  }

  private void answer(ChildProtocol.Run run) {
    try {
      boolean followsTheCells = ranStatements && (run.clear() || !run.target().isStatement());
      if (followsTheCells) {
        interruptStrayThreads();
      }
      ranStatements = run.target().isStatement();
      if (run.clear()) {
        runner.clear();
        HeapWatch.tidy();
        Chance.restart();
        emptyHugeFiles();
      }
      if (run.clear() || followsTheCells) {
        copyTheData();
      }
      runner.loadFitted(run.classes());
      Callee guard = runner.callee(run.target(), run.seconds());
      ChildProtocol.send(out, new ChildProtocol.Done(guard.call(run.calls())));
    } catch (IOException | VirtualMachineError spoiltByTheStudent) {
      Runtime.getRuntime().halt(1);
    } catch (RuntimeException | Error ours) {
      report(ours);
    }
  }

  private void report(Throwable crash) {
    StringWriter trace = new StringWriter();
    crash.printStackTrace(new PrintWriter(trace));
    try {
      ChildProtocol.send(out, new ChildProtocol.Crashed(trace.toString()));
    } catch (IOException markerHasGone) {
      Runtime.getRuntime().halt(1);
    }
  }

  /** An endless loop fills the disk. Deleting a file that is still open would free none of it. */
  private static void emptyHugeFiles() throws IOException {
    for (File file : new File(".").listFiles(it -> it.length() > HUGE_FILE)) {
      new FileOutputStream(file).close();
    }
  }

  /** Into the working folder, over whatever the code has done to them. */
  private void copyTheData() throws IOException {
    try (Stream<Path> files = Files.walk(data)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Path copy = data.relativize(file).toAbsolutePath();
        Files.createDirectories(copy.getParent());
        Files.copy(file, copy, StandardCopyOption.REPLACE_EXISTING);
      }
    }
  }

  /** The function under test stays with the marker. */
  private Object callTheMarkers(Object[] arguments) throws Throwable {
    return RemoteCall.resultOf(
        ((ChildProtocol.Answer) ask(new ChildProtocol.Ask(Input.of(arguments)))).outcome());
  }

  /** No interrupt ends the wait: the answer would go to whoever asks next. */
  private synchronized ChildProtocol.Order ask(ChildProtocol.Reply question) throws IOException {
    awaited = new CompletableFuture<>();
    ChildProtocol.send(out, question);
    return awaited.join();
  }

  /** A scratch cell may have left one running. The step limit ends it at its next step. */
  private void interruptStrayThreads() {
    Thread[] threads = new Thread[2 * Thread.activeCount()];
    for (int i = Thread.enumerate(threads) - 1; i >= 0; i--) {
      if (threads[i] != listener && threads[i] != Thread.currentThread()) {
        threads[i].interrupt();
      }
    }
  }

  /** JUnit would start the flight recorder's machinery, which takes a tenth of a second. */
  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (name.startsWith("jdk.jfr.")) {
      throw new ClassNotFoundException(name);
    }
    return super.loadClass(name, resolve);
  }

  /** The jar holds the answers, so the child asks the marker for one class at a time. */
  @Override
  protected synchronized Class<?> findClass(String name) throws ClassNotFoundException {
    try {
      byte[] bytes = ((ChildProtocol.Supply) ask(new ChildProtocol.Need(name))).classFile();
      if (bytes.length == 0) {
        throw new ClassNotFoundException(name);
      }
      return defineClass(name, bytes, 0, bytes.length);
    } catch (IOException e) {
      Runtime.getRuntime().halt(1);
      throw new ClassNotFoundException(name, e);
    }
  }
}
