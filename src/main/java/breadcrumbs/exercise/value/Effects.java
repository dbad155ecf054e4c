package breadcrumbs.exercise.value;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * An answer that is more than a returned value. It is one of the {@link Values}. A part that is not
 * among the exercise's {@link Aspects} is null or empty.
 *
 * @param lines what was printed or written to a file, without the white space at each line's end
 * @param arguments as they were after the call
 * @param thrown the declared exception that ended the call
 */
public record Effects(Object returned, List<String> lines, List<Object> arguments, String thrown) {
  /** Refuses a null where none can be, since a child JVM may have sent it. */
  public Effects {
    lines = List.copyOf(lines);
    arguments = new ArrayList<>(arguments);
    thrown = String.valueOf(thrown);
  }

  /** The line above what was written to a file, which follows what was printed. */
  public static String headingOf(String file) {
    return "--- in the file " + file + " ---";
  }

  public boolean hasPrinting() {
    return !lines.isEmpty() && !lines.get(0).matches(headingOf(".*"));
  }

  public boolean hasAFile() {
    return lines.stream().anyMatch(it -> it.matches(headingOf(".*")));
  }

  /** Any answer, seen as effects. */
  public static Effects of(Object answer) {
    return answer instanceof Effects all ? all : new Effects(answer, List.of(), List.of(), "");
  }

  /** The answer of a call that did this: just the returned value, where there is no more to say. */
  public static Object answer(
      Object returned, String printed, List<Object> arguments, String thrown) {
    if (printed.isEmpty() && arguments.isEmpty() && thrown.isEmpty()) {
      return returned;
    }
    List<String> lines = new ArrayList<>(printed.lines().map(String::stripTrailing).toList());
    boolean endsInMidLine = !printed.endsWith("\n") && !printed.endsWith("\r");
    if (endsInMidLine && !lines.isEmpty() && lines.get(lines.size() - 1).isEmpty()) {
      lines.remove(lines.size() - 1);
    }
    return new Effects(returned, lines, arguments, thrown);
  }

  /** What was printed, and a number or a text that was returned. */
  public String text() {
    return String.join("\n", lines) + "\n" + (Values.isSimple(returned) ? returned : "") + "\n";
  }

  List<Object> parts() {
    return Arrays.asList(thrown, returned, lines, arguments);
  }
}
