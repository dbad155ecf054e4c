package breadcrumbs.report.adjust;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * One decision about a question's mark or about the total.
 *
 * @param part a question's name, or {@link #TOTAL}
 * @param marks in place of the marker's
 */
public record Adjustment(
    String part,
    Optional<BigDecimal> marks,
    Optional<Change> change,
    Optional<String> extension,
    String comment) {
  /** No question can be called this, as one can be called "total". */
  public static final String TOTAL = "";

  /** The headings that grades.csv has of its own. */
  private static final Pattern OURS =
      Pattern.compile(
          "(?i)student|id|total|max|status|late|adjusted|feedback|.* \\((question|all)\\)");

  /** How a part is written in grades.csv and adjustments.csv. No two are written alike. */
  public static String heading(String part) {
    return part.equals(TOTAL)
        ? "total"
        : OURS.matcher(part).matches() ? part + " (question)" : part;
  }

  /** Whether it stands in for the late rule, where that cannot tell when work came in. */
  boolean settlesLateness() {
    return extension.isPresent() || (part.equals(TOTAL) && moves());
  }

  /** Whether it sets or changes a mark. */
  public boolean moves() {
    return marks.isPresent() || change.isPresent();
  }
}
