package breadcrumbs.report.pages;

import static breadcrumbs.view.html.Html.escape;

import breadcrumbs.exercise.Assignment;
import breadcrumbs.exercise.Exercise;
import breadcrumbs.report.adjust.AdjustedMarks;
import breadcrumbs.report.adjust.Adjustment;
import breadcrumbs.report.store.Csv;
import breadcrumbs.report.store.Records;
import java.util.List;
import java.util.Optional;

/** Every student's answer to each written question, side by side. */
final class WrittenPage {
  private WrittenPage() {}

  static String of(Assignment assignment, List<AdjustedMarks> all, Records records) {
    StringBuilder body = new StringBuilder();
    for (Exercise question : assignment.exercises()) {
      if (question.prompt().isEmpty()) {
        continue;
      }
      String name = question.function();
      StringBuilder cards = new StringBuilder();
      StringBuilder rows = new StringBuilder();
      for (AdjustedMarks marks : all) {
        Optional<String> answer =
            records.of(marks.result()).marks().stream()
                .filter(mark -> mark.function().equals(name))
                .flatMap(mark -> mark.written().stream())
                .findFirst();
        String mark =
            marks.mark(name).isEmpty()
                ? "not marked yet"
                : AdjustedMarks.text(marks.mark(name)) + " of " + question.marks();
        cards.append(
            "<div>%s: <b>%s</b>%s</div>\n"
                .formatted(
                    SummaryPage.link(marks),
                    mark,
                    answer
                        .map(Page::prose)
                        .orElse(Page.paragraph("The work could not be marked."))));
        if (marks.awaited().contains(name)) {
          rows.append(
              Csv.guardedLine(
                  List.of(marks.student().toString(), Adjustment.heading(name), "", "")));
        }
      }
      body.append("<h2>%s, out of %s</h2>".formatted(escape(name), question.marks()))
          .append(Page.prose(question.prompt().get()))
          .append("<div class=\"cards\">" + cards + "</div>\n");
      if (!rows.isEmpty()) {
        body.append(
                Page.paragraph(
                    "Add these rows to adjustments.csv, put each mark after the question's name, and run --update."))
            .append("<pre>" + escape(rows.toString()) + "</pre>\n");
      }
    }
    return Page.of("Written answers: " + assignment.title(), body.toString());
  }
}
