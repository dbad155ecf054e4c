package breadcrumbs.grade;

import breadcrumbs.exercise.Assignment;
import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Implementations;
import breadcrumbs.run.CompiledProgram;
import breadcrumbs.run.Runner;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.JavaFileProgram;
import breadcrumbs.source.Program;
import breadcrumbs.source.Syntax;
import breadcrumbs.source.Token;
import breadcrumbs.submission.Source;
import com.sun.source.tree.MethodTree;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** One submission's code, after it has been run. */
final class StudentCode {
  private final List<Source> sources;
  private final Assignment assignment;
  private final Set<String> passedOver = new HashSet<>();
  private final Checkpoints states;

  StudentCode(List<Source> sources, Assignment assignment, Runner runner)
      throws IOException, InterruptedException {
    this.sources = sources;
    this.assignment = assignment;
    List<Source> code =
        sources.stream().filter(each -> each.isCode() && !isATeachersTests(each)).toList();
    // Methods that were pasted into a file, with no class round them, are as good as a cell.
    boolean hasClasses =
        code.stream()
            .anyMatch(each -> each.kind() == Source.Kind.JAVA_FILE && hasAClass(each.text()));
    states =
        hasClasses
            ? JavaBuild.of(code, names(), assignment)
            : NotebookRun.of(code, names(), passedOver, runner);
  }

  private static boolean hasAClass(String file) {
    List<Token> tokens = Token.of(file);
    return IntStream.range(1, tokens.size())
        .anyMatch(
            at ->
                tokens.get(at - 1).is("class", "interface", "enum", "record")
                    && tokens.get(at).isWord());
  }

  Assignment assignment() {
    return assignment;
  }

  List<CompiledProgram> statesFor(Exercise exercise) {
    return states.of(exercise);
  }

  /** The marker has its own copy of these. */
  private boolean isATeachersTests(Source cell) {
    return assignment.exercises().stream()
        .anyMatch(it -> it.suite().isPresent() && cell.hasId("tests_" + it.function()));
  }

  /** As the student left it. */
  Program atTheEnd() {
    return states.end().build().program();
  }

  /**
   * Copies of an answer with only what it needs, if the rest may have spoilt it: a field that fails
   * as its class starts, or a statement that tries something out on what was given.
   */
  List<CompiledProgram> apartFromTheRest(Exercise exercise, boolean failedToStart) {
    String function = exercise.function();
    List<Program> programs = new ArrayList<>();
    if (failedToStart && exercise.suite().isEmpty()) {
      programs.addAll(List.of(states.endForTests().build().program(), atTheEnd()));
    }
    for (CompiledProgram state : statesFor(exercise)) {
      Program all = state.program();
      List<Fragment> trials =
          all.withSetUp(all.definitionsOf(function), List.of(function)).stream()
              .filter(it -> it.kind() == Fragment.Kind.STATEMENT)
              .filter(it -> !exercise.wasHandedOut(it.digest()))
              .filter(
                  it ->
                      all.neededBy(List.of(it)).stream()
                          .anyMatch(used -> exercise.wasHandedOut(used.digest())))
              .toList();
      if (!trials.isEmpty()) {
        programs.add(all.without(trials));
      }
    }
    return programs.stream().distinct().map(it -> RightHelpers.compiled(it, exercise)).toList();
  }

  /** What is marked, and any function that is only there to be tested. */
  private List<String> names() {
    Stream<String> tested =
        assignment.exercises().stream()
            .flatMap(it -> it.implementations().stream())
            .map(Implementations::function);
    return Stream.concat(assignment.functions().stream(), tested).distinct().toList();
  }

  Map<String, String> javaFiles() {
    Map<String, String> files = new TreeMap<>();
    sources.stream()
        .filter(source -> source.kind() == Source.Kind.JAVA_FILE)
        .forEach(file -> files.putIfAbsent(file.place(), file.text()));
    return files;
  }

  /** Whether several classes have a method with the question's heading, as two versions would. */
  boolean hasSeveral(Exercise exercise) {
    List<String> asked = Syntax.parameterTypes(exercise.signature());
    return sources.stream()
            .filter(source -> source.kind() == Source.Kind.JAVA_FILE)
            .flatMap(file -> Syntax.ofFile(file.text()).all(MethodTree.class).stream())
            .filter(it -> it.getName().contentEquals(exercise.function()))
            .filter(it -> !JavaFileProgram.runsTheChecks(it))
            .filter(it -> Syntax.parameterTypes(it).equals(asked))
            .count()
        > 1;
  }

  /** The place of an answer that was turned into Markdown. */
  Optional<String> textCellWith(String function) {
    return sources.stream()
        .filter(cell -> cell.kind() == Source.Kind.TEXT_CELL && cell.text().contains(function))
        .filter(cell -> cell.hasId(function) || declares(cell.text(), function))
        .map(Source::place)
        .findFirst();
  }

  /** The parser takes an example such as f(new int[] {1}) for a method with broken parameters. */
  private static boolean declares(String text, String function) {
    Syntax syntax = Syntax.ofMembers(text);
    return syntax.methods().contains(function)
        && syntax.all(MethodTree.class).stream()
            .filter(method -> method.getName().contentEquals(function))
            .flatMap(method -> method.getParameters().stream())
            .allMatch(parameter -> SourceVersion.isName(parameter.getName()));
  }

  /** Zeros for work on another assignment would be a wrong mark. */
  void requireThisAssignment() throws IOException {
    Program program = atTheEnd();
    List<String> asked =
        assignment.exercises().stream()
            .filter(it -> it.prompt().isEmpty())
            .map(Exercise::function)
            .toList();
    List<String> missing =
        asked.stream()
            .filter(name -> program.definitionsOf(name).isEmpty() && !program.isBroken(name))
            .filter(
                name ->
                    sources.stream().noneMatch(cell -> cell.hasId(name))
                        && textCellWith(name).isEmpty())
            .toList();
    List<String> others =
        program.of(Fragment.Kind.METHOD).stream()
            .flatMap(method -> method.names().stream())
            .filter(
                name ->
                    assignment.exercise(name).isEmpty()
                        && !name.equals("main")
                        && !name.startsWith("<"))
            .filter(
                name ->
                    missing.equals(asked)
                        || sources.stream().anyMatch(cell -> cell.hasId("check_" + name)))
            .distinct()
            .limit(5)
            .toList();
    if (!missing.isEmpty() && others.size() > (asked.size() == 1 ? 1 : 0)) {
      throw new IOException(
          "it seems to be for another assignment: it has %s, but not %s. Ask for the right file, or mark it with that assignment's master"
              .formatted(String.join(", ", others), String.join(", ", missing)));
    }
  }

  /** Throws if the change is not the student's: zeros for another version would be a wrong mark. */
  Optional<String> changedConstant() throws IOException {
    List<String> texts = new ArrayList<>();
    sources.stream().filter(Source::isCode).forEach(source -> texts.add(source.text()));
    // Last, so that they count: a whole cell may not parse as the members of a class.
    atTheEnd().of(Fragment.Kind.VARIABLE).forEach(variable -> texts.add(variable.text()));
    Optional<Assignment.Mismatch> mismatch = assignment.mismatch().apply(texts);
    if (mismatch.filter(Assignment.Mismatch::wasHandedOut).isPresent()) {
      throw new IOException(
          "it is for another version of this assignment: it has %s. Ask for the right file, or mark it with that version's master"
              .formatted(mismatch.get().change()));
    }
    return mismatch.map(it -> "a given constant was changed: " + it.change());
  }

  List<String> doubts() {
    return passedOver.isEmpty()
        ? List.of()
        : List.of("some code was too much for the compiler, and was left out");
  }
}
