package breadcrumbs.grade;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Implementations;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Outcome;
import breadcrumbs.exercise.Verdict.Kind;
import breadcrumbs.exercise.value.Values;
import breadcrumbs.grade.sandbox.ChildRunner;
import breadcrumbs.run.CompiledProgram;
import breadcrumbs.run.Runner;
import breadcrumbs.run.junit.FunctionReplacer;
import breadcrumbs.run.junit.FunctionUnderTest;
import breadcrumbs.run.junit.JunitRun;
import breadcrumbs.run.junit.TestExaminer;
import breadcrumbs.run.junit.TestRun;
import breadcrumbs.run.limits.Callee;
import breadcrumbs.tutor.feedback.Feedback;
import breadcrumbs.tutor.junit.TestTutor;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Marks a student's class of tests. The tests run in the child and the functions run here, so the
 * child sees nothing of a function but its answers.
 */
final class TestClassMarker {
  private static final int MAX_REMEMBERED_SIZE = 100;

  private final Exercise exercise;
  private final Implementations implementations;
  private final ChildRunner runner;
  private final Map<Function<Input, Object>, Map<String, Outcome>> answers = new HashMap<>();

  TestClassMarker(Exercise exercise, ChildRunner runner) {
    this.exercise = exercise;
    this.implementations = exercise.implementations().orElseThrow();
    this.runner = runner;
  }

  /**
   * The better of the class at its check and at the end of the notebook. It may also test the other
   * answers, of which those named are wrong.
   */
  Mark mark(StudentCode code, Set<String> wrong, List<String> doubts) {
    String name = exercise.function();
    List<CompiledProgram> builds = code.statesFor(exercise);
    boolean isLost = builds.stream().anyMatch(it -> tutor(it).refusal(exercise).isPresent());
    if (isLost || code.atTheEnd().brokenMemberFor(name).isPresent()) {
      // The fault may be in the student's own function, which the tests will not get anyway.
      List<CompiledProgram> copies =
          new RightHelpers(exercise, List.of(exercise), code).copies(builds);
      // With equal marks the later one speaks.
      builds =
          (isLost ? Stream.of(builds, copies) : Stream.of(copies, builds))
              .flatMap(List::stream)
              .toList();
    }
    List<Exercise> others =
        code.assignment().exercises().stream()
            .filter(
                it ->
                    wrong.contains(it.function())
                        && !it.function().equals(implementations.function()))
            .toList();
    builds =
        Stream.concat(
                builds.stream(), new RightHelpers(exercise, others, code).copies(builds).stream())
            .toList();
    Mark best = null;
    for (CompiledProgram build : builds) {
      if (best == null || !best.isFull()) {
        Mark next = mark(build);
        best = best == null || next.marks().compareTo(best.marks()) >= 0 ? next : best;
      }
    }
    // One slip in a good class of tests costs all its marks, which a teacher may want to soften.
    Kind kind = best.feedback().kind();
    if (kind == Kind.REJECTS_THE_RIGHT
        || kind == Kind.DID_NOT_COMPILE
        || kind == Kind.USES_THE_LIBRARY
        || kind == Kind.BREAKS_A_RULE) {
      doubts.add(name + " " + kind.words());
    } else if (code.atTheEnd().definitionsOf(name).isEmpty()) {
      doubts.add(name + " was not found");
    }
    return best;
  }

  private Mark mark(CompiledProgram build) {
    TestTutor tutor = tutor(build);
    Optional<String> testClass = classIn(build);
    Optional<Feedback> refusal = tutor.refusal(exercise);
    if (refusal.isPresent() || testClass.isEmpty()) {
      return mark(0, refusal.orElseGet(tutor::missing));
    }
    CompiledProgram swapped = withTheSwap(build);
    try {
      restore(swapped);
      TestExaminer.Result result =
          TestExaminer.examine(
              implementations, function -> run(swapped, testClass.get(), function));
      int all = implementations.wrong().size();
      int marks = exercise.marks() * (all - result.escaped().size()) / all;
      String reason = "The marks are shared equally among the wrong functions, and rounded down.";
      return mark(
          marks,
          tutor
              .explain(implementations, result)
              .adding(marks > 0 && marks < exercise.marks() ? reason : ""));
    } finally {
      runner.answerWith(ChildRunner.NO_FUNCTION);
    }
  }

  private Mark mark(int marks, Feedback feedback) {
    return new Mark(
        exercise.function(),
        BigDecimal.valueOf(marks),
        exercise.marks(),
        feedback,
        List.of(),
        Optional.empty());
  }

  private TestTutor tutor(CompiledProgram build) {
    return new TestTutor(exercise.function(), build.program());
  }

  /**
   * In a cell or a starter it is a nested class; in a file of its own it is not, and comes first.
   */
  private Optional<String> classIn(CompiledProgram build) {
    String name = exercise.function();
    return build.homes().get(name).stream()
        .map(home -> ("." + home).endsWith("." + name) ? home : home + "$" + name)
        .filter(build.classes()::containsKey)
        .min(Comparator.comparing(each -> each.endsWith("$" + name)));
  }

  private CompiledProgram withTheSwap(CompiledProgram build) {
    List<String> homes = build.homes().get(implementations.function());
    Map<String, byte[]> classes = new HashMap<>(build.classes());
    classes.replaceAll(
        (name, bytes) ->
            FunctionReplacer.isWithin(name, homes)
                ? FunctionReplacer.fit(bytes, implementations)
                : bytes);

    return new CompiledProgram(build.program(), classes, build.statements(), build.homes());
  }

  private void restore(CompiledProgram build) {
    answerWith(implementations.right());
    build.restoreIn(runner);
  }

  private TestRun run(CompiledProgram build, String testClass, Function<Input, Object> function) {
    if (!runner.hasAChild()) {
      restore(build);
    }
    answerWith(function);
    Callee junit =
        runner.callee(new Runner.Target(List.of(JunitRun.class.getName()), "judged", false));
    return TestRun.of(
        exercise.function(),
        junit.callOnce(new Callee.Call(Input.of(testClass), FunctionUnderTest.RUN_STEPS)));
  }

  /** Every run asks much the same, so small answers are remembered. */
  private void answerWith(Function<Input, Object> function) {
    Map<String, Outcome> known = answers.computeIfAbsent(function, unused -> new HashMap<>());
    runner.answerWith(
        input -> {
          // As text, because inputs that are nearly the same count as equal.
          String key = input.toString();
          Outcome outcome = known.containsKey(key) ? known.get(key) : call(function, input);
          if (Values.size(outcome.value()) <= MAX_REMEMBERED_SIZE
              && known.size() < FunctionUnderTest.FAR_CALLS) {
            known.put(key, outcome);
          }
          return outcome;
        });
  }

  /** Without its frames and its steps, which would show which function it was. */
  private static Outcome call(Function<Input, Object> function, Input input) {
    try {
      return new Outcome(Outcome.Ending.RETURNED, function.apply(input), "", "", List.of(), 0, "");
    } catch (Implementations.NoAnswer failure) {
      Outcome why = failure.outcome();
      return new Outcome(why.ending(), null, why.exception(), why.message(), List.of(), 0, "");
    }
  }
}
