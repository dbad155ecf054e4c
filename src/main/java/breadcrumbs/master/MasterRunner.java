package breadcrumbs.master;

import breadcrumbs.ipynb.BlankExercise;
import breadcrumbs.ipynb.NotebookFile;
import breadcrumbs.master.question.CodeQuestion;
import breadcrumbs.master.question.MasterFlaw;
import breadcrumbs.master.question.MasterQuestion;
import breadcrumbs.master.question.MethodQuestion;
import breadcrumbs.master.question.QuestionSpec;
import breadcrumbs.master.question.WrittenQuestion;
import breadcrumbs.run.CompiledProgram;
import breadcrumbs.run.LocalRunner;
import breadcrumbs.run.Runner;
import breadcrumbs.run.jshell.CellRunner;
import breadcrumbs.run.limits.Chance;
import breadcrumbs.source.CellSyntax;
import breadcrumbs.source.CompileError;
import breadcrumbs.source.Program;
import breadcrumbs.source.Token;
import breadcrumbs.tutor.compile.CompileErrors;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;

/** Runs a master from top to bottom, in this JVM and under the step limits. */
public final class MasterRunner {
  private static final int SECONDS = 60;
  private static final int FRESH_STARTS = 8;

  private final QuestionCollector collector = new QuestionCollector();
  private final CellRunner runner = new CellRunner(new LocalRunner(collector, SECONDS));
  private final List<QuestionSpec> open = new ArrayList<>();
  private final List<MasterCell> cells = new ArrayList<>();
  private final Set<String> asked = new HashSet<>();
  private String lastAsking = "";

  private MasterRunner() {}

  /** For code from a master that has been read. A question in it runs no check. */
  public static Runner newRunner() {
    return new LocalRunner(new QuestionCollector(), SECONDS);
  }

  static List<MasterCell> run(List<ObjectNode> stored, BiConsumer<Integer, Integer> progress) {
    // A rule may compare with what a solution drew, so that must be the same in every marking.
    Chance.restart();
    MasterRunner master = new MasterRunner();
    try {
      for (ObjectNode cell : stored) {
        progress.accept(master.cells.size(), stored.size());
        master.cells.add(master.run("cell " + (master.cells.size() + 1), cell));
      }
    } finally {
      master.runner.close();
    }
    if (!master.open.isEmpty()) {
      throw MasterFlaw.of(
              "The Question about %s must end with .check();", master.open.get(0).name())
          .in(master.lastAsking);
    }
    return master.cells;
  }

  /** Runs the next cell, and works out the questions that end in it. */
  private MasterCell run(String place, ObjectNode json) {
    String typed = NotebookFile.source(json).replace("\r\n", "\n");
    // As JShell gets it, so that a position in a fragment is one in the cell.
    String text = NotebookFile.isCode(json) ? CellSyntax.forJshell(typed) : typed;
    NotebookFile.setSource(json, text);
    try {
      BlankExercise.withoutAnswers(json);
    } catch (IOException e) {
      throw MasterFlaw.of(
          "%s %s. Write // BEGIN SOLUTION and // END SOLUTION, each on a line of its own.",
          place, e.getMessage());
    }
    if (!NotebookFile.isCode(json)) {
      return new MasterCell(place, json, text, List.of(), List.of());
    }
    try {
      runCode(place, text);
      List<MasterQuestion> questions = questions(place);
      return new MasterCell(
          place,
          json,
          text,
          program().fragments().stream().filter(it -> it.span().place().equals(place)).toList(),
          questions);
    } catch (MasterFlaw flaw) {
      throw flaw.in(place);
    }
  }

  private void runCode(String place, String text) {
    if (text.startsWith("%%") || text.lines().anyMatch(CellSyntax::isMagic)) {
      throw new MasterFlaw("A master cannot use the kernel's % commands, as the marker has none.");
    }
    Optional<CellRunner.Failure> failure = runner.run(place, text, snippet -> !isACheck(snippet));
    if (failure.filter(it -> it.outcome().threw(MasterFlaw.class)).isPresent()) {
      throw new MasterFlaw(failure.get().outcome().message());
    }
    if (failure.isPresent()) {
      throw new MasterFlaw(
          failure.get().errors().isEmpty()
              ? "It "
                  + MasterFlaw.what(failure.get().outcome(), program())
                  + "\nMend it, or delete it."
              : doesNotCompile(failure.get().errors(), program()) + advice(failure.get().errors()));
    }
  }

  private String advice(List<CompileError> errors) {
    if (errors.get(0).message().argument("name").equals("about")
        && !program().definitionsOf("Question").isEmpty()) {
      return "\nYour own class Question hides ours. Write breadcrumbs.notebook.Question.about(...).";
    }
    return errors.get(0).message().isUnknownName()
        ? "\nA master runs once, from the top. Classes that need each other must share a cell."
        : "";
  }

  /** A check inside a guarded statement would wait for ever for the guard. */
  public static boolean isACheck(String snippet) {
    return snippet
        .substring(Token.startOfCode(snippet, 0))
        .matches("(?s)([a-z.]*\\.)?(Check|Tests)\\..*");
  }

  private static String doesNotCompile(List<CompileError> errors, Program program) {
    return "It does not compile. " + CompileErrors.explain(errors.get(0), program).text();
  }

  private List<MasterQuestion> questions(String place) {
    lastAsking = collector.specs.isEmpty() || !open.isEmpty() ? lastAsking : place;
    open.addAll(collector.specs);
    collector.specs.clear();
    List<MasterQuestion> questions = new ArrayList<>();
    for (QuestionSpec spec : List.copyOf(open)) {
      if (spec.wasTold("check")) {
        open.remove(spec);
        if (!asked.add(spec.name())) {
          throw MasterFlaw.of(
              "This is a second Question about %s. Give each its own name: two programs need two classes, and overloads share one Question, with .testedBy(...).",
              spec.name());
        }
        questions.add(spec.isWritten() ? WrittenQuestion.of(spec, prompt()) : solved(spec));
      }
    }
    return questions;
  }

  /** The nearest prose above, which may have a cell with a model answer below it. */
  private String prompt() {
    List<MasterCell> above = new ArrayList<>(cells);
    Collections.reverse(above);
    return above.stream()
        .takeWhile(cell -> !cell.isCode() || cell.text().isBlank())
        .map(MasterCell::story)
        .filter(story -> !story.isEmpty())
        .findFirst()
        .orElseThrow(
            () ->
                new MasterFlaw(
                    "Question.written(...) must stand right below the Markdown cell that asks for the answer. Move it there."));
  }

  /** In a copy of the program, so that no later cell can change what a rule says. */
  private CodeQuestion solved(QuestionSpec spec) {
    List<String> names = new ArrayList<>(spec.namedCode());
    Program program = program();
    for (String name : names) {
      program.neededBy(name).stream()
          .flatMap(fragment -> fragment.names().stream())
          .forEach(used -> requireResolved(used, program));
    }
    program.fragments().forEach(fragment -> names.addAll(fragment.names()));
    CompiledProgram build = runner.replay(names);
    Runner copy = newRunner();
    build.restoreIn(copy);
    CodeQuestion question = CodeQuestion.of(spec, program, name -> build.callee(name, copy));
    // An enum's constants get other hash codes in each start, and a HashMap of them another order.
    if (question instanceof MethodQuestion method
        && question.reliesOn().stream().anyMatch(it -> it.text().contains("enum "))) {
      for (int start = 0; start < FRESH_STARTS; start++) {
        method.requireTheSameFrom(build.restoredIn(newRunner(), spec.name()));
      }
    }
    // A rule is there to accept the other answers.
    if (question instanceof MethodQuestion method
        && method.judges().isEmpty()
        && question.reliesOn().stream()
            .anyMatch(it -> it.text().matches("(?s).*(Set|Map)\\.(of|copyOf).*"))) {
      method.requireTheSameFrom(OtherOrder.in(build).restoredIn(newRunner(), spec.name()));
    }
    return question;
  }

  private static void requireResolved(String name, Program program) {
    List<CompileError> errors = program.unresolved().getOrDefault(name, List.of());
    if (!errors.isEmpty()) {
      throw new MasterFlaw(name + " is needed here. " + doesNotCompile(errors, program));
    }
  }

  private Program program() {
    return runner.replay(List.of()).program();
  }
}
