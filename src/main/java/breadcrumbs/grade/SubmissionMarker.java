package breadcrumbs.grade;

import breadcrumbs.exercise.Assignment;
import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Outcome;
import breadcrumbs.exercise.Trial;
import breadcrumbs.exercise.Verdict.Kind;
import breadcrumbs.exercise.value.Values;
import breadcrumbs.grade.FunctionMarker.Result;
import breadcrumbs.grade.sandbox.ChildRunner;
import breadcrumbs.run.CompiledProgram;
import breadcrumbs.source.Program;
import breadcrumbs.submission.Prose;
import breadcrumbs.submission.Source;
import breadcrumbs.tutor.Assessor;
import breadcrumbs.tutor.compile.Refusals;
import breadcrumbs.tutor.feedback.Feedback;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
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

  /**
   * With a stand-in these may be its own trouble, and to tell of it would show the teacher's code.
   */
  private static final Set<Kind> DID_NOT_RUN =
      Set.of(Kind.NOT_STARTED, Kind.WRONG_HEADING, Kind.DID_NOT_COMPILE, Kind.LACKS_A_MEMBER);

  private final Assignment assignment;
  private final long seed;
  private final List<Source> sources;
  private final StudentCode code;
  private final ChildRunner runner;
  private final List<String> doubts = new ArrayList<>();
  private final Set<String> marked = new HashSet<>();
  private final Set<String> wrong = new HashSet<>();
  private final Map<String, Boolean> passesAsItIs = new HashMap<>();

  /** Right only at some point of the notebook, or perhaps only beside their own wrong helper. */
  private final Set<String> unsteady = new HashSet<>();

  /** The best result, of those at a function's checks and at the end. */
  private record Best(
      Result chosen, List<String> standIns, boolean rightAtCheck, boolean rightAtEnd) {
    Kind kind() {
      return chosen.verdict().kind();
    }

    /** For copies that stand for no one point of a notebook. */
    Best atNoCheck() {
      return new Best(chosen, standIns, false, false);
    }
  }

  SubmissionMarker(Assignment assignment, long seed, List<Source> sources, ChildRunner runner)
      throws IOException, InterruptedException {
    this.assignment = assignment;
    this.seed = seed;
    this.sources = sources;
    this.code = new StudentCode(sources, assignment, runner);
    this.runner = runner;
  }

  Marksheet markAll() throws IOException {
    code.requireThisAssignment();
    List<Mark> marks = new ArrayList<>();
    for (Exercise exercise : assignment.exercises()) {
      if (exercise.prompt().isPresent()) {
        marks.add(written(exercise));
      } else if (exercise.implementations().isPresent()) {
        marks.add(new TestClassMarker(exercise, runner).mark(code, wrong, doubts));
      } else {
        marks.add(mark(exercise));
      }
      marked.add(exercise.function());
    }
    if (!wrong.isEmpty()) {
      code.changedConstant().ifPresent(doubts::add);
    }
    doubts.addAll(code.doubts());
    return new Marksheet(marks, doubts, code.atTheEnd());
  }

  private Mark written(Exercise question) {
    String name = question.function();
    String text = Prose.in(sources, name);
    Feedback feedback =
        Feedback.of(
            name,
            Kind.AWAITS_THE_TEACHER,
            Optional.empty(),
            text.isEmpty() ? "No answer was found." : "");
    return new Mark(
        name, BigDecimal.ZERO, question.marks(), feedback, List.of(), Optional.of(text));
  }

  private Mark mark(Exercise exercise) {
    String function = exercise.function();
    Best best = withOrWithoutStandIns(exercise);
    boolean metAStub = best.kind() == Kind.NOT_STARTED && best.chosen().marks().signum() == 0;
    boolean isOnlyAStub = metAStub && !best.chosen().marker().assessor().throwsBelowOtherCode();
    if (best.kind() != Kind.PASSED
        && !isOnlyAStub
        && new HandedOutCode(assignment).isUntouched(exercise, code.statesFor(exercise))) {
      wrong.add(function);
      Feedback untouched =
          Feedback.of(
              function, Kind.NOT_STARTED, Optional.empty(), "It is still as it was handed out.");
      return new Mark(
          function, BigDecimal.ZERO, exercise.marks(), untouched, List.of(), Optional.empty());
    }
    Feedback feedback = feedback(best.chosen());
    if (metAStub && !isOnlyAStub) {
      doubts.add(function + " is begun, but still comes to the handout's line that throws");
    }
    if (!feedback.passed()) {
      wrong.add(function);
      if (code.hasSeveral(exercise)) {
        doubts.add(function + " is written more than once, and only one was marked");
      }
      if (best.chosen().verdict().failure().filter(Trial::isOffByALastDigit).isPresent()) {
        doubts.add(function + " is off by a last digit, which may be a half rounded the other way");
      }
      if (best.chosen().verdict().failure().filter(Trial::isOnlyLaidOutWrongly).isPresent()) {
        doubts.add(function + " has the right words and numbers in another layout");
      }
    } else if (best.rightAtCheck() != best.rightAtEnd()) {
      unsteady.add(function);
      doubts.add(
          function
              + (best.rightAtEnd()
                  ? " is right at the end of the notebook, but not at its check"
                  : " is right at its check, but not at the end of the notebook"));
    }
    if (best.standIns().isEmpty()
        && !wrong.isEmpty()
        && !Collections.disjoint(code.atTheEnd().namesUsedBy(function), wrong)) {
      unsteady.add(function);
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

  /** A function may make up for its helper's fault, and then the learner's own check passed it. */
  private Best withOrWithoutStandIns(Exercise exercise) {
    List<CompiledProgram> states = code.statesFor(exercise);
    Best asItIs = best(exercise, states, List.of());
    if (asItIs.chosen().verdict().passed()) {
      return asItIs;
    }
    boolean failedToStart =
        asItIs.chosen().verdict().failure().stream()
            .anyMatch(it -> it.outcome().failedToStart(exercise.function()));
    List<CompiledProgram> apart = code.apartFromTheRest(exercise, failedToStart);
    Best own =
        apart.isEmpty()
            ? asItIs
            : betterOf(asItIs, best(exercise, apart, List.of()), failedToStart);
    if (own.chosen().verdict().passed()) {
      return own;
    }
    List<CompiledProgram> all = Stream.concat(apart.stream(), states.stream()).toList();
    Optional<Best> tried =
        helped(exercise, all, it -> wrong.contains(it) || unsteady.contains(it))
            // The teacher's subclass may fit only the teacher's parent.
            .map(
                first ->
                    first.kind() == Kind.DID_NOT_COMPILE
                        ? helped(exercise, all, any -> true).orElse(first)
                        : first);
    if (tried.isEmpty()) {
      return own;
    }
    Best helped = apart.isEmpty() ? tried.get() : tried.get().atNoCheck();
    // With equal marks, it tells of this function's own fault.
    boolean isBetter =
        !Collections.disjoint(helped.standIns(), wrong)
            ? !own.chosen().earnsMoreThan(helped.chosen())
            : helped.chosen().earnsMoreThan(own.chosen());
    if (helped.kind() == Kind.DID_NOT_COMPILE && !DID_NOT_RUN.contains(own.kind())) {
      doubts.add(
          exercise.function() + " may pay for an earlier bug, as your version does not fit in");
    }
    if (!isBetter || DID_NOT_RUN.contains(helped.kind()) || onlyLacksRecursion(helped)) {
      return own;
    }
    // No call may have come to the stand-in, or a class may have a copy of its own.
    return !helped.chosen().earnsMoreThan(own.chosen())
            && helped.kind() == own.kind()
            && Values.same(endings(helped), endings(own))
        ? new Best(helped.chosen(), List.of(), false, false)
        : helped;
  }

  /** With stand-ins for those of the chosen answers that it needs; nothing if there are none. */
  private Optional<Best> helped(
      Exercise exercise, List<CompiledProgram> states, Predicate<String> isChosen) {
    List<Exercise> chosen =
        assignment.exercises().stream()
            .filter(exercise::mayUse)
            .filter(
                it ->
                    marked.contains(it.function())
                        ? isChosen.test(it.function())
                        : isAWrongLaterPart(it, exercise))
            .toList();
    RightHelpers helpers = new RightHelpers(exercise, chosen, code);
    List<CompiledProgram> copies = helpers.copies(states);
    // To name one that passed would suggest a bug that it does not have.
    List<String> faulty = helpers.names().stream().filter(wrong::contains).toList();
    return copies.isEmpty()
        ? Optional.empty()
        : Optional.of(best(exercise, copies, faulty.isEmpty() ? helpers.names() : faulty));
  }

  /** Tests may have to look at what put has done through a get that is asked for afterwards. */
  private boolean isAWrongLaterPart(Exercise later, Exercise asked) {
    String name = later.function();
    return !name.equals(asked.function())
        && Program.ownerOf(name).equals(Program.firstName(asked.function()))
        && !passesAsItIs.computeIfAbsent(
            name, unused -> best(later, code.statesFor(later), List.of()).kind() == Kind.PASSED);
  }

  /** With equal marks, a call that got started says more. */
  private static Best betterOf(Best asItIs, Best apart, boolean failedToStart) {
    boolean isBetter =
        failedToStart
            ? !asItIs.chosen().earnsMoreThan(apart.chosen()) && !DID_NOT_RUN.contains(apart.kind())
            : apart.chosen().earnsMoreThan(asItIs.chosen());
    return isBetter ? apart.atNoCheck() : asItIs;
  }

  /** That may have been in the student's own helper. */
  private static boolean onlyLacksRecursion(Best helped) {
    Assessor copy = helped.chosen().marker().assessor();
    return helped.kind() == Kind.BREAKS_A_RULE
        && Refusals.barredUse(copy.function(), copy.program(), copy.exercise()).isEmpty();
  }

  private static List<List<Object>> endings(Best best) {
    return best.chosen().verdict().evidence().stream()
        .flatMap(it -> it.trials().stream())
        .map(Trial::outcome)
        .map(it -> Arrays.asList(it.exception(), it.message(), it.value()))
        .toList();
  }

  private Best best(Exercise exercise, List<CompiledProgram> states, List<String> standIns) {
    List<Result> results = new ArrayList<>();
    Result chosen = null;
    for (CompiledProgram build : states) {
      boolean settled = chosen != null && chosen.verdict().passed();
      Assessor assessor =
          Assessor.of(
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
    return new Best(
        chosen,
        standIns,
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
