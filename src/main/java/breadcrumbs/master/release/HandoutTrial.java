package breadcrumbs.master.release;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Outcome;
import breadcrumbs.exercise.value.Effects;
import breadcrumbs.exercise.value.ValueText;
import breadcrumbs.exercise.value.Values;
import breadcrumbs.ipynb.BlankExercise;
import breadcrumbs.master.Master;
import breadcrumbs.master.MasterRunner;
import breadcrumbs.master.question.DeclaredMethod;
import breadcrumbs.master.question.MasterFlaw;
import breadcrumbs.master.question.MethodQuestion;
import breadcrumbs.master.question.SuiteQuestion;
import breadcrumbs.run.CompiledProgram;
import breadcrumbs.run.Examiner;
import breadcrumbs.run.Runner;
import breadcrumbs.run.jshell.CellRunner;
import breadcrumbs.run.limits.Callee;
import breadcrumbs.source.CompileError;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Program;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Runs the handout as a student who has done nothing would, who must get no marks. */
final class HandoutTrial {
  private static final List<Object> BLANKS =
      Arrays.asList(null, 0, false, true, "", List.of(), Set.of(), Map.of());

  private HandoutTrial() {}

  /** Returns the handout's code. */
  static Program of(Master master, List<HandoutNotebook.Part> parts) {
    master.questions(MethodQuestion.class).forEach(question -> requireVaried(master, question));
    if (parts.stream().anyMatch(part -> part.text().contains(BlankExercise.MIDDLE_STUB))) {
      // What stands after such a gap may be the whole answer. It need not compile without one.
      run(master, parts, text -> text.replace(BlankExercise.MIDDLE_STUB, ";"), errors -> {});
    }
    return run(master, parts, text -> text, HandoutTrial::requireNone);
  }

  private static Program run(
      Master master,
      List<HandoutNotebook.Part> parts,
      UnaryOperator<String> edit,
      Consumer<List<CompileError>> onErrors) {
    Runner runner = MasterRunner.newRunner();
    try (CellRunner cells = new CellRunner(runner)) {
      for (HandoutNotebook.Part part : parts) {
        if (part.isCode()) {
          // A cell that tries out a stub throws, as it will for the students.
          cells
              .run(
                  part.place(), edit.apply(part.text()), snippet -> !MasterRunner.isACheck(snippet))
              .ifPresent(failure -> onErrors.accept(failure.errors()));
        }
      }
      CompiledProgram build =
          cells.replay(
              Stream.concat(master.functions().stream(), master.secrets().givenNames().stream())
                  .toList());
      build.program().unresolved().values().forEach(onErrors);
      for (MethodQuestion question : master.markedMethods()) {
        Exercise visible = question.task().exercise(question::callee);
        if (Examiner.examine(visible, build.callee(question.name(), runner), 1).passed()) {
          throw MasterFlaw.of(
                  "The stub of %s passes its check, with nothing filled in. Put all of the answer"
                      + " between the markers, or add an example that needs that part.",
                  question.name())
              .in(question.place());
        }
        requireNoTwin(master, question, name -> build.callee(name, runner));
      }
      for (SuiteQuestion question : master.questions(SuiteQuestion.class)) {
        if (question.passedBy(build.program()).containsAll(question.visible())) {
          throw MasterFlaw.of(
                  "The outline of %s passes its check, with nothing filled in. Put what is tested"
                      + " between // BEGIN SOLUTION and // END SOLUTION, or test more.",
                  question.name())
              .in(question.judges().get(0).span().place());
        }
      }
      return build.program();
    }
  }

  /** A given method that passes the check is the solution, whatever its text. */
  private static void requireNoTwin(
      Master master, MethodQuestion question, Function<String, Callee> handout) {
    for (Fragment method : master.secrets().given()) {
      String name = method.names().get(0);
      if (method.kind() == Fragment.Kind.METHOD
          && !name.equals(question.name())
          && DeclaredMethod.in(method, name).get(0).arity() == question.method().arity()
          && Examiner.examine(question.marked(1), handout.apply(name), 1).passed()) {
        throw MasterFlaw.of(
                "%s would be handed out, and it passes the check of %s. Put the whole method between"
                    + " // BEGIN SOLUTION and // END SOLUTION.",
                name, question.name())
            .in(method.span().place());
      }
    }
  }

  private static void requireNone(List<CompileError> errors) {
    if (!errors.isEmpty()) {
      CompileError error = errors.get(0);
      throw MasterFlaw.of(
              "The students' copy would not compile, at: %s\n%s\nCode outside the markers must not"
                  + " need what is between them. Move it in, or move what it needs out.",
              error.line().text().strip(), error.message().text().replaceAll("\\s+", " "))
          .in(error.line().place());
    }
  }

  private static boolean doesNothing(Object answer, Input input) {
    return answer == null || Values.same(answer, Effects.answer(null, "", input.values(), ""));
  }

  private static void requireVaried(Master master, MethodQuestion question) {
    Exercise exercise = question.marked(1);
    if (question.all().stream().allMatch(input -> doesNothing(exercise.answerTo(input), input))) {
      throw MasterFlaw.of(
              "An empty %s passes: the solution returns nothing, changes no argument and prints"
                  + " nothing that counts (spaces at a line's end do not). Let JUnit tests judge what it does, with .testedBy(...).",
              question.name())
          .in(master.cellOf(question).place());
    }
    List<Object> answers = new ArrayList<>(BLANKS);
    answers.add(0, exercise.answerTo(question.all().get(0)));
    boolean isGivenNothing = question.all().equals(List.of(Input.of()));
    for (Object answer : isGivenNothing ? List.of() : answers) {
      Outcome always = new Outcome(Outcome.Ending.RETURNED, answer, "", "", List.of(), 0, "");
      if (question.all().stream().allMatch(input -> exercise.judge(input, always).passed())) {
        throw MasterFlaw.of(
                "A stub of %s that always %s passes. Add an input with another answer%s.",
                question.name(),
                (answer instanceof Effects ? "" : "returns ") + ValueText.brief(answer),
                question.judges().isEmpty()
                    ? ""
                    : ", make the rule stricter, or judge it with .testedBy(...)")
            .in(master.cellOf(question).place());
      }
    }
  }
}
