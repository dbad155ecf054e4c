package breadcrumbs.tutor.locate;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Verdict;
import breadcrumbs.run.Examiner;
import breadcrumbs.run.Runner;
import breadcrumbs.run.junit.SuiteBuild;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Program;
import breadcrumbs.tutor.feedback.Wording;
import breadcrumbs.tutor.repair.CodeCopy;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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
    Runner runner = locator.runner();
    List<String> trusted = new ArrayList<>();
    List<Fault> faults = new ArrayList<>();
    Map<Boolean, List<Exercise>> haveTests =
        usedBy(locator).collect(Collectors.partitioningBy(it -> it.suite().isPresent()));
    haveTests.get(true).stream()
        .filter(it -> passesItsTests(it, locator))
        .forEach(it -> trusted.add(it.function()));
    if (!haveTests.get(false).isEmpty() && copy.loadInto(runner)) {
      for (Exercise helper : haveTests.get(false)) {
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

  /** A class is never one: its own tests may leave out what this question needs of it. */
  private static Stream<Exercise> usedBy(FaultLocator locator) {
    Program program = locator.program();
    Exercise asked = locator.exercise();
    List<String> used =
        program.neededBy(locator.function()).stream()
            .filter(it -> it.kind() == Fragment.Kind.METHOD)
            .flatMap(it -> it.names().stream())
            .toList();
    List<String> itself = List.of(locator.function(), asked.function());
    return locator.others().stream()
        .filter(it -> used.contains(it.function()) && !itself.contains(it.function()))
        .filter(asked::mayUse)
        // One that calls back would fail for this function's own fault.
        .filter(it -> Collections.disjoint(program.namesUsedBy(it.function()), itself));
  }

  private static boolean passesItsTests(Exercise helper, FaultLocator locator) {
    SuiteBuild build =
        new SuiteBuild(helper.suite().orElseThrow(), helper.function(), locator.program());
    return helper.inputs(locator.seed()).stream()
        .allMatch(test -> build.run(helper, test, locator.runner()).passed());
  }
}
