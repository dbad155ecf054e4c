package breadcrumbs.report.adjust;

import breadcrumbs.submission.Times;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What each day costs that has begun since the work was due. */
public record LateRule(Change perDay, LocalDateTime due) {
  public static final String NONE = "none";

  private static final Pattern FORM =
      Pattern.compile("(?i)-?([\\d.,]+ ?%?)(?: marks?)? ?(?:a |per |/)day after (.+)");
  private static final int MINUTES_A_DAY = 24 * 60;

  /** From "10% a day after 2026-03-02 17:00". */
  public static Optional<LateRule> parse(String text) {
    if (text.equalsIgnoreCase(NONE)) {
      return Optional.empty();
    }
    Matcher match = FORM.matcher(text.strip());
    Optional<Change> perDay =
        match.matches() ? Change.parse("-" + match.group(1)) : Optional.empty();
    Optional<LocalDateTime> due = perDay.flatMap(read -> Times.parse(match.group(2)));
    if (due.isEmpty()) {
      throw new IllegalArgumentException(
          "--late cannot read \""
              + text
              + "\". Write \"10% a day after 2026-03-02 17:00\", with the year first, or none.");
    }
    return Optional.of(new LateRule(perDay.get(), due.get()));
  }

  /** An extension is a number of days, or the student's own date. */
  private LocalDateTime end(String extension) {
    return Times.parse(extension).orElseGet(() -> due.plusDays(Long.parseLong(extension)));
  }

  /** Such a date is mistyped, or the deadline has been moved past it. */
  boolean endsTooSoon(String extension) {
    return end(extension).isBefore(due);
  }

  long daysLate(LocalDateTime handedIn, Optional<String> extension) {
    LocalDateTime own = extension.filter(it -> !endsTooSoon(it)).map(this::end).orElse(due);
    return Math.max(
        0,
        Math.floorDiv(
            ChronoUnit.MINUTES.between(own, handedIn) + MINUTES_A_DAY - 1, MINUTES_A_DAY));
  }

  Change cost(long days) {
    return new Change(perDay.amount().multiply(BigDecimal.valueOf(days)), perDay.isPercent());
  }
}
