package breadcrumbs.report.lms;

import breadcrumbs.report.adjust.AdjustedMarks;
import breadcrumbs.report.lms.Roster.Person;
import breadcrumbs.report.store.ResultsFolder;
import breadcrumbs.report.store.Spreadsheet;
import breadcrumbs.submission.Origin;
import breadcrumbs.submission.Platform;
import breadcrumbs.submission.Student;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The file to import. A cell is only ever filled with a sure mark: an emptied one erases a mark.
 */
public final class FilledGradebook {
  private static final String LEFT = "Left as they were, ";

  private final Gradebook gradebook;
  private final Map<Spreadsheet.Row, BigDecimal> cells = new HashMap<>();
  private final Map<Student, String> ids = new HashMap<>();

  /** Lists of people, each under what is the matter with them. */
  private final Map<String, List<String>> remarks = new LinkedHashMap<>();

  /** The points are what the column is out of. */
  public FilledGradebook(
      Roster roster, List<AdjustedMarks> all, BigDecimal points, boolean zeroMissing) {
    gradebook = roster.gradebook();
    Map<Person, List<AdjustedMarks>> claims = new HashMap<>();
    Set<Person> inDoubt = new HashSet<>();
    boolean mayBeAnyones = false;
    for (AdjustedMarks marks : all) {
      Origin origin = marks.result().origin();
      List<Person> people = roster.whose(origin);
      if (people.isEmpty()) {
        remark("Submissions that match nobody", marks.student().toString());
        mayBeAnyones |= !roster.wouldKnow(origin);
      } else if (roster.isUnclear(origin)) {
        inDoubt.addAll(people);
        remark("Submissions that match several people", marks.student().toString());
      } else {
        people.forEach(it -> claims.computeIfAbsent(it, first -> new ArrayList<>()).add(marks));
      }
    }
    for (Person person : roster.people()) {
      List<AdjustedMarks> own = claims.getOrDefault(person, List.of());
      List<AdjustedMarks> alone =
          own.stream().filter(it -> !roster.isGroup(it.result().origin())).toList();
      if (alone.size() == 1 && own.size() > 1) {
        remark("Judged by their own work, and not their group's", person.label());
        own = alone;
      }
      // Work that the teacher gave under this person's login settles it.
      boolean isSettled =
          own.stream()
              .map(it -> it.result().origin())
              .anyMatch(it -> it.platform() == Platform.NONE || it.account().equals(person.key()));
      if ((inDoubt.contains(person) && !isSettled) || own.size() > 1) {
        remark(
            LEFT
                + "since it is unclear whose work is whose (give the work that counts alone, with --student and their login)",
            person.label());
        continue;
      }
      own.forEach(marks -> ids.put(marks.student(), person.key()));
      if (!person.closedBecause().isEmpty()) {
        remark(LEFT + "since " + person.closedBecause(), person.label());
      } else if (!own.isEmpty()) {
        fill(person, own.get(0), points);
      } else if (roster.hasWorkOf(person)) {
        remark(
            LEFT + "since their work is on the platform but not in the download", person.label());
      } else if (!zeroMissing || Gradebook.isAMark(person.row().get(gradebook.column()))) {
        remark(LEFT + "with nothing handed in", person.label());
      } else if (mayBeAnyones) {
        remark("Not given 0, since work that matches nobody may be theirs", person.label());
      } else {
        cells.put(person.row(), BigDecimal.ZERO);
        remark("Given 0, with nothing handed in", person.label());
      }
    }
  }

  private void fill(Person person, AdjustedMarks marks, BigDecimal points) {
    if (marks.total().isEmpty()) {
      remark(
          LEFT
              + (marks.awaited().isEmpty()
                  ? "since the work was not marked"
                  : "since the total is incomplete"),
          person.label());
      return;
    }
    BigDecimal outOf = BigDecimal.valueOf(marks.settings().total());
    BigDecimal total = marks.total().get();
    BigDecimal mark =
        points.compareTo(outOf) == 0
            ? total
            : total.multiply(points).divide(outOf, 2, RoundingMode.HALF_UP);
    cells.put(person.row(), mark);
    String old = person.row().get(gradebook.column());
    if (Gradebook.isAMark(old)
        && Gradebook.number(old).filter(it -> it.compareTo(mark) == 0).isEmpty()) {
      remark("Marks that the import will replace", person.label() + " had " + old);
    }
    if (marks.flags().stream().anyMatch(it -> it.startsWith(AdjustedMarks.UNDATED))) {
      remark("Filled, though the late rule cannot tell when the work came in", person.label());
    }
    if (!marks.changes().isEmpty()) {
      remark("Filled with an adjusted mark", person.label());
    }
  }

  private void remark(String matter, String person) {
    remarks.computeIfAbsent(matter, first -> new ArrayList<>()).add(person);
  }

  public String csv() {
    return gradebook.csv(cells);
  }

  /** The id that the gradebook confirms, for each submission that it matches. */
  public Map<Student, String> ids() {
    return ids;
  }

  /** What the teacher should know before the import. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    lines.add(
        "%s is %s with %s of its cells filled, under \"%s\"."
            .formatted(
                ResultsFolder.GRADEBOOK,
                gradebook.sheet().name(),
                cells.size(),
                gradebook.heading()));
    remarks.forEach((matter, who) -> lines.add(matter + ": " + String.join("; ", who) + "."));
    if (gradebook.platform() == Platform.MOODLE) {
      lines.add(
          "Moodle skips each mark that was saved there after this worksheet was downloaded, by an earlier import too. Give a fresh"
              + " worksheet with --gradebook, or tick \"Allow updating records that have been modified more recently\" as you upload.");
    }
    return lines;
  }
}
