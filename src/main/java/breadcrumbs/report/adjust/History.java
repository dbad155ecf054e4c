package breadcrumbs.report.adjust;

import breadcrumbs.report.store.MarkingSettings;
import breadcrumbs.report.store.StudentResult;
import breadcrumbs.submission.Student;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the teacher has seen, so that nothing changes behind their back.
 *
 * @param told the marks that the last run to reach its end left, by page
 * @param decided for each mark that the teacher set, the work and master that it was set for
 */
public record History(Map<String, Told> told, Map<String, String> decided) {
  /** One student's marks as text, by part. */
  record Told(String student, Map<String, String> marks) {}

  /** For a folder that has no history. Its version knew no adjustment but a mark that is set. */
  public static History of(List<StudentResult> results, List<AdjustedMarks> adjusted) {
    Map<String, List<Adjustment>> set = new HashMap<>();
    adjusted.forEach(marks -> set.put(marks.result().page(), setMarks(marks).toList()));
    return new History(Map.of(), Map.of())
        .telling(
            results.stream()
                .map(
                    it ->
                        new AdjustedMarks(
                            it, it.settings(), set.getOrDefault(it.page(), List.of())))
                .toList());
  }

  /** Notes the marks that are newly set, or confirmed, and forgets those that were deleted. */
  public History noting(List<AdjustedMarks> all, Collection<Student> confirmed) {
    Map<String, String> now = new HashMap<>();
    for (AdjustedMarks marks : all) {
      for (Adjustment it : marks.adjustments()) {
        if (it.marks().isPresent() || it.settlesLateness()) {
          String key = key(marks, it);
          boolean isNew = confirmed.contains(marks.student()) || !decided.containsKey(key);
          now.put(key, isNew ? basis(marks, it) : decided.get(key));
        }
      }
    }
    return new History(told, now);
  }

  /** What the teacher decided before the work or the master changed, as flags. */
  public List<String> unconfirmed(AdjustedMarks marks) {
    Predicate<Adjustment> isStale =
        it -> !decided.getOrDefault(key(marks, it), basis(marks, it)).equals(basis(marks, it));
    String parts =
        setMarks(marks)
            .filter(isStale)
            .map(it -> Adjustment.heading(it.part()))
            .collect(Collectors.joining(", "));
    List<Adjustment> forLateness = marks.forLateness();
    List<String> flags = new ArrayList<>();
    if (!parts.isEmpty()) {
      flags.add(
          "you set "
              + parts
              + " before the work or the master changed: edit the mark, or --confirm it");
    }
    if (!forLateness.isEmpty()
        && forLateness.stream().allMatch(it -> it.marks().isEmpty() && isStale.test(it))) {
      flags.add(
          "the late rule cannot tell when this came in, and your change or extension was for earlier work: edit it, or --confirm it");
    }
    return flags;
  }

  public AdjustedMarks flagging(AdjustedMarks marks) {
    return marks.flagged(unconfirmed(marks));
  }

  public History telling(List<AdjustedMarks> all) {
    Map<String, Told> now = new HashMap<>();
    for (AdjustedMarks marks : all) {
      Map<String, String> parts =
          new HashMap<>(Map.of(Adjustment.TOTAL, AdjustedMarks.text(marks.soFar())));
      marks.settings().functions().forEach(it -> parts.put(it, AdjustedMarks.text(marks.mark(it))));
      now.put(marks.result().page(), new Told(marks.student().toString(), parts));
    }
    return new History(now, decided);
  }

  /**
   * A line for each student whose marks are others in the later history, or who is gone from it.
   */
  public List<String> movesUntil(History later) {
    List<String> lines = new ArrayList<>();
    told.forEach(
        (page, then) -> {
          Told now = later.told.getOrDefault(page, new Told(then.student, Map.of()));
          Set<String> parts = new TreeSet<>(then.marks.keySet());
          parts.addAll(now.marks.keySet());
          parts.removeIf(
              part -> then.marks.getOrDefault(part, "").equals(now.marks.getOrDefault(part, "")));
          if (!parts.isEmpty()) {
            parts.remove(Adjustment.TOTAL);
            lines.add(
                "Changed: "
                    + now.student
                    + " "
                    + move(Adjustment.TOTAL, then, now)
                    + parts.stream()
                        .map(it -> "; " + Adjustment.heading(it) + " " + move(it, then, now))
                        .collect(Collectors.joining())
                    + ".");
          }
        });
    return lines.stream().sorted().toList();
  }

  private static String move(String part, Told then, Told now) {
    String from = then.marks.getOrDefault(part, "");
    String to = now.marks.getOrDefault(part, "");
    return from.isEmpty() || to.isEmpty()
        ? "had %s, now %s".formatted(from.isEmpty() ? "none" : from, to.isEmpty() ? "none" : to)
        : "had %s, now %s (%s)"
            .formatted(
                from, to, new Change(new BigDecimal(to).subtract(new BigDecimal(from)), false));
  }

  private static Stream<Adjustment> setMarks(AdjustedMarks marks) {
    return marks.adjustments().stream().filter(it -> it.marks().isPresent());
  }

  private static String key(AdjustedMarks marks, Adjustment it) {
    String decision =
        it.marks().isPresent()
            ? AdjustedMarks.text(it.marks())
            : it.change().map(Change::toString).orElse("") + "/" + it.extension().orElse("");
    return marks.result().page() + " " + decision + " " + it.part();
  }

  /** How late work was does not depend on the master, and a written answer only by its maximum. */
  private static String basis(AdjustedMarks marks, Adjustment it) {
    StudentResult result = marks.result();
    MarkingSettings settings = result.settings();
    Object master =
        settings.written().contains(it.part()) ? settings.outOf(it.part()) : settings.fingerprint();
    return result.digest() + (it.marks().isEmpty() ? "" : " " + master);
  }
}
