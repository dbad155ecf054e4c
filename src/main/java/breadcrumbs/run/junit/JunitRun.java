package breadcrumbs.run.junit;

import breadcrumbs.exercise.Outcome;
import breadcrumbs.exercise.Outcome.Ending;
import breadcrumbs.run.junit.TestRun.Case;
import breadcrumbs.run.junit.TestRun.Status;
import breadcrumbs.run.limits.LimitedCallee;
import breadcrumbs.run.limits.StepLimit;
import java.util.ArrayList;
import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.DiscoveryIssue;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryListener;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.DiscoveryIssueException;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.opentest4j.TestAbortedException;

/**
 * Runs a class on the JUnit Platform, under a {@link LimitedCallee}. It needs no service file,
 * because the marker's child has none.
 */
public final class JunitRun implements TestExecutionListener, LauncherDiscoveryListener {
  private static final int MAX_TESTS = 2000;
  private static final Launcher LAUNCHER =
      LauncherFactory.create(
          LauncherConfig.builder()
              .enableTestEngineAutoRegistration(false)
              .enableLauncherSessionListenerAutoRegistration(false)
              .enableLauncherDiscoveryListenerAutoRegistration(false)
              .enablePostDiscoveryFilterAutoRegistration(false)
              .enableTestExecutionListenerAutoRegistration(false)
              .addTestEngines(new JupiterTestEngine())
              .build());

  /**
   * It would repeat each issue among what the tests print. A logger is kept only while it is held.
   */
  private static final Logger JUNITS_LOG =
      Logger.getLogger("org.junit.platform.launcher.core.DiscoveryIssueNotifier");

  static {
    JUNITS_LOG.setLevel(Level.OFF);
  }

  private final List<Case> cases = new ArrayList<>();
  private final boolean isJudged;
  private TestPlan plan;

  /** JUnit lets no other kind of error out. Its cancellation would read an endless source on. */
  private static final class Enough extends OutOfMemoryError {
    private static final long serialVersionUID = 1;
  }

  private JunitRun(boolean isJudged) {
    this.isJudged = isJudged;
  }

  /** A judged run of a learner's class. */
  public static List<Case> judged(String testClass) throws ClassNotFoundException {
    return of(
        Class.forName(testClass, false, Thread.currentThread().getContextClassLoader()), true);
  }

  /**
   * Each case as values.
   *
   * @param isJudged whether to stop at the first failure
   */
  public static List<Case> of(Class<?> tests, boolean isJudged) {
    JunitRun run = new JunitRun(isJudged);
    if (!isJudged) {
      // So that @Timeout and assertTimeout see the pause.
      StepLimit.sleepForReal();
    }

    FunctionUnderTest.renewLimits();
    try {
      launch(DiscoverySelectors.selectClass(tests), tests, run);
    } catch (Enough stopped) {
      // The last case says why.
    }
    // Otherwise the guard would throw the cases away with a test that was out of steps.
    FunctionUnderTest.renewLimits();
    return run.cases;
  }

  static <L extends TestExecutionListener & LauncherDiscoveryListener> void launch(
      DiscoverySelector selector, Class<?> tests, L listener) {
    Thread.currentThread().setContextClassLoader(tests.getClassLoader());
    LAUNCHER.execute(
        LauncherDiscoveryRequestBuilder.request()
            .selectors(selector)
            .enableImplicitConfigurationParameters(false)
            .listeners(listener)
            .build(),
        listener);
  }

  /** Such as a private test method, which JUnit would only mention in its log. */
  @Override
  public void issueEncountered(UniqueId engine, DiscoveryIssue issue) {
    if (issue.severity() != DiscoveryIssue.Severity.INFO) {
      String name =
          issue.source().orElse(null) instanceof MethodSource method
              ? method.getMethodName() + "()"
              : "The class";
      cases.add(new Case(name, Status.REFUSED, saying(issue.message())));
    }
  }

  @Override
  public void testPlanExecutionStarted(TestPlan testPlan) {
    plan = testPlan;
  }

  @Override
  public void executionSkipped(TestIdentifier test, String reason) {
    add(new Case(nameOf(test), Status.SKIPPED, saying(reason)));
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    Throwable thrown = result.getThrowable().orElse(null);
    if (thrown instanceof DiscoveryIssueException) {
      return; // Each of its issues is a case already.
    }
    if (thrown != null) {
      Case failed = failure(nameOf(test), thrown);
      // The handout's own test may be left beside the student's.
      boolean isLeftOver = isJudged && failed.outcome().metTheHandoutsStub();
      add(isLeftOver ? new Case(failed.name(), Status.SKIPPED, failed.outcome()) : failed);
    } else if (test.isTest()) {
      add(new Case(nameOf(test), Status.PASSED, saying("")));
    }
  }

  /**
   * A test that was stopped or skipped has not failed, though assertAll or assertThrows says so.
   */
  private static Case failure(String name, Throwable thrown) {
    List<Throwable> all = new ArrayList<>(List.of(thrown));
    if (thrown instanceof AssertionError) {
      Stream.ofNullable(thrown.getCause()).forEach(all::add);
      all.addAll(List.of(thrown.getSuppressed()));
    }
    for (Throwable each : all) {
      Outcome outcome = LimitedCallee.outcomeOf(each);
      if (outcome.ending().ranAway()) {
        return new Case(name, Status.BROKE, outcome);
      }
    }
    boolean isWrapped = all.size() > 1;
    if (all.stream().skip(isWrapped ? 1 : 0).allMatch(TestAbortedException.class::isInstance)) {
      return new Case(name, Status.SKIPPED, LimitedCallee.outcomeOf(all.get(all.size() - 1)));
    }
    Status status = thrown instanceof AssertionError ? Status.FAILED : Status.BROKE;
    return new Case(name, status, LimitedCallee.outcomeOf(thrown));
  }

  private void add(Case next) {
    if (cases.size() >= MAX_TESTS) {
      String why = "A class may hold 2,000 tests. For more inputs, write a loop inside one test.";
      cases.add(new Case(next.name(), Status.REFUSED, saying(why)));
      throw new Enough();
    }
    cases.add(next);
    if (next.outcome().ending().hitALimit() || (isJudged && next.isFailure())) {
      throw new Enough();
    }
  }

  /** With the method or nested class that it is part of: "symmetric(int) [2] 10". */
  private String nameOf(TestIdentifier test) {
    return plan.getParent(test)
            .filter(parent -> parent.getUniqueIdObject().getSegments().size() > 2)
            .map(parent -> nameOf(parent) + " ")
            .orElse("")
        + test.getDisplayName();
  }

  private static Outcome saying(String message) {
    return new Outcome(Ending.RETURNED, null, "", message, List.of(), 0, "");
  }
}
