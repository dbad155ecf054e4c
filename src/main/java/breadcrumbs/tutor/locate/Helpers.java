package breadcrumbs.tutor.locate;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Verdict;
import breadcrumbs.run.Examiner;
import breadcrumbs.run.Runner;
import breadcrumbs.source.Program;
import breadcrumbs.tutor.feedback.Wording;
import breadcrumbs.tutor.repair.CodeCopy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * How the helpers that have exercises of their own do on those.
 *
 * @param trusted those that pass, which are left alone
 * @param fault the first that fails
 */
record Helpers(List<String> trusted, Optional<Fault> fault) {

  /** A helper that fails its own check. */
  record Fault(Exercise exercise, Verdict verdict) {
    String sentence() {
      String name = exercise.function();
      return "It calls %s, which fails its own check at %s. Mend that first."
          .formatted(name, Wording.call(name, verdict.failure().orElseThrow()));
    }
  }

  static Helpers check(FaultLocator locator, CodeCopy copy) {
    Program program = locator.program();
    Runner runner = locator.runner();
    List<String> used =
        program.neededBy(locator.function()).stream().flatMap(it -> it.names().stream()).toList();
    List<Exercise> helpers =
        locator.others().stream()
            .filter(
                it ->
                    locator.exercise().helpers().contains(it.function())
                        && used.contains(it.function()))
            .filter(it -> !program.definitionsOf(it.function()).isEmpty())
            // One that calls back would fail for this function's own fault.
            .filter(it -> !program.namesUsedBy(it.function()).contains(locator.function()))
            .toList();
    List<String> trusted = new ArrayList<>();
    List<Fault> faults = new ArrayList<>();
    if (!helpers.isEmpty() && copy.loadInto(runner)) {
      for (Exercise helper : helpers) {
        String name = helper.function();
        Verdict verdict =
            Examiner.examine(
                helper.cheaperThan(Baseline.MOST_WORK),
                CodeCopy.callee(name, runner),
                locator.seed());
        if (verdict.passed()) {
          trusted.add(name);
        } else if (verdict.kind() != Verdict.Kind.NOT_STARTED) {
          faults.add(new Fault(helper, verdict));
        }
      }
    }
    return new Helpers(trusted, faults.stream().findFirst());
  }
}
