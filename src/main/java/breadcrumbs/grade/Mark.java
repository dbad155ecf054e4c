package breadcrumbs.grade;

import breadcrumbs.check.Exercise;
import breadcrumbs.check.Verdict;
import java.util.List;

/**
 * One function's result.
 *
 * @param standIns the student's helpers that were replaced by right ones for this test
 */
record Mark(Verdict verdict, List<Problem> problems, List<Exercise> standIns) {

  int marks() {
    int full = verdict.exercise().marks();
    return verdict.passed() ? full : verdict.isRightButDoesNotScale() ? full / 2 : 0;
  }

  /** What went wrong, in words that are the same for everyone who did it. */
  String mistake() {
    return verdict.diagnosis().map(Verdict.Diagnosis::name).orElse(verdict.kind().words());
  }
}
