package breadcrumbs.tutor.repair;

import breadcrumbs.exercise.Input;
import breadcrumbs.tutor.rules.Edit;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Edits that mend some of the failing calls that were tried.
 *
 * @param gain how many more calls pass with it, as a part of those that failed
 * @param breaks whether a call that passed now fails
 * @param stillFails an input that it is not known to pass
 */
public record Repair(List<Edit> edits, double gain, boolean breaks, Optional<Input> stillFails) {
  /** How much less likely two slips are than either of them, on the scale of edits' weights. */
  private static final double FURTHER_SLIP = 100;

  public boolean isWhole() {
    return stillFails.isEmpty();
  }

  public double weight() {
    return edits.stream()
        .mapToDouble(edit -> edit.weight() / FURTHER_SLIP)
        .reduce(FURTHER_SLIP, (a, b) -> a * b);
  }

  /** The edit that it is known by. */
  public Edit likeliest() {
    return likeliest(edit -> true);
  }

  /** The likeliest of those that pass a test, if any does. */
  public Edit likeliest(Predicate<Edit> isPreferred) {
    return Collections.max(
        edits, Comparator.comparing(isPreferred::test).thenComparingDouble(Edit::weight));
  }
}
