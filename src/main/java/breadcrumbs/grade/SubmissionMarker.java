package breadcrumbs.grade;

import breadcrumbs.exercise.Assignment;
import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Outcome;
import breadcrumbs.exercise.Trial;
import breadcrumbs.exercise.Verdict.Kind;
import breadcrumbs.grade.FunctionMarker.Result;
import breadcrumbs.grade.sandbox.ChildRunner;
import breadcrumbs.run.CompiledProgram;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Program;
import breadcrumbs.submission.Source;
import breadcrumbs.tutor.Assessor;
import breadcrumbs.tutor.feedback.Feedback;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Marks one submission with the checks that the learner has. */
final class SubmissionMarker {
  /** The work of the inputs that show whether a right function was changed further down. */
  private static final long SECOND_LOOK = 100_000;

  private static final Set<Kind> DOUBTFUL =
      Set.of(
          Kind.DID_NOT_COMPILE,
          Kind.EXITED,
          Kind.TOO_SLOW,
          Kind.USES_THE_LIBRARY,
          Kind.BREAKS_A_RULE,
          Kind.WRONG_HEADING,
          Kind.LACKS_A_MEMBER);

  private final Assignment assignment;
  private final long seed;
  private final List<Source> sources;
  private final StudentCode code;
  private final ChildRunner runner;
  private final List<String> doubts = new ArrayList<>();
  private final Set<String> wrong = new HashSet<>();
  private final Set<String> unsteady = new HashSet<>();

  /** The best result, of those at a function's checks and at the end. */
  private record Best(
      Result chosen, List<String> standIns, boolean rightAtCheck, boolean rightAtEnd) {}

  SubmissionMarker(Assignment assignment, long seed, List<Source> sources, ChildRunner runner) {
    this.assignment = assignment;
    this.seed = seed;
    this.sources = sources;
    this.code = new StudentCode(sources, assignment, runner);
    this.runner = runner;
  }

  Marksheet markAll() throws IOException, InterruptedException {
    code.requireThisAssignment();
    List<Mark> marks = new ArrayList<>();
    for (Exercise exercise : assignment.exercises()) {
      if (exercise.prompt().isPresent()) {
        marks.add(ProseMarker.mark(exercise, sources));
      } else if (exercise.implementations().isPresent()) {
        marks.add(new TestClassMarker(exercise, runner).mark(code, doubts));
      } else {
        marks.add(mark(exercise));
      }
    }
    if (!wrong.isEmpty()) {
      code.changedConstant().ifPresent(doubts::add);
    }
    doubts.addAll(code.doubts());
    return new Marksheet(marks, doubts, code.atTheEnd());
  }

  private Mark mark(Exercise exercise) throws IOException, InterruptedException {
    Best best = withRightHelpers(withOrWithoutStandIns(exercise));
    Feedback feedback = feedback(best.chosen());
    String function = exercise.function();
    if (!feedback.passed()) {
      wrong.add(function);
      if (code.hasSeveral(exercise)) {
        doubts.add(function + " is in more than one class, and only one was marked");
      }
      if (best.chosen().verdict().failure().filter(Trial::isOffByALastDigit).isPresent()) {
        doubts.add(function + " is off by a last digit, which may be a half rounded the other way");
      }
    } else if (best.rightAtCheck() != best.rightAtEnd()) {
      unsteady.add(function);
      doubts.add(
          function
              + (best.rightAtEnd()
                  ? " is right at the end of the notebook, but not at its check"
                  : " is right at its check, but not at the end of the notebook"));
    }
    if (DOUBTFUL.contains(feedback.kind())) {
      doubts.add(function + " " + feedback.kind().words());
    }
    return new Mark(
        function,
        best.chosen().marks(),
        exercise.marks(),
        feedback.adding(best.chosen().reason()),
        best.standIns(),
        Optional.empty());
  }

  private Best withRightHelpers(Best own) {
    if (wrong.isEmpty() || own.chosen().verdict().passed()) {
      return own;
    }
    RightHelpers helpers =
        new RightHelpers(
            own.chosen(),
            assignment.exercises().stream().filter(it -> wrong.contains(it.function())).toList());
    List<String> names = Stream.concat(own.standIns().stream(), helpers.names().stream()).toList();
    return helpers.result().map(it -> new Best(it, names, false, false)).orElse(own);
  }

  /** A function may make up for its helper's fault, and then the learner's own check passed it. */
  private Best withOrWithoutStandIns(Exercise exercise) throws IOException, InterruptedException {
    List<String> suspects = new ArrayList<>();
    Set<String> used =
        wrong.isEmpty() && unsteady.isEmpty() ? Set.of() : code.namesUsedBy(exercise.function());
    for (Exercise helper : assignment.exercises()) {
      String name = helper.function();
      if ((wrong.contains(name) || unsteady.contains(name))
          && exercise.helpers().contains(name)
          && used.contains(name)
          && !helper.standIn().isEmpty()
          && !onlyCallEachOther(name, exercise.function())) {
        suspects.add(name);
      }
    }
    boolean standInsFirst = suspects.stream().anyMatch(wrong::contains);
    Best first = best(exercise, standInsFirst ? suspects : List.of());
    if (suspects.isEmpty() || first.chosen().verdict().passed()) {
      return first;
    }
    Best second = best(exercise, standInsFirst ? List.of() : suspects);
    // Code that compiles as it was written must not be told otherwise.
    boolean doesNotFit = standInsFirst && first.chosen().verdict().kind() == Kind.DID_NOT_COMPILE;
    return second.chosen().earnsMoreThan(first.chosen())
            || (doesNotFit && second.chosen().verdict().kind() != Kind.DID_NOT_COMPILE)
        ? second
        : first;
  }

  /** A right helper would then do the work that the student wrote in neither. */
  private boolean onlyCallEachOther(String helper, String function)
      throws IOException, InterruptedException {
    Program program = code.atTheEnd();
    List<Fragment> own = program.definitionsOf(function);
    return !own.equals(program.definitionsOf(helper))
        && !Collections.disjoint(program.neededBy(helper), own);
  }

  private Best best(Exercise exercise, List<String> standIns)
      throws IOException, InterruptedException {
    List<Result> results = new ArrayList<>();
    Result chosen = null;
    for (CompiledProgram build : code.with(standIns).of(exercise)) {
      boolean settled = chosen != null && chosen.verdict().passed();
      Assessor assessor =
          new Assessor(
              settled ? exercise.cheaperThan(SECOND_LOOK) : exercise,
              exercise.function(),
              build.program(),
              runner,
              assignment.exercises(),
              seed);
      Result latest = new FunctionMarker(assessor, build).mark();
      results.add(latest);
      boolean saysMore = latest.verdict().kind() != Kind.NOT_STARTED;
      if (chosen == null
          || latest.earnsMoreThan(chosen)
          || (!settled && saysMore && !chosen.earnsMoreThan(latest))) {
        chosen = latest;
      }
    }
    Program program = chosen.marker().build().program();
    return new Best(
        chosen,
        standIns.stream()
            .filter(it -> program.namesUsedBy(exercise.function()).contains(StandIn.HOLDER + it))
            .toList(),
        results.stream()
            .limit(Math.max(1, results.size() - 1))
            .anyMatch(each -> each.verdict().passed()),
        results.get(results.size() - 1).verdict().passed());
  }

  private Feedback feedback(Result chosen) {
    Assessor assessor = chosen.marker().assessor();
    String function = assessor.function();
    Optional<String> textCell =
        chosen.verdict().kind() == Kind.NOT_STARTED
            ? code.textCellWith(function)
            : Optional.empty();
    if (textCell.isPresent()) {
      doubts.add(function + " is in a Markdown cell (" + textCell.get() + ")");
      return Feedback.of(
          function,
          Kind.NOT_STARTED,
          Optional.empty(),
          "It is in "
              + textCell.get()
              + ", which has been turned into a Markdown or raw cell, so it never runs."
              + " Select that cell, and choose Code in the menu at the top of the notebook.");
    }
    Feedback feedback = assessor.feedback(chosen.verdict());
    if (feedback.kind() == Kind.NOT_STARTED
        && chosen.verdict().failure().stream()
            .allMatch(trial -> trial.ending() == Outcome.Ending.MISSING)) {
      doubts.add(function + " was not found");
    }
    return feedback;
  }
}
