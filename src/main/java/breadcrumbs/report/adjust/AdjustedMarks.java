package breadcrumbs.report.adjust;

import static breadcrumbs.report.adjust.Adjustment.TOTAL;

import breadcrumbs.report.store.MarkingSettings;
import breadcrumbs.report.store.StudentResult;
import breadcrumbs.submission.Platform;
import breadcrumbs.submission.Student;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A student's marks as they stand, after the teacher's decisions. Every output shows these.
 *
 * @param forLateness those of the teacher's adjustments that stand in for the late rule
 * @param flags what the decisions leave for a person to look at
 */
public record AdjustedMarks(
    StudentResult result,
    MarkingSettings settings,
    List<Adjustment> adjustments,
    long daysLate,
    List<Adjustment> forLateness,
    List<String> flags) {
  public static final String UNDATED =
      "the late rule cannot tell when this came in: give the total a change in adjustments.csv, or 0 for none";

  private static final String TOO_SOON =
      "the extension to %s ends before the work was due, so it was not used: mend or delete it";

  public AdjustedMarks(
      StudentResult result, MarkingSettings settings, List<Adjustment> adjustments) {
    this(result, settings, adjustments, 0, List.of(), List.of());
  }

  /** A mark with no needless zeros; "" for none, which no average takes for a zero. */
  public static String text(Optional<BigDecimal> mark) {
    return mark.map(number -> number.stripTrailingZeros().toPlainString()).orElse("");
  }

  /**
   * The rule is a change to the total, unless the teacher has set that.
   *
   * @param isOfThisWork false if the time may be that of an earlier attempt, and so the least
   */
  public AdjustedMarks under(
      LateRule rule, Optional<LocalDateTime> handedIn, boolean isOfThisWork) {
    Optional<String> extension =
        adjustments.stream().flatMap(it -> it.extension().stream()).findFirst();
    long days = handedIn.map(time -> rule.daysLate(time, extension)).orElse(0L);
    List<Adjustment> all = new ArrayList<>(adjustments);
    if (days > 0 && set(TOTAL).isEmpty()) {
      all.add(
          new Adjustment(
              TOTAL,
              Optional.empty(),
              Optional.of(rule.cost(days)),
              Optional.empty(),
              days + (days == 1 ? " day late." : " days late.")));
    }
    boolean isOnTime = result.origin().platform() == Platform.CANVAS && !result.origin().late();
    boolean isDated = isOfThisWork && (handedIn.isPresent() || isOnTime);
    List<Adjustment> instead =
        adjustments.stream().filter(it -> !isDated && it.settlesLateness()).toList();
    var marks =
        new AdjustedMarks(result, settings, all, days, instead, flags)
            .flagged(
                extension.filter(rule::endsTooSoon).map(TOO_SOON::formatted).stream().toList());
    return isDated || !instead.isEmpty()
        ? marks
        : marks.flagged(List.of(UNDATED + (days > 0 ? " beyond that of the earlier attempt" : "")));
  }

  AdjustedMarks flagged(List<String> more) {
    return new AdjustedMarks(
        result,
        settings,
        adjustments,
        daysLate,
        forLateness,
        Stream.concat(flags.stream(), more.stream()).toList());
  }

  public Student student() {
    return result.student();
  }

  public Optional<BigDecimal> mark(String question) {
    return changed(question, set(question).or(() -> given(question)));
  }

  /** Empty until every question has its mark. */
  public Optional<BigDecimal> total() {
    return awaited().isEmpty() ? soFar() : Optional.empty();
  }

  /** The total without the written answers that are not marked yet. */
  public Optional<BigDecimal> soFar() {
    return changed(TOTAL, set(TOTAL).or(this::sum));
  }

  /** A mark or the total as it would be without the teacher's decisions about it. */
  public Optional<BigDecimal> before(String part) {
    return part.equals(TOTAL) ? sum() : given(part);
  }

  private Optional<BigDecimal> sum() {
    List<BigDecimal> marks =
        settings.functions().stream().flatMap(it -> mark(it).stream()).toList();
    // Otherwise the stored total stands, which in the oldest folders the teacher may have edited.
    boolean isSum =
        settings.functions().stream()
                .allMatch(
                    it -> mark(it).isPresent() || (hasMarks() && settings.written().contains(it)))
            && adjustments.stream().anyMatch(it -> it.moves() && !it.part().equals(TOTAL));
    return isSum ? marks.stream().reduce(BigDecimal::add) : given(TOTAL);
  }

  /** The written answers that the total waits for. */
  public List<String> awaited() {
    return set(TOTAL).isPresent() || !hasMarks()
        ? List.of()
        : settings.written().stream().filter(question -> set(question).isEmpty()).toList();
  }

  /** Whether the marker gave marks for the questions as they now are. */
  public boolean hasMarks() {
    return result.hasMarks() && result.settings().hasSameQuestionsAs(settings);
  }

  /** The marker's own mark for a question or for the total. */
  private Optional<BigDecimal> given(String part) {
    if (!hasMarks() || settings.written().contains(part)) {
      return Optional.empty();
    }
    return part.equals(TOTAL)
        ? Optional.of(result.total())
        : result.marks().stream().skip(settings.functions().indexOf(part)).findFirst();
  }

  public Stream<Adjustment> about(String part) {
    return adjustments.stream().filter(adjustment -> adjustment.part().equals(part));
  }

  private Optional<BigDecimal> set(String part) {
    return about(part).flatMap(adjustment -> adjustment.marks().stream()).findFirst();
  }

  private Optional<BigDecimal> changed(String part, Optional<BigDecimal> from) {
    List<BigDecimal> changes =
        about(part)
            .flatMap(it -> it.change().stream())
            .map(it -> it.inMarks(settings.outOf(part)))
            .toList();
    return changes.isEmpty()
        ? from
        : from.map(
            mark ->
                changes.stream()
                    .reduce(mark, BigDecimal::add)
                    .max(BigDecimal.ZERO)
                    .min(BigDecimal.valueOf(settings.outOf(part))));
  }

  /** For example "digitSum was 0; total -10%". A mark for a written answer changes nothing. */
  public String changes() {
    return adjustments.stream()
        .filter(
            it ->
                it.change().isPresent() || (it.moves() && !settings.written().contains(it.part())))
        .map(
            it ->
                Adjustment.heading(it.part())
                    + " "
                    + it.change().map(Change::toString).orElseGet(() -> "was " + was(it.part())))
        .collect(Collectors.joining("; "));
  }

  private String was(String part) {
    return before(part).isEmpty() ? "blank" : text(before(part));
  }

  public boolean isLate() {
    return daysLate > 0 || result.origin().late();
  }

  public List<String> doubts() {
    List<String> doubts = new ArrayList<>(result.doubts());
    if (result.hasMarks() && !result.settings().marksAlike(settings)) {
      doubts.add("last marked with an earlier version of the master: the summary says why");
    }
    doubts.addAll(flags);
    if (total().filter(total -> 2 * total.doubleValue() < settings.total()).isPresent()) {
      doubts.add("under half marks");
    }
    return doubts;
  }

  public String status() {
    String doubts = String.join("; ", doubts());
    if (!awaited().isEmpty()) {
      return "incomplete: %s so far, without your mark for %s%s"
          .formatted(
              text(soFar()), String.join(", ", awaited()), doubts.isEmpty() ? "" : "; " + doubts);
    }
    return doubts.isEmpty() ? "ok" : (total().isPresent() ? "look: " : "not marked: ") + doubts;
  }
}
