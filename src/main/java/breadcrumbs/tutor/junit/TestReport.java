package breadcrumbs.tutor.junit;

import breadcrumbs.exercise.Outcome;
import breadcrumbs.run.junit.TestRun;
import breadcrumbs.run.junit.TestRun.Case;
import breadcrumbs.run.junit.TestRun.Status;
import breadcrumbs.source.Line;
import breadcrumbs.source.Program;
import breadcrumbs.tutor.feedback.Blame;
import breadcrumbs.tutor.feedback.Wording;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a learner is told about a run of their tests, as plain data.
 *
 * @param rows the first few failures, and then the first few of the other tests
 * @param note what is left out, or what to do; may be empty
 */
public record TestReport(
    boolean passed, String headline, List<Row> rows, String note, String printed) {
  static final String NO_TESTS =
      "A test is a method with @Test above it. It is void, and neither private nor static.";

  private static final int MAX_FAILURES = 5;
  private static final int MAX_OTHERS = 12;

  /** One test. Its reason is in the blame if there is one. */
  public record Row(String sign, String name, Optional<Blame> blame, String reason) {
    private String text() {
      String more = blame.map(Blame::text).orElse(reason);
      return sign + " " + name + (more.isEmpty() ? "" : "\n" + more.indent(2).stripTrailing());
    }
  }

  /** The report on a run of this class. */
  public static TestReport of(Class<?> tests, TestRun run, Program program) {
    List<Case> failures = run.cases().stream().filter(Case::isFailure).toList();
    List<Case> others = run.cases().stream().filter(each -> !each.isFailure()).toList();
    List<Row> rows =
        Stream.concat(failures.stream().limit(MAX_FAILURES), others.stream().limit(MAX_OTHERS))
            .map(each -> row(each, program, tests.getName()))
            .toList();
    long passed = run.count(Status.PASSED);
    long skipped = run.count(Status.SKIPPED);
    String counts =
        run.cases().isEmpty()
            ? " has no tests"
            : ": "
                + (failures.isEmpty() ? "" : failures.size() + " failed, ")
                + (passed + " passed")
                + (skipped == 0 ? "" : ", " + skipped + " skipped");
    int unlisted = run.cases().size() - rows.size();
    boolean stopped = failures.stream().anyMatch(each -> each.outcome().ending().hitALimit());
    String note =
        (run.cases().isEmpty() ? NO_TESTS : "")
            + (unlisted == 0 ? "" : "… and " + unlisted + " more. ")
            + (stopped ? "Any tests after the one that was stopped did not run." : "");
    return new TestReport(
        failures.isEmpty() && passed > 0,
        tests.getSimpleName() + counts + ".",
        rows,
        note.strip(),
        run.printed().stripTrailing());
  }

  private static Row row(Case test, Program program, String className) {
    String reason = reason(test);
    if (!test.isFailure()) {
      return test.status() == Status.PASSED
          ? new Row("✓", test.name(), Optional.empty(), "")
          : new Row("–", test.name(), Optional.empty(), "Skipped. " + reason);
    }
    // A plain program's source may not be at hand, but its stack trace still has the number.
    Optional<Line> numberOnly =
        test.outcome().frames().stream()
            .filter(at -> (at.type() + "$").startsWith(className + "$") && at.line() > 0)
            .map(at -> new Line("", at.line(), ""))
            .findFirst();
    Optional<Line> line = lineOf(test, program).or(() -> numberOnly);
    return new Row("✗", test.name(), line.map(at -> new Blame(at, reason)), reason);
  }

  static Optional<Line> lineOf(Case test, Program program) {
    return test.outcome().frames().stream().flatMap(at -> program.lineOf(at).stream()).findFirst();
  }

  static String reason(Case test) {
    Outcome outcome = test.outcome();
    if (test.status() == Status.REFUSED || outcome.exception().startsWith("org.junit.")) {
      return JunitAdvice.on(outcome.message());
    }
    return switch (outcome.ending()) {
      case OUT_OF_STEPS ->
          "It was stopped here, after too many steps. Look for a loop that never ends, or try"
              + " fewer and smaller inputs.";
      case OUT_OF_TIME -> "It was stopped, because it took too long or was only waiting.";
      case OUT_OF_MEMORY -> "It was stopped, because it used too much memory.";
      case OVERFLOWED ->
          "Too many calls were unfinished at once. Does a method keep calling itself?";
      case EXITED -> "It tried to end the whole program.";
      case USED_THE_LIBRARY ->
          "It uses Forest or Exploration, which this assignment does not allow.";
      default ->
          test.status() != Status.BROKE
                  && (outcome.exception().isEmpty() || !outcome.message().isEmpty())
              ? outcome.message()
              : Wording.exception(outcome);
    };
  }

  /** The whole report as plain text. */
  public String text() {
    StringBuilder text = new StringBuilder(passed ? "✓ " : "✗ ").append(headline);
    rows.forEach(row -> text.append("\n").append(row.text().indent(2).stripTrailing()));
    text.append(note.isEmpty() ? "" : "\n" + note);
    return text + (printed.isEmpty() ? "" : "\nIt printed:\n" + printed.indent(4).stripTrailing());
  }
}
