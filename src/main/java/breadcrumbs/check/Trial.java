package breadcrumbs.check;

import breadcrumbs.check.Subject.Ending;
import breadcrumbs.check.Subject.Outcome;
import breadcrumbs.grid.Point;
import java.util.Set;

/** One call of the learner's function, beside the right answer. */
final class Trial {
  private final int[] input;
  private final Object expected;
  private final Outcome outcome;
  private final boolean passed;

  Trial(int[] input, Object expected, Outcome outcome) {
    this.input = input;
    this.expected = expected;
    this.outcome = outcome;
    this.passed = gave(expected) && !hasRepeats();
  }

  int[] input() {
    return input;
  }

  Object expected() {
    return expected;
  }

  Outcome outcome() {
    return outcome;
  }

  Ending ending() {
    return outcome.ending();
  }

  boolean passed() {
    return passed;
  }

  boolean returned() {
    return ending() == Ending.RETURNED;
  }

  boolean wasStillRunning() {
    return ending() == Ending.OUT_OF_TIME || ending() == Ending.OUT_OF_STEPS;
  }

  boolean gave(Object value) {
    Object widened = value instanceof Integer number ? (Object) number.longValue() : value;
    // The copy is asked, because a PointBag compares more quickly than a region does.
    return returned() && outcome.value() != null && outcome.value().equals(widened);
  }

  boolean threw(String exception) {
    return ending() == Ending.THREW && outcome.detail().contains(exception);
  }

  boolean hasRepeats() {
    return outcome.value() instanceof PointBag bag && bag.entries() > bag.size();
  }

  /** What was returned, or no points if it was something else. */
  Set<Point> points() {
    return outcome.value() instanceof PointBag bag ? bag : Set.of();
  }
}
