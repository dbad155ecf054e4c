package breadcrumbs.grade;

import breadcrumbs.grade.Checkpoints.Moment;
import breadcrumbs.run.Runner;
import breadcrumbs.run.jshell.CellRunner;
import breadcrumbs.source.CompileError;
import breadcrumbs.source.Program;
import breadcrumbs.source.Syntax;
import breadcrumbs.submission.Source;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;

/**
 * Runs a notebook's cells in order, past any errors, and notes its state where each check stands.
 */
final class NotebookRun {
  private static final int COMPILE_SECONDS = 30;

  private final List<Source> cells;
  private final List<String> functions;
  private final Set<String> passedOver;
  private final CellRunner jshell;
  private final Map<String, List<Moment>> atChecks = new HashMap<>();
  private final Map<String, List<Moment>> atAnswers = new HashMap<>();
  private volatile String compiling = "";

  private NotebookRun(
      List<Source> cells, List<String> functions, Set<String> passedOver, Runner runner) {
    this.cells = cells;
    this.functions = functions;
    this.passedOver = passedOver;
    this.jshell = new CellRunner(runner);
  }

  /**
   * Starts again without any snippet that the compiler cannot get through.
   *
   * @param passedOver those snippets, which are added to it
   */
  static Checkpoints of(
      List<Source> cells, List<String> functions, Set<String> passedOver, Runner runner)
      throws IOException, InterruptedException {
    while (true) {
      NotebookRun run = new NotebookRun(cells, functions, passedOver, runner);
      try {
        return CompileLimit.await(run::runAll, run::compiling, COMPILE_SECONDS);
      } catch (TimeoutException stuck) {
        if (!passedOver.add(run.compiling) || passedOver.size() > 3) {
          throw new IOException("the compiler cannot get through it. Open it to see why", stuck);
        }
      } finally {
        run.jshell.close();
      }
    }
  }

  private Optional<String> compiling() {
    return jshell.isRunning() ? Optional.empty() : Optional.of(compiling);
  }

  private Checkpoints runAll() {
    // A student may have run the first cell and then deleted it.
    jshell.run("", "import breadcrumbs.grid.*;", snippet -> true);
    Map<Source, List<CompileError>> failed = new LinkedHashMap<>();
    for (Source cell : cells) {
      jshell
          .run(cell.place(), cell.text(), this::isWanted)
          .filter(failure -> !failure.errors().isEmpty())
          .ifPresent(failure -> failed.put(cell, failure.errors()));
      for (String function : functions) {
        if (cell.hasId("check_" + function)) {
          note(atChecks, function);
        } else if (cell.hasId(function)) {
          note(atAnswers, function);
        }
      }
    }
    // A check that was deleted stood under its answer.
    atAnswers.forEach(atChecks::putIfAbsent);
    jshell.finish();
    failed.forEach(this::runAgainIfItCameTooEarly);
    Moment end = moment();
    return new Checkpoints(atChecks, end, end);
  }

  /** Its student ran a later cell first. Nothing that compiled since is overwritten. */
  private void runAgainIfItCameTooEarly(Source cell, List<CompileError> errors) {
    Program program = jshell.replay(List.of()).program();
    boolean wasEarly = errors.stream().anyMatch(error -> error.message().isUnknownName());
    if (wasEarly && program.uncompiled().containsValue(errors)) {
      jshell.run(
          cell.place(),
          cell.text(),
          snippet ->
              Syntax.ofMembers(snippet).members().stream()
                      .map(Syntax::declaredBy)
                      .anyMatch(name -> errors.equals(program.uncompiled().get(name)))
                  && isWanted(snippet));
      jshell.finish();
    }
  }

  private boolean isWanted(String snippet) {
    compiling = snippet;
    if (passedOver.contains(snippet)) {
      return false;
    }
    Optional<MethodInvocationTree> check =
        snippet.contains("Check.") ? callOfCheck(snippet) : Optional.empty();
    functions.stream()
        .filter(each -> check.filter(call -> checks(call, each)).isPresent())
        .forEach(each -> note(atChecks, each));
    return check.isEmpty();
  }

  /** Only its place counts. What it was edited to check does not. */
  private static Optional<MethodInvocationTree> callOfCheck(String snippet) {
    Syntax syntax = Syntax.ofStatements(snippet);
    return syntax.all(BlockTree.class).stream()
        .limit(1)
        .flatMap(block -> block.getStatements().stream().limit(1))
        .flatMap(
            first ->
                first instanceof ExpressionStatementTree
                    ? Syntax.all(MethodInvocationTree.class, first).stream().limit(1)
                    : Stream.empty())
        .filter(
            call ->
                call.getMethodSelect() instanceof MemberSelectTree method
                    && Syntax.nameOf(method.getExpression()).equals("Check"))
        .findAny();
  }

  private static boolean checks(MethodInvocationTree call, String function) {
    String method = Syntax.nameOf(call.getMethodSelect());
    return method.equals(function)
        || (!method.equals("hint")
            && call.getArguments().stream()
                .limit(1)
                .anyMatch(
                    first ->
                        first instanceof LiteralTree name && function.equals(name.getValue())));
  }

  private void note(Map<String, List<Moment>> moments, String function) {
    moments.computeIfAbsent(function, unused -> new ArrayList<>()).add(moment());
  }

  private Moment moment() {
    return new Moment(jshell.replay(functions), jshell.changes());
  }
}
