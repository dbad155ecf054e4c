package breadcrumbs.report.store;

import breadcrumbs.exercise.Verdict;
import breadcrumbs.grade.Mark;
import breadcrumbs.grade.Marksheet;
import breadcrumbs.submission.JavaFiles;
import breadcrumbs.submission.Likeness;
import breadcrumbs.submission.Origin;
import breadcrumbs.submission.Submission;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All that is stored of one student: enough to write their files again, and to mark them again.
 *
 * @param work absent if none could be read, or an earlier version did not keep it
 * @param likeness equal for students whose code is alike; "" if there is too little to compare
 * @param code the texts of the student's Java files, by name
 * @param superseded names for the versions of their work that came before this one
 * @param opening the top of a page as HTML, which earlier versions kept in place of the marks
 * @param sections likewise, what was under each question's heading
 */
public record StudentRecord(
    StudentResult result,
    Optional<Submission> work,
    List<Mark> marks,
    String likeness,
    Map<String, String> code,
    List<String> superseded,
    String opening,
    List<String> sections) {

  public static StudentRecord unmarked(
      StudentResult result, Optional<Submission> read, List<String> superseded) {
    return new StudentRecord(result, read, List.of(), "", Map.of(), superseded, "", List.of());
  }

  /** The same student's, with no marks. */
  public StudentRecord failed(
      Optional<Submission> read,
      MarkingSettings settings,
      String reason,
      StudentResult.MarkedBy why) {
    return unmarked(
        StudentResult.unmarked(
            result.origin(), result.page(), result.digest(), settings, reason, why),
        read,
        superseded);
  }

  /** The same student's, with these marks. */
  public StudentRecord marked(
      Submission submission,
      Marksheet sheet,
      MarkingSettings settings,
      StudentResult.MarkedBy markedBy) {
    List<Mark> ofCode = sheet.marks().stream().filter(mark -> mark.written().isEmpty()).toList();
    List<Mark> failed = ofCode.stream().filter(mark -> !mark.feedback().passed()).toList();
    List<String> doubts = new ArrayList<>(submission.doubts());
    doubts.addAll(sheet.doubts());
    if (sheet.doubts().isEmpty()
        && !ofCode.isEmpty()
        && ofCode.stream().allMatch(mark -> mark.feedback().kind() == Verdict.Kind.NOT_STARTED)) {
      doubts.add("not started, so it may be the wrong file");
    }
    Map<String, String> files = JavaFiles.of(submission, sheet.program());
    List<BigDecimal> numbers = sheet.marks().stream().map(Mark::marks).toList();
    return new StudentRecord(
        new StudentResult(
            result.origin(),
            result.page(),
            submission.file(),
            result.digest(),
            numbers,
            numbers.stream().reduce(BigDecimal.ZERO, BigDecimal::add),
            failed.stream()
                .map(mark -> mark.function() + ": " + mark.feedback().mistake())
                .toList(),
            failed.stream()
                .filter(mark -> mark.feedback().isOneEditAway())
                .map(Mark::function)
                .toList(),
            doubts,
            markedBy,
            settings),
        Optional.of(submission),
        sheet.marks(),
        Likeness.of(files, settings.functions()),
        files,
        superseded,
        "",
        List.of());
  }

  /** Standing for later work, with a doubt that outlasts marking the same work again. */
  public StudentRecord inPlaceOf(Origin later, String doubt) {
    List<String> doubts =
        Stream.concat(result.doubts().stream(), Stream.of(doubt)).distinct().toList();
    return new StudentRecord(
        result.with(result.origin().returnedTo(later), doubts, result.settings()),
        work.map(it -> it.doubting(List.of(doubt))),
        marks,
        likeness,
        code,
        superseded,
        opening,
        sections);
  }

  /** From an earlier version's form, whose likeness took different calls for the same. */
  StudentRecord under(MarkingSettings settings) {
    return new StudentRecord(
        result.with(result.origin(), result.doubts(), settings),
        work,
        marks,
        Likeness.of(code, settings.functions()),
        code,
        superseded,
        opening,
        sections);
  }
}
