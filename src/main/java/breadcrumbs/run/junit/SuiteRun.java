package breadcrumbs.run.junit;

import breadcrumbs.source.Uncompiled;
import java.lang.reflect.Method;
import java.util.stream.Stream;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.DiscoveryIssue;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.LauncherDiscoveryListener;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;

/**
 * Runs one of a teacher's tests as if it were a call: it returns true, or throws what made it fail.
 */
public final class SuiteRun implements TestExecutionListener, LauncherDiscoveryListener {
  private Throwable failure;
  private String whyNone = "JUnit finds no test there.";
  private boolean ran;

  private SuiteRun() {}

  /** The name is that of a method, after those of any nested classes: {@code Empty.hasSize0}. */
  public static boolean one(Class<?> tests, String name) throws Throwable {
    int dot = name.lastIndexOf('.');
    Class<?> owner =
        dot < 0
            ? tests
            : Class.forName(
                tests.getName() + "$" + name.substring(0, dot).replace('.', '$'),
                false,
                tests.getClassLoader());
    SuiteRun run = new SuiteRun();
    Uncompiled.reached();
    for (Method test :
        ReflectionSupport.findMethods(
            owner,
            it -> it.getName().equals(name.substring(dot + 1)),
            HierarchyTraversalMode.TOP_DOWN)) {
      JunitRun.launch(DiscoverySelectors.selectMethod(owner, test), tests, run);
    }
    // A test that expects some exception must not take this one for it.
    Uncompiled.reached().ifPresent(thrown -> run.failure = thrown);
    if (run.failure != null || !run.ran) {
      throw run.failure == null ? new IllegalStateException(run.whyNone) : run.failure;
    }
    return true;
  }

  @Override
  public void issueEncountered(UniqueId engine, DiscoveryIssue issue) {
    whyNone = issue.message();
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    ran |= test.isTest();
    failure = failure == null ? result.getThrowable().map(SuiteRun::behind).orElse(null) : failure;
  }

  /** assertThrows and assertAll wrap a stub and a limit as well. */
  private static Throwable behind(Throwable thrown) {
    return Stream.concat(Stream.ofNullable(thrown.getCause()), Stream.of(thrown.getSuppressed()))
        .filter(each -> thrown instanceof AssertionError)
        .filter(
            each ->
                each instanceof UnsupportedOperationException
                    || (each instanceof Error && !(each instanceof AssertionError)))
        .findFirst()
        .orElse(thrown);
  }
}
