package breadcrumbs.tutor;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Outcome;
import breadcrumbs.exercise.Trial;
import breadcrumbs.exercise.Verdict;
import breadcrumbs.exercise.Verdict.Kind;
import breadcrumbs.run.CompiledProgram;
import breadcrumbs.run.Examiner;
import breadcrumbs.run.Runner;
import breadcrumbs.run.limits.Callee;
import breadcrumbs.source.AnswerClasses;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Program;
import breadcrumbs.source.RejectedClasses;
import breadcrumbs.source.RuleChecker;
import breadcrumbs.source.Uncompiled;
import breadcrumbs.tutor.compile.Refusals;
import breadcrumbs.tutor.feedback.Feedback;
import breadcrumbs.tutor.feedback.Wording;
import breadcrumbs.tutor.locate.FaultLocator;
import com.sun.source.tree.BlockTree;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * The one path from a learner's code to a verdict and its feedback. A check and a mark differ only
 * in where the code runs, and in the exercise's inputs.
 *
 * @param function the learner's method, which need not have the exercise's name
 * @param runner where copies of the learner's code are tried
 * @param others the exercises whose functions this one may use
 * @param copy what is called instead of the learner's own, if that needs a class which JShell
 *     cannot run
 */
public record Assessor(
    Exercise exercise,
    String function,
    Program program,
    Runner runner,
    List<Exercise> others,
    long seed,
    Optional<CompiledProgram> copy) {
  private static final String UNTRIED =
      "But line %s does not compile, although this question does not need it.";

  /** In a copy, a class can do without a member that does not compile. Tests make their own. */
  public static Assessor of(
      Exercise exercise,
      String function,
      Program written,
      Runner runner,
      List<Exercise> others,
      long seed) {
    Program restored = RejectedClasses.restoredIn(written);
    List<Fragment> needed = restored.neededBy(function);
    // JShell keeps a class that has an unknown name in it, but lets none of its methods run.
    boolean runsAsWritten =
        needed.equals(written.neededBy(function))
            && needed.stream()
                .filter(it -> it.kind() == Fragment.Kind.TYPE)
                .allMatch(it -> Collections.disjoint(it.names(), written.unresolved().keySet()));
    Optional<CompiledProgram> copy =
        exercise.suite().isPresent() || runsAsWritten
            ? Optional.empty()
            : Optional.of(CompiledProgram.copyOf(restored, function));
    Program program = copy.map(CompiledProgram::program).orElse(restored);
    return new Assessor(exercise, function, program, runner, others, seed, copy);
  }

  /** The same, for other inputs. */
  public Assessor of(Exercise part) {
    return new Assessor(part, function, program, runner, others, seed, copy);
  }

  /** A mark rests on this alone. The callee is asked for only if the code is worth running. */
  public Verdict verdict(Supplier<Callee> callee) {
    if (program.isBroken(function, exercise.signature()) && !testsMeetOnlyWhatTheyCall()) {
      return Verdict.of(Kind.DID_NOT_COMPILE);
    }
    Optional<Feedback> barred = Refusals.barredUse(function, program, exercise);
    if (barred.isPresent()) {
      return Verdict.of(barred.get().kind());
    }
    Verdict verdict =
        ofASuite()
            .map(SuiteAssessor::verdict)
            .orElseGet(
                () ->
                    Examiner.examine(
                        exercise,
                        copy.map(it -> it.restoredIn(runner, function)).orElseGet(callee),
                        seed));
    boolean earnsMarks =
        verdict.passed() || verdict.kind().isRightButDoesNotScale() || testsPassed(verdict) > 0;
    return earnsMarks
            && new RuleChecker(program, function, exercise.signature(), exercise.rules())
                .lacksRecursion()
        ? Verdict.of(Kind.BREAKS_A_RULE)
        : verdict;
  }

  /** Where a broken overload has been made to throw, the tests of the others can still run. */
  private boolean testsMeetOnlyWhatTheyCall() {
    return exercise.suite().isPresent()
        && program.definitionsOf(function).stream()
            .anyMatch(it -> it.text().contains(Uncompiled.BODY));
  }

  /** Of an answer that does not pass all its tests. */
  public long testsPassed(Verdict verdict) {
    return verdict.evidence().filter(it -> exercise.suite().isPresent()).stream()
        .flatMap(it -> it.trials().stream())
        .filter(Trial::passed)
        .count();
  }

  private Optional<SuiteAssessor> ofASuite() {
    return exercise.suite().map(suite -> new SuiteAssessor(this, suite));
  }

  /** What to tell the learner. */
  public Feedback feedback(Verdict verdict) {
    // A helper that did not compile leaves its earlier version in force, which is not worth
    // mending.
    Optional<Feedback> uncompiled = Refusals.uncompiled(function, program);
    if (verdict.passed()) {
      String remark =
          program.brokenFor(function).stream()
              .findFirst()
              .map(
                  name ->
                      name.equals(function)
                          ? "Another method called " + name + " does not compile."
                          : "The newest version of " + name + " did not compile, and was not used.")
              .or(
                  () ->
                      Refusals.brokenMember(function, program)
                          .map(at -> UNTRIED.formatted(at.line().numberAndPlace())))
              .or(() -> verdict.extreme().map(trial -> Wording.remark(function, trial)))
              .orElse("");
      return Feedback.of(function, Kind.PASSED, Optional.empty(), remark);
    }
    if (uncompiled.isPresent()) {
      return uncompiled.get();
    }
    if (verdict.evidence().isEmpty()) {
      return verdict.kind() == Kind.NOT_STARTED
          ? lookalikeOr(notFound())
          : Refusals.barredUse(function, program, exercise).orElseGet(this::notRecursive);
    }
    if (exercise.suite().isPresent()) {
      return ofASuite().orElseThrow().feedback(verdict);
    }
    Outcome outcome = verdict.failure().orElseThrow().outcome();
    return switch (verdict.kind()) {
      case NOT_STARTED ->
          outcome.ending() == Outcome.Ending.MISSING && new Lookalike(this).hasTheHeading()
              ? lacksAValue(verdict.failure().orElseThrow())
              : lookalikeOr(notStarted(outcome));
      case DID_NOT_COMPILE -> Refusals.behind(outcome, function, program);
      case USES_THE_LIBRARY ->
          Refusals.usesTheLibrary(
              function,
              outcome.frames().stream().flatMap(at -> program.lineOf(at).stream()).findFirst());
      default ->
          new Tutor(new FaultLocator(exercise, function, program, runner, others, seed, Set.of()))
              .explain(verdict);
    };
  }

  private Feedback lookalikeOr(String notStarted) {
    return new Lookalike(this)
        .feedback()
        .orElse(Feedback.of(function, Kind.NOT_STARTED, Optional.empty(), notStarted));
  }

  private Feedback lacksAValue(Trial trial) {
    return Feedback.of(
        function,
        Kind.LACKS_A_MEMBER,
        Optional.empty(),
        "Your own types cannot give the values in `%s`. Look at an enum's constants or a record's components. A given record has to stay a record."
            .formatted(trial.input().call(function)));
  }

  private String notFound() {
    String signature = exercise.signature();
    if (signature.startsWith("program ")) {
      return "No class %s with `public static void main(String[] args)` was found. Look at its name, and at that heading."
          .formatted(function);
    }
    return signature.contains("(")
        ? "No method " + signature + " was found. Look at its name and its parameters."
        : "No " + signature + " was found. Look at its name.";
  }

  private String notStarted(Outcome outcome) {
    if (outcome.ending() == Outcome.Ending.MISSING) {
      return notFound();
    }
    return program
        .methodBehind(outcome)
        .filter(name -> !List.of(function, "main").contains(name))
        .filter(name -> !program.definitionsOf(name).isEmpty())
        .map(name -> "It calls " + name + ", which is not written yet. Do that one first.")
        .orElse(
            throwsBelowOtherCode()
                ? "It comes to the line that throws, which only keeps the place for your code. Once that is written, delete the line."
                : "Replace the line that throws with your own code.");
  }

  /** Whether the handout's line that throws stands below another statement. */
  public boolean throwsBelowOtherCode() {
    return program.definitionsOf(function).stream()
        .flatMap(it -> it.syntax().all(BlockTree.class).stream())
        .flatMap(block -> block.getStatements().stream().skip(1))
        .anyMatch(AnswerClasses::hasAStub);
  }

  private Feedback notRecursive() {
    return Feedback.of(
        function,
        Kind.BREAKS_A_RULE,
        Optional.empty(),
        "This question asks for recursion: a method that calls itself on a smaller problem.");
  }
}
