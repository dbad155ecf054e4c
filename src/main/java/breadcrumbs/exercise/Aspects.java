package breadcrumbs.exercise;

import breadcrumbs.exercise.value.Effects;
import java.util.List;
import java.util.Map;

/**
 * Which of the things that a call does make up its answer.
 *
 * @param arguments whether what it leaves in its arguments counts
 * @param exceptions the simple names of the exceptions that are answers, subclasses included
 * @param files those whose text counts, by name, each with the text that it has before a call
 */
public record Aspects(
    boolean returned,
    boolean printed,
    boolean arguments,
    List<String> exceptions,
    Map<String, String> files) {
  /** Only the value that is returned. */
  public static final Aspects RETURNED = new Aspects(true, false, false, List.of());

  /** With no files. */
  public Aspects(boolean returned, boolean printed, boolean arguments, List<String> exceptions) {
    this(returned, printed, arguments, exceptions, Map.of());
  }

  /** Whether an answer has lines of text. */
  public boolean hasText() {
    return printed || !files.isEmpty();
  }

  /** What a rule judges: the value that is returned or, if there is none, what is printed. */
  public Object forARule(Effects answer) {
    return returned ? answer.returned() : String.join("\n", answer.lines());
  }

  /** The rest, which no rule can forgive. */
  Effects besideARule(Effects answer) {
    return new Effects(
        null, returned ? answer.lines() : List.of(), answer.arguments(), answer.thrown());
  }

  /** The nearest of the declared exceptions that this is one of; empty if there is none. */
  public String declaredTypeOf(Throwable thrown) {
    Class<?> type = thrown.getClass();
    while (type != null && !exceptions.contains(type.getSimpleName())) {
      type = type.getSuperclass();
    }
    return type == null ? "" : type.getSimpleName();
  }
}
