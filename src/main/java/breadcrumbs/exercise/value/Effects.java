package breadcrumbs.exercise.value;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An answer that is more than a returned value. It is one of the {@link Values}. A part that is not
 * among the exercise's {@link Aspects} is null or empty.
 *
 * @param lines what was printed or written to a file, without the white space at each line's end
 * @param arguments as they were after the call
 * @param thrown the declared exception that ended the call
 */
public record Effects(Object returned, List<String> lines, List<Object> arguments, String thrown) {
  private static final Pattern HEADING = Pattern.compile(headingOf("(.*)"));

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

  /** The lines that were printed, under "", and then those of each file, under its name. */
  public Map<String, List<String>> texts() {
    Map<String, List<String>> texts = new LinkedHashMap<>();
    String where = "";
    for (String line : lines) {
      Matcher heading = HEADING.matcher(line);
      if (heading.matches()) {
        where = heading.group(1);
      } else {
        texts.computeIfAbsent(where, unused -> new ArrayList<>()).add(line);
      }
    }
    return texts;
  }

  /** Such as "prints 2 lines", for one of the {@link #texts}. */
  public static String doing(String where, String what) {
    return where.isEmpty() ? "prints " + what : "writes " + what + " to " + where;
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
