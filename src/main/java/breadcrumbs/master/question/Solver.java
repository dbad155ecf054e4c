package breadcrumbs.master.question;

import breadcrumbs.exercise.Aspects;
import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Outcome;
import breadcrumbs.exercise.value.Effects;
import breadcrumbs.exercise.value.ValueText;
import breadcrumbs.exercise.value.Values;
import breadcrumbs.run.CompiledProgram;
import breadcrumbs.run.Examiner;
import breadcrumbs.run.limits.Callee;
import breadcrumbs.run.limits.NoKeyboard;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Runs a master's solution and wrong functions, and refuses a solution that cannot be relied on.
 */
record Solver(MethodQuestion question, Aspects aspects, Optional<RuleJudge> judge) {

  List<Effects> answersTo(List<Input> inputs) {
    return solution(inputs).stream().map(it -> Effects.of(it.value())).toList();
  }

  /** The solution's answer, with what is typed among what it prints, in square brackets. */
  Effects echoed(Input input) {
    Callee.Call call = call(input, CompiledProgram.STATEMENT_STEPS).echoing();
    return Effects.of(question.callee(question.name()).callOnce(call).value());
  }

  List<Task.Case> solve(List<Input> inputs) {
    List<Outcome> right = solution(inputs);
    List<Input> backwards = new ArrayList<>(inputs);
    Collections.reverse(backwards);
    List<Outcome> again = solution(backwards);
    List<Task.Case> cases = new ArrayList<>();
    for (int i = 0; i < inputs.size(); i++) {
      Object answer = right.get(i).value();
      Outcome second = again.get(inputs.size() - 1 - i);
      requireTheSame(inputs.get(i), answer, second);
      // A solution that leaves its loops to the JDK takes no steps, and a student's own loops do.
      long size =
          Values.size(answer) + inputs.get(i).values().stream().mapToLong(Values::size).sum();
      long work = Math.max(size, Math.max(right.get(i).steps(), second.steps()));
      cases.add(new Task.Case(inputs.get(i), answer, work, new ArrayList<>()));
    }
    judge.ifPresent(rule -> cases.forEach(each -> requireAccepted(rule, each)));
    question.spec.mistakes.keySet().forEach(name -> addBehaviour(name, cases));
    return cases;
  }

  void requireTheSame(List<Task.Case> cases, Callee again) {
    for (Task.Case each : cases) {
      requireTheSame(
          each.input(),
          each.answer(),
          again.callOnce(call(each.input(), CompiledProgram.STATEMENT_STEPS)));
    }
  }

  private void requireTheSame(Input input, Object answer, Outcome second) {
    if (!Values.same(answer, second.value()) && !exercise(answer).judge(input, second).passed()) {
      throw MasterFlaw.of(
          "The solution in %s is not repeatable: %s gave %s, and then %s. It must not depend on"
              + " chance, the clock, earlier calls, or the order of Set.of, Map.of or a HashMap of enums. If it"
              + " has to, give a .rule(...) that accepts both, or judge it with .testedBy(...).",
          question.place(),
          input.call(question.name()),
          ValueText.brief(answer),
          ValueText.brief(second.value()));
    }
  }

  private List<Outcome> solution(List<Input> inputs) {
    List<Outcome> outcomes =
        run(question.name(), inputs.stream().map(it -> call(it, CompiledProgram.STATEMENT_STEPS)));
    for (int i = 0; i < outcomes.size(); i++) {
      String call = inputs.get(i).call(question.name());
      if (wasNotCalled(outcomes.get(i))) {
        throw MasterFlaw.of(
            "%s does not fit %s. Give each argument its type, and an array as in new String[] {\"a\", \"b\"}. A record of a type that the method never names needs .testedBy(...).",
            call, question.method.signature());
      }
      if (outcomes.get(i).ending() == Outcome.Ending.ODD_VALUE) {
        throw MasterFlaw.of(
            "Examples cannot judge the solution in %s: %s %s.",
            question.place(), call, MasterFlaw.what(outcomes.get(i), question.program));
      }
      if (!outcomes.get(i).answered()) {
        String thrown = outcomes.get(i).exceptionName();
        throw MasterFlaw.of(
            "The solution in %s fails: %s %s. Mend it, %s.",
            question.place(),
            call,
            MasterFlaw.what(outcomes.get(i), question.program),
            outcomes.get(i).threw(NoKeyboard.class)
                    || outcomes.get(i).threw(NoSuchElementException.class)
                ? "or give that example all that it reads, with .typing(...)"
                : thrown.isEmpty()
                    ? "or leave that input out"
                    : "leave that input out, or make that the answer with .mayThrow("
                        + thrown
                        + ".class)");
      }
    }
    return outcomes;
  }

  private void requireAccepted(RuleJudge rule, Task.Case right) {
    Effects answer = Effects.of(right.answer());
    if (!answer.thrown().isEmpty()) {
      return;
    }
    Outcome said = rule.ask(right.input(), aspects.forARule(answer), aspects.forARule(answer));
    if (wasNotCalled(said)) {
      throw MasterFlaw.of(
          "The rule %s has the wrong parameters. It takes those of %s, then the solution's answer,"
              + " then the student's.",
          rule.rule().name(), question.method.signature());
    }
    if (!said.returned() || rule.objection(said).isPresent()) {
      throw MasterFlaw.of(
          "The solution in %s fails its own rule. Given its answer to %s, %s %s. Mend one of them.",
          question.place(),
          right.input().call(question.name()),
          rule.rule().name(),
          said.returned()
              ? "says " + ValueText.brief(said.value())
              : MasterFlaw.what(said, question.program));
    }
  }

  private void addBehaviour(String mistake, List<Task.Case> cases) {
    List<Outcome> outcomes =
        run(mistake, cases.stream().map(it -> call(it.input(), Examiner.stepsFor(it.work()))));
    for (int i = 0; i < cases.size(); i++) {
      Task.Case each = cases.get(i);
      if (i < outcomes.size() && wasNotCalled(outcomes.get(i))) {
        throw MasterFlaw.of(
            "The mistake %s must take the parameters of %s.", mistake, question.method.signature());
      }
      each.mistakes()
          .add(
              i < outcomes.size()
                  ? Task.behaviour(exercise(each.answer()).judge(each.input(), outcomes.get(i)))
                  : null);
    }
  }

  private Exercise exercise(Object answer) {
    Exercise plain =
        Exercise.of(question.method.signature()).observing(aspects).answers(input -> answer);
    return judge.map(plain::judgedBy).orElse(plain);
  }

  private Callee.Call call(Input input, long steps) {
    return new Callee.Call(input, steps, aspects);
  }

  private List<Outcome> run(String method, Stream<Callee.Call> calls) {
    return question.callee(method).call(calls.toList());
  }

  private static boolean wasNotCalled(Outcome outcome) {
    return outcome.ending() == Outcome.Ending.MISSING;
  }
}
