package breadcrumbs.report.pages;

import breadcrumbs.report.adjust.AdjustedMarks;
import breadcrumbs.report.adjust.Adjustment;
import breadcrumbs.report.store.Csv;
import breadcrumbs.report.store.MarkingSettings;
import java.util.ArrayList;
import java.util.List;

/** The text of grades.csv. Excel needs the byte-order mark to read accents. */
final class GradesCsv {
  private GradesCsv() {}

  static String of(List<AdjustedMarks> all, MarkingSettings settings) {
    List<String> header = new ArrayList<>(List.of("student", "id"));
    settings.functions().forEach(question -> header.add(Adjustment.heading(question)));
    header.addAll(List.of("total", "max", "status", "late", "adjusted", "feedback"));
    StringBuilder csv = new StringBuilder("\uFEFF" + Csv.guardedLine(header));
    for (AdjustedMarks marks : all) {
      List<String> cells = new ArrayList<>(List.of(marks.student().name(), marks.student().id()));
      settings.functions().forEach(question -> cells.add(AdjustedMarks.text(marks.mark(question))));
      cells.addAll(
          List.of(
              AdjustedMarks.text(marks.total()),
              "" + settings.total(),
              marks.status(),
              marks.isLate() ? "yes" : "",
              marks.changes(),
              FeedbackPage.path(marks.result())));
      csv.append(Csv.guardedLine(cells));
    }
    return csv.toString();
  }
}
