package breadcrumbs.grade;

import breadcrumbs.exercise.Assignment;
import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Trial;
import breadcrumbs.exercise.Verdict.Kind;
import breadcrumbs.exercise.value.Values;
import breadcrumbs.grade.FunctionMarker.Result;
import breadcrumbs.grade.sandbox.ChildRunner;
import breadcrumbs.run.CompiledProgram;
import breadcrumbs.source.Program;
import breadcrumbs.source.Syntax;
import breadcrumbs.tutor.Assessor;
import breadcrumbs.tutor.compile.Refusals;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Tries an answer as it is, apart from the rest and with stand-ins, and keeps the best result. */
final class AnswerTries {
  /** The work of the inputs that show whether a right function was changed further down. */
  private static final long SECOND_LOOK = 100_000;

  /**
   * With a stand-in these may be its own trouble, and to tell of it would show the teacher's code.
   */
  private static final Set<Kind> DID_NOT_RUN =
      Set.of(Kind.NOT_STARTED, Kind.WRONG_HEADING, Kind.DID_NOT_COMPILE, Kind.LACKS_A_MEMBER);

  private final Assignment assignment;
  private final StudentCode code;
  private final ChildRunner runner;
  private final long seed;
  private final Set<String> wrong;
  private final Set<String> unsteady;
  private final List<String> doubts;
  private final Map<String, Boolean> passesAsItIs = new HashMap<>();

  /** The best result, of those at a function's checks and at the end. */
  record Best(Result chosen, List<String> standIns, boolean rightAtCheck, boolean rightAtEnd) {
    Kind kind() {
      return chosen.verdict().kind();
    }

    /** For copies that stand for no one point of a notebook. */
    Best atNoCheck() {
      return new Best(chosen, standIns, false, false);
    }
  }

  /** The two sets grow as the answers are marked, and this adds to the doubts. */
  AnswerTries(
      StudentCode code,
      ChildRunner runner,
      long seed,
      Set<String> wrong,
      Set<String> unsteady,
      List<String> doubts) {
    this.assignment = code.assignment();
    this.code = code;
    this.runner = runner;
    this.seed = seed;
    this.wrong = wrong;
    this.unsteady = unsteady;
    this.doubts = doubts;
  }

  /** A function may make up for its helper's fault, and then the learner's own check passed it. */
  Best bestOf(Exercise exercise) {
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
    List<String> earlier =
        assignment.exercises().stream()
            .map(Exercise::function)
            .takeWhile(it -> !it.equals(exercise.function()))
            .toList();
    List<Exercise> chosen =
        assignment.exercises().stream()
            .filter(exercise::mayUse)
            .filter(
                it ->
                    earlier.contains(it.function())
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
        && asked
            .suite()
            .filter(
                it -> Syntax.ofMembers(it.source()).mentions().containsKey(Program.lastName(name)))
            .isPresent()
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
}
