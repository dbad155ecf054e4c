package breadcrumbs.run.limits;

import breadcrumbs.exercise.value.Values;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Locale;
import java.util.Map;

/**
 * System.in, out and err while a learner's code is tried. A stream that the code keeps stays good.
 */
final class Console {
  private static final int EXCERPT_BYTES = 600;
  private static final int ANSWER_BYTES = 100_000;

  /** The start of whatever is printed and is no part of the answer. */
  private static final Paper EXCERPT = new Paper(EXCERPT_BYTES);

  private static final Paper ANSWER = new Paper(ANSWER_BYTES);
  private static boolean printingCounts;
  private static boolean echoes;
  private static InputStream typed;
  private static boolean isClosed;

  private static final PrintStream OUT = new Printer(true);
  private static final PrintStream ERR = new Printer(false);
  private static final InputStream IN = new Keyboard();

  private Console() {}

  /**
   * Takes over the standard streams, and returns what gives them back. Meanwhile numbers are read
   * and written with a decimal point, whatever the machine's language.
   */
  static Runnable open() {
    PrintStream out = System.out;
    PrintStream err = System.err;
    InputStream in = System.in;
    Locale numbers = Locale.getDefault(Locale.Category.FORMAT);
    Locale.setDefault(Locale.Category.FORMAT, Locale.US);
    // Earlier code may have printed half of a character, which waits for whatever comes next.
    OUT.print(' ');
    ERR.print(' ');
    System.setOut(OUT);
    System.setErr(ERR);
    System.setIn(IN);
    return () -> {
      System.setOut(out);
      System.setErr(err);
      System.setIn(in);
      Locale.setDefault(Locale.Category.FORMAT, numbers);
    };
  }

  /** Starts on clean paper. With null for the text, reading throws {@link NoKeyboard}. */
  static void begin(String text, boolean isPrintingAnAnswer, boolean isEchoing) {
    EXCERPT.reset();
    ANSWER.reset();
    printingCounts = isPrintingAnAnswer;
    echoes = isEchoing;
    isClosed = false;
    typed = text == null ? null : new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
  }

  /**
   * Whether nobody will read what is printed from now on. A test may have put in a stream of its
   * own.
   */
  static boolean isFull() {
    return EXCERPT.isFull() && !printingCounts && System.out == OUT && System.err == ERR;
  }

  /** Whether it may take long to print, though that runs no method of the learner's on it. */
  static boolean mayBeLong(Object value) {
    return value instanceof Collection || value instanceof Map || value instanceof CharSequence;
  }

  /** Ends in … if there was more. */
  static String excerpt() {
    return EXCERPT.toString(StandardCharsets.UTF_8) + (EXCERPT.isFull() ? "…" : "");
  }

  /** All that went to System.out, if that is part of the answer. */
  static String printed() {
    if (ANSWER.isFull()) {
      throw new Values.Odd("100,000 bytes of printing or more");
    }
    return ANSWER.toString(StandardCharsets.UTF_8);
  }

  private static final class Paper extends ByteArrayOutputStream {
    private final int most;

    Paper(int most) {
      this.most = most;
    }

    boolean isFull() {
      return count >= most;
    }

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
      super.write(bytes, offset, Math.min(length, most - count));
    }
  }

  /** What does not fit on its paper is not even formatted, so it costs no time. */
  private static final class Printer extends PrintStream {
    private final boolean isOut;

    Printer(boolean isOut) {
      super(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
      this.isOut = isOut;
    }

    private Paper paper() {
      return isOut && printingCounts ? ANSWER : EXCERPT;
    }

    @Override
    public void write(int oneByte) {
      write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      paper().write(bytes, offset, isOut && isClosed ? 0 : length);
    }

    @Override
    public void print(String text) {
      if (!paper().isFull()) {
        super.print(text);
      }
    }

    @Override
    public void print(Object value) {
      if (!paper().isFull() || !mayBeLong(value)) {
        super.print(value);
      }
    }

    @Override
    public void print(int number) {
      if (!paper().isFull()) {
        super.print(number);
      }
    }

    @Override
    public void println() {
      print("\n");
    }

    @Override
    public void println(int number) {
      print(number);
      println();
    }

    @Override
    public void println(String text) {
      print(text);
      println();
    }

    @Override
    public void println(Object value) {
      print(value);
      println();
    }

    @Override
    public PrintStream format(String format, Object... arguments) {
      return paper().isFull() ? this : super.format(format, arguments);
    }

    /** Nothing more comes out of the real one, until the next run. */
    @Override
    public void close() {
      isClosed |= isOut;
    }
  }

  /** Gives a line at a time, as a terminal does, so a second Scanner still finds the next line. */
  private static final class Keyboard extends InputStream {
    @Override
    public int read() throws IOException {
      if (typed == null) {
        throw new NoKeyboard();
      }
      return typed.read();
    }

    @Override
    public int read(byte[] bytes, int offset, int length) throws IOException {
      int count = 0;
      for (int next = 0; count < length && next != '\n' && (next = read()) >= 0; count++) {
        bytes[offset + count] = (byte) next;
      }
      if (echoes && count > 0) {
        OUT.println("[" + new String(bytes, offset, count, StandardCharsets.UTF_8).strip() + "]");
      }
      return count == 0 && length > 0 ? -1 : count;
    }

    /** Once one Scanner has closed the real one, no other can read from it. */
    @Override
    public void close() {
      typed = typed == null ? null : InputStream.nullInputStream();
    }
  }
}
