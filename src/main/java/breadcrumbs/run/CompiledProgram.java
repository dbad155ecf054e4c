package breadcrumbs.run;

import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Outcome;
import breadcrumbs.run.limits.Callee;
import breadcrumbs.source.ClassText;
import breadcrumbs.source.CompileError;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Javac;
import breadcrumbs.source.PartialBuild;
import breadcrumbs.source.Program;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A learner's program at one moment, which can be brought to life again and again.
 *
 * @param classes as they were compiled
 * @param statements the classes whose statements ran, in order
 * @param homes the classes in which to look for each function
 */
public record CompiledProgram(
    Program program,
    Map<String, byte[]> classes,
    List<String> statements,
    Map<String, List<String>> homes) {

  /** The steps that one statement of a cell may take. */
  public static final long STATEMENT_STEPS = 100_000_000;

  /** The steps for one that fills an array, which an answer may need however large it is. */
  public static final long TABLE_STEPS = 10 * STATEMENT_STEPS;

  private static final String COPY = "Helped$";

  /**
   * A function with only what it needs, as a class of its own. The others are looked for there too.
   */
  public static CompiledProgram copyOf(Program program, String function, String... others) {
    List<Fragment> needed = program.withSetUp(program.definitionsOf(function), List.of(function));
    ClassText copy = new ClassText(COPY, program, needed);
    Map<String, String> file = Map.of(COPY, copy.text());
    PartialBuild build = Javac.uninterrupted(() -> new PartialBuild(file, file, Map.of()));
    Map<String, List<CompileError>> uncompiled = new HashMap<>(program.uncompiled());
    for (PartialBuild.Removal removal : build.removals()) {
      // An error in a stand-in would show the teacher's code.
      if (copy.isOwnAt(removal.cause().position())) {
        List<CompileError> errors = copy.errorFor(removal.cause()).stream().toList();
        removal.names().forEach(it -> uncompiled.putIfAbsent(it.replace(COPY + ".", ""), errors));
      }
    }
    return new CompiledProgram(
        new Program(
            program.fragments(), uncompiled, program.unresolved(), Map.of(COPY, copy.lines())),
        build.classes(),
        List.of(),
        Stream.concat(Stream.of(function), Stream.of(others))
            .distinct()
            .collect(Collectors.toMap(name -> name, name -> List.of(COPY))));
  }

  /** Starts afresh, so that no earlier call can have changed a variable. */
  public void restoreIn(Runner runner) {
    runner.clear();
    runner.load(classes);
    statements.forEach(statement -> run(statement, TABLE_STEPS, runner));
  }

  public static Outcome run(String statement, long steps, Runner runner) {
    return runner
        .callee(new Runner.Target(List.of(statement), NamedMethod.STATEMENT, true))
        .callOnce(new Callee.Call(Input.of(), steps));
  }

  /** One of its functions, in a fresh start of the program. */
  public Callee restoredIn(Runner runner, String function) {
    restoreIn(runner);
    return callee(function, runner);
  }

  /** One of its functions, in a runner where it has been restored. */
  public Callee callee(String function, Runner runner) {
    return runner.callee(
        new Runner.Target(homes.getOrDefault(function, List.of()), function, false));
  }
}
