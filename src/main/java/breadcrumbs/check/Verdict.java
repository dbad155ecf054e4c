package breadcrumbs.check;

import breadcrumbs.grid.Point;
import java.util.Optional;
import java.util.Set;

/**
 * Internal: what a check found, as plain data.
 *
 * @param advice a remark on a pass, or what to do about a failure; may be empty
 */
public record Verdict(
    Exercise exercise,
    Kind kind,
    Optional<Example> example,
    Optional<Diagnosis> diagnosis,
    String advice) {

  /** The verdicts, each with the words that follow the function's name. */
  public enum Kind {
    PASSED("passes every test"),
    NOT_STARTED("is not started yet"),
    WRONG("gives a wrong answer"),
    ODD_VALUE("returns something it should not"),
    THREW("stopped with an exception"),
    OVERFLOWED("overflowed the stack"),
    NEVER_ENDS("never ends"),
    TOO_SLOW("is right so far, but too slow"),
    EXITED("tried to end the whole program"),
    DID_NOT_COMPILE("does not compile");

    private final String words;

    Kind(String words) {
      this.words = words;
    }

    /** For example "never ends". */
    public String words() {
      return words;
    }
  }

  /** The smallest call that failed. The sets are empty unless it returned points. */
  public record Example(
      String call,
      String expected,
      String actual,
      Set<Point> expectedPoints,
      Set<Point> actualPoints) {}

  /** A known mistake that the function's behaviour matches. */
  public record Diagnosis(String name, String explanation) {}

  /** A verdict that no single call led to. */
  public static Verdict of(Exercise exercise, Kind kind, String advice) {
    return new Verdict(exercise, kind, Optional.empty(), Optional.empty(), advice);
  }

  /** Whether the function is right. */
  public boolean passed() {
    return kind == Kind.PASSED;
  }

  /** Whether every answer was right until the region got too large for the method used. */
  public boolean isRightButDoesNotScale() {
    return kind == Kind.TOO_SLOW
        || diagnosis.filter(found -> found.name().equals(RunawayMistakes.TOO_DEEP)).isPresent();
  }

  /** Whether the same function could fare differently in a faster JVM. */
  public boolean dependsOnSpeed() {
    return kind == Kind.TOO_SLOW || kind == Kind.NEVER_ENDS || advice.equals(Examiner.SLOWS_DOWN);
  }

  /** One sentence, such as "digitSum never ends." */
  public String headline() {
    return exercise.function() + " " + kind.words() + ".";
  }

  /** The whole feedback as plain text. */
  public String text() {
    StringBuilder text = new StringBuilder(passed() ? "✓ " : "✗ ").append(headline());
    example.ifPresent(
        e ->
            text.append("\n  Call:     " + e.call())
                .append("\n  Expected: " + e.expected())
                .append("\n  Yours:    " + e.actual()));
    diagnosis.ifPresent(d -> text.append("\n" + d.name() + ". " + d.explanation()));
    return advice.isEmpty() ? text.toString() : text + "\n" + advice;
  }
}
