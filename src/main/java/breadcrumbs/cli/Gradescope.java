package breadcrumbs.cli;

import breadcrumbs.exercise.Assignment;
import breadcrumbs.grade.Mark;
import breadcrumbs.grade.Marker;
import breadcrumbs.grade.sandbox.Bubblewrap;
import breadcrumbs.report.pages.FeedbackPage;
import breadcrumbs.submission.ExpectedWork;
import breadcrumbs.submission.Inbox;
import breadcrumbs.submission.Submission;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** One student's marks as the results.json that Gradescope reads. */
final class Gradescope {
  private Gradescope() {}

  /** Work that cannot be marked scores 0, with the reason, since the student can hand in again. */
  static String results(Assignment assignment, Path work, long seed, Bubblewrap bubblewrap)
      throws IOException, InterruptedException {
    // At the top, the default format would render a student's text as HTML.
    ObjectNode results = JsonNodeFactory.instance.objectNode().put("output_format", "text");
    try (Marker marker = new Marker(assignment, seed, bubblewrap)) {
      try (Inbox inbox = new Inbox(work, work)) {
        Submission submission =
            Submission.choose(
                inbox.uploads(), new ExpectedWork(assignment.title(), "", assignment.functions()));
        List<Mark> marks = marker.mark(submission).marks();
        marks.forEach(mark -> describe(mark, results.withArrayProperty("tests").addObject()));
        results.put(
            "score", marks.stream().map(Mark::marks).reduce(BigDecimal.ZERO, BigDecimal::add));
        results.put(
            "output",
            "Marked from "
                + submission.file()
                + submission.doubts().stream().map("; "::concat).collect(Collectors.joining())
                + "."
                + (marks.stream().anyMatch(mark -> mark.written().isPresent())
                    ? " The score is incomplete until your teacher has marked your written answers."
                    : ""));
      } catch (IOException | IllegalArgumentException e) {
        results.put("score", 0).put("output", "This could not be marked: " + e.getMessage() + ".");
      }
    }
    return results.toPrettyString() + "\n";
  }

  private static void describe(Mark mark, ObjectNode test) {
    test.put("name", mark.function()).put("output_format", "text");
    if (mark.written().isPresent()) {
      // With no score and no status, it is shown as neither passed nor failed.
      test.put(
          "output",
          "This awaits your teacher's mark, out of %s. You wrote:\n\n%s"
              .formatted(mark.outOf(), mark.written().get()));
      return;
    }
    test.put("score", mark.marks())
        .put("max_score", mark.outOf())
        .put("status", mark.feedback().passed() ? "passed" : "failed")
        .put(
            "output",
            (mark.feedback().text() + "\n" + FeedbackPage.remark(mark).orElse("")).strip());
  }
}
