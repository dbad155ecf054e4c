package breadcrumbs.exercise;

import breadcrumbs.exercise.value.Effects;
import breadcrumbs.exercise.value.ValueText;
import breadcrumbs.exercise.value.Values;
import breadcrumbs.grid.Point;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * One call of the learner's function, beside a right answer.
 *
 * @param objection what the exercise's rule has against the answer; may be empty
 */
public record Trial(
    Input input, Object expected, Outcome outcome, boolean passed, String objection) {
  private static final Pattern ADDRESS = Pattern.compile("[\\w;]@[0-9a-f]{5,8}\\b");
  private static final String LAYOUT = "[\\s,:;!?]|\\.(?!\\d)";
  private static final Pattern ROUNDED = Pattern.compile("\\d{1,20}\\.\\d{2,6}(?!\\d)");

  /** How the call ended. */
  public Outcome.Ending ending() {
    return outcome.ending();
  }

  /** Whether this was its answer. */
  public boolean gave(Object value) {
    return outcome.answered() && Values.same(value, outcome.value());
  }

  /** Whether it may be right, but for a half that was rounded the other way. */
  public boolean isOffByALastDigit() {
    String right = Effects.of(expected).text();
    String given = Effects.of(outcome.value()).text();
    Iterator<MatchResult> others = ROUNDED.matcher(given).results().iterator();
    return !right.equals(given)
        && Arrays.equals(ROUNDED.split(right), ROUNDED.split(given))
        && ROUNDED
            .matcher(right)
            .results()
            .map(it -> new BigDecimal(it.group()))
            .allMatch(it -> isNextTo(it, new BigDecimal(others.next().group())));
  }

  private static boolean isNextTo(BigDecimal right, BigDecimal given) {
    return right.scale() == given.scale()
        && right.subtract(given).abs().compareTo(right.ulp()) <= 0;
  }

  /** Whether its printing has the right words and numbers, in another layout. */
  public boolean isOnlyLaidOutWrongly() {
    Effects right = Effects.of(expected);
    Effects given = Effects.of(outcome.value());
    return !right.lines().equals(given.lines())
        && right
            .text()
            .replaceAll(LAYOUT, "")
            .equalsIgnoreCase(given.text().replaceAll(LAYOUT, ""));
  }

  /** Whether it gave other things where points were expected, such as a Point of its own. */
  public boolean gaveNoRealPoints() {
    return outcome.value() instanceof Collection<?> all
        && !all.isEmpty()
        && points().isEmpty()
        && !Values.points(expected).isEmpty();
  }

  /** What was returned, or no points if it was something else. */
  public Set<Point> points() {
    return Values.points(outcome.value());
  }

  /** Whether another try of the same call came out alike. Under a rule, values may differ. */
  public boolean agreesWith(Trial other) {
    return passed == other.passed
        && ending() == other.ending()
        && (passed
            || !objection.isEmpty()
            || Values.same(outcome.value(), other.outcome.value())
            || showsAnAddress());
  }

  /** Whether the answer has a text such as Pet@46e80ca7, which is another in every call. */
  private boolean showsAnAddress() {
    return outcome.answered() && ADDRESS.matcher(ValueText.code(outcome.value())).find();
  }
}
