package breadcrumbs.check;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** Discards what a learner prints, without even formatting it, so that printing costs no time. */
final class Silence extends PrintStream {
  Silence() {
    super(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8);
  }

  @Override
  public void print(String text) {}

  @Override
  public void print(Object value) {}

  @Override
  public void println() {}

  @Override
  public void println(int number) {}

  @Override
  public void println(String text) {}

  @Override
  public void println(Object value) {}

  @Override
  public PrintStream format(String format, Object... arguments) {
    return this;
  }
}
