package breadcrumbs.report;

import breadcrumbs.report.lms.Roster;
import breadcrumbs.report.store.StudentResult;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Moodle gives the work in one file and its time in another, and either may be the fresher. So a
 * time counts only for the work that it was first seen with. It is stored under these names.
 *
 * @param pairs by the student's page
 */
record WorksheetTimes(Map<String, Pair> pairs) {
  static final WorksheetTimes NONE = new WorksheetTimes(Map.of());

  record Pair(String digest, String time) {}

  /** A pair gives way only once both the work and the time are new. */
  WorksheetTimes noting(List<StudentResult> results, Roster roster) {
    Map<String, Pair> now = new HashMap<>(pairs);
    for (StudentResult result : results) {
      roster
          .handedIn(result.origin())
          .filter(unused -> !result.digest().isEmpty() && !result.origin().byHand())
          .map(time -> new Pair(result.digest(), time.toString()))
          .ifPresent(
              seen ->
                  now.merge(
                      result.page(),
                      seen,
                      (old, it) ->
                          old.digest.equals(it.digest) || old.time.equals(it.time) ? old : it));
    }
    return new WorksheetTimes(now);
  }

  /** The time of the student's latest work that has one. */
  Optional<LocalDateTime> of(StudentResult result) {
    return Optional.ofNullable(pairs.get(result.page())).map(it -> LocalDateTime.parse(it.time));
  }

  /** Whether the work, or the worksheet's time, has moved on without the other. */
  boolean isOutOfStep(StudentResult result, Optional<LocalDateTime> time) {
    Pair pair = pairs.get(result.page());
    return pair != null
        && !pair.equals(new Pair(result.digest(), time.map(Object::toString).orElse(pair.time)));
  }
}
