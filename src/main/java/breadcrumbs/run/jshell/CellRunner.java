package breadcrumbs.run.jshell;

import breadcrumbs.exercise.Outcome;
import breadcrumbs.run.CompiledProgram;
import breadcrumbs.run.KernelMethods;
import breadcrumbs.run.LocalRunner;
import breadcrumbs.run.Runner;
import breadcrumbs.source.CellSyntax;
import breadcrumbs.source.CompileError;
import breadcrumbs.source.Javac;
import breadcrumbs.source.Program;
import breadcrumbs.source.Shapes;
import breadcrumbs.source.Syntax;
import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import jdk.jshell.JShell;
import jdk.jshell.Snippet;
import jdk.jshell.SnippetEvent;
import jdk.jshell.SourceCodeAnalysis;

/**
 * Runs cells as the kernel does, without a kernel. JShell compiles them here, and a {@link Runner}
 * runs them.
 */
public final class CellRunner implements AutoCloseable {
  /** One serves every session: each would start a thread to index the class path. */
  private static final SourceCodeAnalysis ANALYSIS =
      shell(new RunnerEngine(new LocalRunner(null, 0))).sourceCodeAnalysis();

  private final RunnerEngine engine;
  private final JShell shell;
  private final CellHistory history;
  private final KernelOnlyValues kernelOnly;
  private int changes;

  /** Why a cell ended early: it did not compile, or else a statement of it did not return. */
  public record Failure(List<CompileError> errors, Outcome outcome) {}

  /** Clears the runner, and makes the default imports. */
  public CellRunner(Runner runner) {
    engine = new RunnerEngine(runner);
    shell = shell(engine);
    history = new CellHistory(shell, ANALYSIS);
    kernelOnly = new KernelOnlyValues(history);
    shell.eval(CellSyntax.IMPORT_KERNEL_METHODS);
    // As one snippet, for speed. Importing its first name again would replace it all.
    shell.eval("import " + KernelMethods.class.getName() + ";" + CellSyntax.imports());
  }

  private static JShell shell(RunnerEngine engine) {
    return Javac.shell().executionEngine(engine, Map.of()).build();
  }

  /**
   * Runs a cell, snippet by snippet, up to its first error. A statement that fails only because
   * there is no kernel here does not end it. One that is stopped at a limit might have finished in
   * the kernel, so the methods below it are still defined.
   *
   * @param wanted sees each snippet's source first, and may have it passed over
   * @return the first failure
   */
  public Optional<Failure> run(String place, String cell, Predicate<String> wanted) {
    String rest = history.begin(place, CellSyntax.withoutMagics(cell));
    Optional<Failure> first = Optional.empty();
    boolean stopped = false;
    for (var next = split(rest); next.completeness().isComplete(); next = split(rest)) {
      rest = next.remaining();
      if (!wanted.test(next.source()) || (stopped && !isMethod(next.source()))) {
        history.passOver(next.source());
        continue;
      }
      List<SnippetEvent> events = evaluate(next.source());
      if (!events.stream().allMatch(event -> event.status().isDefined())
          && history.restThatIsAwaited().isEmpty()) {
        return first.or(this::didNotCompile);
      }
      Outcome outcome = engine.takeOutcome();
      boolean mayWorkInTheKernel =
          kernelOnly.note(
              events.stream()
                  .flatMap(event -> history.fragmentOf(event.snippet()).stream())
                  .toList(),
              outcome);
      if (!outcome.returned()) {
        first = first.or(() -> Optional.of(new Failure(List.of(), outcome)));
        stopped |= outcome.ending().hitALimit();
        if (!mayWorkInTheKernel) {
          return first;
        }
      }
    }
    boolean whole = split(rest).completeness() == SourceCodeAnalysis.Completeness.EMPTY;
    return whole ? first : first.or(this::didNotCompile);
  }

  private Optional<Failure> didNotCompile() {
    return Optional.of(new Failure(history.errors(), Outcome.of(Outcome.Ending.MISSING)));
  }

  private static boolean fillsAnArray(String snippet) {
    return snippet.contains("]")
        && Syntax.ofStatements(snippet).all(ForLoopTree.class).stream()
            .flatMap(loop -> Syntax.all(ExpressionTree.class, loop).stream())
            .anyMatch(each -> Shapes.changed(each) instanceof ArrayAccessTree);
  }

  private static boolean isMethod(String snippet) {
    Syntax syntax = Syntax.ofMembers(snippet);
    return syntax.isSound() && !syntax.methods().isEmpty();
  }

  private static SourceCodeAnalysis.CompletionInfo split(String code) {
    synchronized (ANALYSIS) {
      return ANALYSIS.analyzeCompletion(code);
    }
  }

  /** What became of the source's own snippets. */
  private List<SnippetEvent> evaluate(String source) {
    engine.allow(
        fillsAnArray(source) ? CompiledProgram.TABLE_STEPS : CompiledProgram.STATEMENT_STEPS);
    List<SnippetEvent> events = shell.eval(source);
    boolean onlyANewDefinition =
        events.size() == 1
            && List.of(Snippet.Kind.METHOD, Snippet.Kind.TYPE_DECL, Snippet.Kind.IMPORT)
                .contains(events.get(0).snippet().kind())
            && events.get(0).status().isDefined();
    changes += onlyANewDefinition ? 0 : 1;
    return events.stream().filter(event -> event.causeSnippet() == null).toList();
  }

  /** Goes up with each snippet that could change what an earlier function does. */
  public int changes() {
    return changes;
  }

  /** Whether the time is going to the learner's code, and not to the compiler. */
  public boolean isRunning() {
    return engine.isRunning();
  }

  /** Says that the last cell is over, so that a method that it left unfinished is noticed. */
  public void finish() {
    history.begin("", "");
  }

  /** The program as it stands, ready for these functions to be called. */
  public CompiledProgram replay(List<String> functions) {
    Program program = history.program();
    Map<String, List<String>> homes = new HashMap<>();
    functions.forEach(name -> homes.put(name, history.homesOf(name, program)));
    return engine.replay(program, homes);
  }

  /** The runner is left alone from now on, even by a compilation that is still going. */
  @Override
  public void close() {
    engine.close();
  }
}
