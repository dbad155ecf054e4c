package breadcrumbs.master.question;

import breadcrumbs.exercise.Aspects;
import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Implementations;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.MethodRules;
import breadcrumbs.exercise.Outcome;
import breadcrumbs.exercise.value.Effects;
import breadcrumbs.exercise.value.Spoiler;
import breadcrumbs.exercise.value.Values;
import breadcrumbs.ipynb.BlankExercise;
import breadcrumbs.run.junit.FunctionUnderTest;
import breadcrumbs.run.limits.Callee;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.opentest4j.TestAbortedException;

/** The part of a question that asks for JUnit tests of its function. */
public record TestQuestion(MethodQuestion question) {
  private static final String HEADING = "class ";

  private static final String STUB =
      """
      import org.junit.jupiter.api.*;
      import org.junit.jupiter.params.*;
      import org.junit.jupiter.params.provider.*;
      import static org.junit.jupiter.api.Assertions.*;

      class %s {
          @Test
          void anExample() {
              %s
          }
      }""";

  /** Nothing if the question asks for no tests. */
  public static Optional<TestQuestion> of(MasterQuestion asked) {
    return asked instanceof MethodQuestion question && question.spec.testMarks > 0
        ? Optional.of(new TestQuestion(question))
        : Optional.empty();
  }

  /** The class that the students write. */
  public String name() {
    String function = question.method.name();
    return function.substring(0, 1).toUpperCase(Locale.ROOT) + function.substring(1) + "Test";
  }

  int marks() {
    return question.spec.testMarks;
  }

  public String story() {
    return String.format(
        Locale.ROOT,
        """
      **Tests for `%1$s`** (%2$s). Write JUnit tests in the class `%3$s`. The marker runs them on \
      a right `%1$s` in place of yours, and then on %4$s. If they all pass on the right one, you \
      earn a share of the marks for each wrong one that makes a test fail. Together, your \
      tests may call `%1$s` at most %5$,d times.

      The check below knows only the examples, so have at least one test that uses nothing else. \
      To run all your tests on your own `%1$s`, use `Tests.run(%3$s.class);`.""",
        question.method.name(),
        MasterQuestion.count(marks(), "mark"),
        name(),
        MasterQuestion.count(question.spec.toCatch.size(), "wrong one"),
        FunctionUnderTest.FAR_CALLS);
  }

  public String stub() {
    return STUB.formatted(name(), BlankExercise.STUB);
  }

  /** For the teacher. */
  public String summary() {
    return "%s: %s for catching %s."
        .formatted(
            name(),
            MasterQuestion.count(marks(), "mark"),
            String.join(", ", question.spec.toCatch.keySet()));
  }

  /** Refuses a wrong function that no known input gives away: it may not be wrong at all. */
  void requireCatchable() {
    if (question.task().aspects().hasText() || question.task().aspects().arguments()) {
      throw MasterFlaw.of(
          "Students' tests see only what %s returns or throws, so .tests(...) does not go with printing, a file or a changed argument.",
          function());
    }
    if (task(MethodRules.NONE).cases().isEmpty()) {
      throw MasterFlaw.of(
          "The check of students' tests needs an example for which %s returns a value. Add one.",
          function());
    }
    Exercise exercise = question.marked(1);
    for (String wrong : question.spec.toCatch.keySet()) {
      List<String> types = question.method.types();
      if (DeclaredMethod.of(wrong, question.program).stream()
          .noneMatch(it -> it.types().equals(types))) {
        throw MasterFlaw.of(
            "The wrong function %s must have the parameters and the return type of %s.",
            wrong, question.method.signature());
      }
      Callee callee = question.callee(wrong);
      if (question.all().stream()
          .allMatch(in -> exercise.judge(in, call(callee, in, exercise.aspects())).passed())) {
        throw MasterFlaw.of(
            "No test may be able to catch %s: it is right for every input of %s. Add a"
                + " hiddenExample that it gets wrong, or take it out.",
            wrong, function());
      }
    }
  }

  /** What the marker tries. The stand-in is for a student whose own function does not compile. */
  public Exercise marked() {
    List<Implementations.Wrong> wrong =
        question.spec.toCatch.entrySet().stream()
            .map(each -> new Implementations.Wrong(each.getValue(), guarded(each.getKey())))
            .toList();
    return Exercise.of(HEADING + name())
        .inputs(marks(), random -> List.of())
        .solvedBy(
            "class Blank { static %s { %s } }"
                .formatted(question.method.signature(), BlankExercise.STUB))
        .testing(
            new Implementations(function(), question.method.arity(), guarded(function()), wrong));
  }

  private String function() {
    return question.method.name();
  }

  private Function<Input, Object> guarded(String method) {
    Callee callee = question.callee(method);
    return input -> {
      Outcome outcome = call(callee, input, Aspects.RETURNED);
      if (!outcome.returned()) {
        throw new Implementations.NoAnswer(outcome);
      }
      return outcome.value();
    };
  }

  private static Outcome call(Callee callee, Input input, Aspects aspects) {
    return callee.callOnce(new Callee.Call(input, FunctionUnderTest.CALL_STEPS, aspects));
  }

  /** What a handout holds: the examples, and nothing about any wrong function. */
  public Task task(MethodRules rules) {
    List<Task.Case> examples =
        question.cases(question.visible()).stream()
            .filter(it -> Effects.of(it.answer()).thrown().isEmpty())
            .map(it -> new Task.Case(it.input(), Effects.of(it.answer()).returned(), 0, List.of()))
            .toList();
    String hint =
        "Start with an example: assertEquals(expected, %s(...)); Then test both sides of each"
                .formatted(function())
            + " boundary in the question, and the smallest inputs that it allows.";
    return new Task(
        HEADING + name(),
        examples,
        List.of(hint),
        List.of(),
        Optional.empty(),
        Aspects.RETURNED,
        Optional.empty(),
        Task.Setting.alone(List.of(function()), rules));
  }

  static boolean isOne(Task task) {
    return task.signature().startsWith(HEADING) && task.suite().isEmpty();
  }

  /** The students' check. Its right function is the table of examples. */
  static Exercise practice(Task task) {
    Function<Input, Object> table =
        input ->
            task.cases().stream()
                .filter(example -> Values.same(example.input().values(), input.values()))
                .findFirst()
                .orElseThrow(() -> new TestAbortedException("That call is not an example."))
                .answer();
    Implementations.Wrong wrong =
        new Implementations.Wrong(
            "it gives a wrong answer to every example.", table.andThen(Spoiler::spoilt));
    int arity = task.cases().get(0).input().values().size();
    return Exercise.of(task.signature())
        .hinting(task.hints().toArray(String[]::new))
        .testing(
            new Implementations(
                task.setting().helpers().get(0), arity, table, List.of(wrong), true));
  }
}
