package breadcrumbs.report;

import breadcrumbs.report.Request.Policy;
import breadcrumbs.report.adjust.AdjustedMarks;
import breadcrumbs.report.adjust.Adjustments;
import breadcrumbs.report.adjust.LateRule;
import breadcrumbs.report.lms.FilledGradebook;
import breadcrumbs.report.lms.Gradebook;
import breadcrumbs.report.lms.GradebookExport;
import breadcrumbs.report.lms.Roster;
import breadcrumbs.report.store.MarkingSettings;
import breadcrumbs.report.store.Records;
import breadcrumbs.report.store.ResultsFolder;
import breadcrumbs.report.store.StudentResult;
import breadcrumbs.submission.Student;
import breadcrumbs.submission.Times;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Optional;

/** All that the teacher has decided, in this run or an earlier one. */
final class Decisions {
  private static final String POLICY = "policy";
  private static final String GRADEBOOK = "gradebook";
  private static final String TIMES = "times";

  private final Records records;
  private final Request request;
  private final MarkingSettings settings;
  private final Policy policy;
  private final Optional<LateRule> lateRule;
  private final Optional<Roster> roster;
  private final Optional<BigDecimal> points;
  private WorksheetTimes times;

  /** What was decided for another assignment does not carry over. */
  Decisions(Records records, Request request, MarkingSettings settings, boolean isSameAssignment)
      throws IOException {
    this.records = records;
    this.request = request;
    this.settings = settings;
    policy =
        request
            .policy()
            .after(
                records
                    .read(POLICY, Policy.class)
                    .filter(it -> isSameAssignment)
                    .orElse(Policy.NONE));
    lateRule = LateRule.parse(policy.late().orElse(LateRule.NONE));
    Optional<Gradebook> gradebook =
        records.read(GRADEBOOK, Gradebook.class).filter(it -> isSameAssignment);
    if (request.gradebook().isPresent()) {
      gradebook =
          Optional.of(
              GradebookExport.read(
                  request.gradebook().get(),
                  request.column(),
                  gradebook.map(Gradebook::heading),
                  settings));
    }
    if (gradebook.isEmpty()
        && (policy.scale().orElse(false) || policy.zeroMissing().orElse(false))) {
      throw new IllegalArgumentException(
          "--scale and --zero-missing need a gradebook. Give it with --gradebook.");
    }
    points = gradebook.map(it -> it.points(settings.total(), policy.scale().orElse(false)));
    roster = gradebook.map(Roster::new);
    times =
        records
            .read(TIMES, WorksheetTimes.class)
            .filter(
                it ->
                    isSameAssignment
                        && (request.mode() == Request.Mode.UPDATE || request.gradebook().isEmpty()))
            .orElse(WorksheetTimes.NONE);
  }

  void save() throws IOException {
    records.write(POLICY, policy);
    records.write(GRADEBOOK, roster.map(Roster::gradebook));
  }

  List<AdjustedMarks> applyTo(List<StudentResult> results, ResultsFolder folder)
      throws IOException {
    var adjustments =
        Adjustments.read(
            folder.resolve(ResultsFolder.ADJUSTMENTS),
            results.stream().map(StudentResult::student).toList(),
            name ->
                roster.flatMap(
                    it -> it.workOf(name, results.stream().map(StudentResult::origin).toList())),
            settings);
    return results.stream()
        .map(
            it ->
                new AdjustedMarks(it, settings, adjustments.getOrDefault(it.student(), List.of())))
        .map(marks -> lateRule.map(rule -> under(rule, marks)).orElse(marks))
        .toList();
  }

  private AdjustedMarks under(LateRule rule, AdjustedMarks marks) {
    StudentResult result = marks.result();
    Optional<LocalDateTime> handedIn =
        Times.of(result.origin()).or(() -> times.of(result)).or(() -> inTheWorksheet(result));
    boolean isOfThisWork = !result.origin().byHand() && !isOutOfStep(result);
    return marks.under(rule, handedIn, isOfThisWork);
  }

  private Optional<LocalDateTime> inTheWorksheet(StudentResult result) {
    return roster.flatMap(it -> it.handedIn(result.origin()));
  }

  /** For the results as they stand once all the work is marked. */
  void noteTimes(List<StudentResult> results) throws IOException {
    times = roster.map(it -> times.noting(results, it)).orElse(times);
    records.write(TIMES, times);
  }

  /** Whether Moodle's worksheet and the download speak of different attempts. */
  boolean isOutOfStep(StudentResult result) {
    return !result.origin().byHand() && times.isOutOfStep(result, inTheWorksheet(result));
  }

  Optional<Roster> roster() {
    return roster;
  }

  List<Student> confirmed(List<AdjustedMarks> all) {
    List<Student> students = all.stream().map(AdjustedMarks::student).toList();
    return request.confirmsAll()
        ? students
        : request.confirmed().stream().map(name -> Adjustments.called(name, students)).toList();
  }

  Optional<FilledGradebook> fill(List<AdjustedMarks> all) {
    return roster.map(
        it ->
            new FilledGradebook(it, all, points.orElseThrow(), policy.zeroMissing().orElse(false)));
  }
}
