package breadcrumbs.notebook.check;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Implementations;
import breadcrumbs.exercise.Input;
import breadcrumbs.notebook.agent.ProbeAgent;
import breadcrumbs.run.jshell.CellHistory;
import breadcrumbs.run.junit.FunctionReplacer;
import breadcrumbs.run.junit.FunctionUnderTest;
import breadcrumbs.run.junit.JunitRun;
import breadcrumbs.run.junit.TestExaminer;
import breadcrumbs.run.junit.TestRun;
import breadcrumbs.run.limits.Callee;
import breadcrumbs.run.limits.LimitedCallee;
import breadcrumbs.source.Program;
import breadcrumbs.tutor.feedback.Feedback;
import breadcrumbs.tutor.junit.TestTutor;
import java.util.List;
import java.util.Optional;

/** Checks a learner's tests. For that long, their function calls the swap instead of its body. */
public final class TestChecker {
  /** A backstop. In the kernel a count of steps ends an endless test long before. */
  private static final int SECONDS = 120;

  private TestChecker() {}

  /** Nothing if the tests still have a gap. */
  static Optional<Feedback> check(Exercise exercise, Caller caller) {
    String testClass = exercise.function();
    Implementations implementations = exercise.implementations().orElseThrow();
    CellHistory history =
        Screen.history()
            .orElseThrow(
                () ->
                    new IllegalStateException(
                        "Checking tests needs the Breadcrumbs kernel. Here, you can run them with"
                            + (" Tests.run(" + testClass + ".class);")));
    Program program = caller.program();
    TestTutor tutor = new TestTutor(testClass, program);
    Optional<Feedback> refusal = tutor.refusal(exercise);
    if (refusal.isPresent() || program.definitionsOf(testClass).isEmpty()) {
      return Optional.of(refusal.orElseGet(tutor::missing));
    }
    Class<?> tests = load(history, testClass, caller);
    List<String> homes = history.classesOf(program.definitionsOf(implementations.function()));
    TestExaminer.Result result =
        ProbeAgent.with(
            name -> FunctionReplacer.isWithin(name, homes),
            bytes -> FunctionReplacer.fit(bytes, implementations),
            () -> examine(tests, implementations));
    return result.onTheRight().failure().filter(test -> Checker.isAGap(test.outcome())).isPresent()
        ? Optional.empty()
        : Optional.of(tutor.explain(implementations, result));
  }

  private static Class<?> load(CellHistory history, String testClass, Caller caller) {
    String wrapper = history.classesOf(caller.program().definitionsOf(testClass)).get(0);
    try {
      return caller.type().getClassLoader().loadClass(wrapper + "$" + testClass);
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(testClass + " must be a class, with the tests inside.", e);
    }
  }

  private static TestExaminer.Result examine(Class<?> tests, Implementations implementations) {
    return TestExaminer.examine(
        implementations,
        function -> {
          FunctionUnderTest.put(
              arguments -> function.apply(Input.of(arguments)), FunctionUnderTest.NEAR_CALLS);
          return run(tests, true);
        });
  }

  /** Runs a class of tests in this JVM, under the limits. */
  public static TestRun run(Class<?> tests, boolean isJudged) {
    LimitedCallee junit = new LimitedCallee(none -> JunitRun.of(tests, isJudged), SECONDS);
    return TestRun.of(
        tests.getSimpleName(),
        junit.callOnce(new Callee.Call(Input.of(), FunctionUnderTest.RUN_STEPS)));
  }
}
