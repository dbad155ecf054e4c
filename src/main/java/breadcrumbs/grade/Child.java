package breadcrumbs.grade;

import breadcrumbs.check.Subject;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.function.Function;

/** The JVM that runs a student's code. It reports what each call did, and knows no right answer. */
final class Child {
  static final String ENTRY = "HandedIn";

  /** By the clock, for one function. Only an overloaded machine gets here before other limits. */
  static final int SECONDS = 120;

  private Child() {}

  public static void main(String[] arguments) {
    InputStream in = System.in;
    OutputStream out = System.out;
    System.setIn(InputStream.nullInputStream());
    System.setOut(System.err);
    try {
      Wire.send(out, new Wire.Reply(List.of()));
      Subject subject = null;
      while (true) {
        Wire.Message message = Wire.receiveRequest(in);
        if (message instanceof Wire.Load load) {
          subject = Subject.of(new Loaded(load), SECONDS);
        } else {
          answer(subject, (Wire.Run) message, out);
        }
      }
    } catch (IOException markerHasGone) {
      Runtime.getRuntime().halt(0);
    }
  }

  /** On another thread, so that the end of the marker is noticed in the middle of a call too. */
  private static void answer(Subject subject, Wire.Run run, OutputStream out) {
    new Thread(
            () -> {
              try {
                var outcomes = subject.run(run.inputs(), run.steps(), run.millis());
                Wire.send(out, new Wire.Reply(outcomes));
              } catch (IOException | RuntimeException | Error e) {
                Runtime.getRuntime().halt(1);
              }
            })
        .start();
  }

  /** Loads on the first call, so that a student's static initialisers run under the limits too. */
  private static final class Loaded extends ClassLoader implements Function<int[], Object> {
    private final Wire.Load load;
    private Function<int[], Object> entry;

    Loaded(Wire.Load load) {
      this.load = load;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      byte[] bytes = load.classes().get(name);
      if (bytes == null) {
        throw new ClassNotFoundException(name);
      }
      return defineClass(name, bytes, 0, bytes.length);
    }

    @Override
    @SuppressWarnings("unchecked") // Unit writes the class to be just this.
    public Object apply(int[] input) {
      if (entry == null) {
        try {
          entry = (Function<int[], Object>) loadClass(ENTRY).getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
          throw new LinkageError(e.getMessage(), e);
        }
      }
      return entry.apply(input);
    }
  }
}
