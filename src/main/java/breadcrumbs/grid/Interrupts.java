package breadcrumbs.grid;

import java.util.concurrent.CancellationException;

/** Lets a notebook's Stop button end the library's long loops. */
final class Interrupts {
  private Interrupts() {}

  static void check() {
    if (Thread.currentThread().isInterrupted()) {
      throw new CancellationException("Stopped, because the thread was interrupted.");
    }
  }
}
