package breadcrumbs.master.question;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Outcome;
import breadcrumbs.exercise.value.Values;
import breadcrumbs.run.CompiledProgram;
import breadcrumbs.run.limits.Callee;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Asks a teacher's rule about an answer that is not the solution's own. */
record RuleJudge(Task.Rule rule, Function<String, Callee> methods) implements Exercise.Rule {
  private static final String NOT_RIGHT = "More than one answer can be right, but this one is not.";

  @Override
  public Optional<String> objection(Input input, Object expected, Object answer) {
    // The rule may be about the order of a set or a map.
    return Values.same(expected, answer)
            && Values.same(Values.parts(expected), Values.parts(answer))
        ? Optional.empty()
        : objection(ask(input, expected, answer));
  }

  Outcome ask(Input input, Object expected, Object answer) {
    List<Object> arguments = new ArrayList<>(input.values());
    if (rule.takesExpected()) {
      arguments.add(expected);
    }
    arguments.add(answer);
    Callee.Call call = new Callee.Call(new Input(arguments), CompiledProgram.STATEMENT_STEPS);
    return methods.apply(rule.name()).callOnce(call);
  }

  /** A rule need not allow for a null, an empty list or the like: if it throws, that is a no. */
  Optional<String> objection(Outcome said) {
    if (said.ending().hitALimit() && said.ending() != Outcome.Ending.OUT_OF_STEPS) {
      throw new IllegalStateException(
          "The rule " + rule.name() + " ran out of time or memory, so nothing was decided");
    }
    if (!said.returned() || said.value() instanceof Boolean) {
      return Boolean.TRUE.equals(said.value()) ? Optional.empty() : Optional.of(NOT_RIGHT);
    }
    return Optional.ofNullable(said.value()).map(String::valueOf).filter(text -> !text.isEmpty());
  }
}
