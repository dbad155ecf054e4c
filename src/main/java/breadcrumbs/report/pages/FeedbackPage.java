package breadcrumbs.report.pages;

import static breadcrumbs.report.adjust.Adjustment.TOTAL;
import static breadcrumbs.view.html.Html.escape;

import breadcrumbs.grade.Mark;
import breadcrumbs.report.adjust.AdjustedMarks;
import breadcrumbs.report.adjust.Adjustment;
import breadcrumbs.report.store.ResultsFolder;
import breadcrumbs.report.store.StudentRecord;
import breadcrumbs.report.store.StudentResult;
import breadcrumbs.source.CellSyntax;
import breadcrumbs.submission.Source;
import breadcrumbs.submission.Submission;
import breadcrumbs.view.feedback.FeedbackBox;
import breadcrumbs.view.html.Html;
import java.math.BigDecimal;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** One student's page. It speaks to the student, and has nothing that is meant for the teacher. */
public final class FeedbackPage {
  private FeedbackPage() {}

  static String path(StudentResult result) {
    return ResultsFolder.FEEDBACK + "/" + result.page() + ".html";
  }

  static String of(AdjustedMarks marks, StudentRecord record) {
    StringBuilder body = new StringBuilder(fromTheTeacher(marks, TOTAL) + opening(marks, record));
    List<String> sections = new ArrayList<>(record.sections());
    record.marks().forEach(mark -> sections.add(section(mark, marks)));
    List<String> questions = marks.settings().functions();
    for (int i = 0; i < questions.size(); i++) {
      String question = questions.get(i);
      String section =
          fromTheTeacher(marks, question)
              + (marks.hasMarks() && i < sections.size() ? sections.get(i) : "");
      if (!section.isEmpty()) {
        body.append(
            "<h2>"
                + escape(question)
                + outOf(marks.mark(question), marks.settings().outOf(question))
                + "</h2>\n"
                + section);
      }
    }
    record.work().filter(work -> marks.hasMarks()).ifPresent(work -> body.append(code(work)));
    // The invisible mark keeps the total from being drawn into a name that runs right to left.
    String name = marks.student().toString();
    return Page.of(
        name
            + (Bidi.requiresBidi(name.toCharArray(), 0, name.length()) ? "\u200E" : "")
            + outOf(marks.soFar(), marks.settings().outOf(TOTAL))
            + (!marks.awaited().isEmpty()
                ? " so far (incomplete)"
                : marks.changes().isEmpty() ? "" : " (adjusted)"),
        body.toString());
  }

  private static String outOf(Optional<BigDecimal> mark, int most) {
    return mark.isEmpty() ? "" : ": " + AdjustedMarks.text(mark) + " of " + most;
  }

  private static String opening(AdjustedMarks marks, StudentRecord record) {
    if (!record.opening().isEmpty()) {
      return record.opening();
    }
    if (!marks.hasMarks()) {
      // The student is told the reason only if it lies in their files.
      return Page.paragraph(
          "Your work could not be marked automatically"
              + (record.result().markedBy() == StudentResult.MarkedBy.UNREADABLE
                  ? ": " + record.result().doubts().get(0) + "."
                  : ". Your teacher can tell you why."));
    }
    String others =
        record.work().stream()
            .flatMap(work -> work.sources().stream())
            .filter(
                it ->
                    it.kind() == Source.Kind.JAVA_FILE
                        && !record.result().file().endsWith(it.place()))
            .map(it -> " and " + it.place())
            .collect(Collectors.joining());
    return Page.paragraph("Marked from " + record.result().file() + others + ".");
  }

  private static String section(Mark mark, AdjustedMarks marks) {
    if (mark.written().isPresent()) {
      return Page.prose(mark.written().get())
          + (marks.awaited().contains(mark.function())
              ? Page.paragraph("This awaits your teacher's mark.")
              : "");
    }
    return FeedbackBox.html(mark.feedback()) + remark(mark).map(Page::paragraph).orElse("");
  }

  private static String code(Submission work) {
    return work.sources().stream()
        .filter(source -> source.isCode() && !source.text().isBlank())
        .filter(source -> !source.gradeId().equals(CellSyntax.SET_UP))
        .map(
            source -> Page.paragraph(source.place()) + "<pre>" + escape(source.text()) + "</pre>\n")
        .collect(
            Collectors.joining(
                "",
                "<h2>Your code</h2><details><summary>As it was marked</summary>",
                "</details>\n"));
  }

  /** Why the marks are what they are, where the feedback does not show it. */
  public static Optional<String> remark(Mark mark) {
    return mark.standIns().isEmpty()
        ? Optional.empty()
        : Optional.of(
            "This was tested with a right "
                + String.join(", ", mark.standIns()).replaceFirst(", ([^,]*)$", " and $1")
                + " in place of yours, so that no bug costs you twice.");
  }

  private static String fromTheTeacher(AdjustedMarks marks, String part) {
    String what = part.equals(TOTAL) ? "your total" : "this mark";
    String from =
        marks.before(part).isEmpty() ? "" : " from " + AdjustedMarks.text(marks.before(part));
    StringBuilder html = new StringBuilder();
    for (Adjustment each : marks.about(part).toList()) {
      if (each.change().filter(it -> it.amount().signum() != 0).isPresent()) {
        html.append(
            Html.note(
                "Your teacher changed %s by %s.".formatted(what, each.change().get()),
                each.comment()));
      } else if (each.marks().isPresent() && !marks.settings().written().contains(part)) {
        html.append(
            Html.note(
                "Your teacher adjusted %s%s to %s."
                    .formatted(what, from, AdjustedMarks.text(each.marks())),
                each.comment()));
      } else if (!each.comment().isEmpty()) {
        html.append(Html.note("From your teacher:", each.comment()));
      }
    }
    return html.toString();
  }
}
