package breadcrumbs.notebook.check;

import breadcrumbs.run.jshell.CellHistory;
import breadcrumbs.view.html.Html;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/** Where feedback goes. It names no kernel class, so that checks also run in a plain program. */
public final class Screen {
  private static volatile BiConsumer<String, Supplier<String>> display =
      (text, html) -> System.out.println(text);

  private static volatile CellHistory history;

  private Screen() {}

  public static void connect(BiConsumer<String, Supplier<String>> notebook, CellHistory cells) {
    display = notebook;
    history = cells;
  }

  /** The notebook's code; nothing in a plain program. */
  public static Optional<CellHistory> history() {
    return Optional.ofNullable(history);
  }

  /**
   * In a notebook, takes out the trace: the kernel would point at the line of the check, and the
   * cure is elsewhere. A program keeps it: the launcher of a source file trims the trace, and fails
   * on an empty one.
   */
  public static <T extends Throwable> T untraced(T error) {
    if (history != null) {
      error.setStackTrace(new StackTraceElement[0]);
    }
    return error;
  }

  public static void note(String heading, String text) {
    show(heading + " " + text, () -> Html.note(heading, text));
  }

  public static void show(String text, Supplier<String> html) {
    display.accept(text, html);
  }
}
