package breadcrumbs.notebook.check;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Outcome;
import breadcrumbs.exercise.Trial;
import breadcrumbs.exercise.Verdict;
import breadcrumbs.exercise.Verdict.Kind;
import breadcrumbs.run.LocalRunner;
import breadcrumbs.run.Runner;
import breadcrumbs.run.jshell.CellVersions;
import breadcrumbs.run.limits.LimitedCallee;
import breadcrumbs.source.Program;
import breadcrumbs.source.Spelling;
import breadcrumbs.source.Syntax;
import breadcrumbs.tutor.Assessor;
import breadcrumbs.tutor.feedback.Feedback;
import breadcrumbs.tutor.feedback.Wording;
import breadcrumbs.view.feedback.FeedbackBox;
import java.util.List;
import java.util.Optional;

/**
 * One check, from the learner's call to what they see.
 *
 * @param others the exercises whose functions this one may use
 */
public record Checker(Exercise exercise, List<Exercise> others) {
  private static final long SEED = 23;

  /** Backstops. Outside the kernel nothing counts steps, so only the clock ends an endless loop. */
  private static final int KERNEL_SECONDS = 120;

  private static final int PROGRAM_SECONDS = 15;

  /** Checks the learner's method that has the exercise's name. */
  public void check() {
    Caller caller = Caller.find(exercise.function());
    if (exercise.implementations().isPresent()) {
      TaskProgress.record(exercise.function(), false);
      TestChecker.check(exercise, caller)
          .ifPresentOrElse(feedback -> report(feedback, ""), this::awaitTheGap);
    } else {
      check(caller, exercise.function(), caller.method(exercise.function()));
    }
  }

  /** Checks whatever a lambda calls. */
  public void check(LimitedCallee.Body lambda) {
    Caller caller = Caller.find(exercise.function());
    check(caller, caller.functionBehind(exercise.function()), lambda);
  }

  private void check(Caller caller, String function, LimitedCallee.Body body) {
    TaskProgress.record(function, false);

    LimitedCallee guard =
        Screen.history().isPresent()
            ? new LimitedCallee(body, KERNEL_SECONDS)
            : LimitedCallee.ofProgram(body, PROGRAM_SECONDS);
    Runner copies = new LocalRunner(Checker.class.getClassLoader(), PROGRAM_SECONDS);
    Assessor assessor = Assessor.of(exercise, function, caller.program(), copies, others, SEED);
    Verdict verdict = assessor.verdict(() -> guard);
    if (Screen.history().isEmpty()
        && exercise.suite().isPresent()
        && verdict.evidence().isEmpty()
        && verdict.kind() == Kind.NOT_STARTED) {
      Screen.note(
          "In a file of its own?",
          "Then compile all the files together, and run the check from the folder that holds them.");
    }
    Screen.history().ifPresent(it -> remarkIfPassedOver(function, caller.program()));
    Screen.history().ifPresent(it -> remarkIfGone(function, caller.program(), it.versions()));
    if (verdict.failure().map(Trial::outcome).filter(Checker::isAGap).isPresent()
        && exercise.suite().isEmpty()
        && caller.program().brokenFor(function).isEmpty()) {
      verdict
          .failure()
          .flatMap(it -> caller.program().methodBehind(it.outcome()))
          .filter(
              name ->
                  !name.equals(function)
                      && others.stream().anyMatch(it -> it.function().equals(name)))
          .ifPresentOrElse(
              name ->
                  Screen.note(
                      "Your turn.",
                      "This calls " + name + ", which still has a gap. Do that one first."),
              this::awaitTheGap);
    } else {
      Feedback feedback = assessor.feedback(verdict);
      // Tests run on a copy of a class that the kernel has rejected, and Watch does not.
      boolean canWatch =
          Screen.history().isPresent()
              && caller.program().brokenFor(Program.firstName(function)).isEmpty();
      report(feedback, canWatch ? watchOffer(function, verdict, feedback) : "");
    }
  }

  private String watchOffer(String function, Verdict verdict, Feedback feedback) {
    if (feedback.example().isEmpty() || verdict.kind() == Kind.TOO_SLOW) {
      return "";
    }
    String call = feedback.example().get().call();
    if (exercise.suite().isPresent()) {
      return call.endsWith("()") ? Wording.watchOffer("test", call, feedback.blame()) : "";
    }
    Input input = verdict.failure().orElseThrow().input();
    return Wording.watchOffer(
        function, input.declaredAs(Syntax.parameterTypes(exercise.signature())), feedback.blame());
  }

  private void awaitTheGap() {
    Screen.note(
        "Your turn.",
        "Replace Check.yourTurn() with your own code and run the cell again."
            + hintOffer(" in a new cell."));
  }

  /** What a gap in a lesson throws. */
  public static RuntimeException gap() {
    return new UnsupportedOperationException(
        "Your turn: replace Check.yourTurn() with your own code.");
  }

  static boolean isAGap(Outcome outcome) {
    return outcome.metAStub()
        && outcome.frames().stream()
            .limit(1)
            .anyMatch(at -> at.type().equals(Checker.class.getName()));
  }

  private void report(Feedback feedback, String watch) {
    TaskProgress.record(feedback.function(), feedback.passed());
    Screen.show(feedback.text(), () -> FeedbackBox.html(feedback));
    if (feedback.kind() == Kind.NOT_STARTED) {
      remarkIfNotRun(feedback.function());
    }
    if (!feedback.passed()) {
      throw Screen.untraced(
          new AssertionError(feedback.headline() + hintOffer("").replaceFirst(" ", "\n") + watch));
    }
  }

  /** After a restart, the learner still sees the code that the kernel has forgotten. */
  private static void remarkIfNotRun(String name) {
    if (Screen.history().filter(it -> it.program().definitionsOf(name).isEmpty()).isPresent()) {
      Screen.note(
          "Written it already?",
          "No cell that defines "
              + name
              + " has run since the kernel started. Choose Run > Run All Above Selected Cell, then run this cell again.");
    }
  }

  /** The learner takes the verdict to be about the method that they see above the check. */
  private static void remarkIfPassedOver(String name, Program program) {
    String cell = program.fragments().get(program.fragments().size() - 1).span().place();
    List<String> homes = program.definitionsOf(name).stream().map(it -> it.span().place()).toList();
    List<String> here =
        program.fragments().stream()
            .filter(it -> it.span().place().equals(cell))
            .flatMap(it -> it.syntax().methods().stream())
            .toList();
    if (!homes.isEmpty() && !homes.contains(cell)) {
      (here.contains(name)
              ? Optional.of("The one in " + cell + " is inside a class. Take the class away.")
              : Spelling.nearest(name, here.stream())
                  .map(it -> "The one in " + cell + " is spelt " + it + "."))
          .ifPresent(
              why ->
                  Screen.note(
                      "An earlier version.",
                      "The check tried the %s from %s. %s".formatted(name, homes.get(0), why)));
    }
  }

  /** The kernel remembers what a marker, who has only the notebook, will never see. */
  private static void remarkIfGone(String function, Program program, CellVersions versions) {
    program.neededBy(function).stream()
        .filter(versions::hasLost)
        .findFirst()
        .ifPresent(
            gone ->
                Screen.note(
                    "No longer in its cell.",
                    "This check used %s. That came from %s, which has since been changed or deleted. After a restart, and in marking, it will be missing. If you have only moved it, run it in its new cell."
                        .formatted(gone.names().get(0), gone.span().place())));
  }

  private String hintOffer(String ending) {
    return exercise.hints().isEmpty()
        ? ""
        : " For a hint, run Check.hint(\"" + exercise.function() + "\");" + ending;
  }
}
