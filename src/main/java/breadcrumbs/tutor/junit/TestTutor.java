package breadcrumbs.tutor.junit;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Implementations;
import breadcrumbs.exercise.Verdict.Kind;
import breadcrumbs.run.junit.TestExaminer;
import breadcrumbs.run.junit.TestRun;
import breadcrumbs.source.Program;
import breadcrumbs.source.Syntax;
import breadcrumbs.tutor.compile.Refusals;
import breadcrumbs.tutor.feedback.Blame;
import breadcrumbs.tutor.feedback.Feedback;
import com.sun.source.tree.MethodTree;
import java.util.Optional;
import jdk.jshell.spi.SPIResolutionException;

/** From what a class of tests caught to feedback. */
public record TestTutor(String testClass, Program program) {
  private static final String PRACTICE =
      "That is, every test that can be tried here: %d of your %d. This check knows only the"
          + " examples, so it cannot tell your mark. The marker runs all your tests on the right %s"
          + " and on wrong ones that are harder to catch.";

  /** If the class, or something that it uses, does not compile, feedback that says so. */
  public Optional<Feedback> uncompiled() {
    return program.isBroken(testClass)
        ? Refusals.uncompiled(testClass, program)
        : Refusals.unresolved(testClass, program);
  }

  /** Why the class is not worth running, in a check as in marking. */
  public Optional<Feedback> refusal(Exercise exercise) {
    return uncompiled()
        .or(() -> Refusals.clockIn(testClass, program))
        .or(() -> Refusals.barredUse(testClass, program, exercise));
  }

  /** Feedback that says that there is no such class. */
  public Feedback missing() {
    return say(Kind.NOT_STARTED, "No class " + testClass + " was found. Look at its name.");
  }

  /** What to tell the learner. */
  public Feedback explain(Implementations implementations, TestExaminer.Result result) {
    String function = implementations.function();
    TestRun run = result.onTheRight();
    if (run.failure().isPresent()) {
      return onTheRight(function, run.failure().get(), result);
    }
    long passed = run.count(TestRun.Status.PASSED);
    int all = implementations.wrong().size();
    if (passed == 0 && result.escaped().size() == all) {
      if (run.cases().stream().allMatch(it -> it.outcome().metAStub()) && !run.cases().isEmpty()) {
        return stub();
      }
      Optional<Blame> broken = Refusals.brokenMember(testClass, program);
      if (broken.isPresent()) {
        return Feedback.of(testClass, Kind.DID_NOT_COMPILE, broken, "");
      }
      return say(
          Kind.NOT_STARTED,
          implementations.isPractice() && result.calls() > 0
              ? "This check knows the right answers only for the examples. Add a test that calls "
                  + (function + " with nothing but those. Keep your others: the marker runs all.")
              : "It has no test that runs. " + TestReport.NO_TESTS);
    }
    if (result.escaped().isEmpty()) {
      return say(
          Kind.PASSED,
          implementations.isPractice()
              ? PRACTICE.formatted(passed, run.cases().size(), function)
              : "It accepts the right %s, and caught %d of %d wrong ones."
                  .formatted(function, all, all));
    }
    String explanation =
        result.calls() == 0
            ? ("No test calls your notebook's own %s, which is the one that gets swapped. Call it"
                    + " inside a test, with no class name in front, and not for a static field.")
                .formatted(function)
            : "A hint about one that got away: " + result.escaped().get(0).hint();
    String score = "Caught %d of %d".formatted(all - result.escaped().size(), all);
    String advice =
        result.calls() > 0 && result.escaped().size() == all
            ? "A test catches a wrong function only if one of its assertions fails on it."
            : unmarkedTest().orElse("");
    return new Feedback(
        testClass,
        Kind.MISSES_A_MISTAKE,
        Optional.empty(),
        Optional.empty(),
        Optional.of(new Feedback.Diagnosis(score, explanation)),
        advice,
        false);
  }

  private Optional<String> unmarkedTest() {
    return program.definitionsOf(testClass).stream()
        .flatMap(
            tests ->
                tests.syntax().all(MethodTree.class).stream()
                    .filter(it -> it.getModifiers().getAnnotations().isEmpty())
                    .filter(it -> it.toString().contains("assert"))
                    .map(Syntax::declaredBy)
                    .filter(name -> !tests.mentions().containsKey(name)))
        .findFirst()
        .map(name -> "`" + name + "` never runs: it has no @Test above it.");
  }

  private Feedback onTheRight(String function, TestRun.Case test, TestExaminer.Result result) {
    if (test.outcome().metAStub()) {
      return stub();
    }
    if (test.outcome().threw(SPIResolutionException.class)) {
      return Refusals.uncompiled(testClass, program)
          .orElseGet(() -> Refusals.behind(test.outcome(), testClass, program));
    }
    String what = test.name() + ": " + TestReport.reason(test);
    Optional<Blame> blame = TestReport.lineOf(test, program).map(line -> new Blame(line, what));
    String advice =
        result.isUnsteady()
            ? "The same tests also passed on the right %s. Tests must give the same result on every"
                + " run: give any Random a seed, and keep nothing from one run to the next."
            : "This was the right %s, so the test is what needs mending. Until then it catches"
                + " nothing.";
    return Feedback.of(
        testClass,
        Kind.REJECTS_THE_RIGHT,
        blame,
        (blame.isPresent() ? "" : what + " ") + advice.formatted(function));
  }

  private Feedback stub() {
    return say(Kind.NOT_STARTED, "Replace the line that throws with your own code.");
  }

  private Feedback say(Kind kind, String advice) {
    return Feedback.of(testClass, kind, Optional.empty(), advice);
  }
}
