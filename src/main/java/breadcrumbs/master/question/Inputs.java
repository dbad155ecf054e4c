package breadcrumbs.master.question;

import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Outcome;
import breadcrumbs.exercise.value.ValueText;
import breadcrumbs.run.CompiledProgram;
import breadcrumbs.run.limits.Callee;
import breadcrumbs.run.limits.LimitedCallee;
import breadcrumbs.source.Program;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** Makes a question's inputs from its examples and makers. */
record Inputs(QuestionSpec spec, DeclaredMethod method, Program program) {
  private static final int SECONDS = 60;
  private static final long VISIBLE_SEED = 0x6578616d706c65L;

  /** In the order given. The seed picks the hidden ones, and the visible ones never change. */
  List<QuestionSpec.Fixed> all(long seed) {
    List<QuestionSpec.Fixed> all = new ArrayList<>(spec.fixed);
    for (int i = 0; i < spec.makers.size(); i++) {
      QuestionSpec.Maker maker = spec.makers.get(i);
      // Random's first choices hardly differ between neighbouring seeds, so the seed is stirred.
      long own = new SplittableRandom(maker.isVisible() ? VISIBLE_SEED : seed).nextLong();
      long stirred = new SplittableRandom(own + i).nextLong();
      List<Input> made = make(maker, new Random(stirred));
      if (!made.equals(make(maker, new Random(stirred)))) {
        throw MasterFlaw.of(
            "The inputs of %s are not repeatable: the same seed made other ones. A maker must take"
                + " every choice from the Random that it is given, and keep nothing between calls.",
            spec.name());
      }
      made.forEach(
          input -> all.add(new QuestionSpec.Fixed(maker.group(), maker.isVisible(), input)));
    }
    return all;
  }

  private List<Input> make(QuestionSpec.Maker maker, Random random) {
    List<Input> inputs = new ArrayList<>();
    Callee.Call call = new Callee.Call(Input.of(), CompiledProgram.STATEMENT_STEPS);
    for (Outcome made :
        new LimitedCallee(none -> maker.make().apply(random), SECONDS)
            .call(Collections.nCopies(maker.count(), call))) {
      if (!made.returned()) {
        throw MasterFlaw.of(
            "The maker of inputs for %s %s.", spec.name(), MasterFlaw.what(made, program));
      }
      inputs.add(arguments(made.value()));
    }
    return inputs;
  }

  private Input arguments(Object made) {
    if ((method.arity() == 0 || method.isMain()) && made instanceof String typed) {
      return Input.of().typing(typed);
    }
    if (method.arity() == 1) {
      boolean isWrapped =
          (made instanceof Object[] array
                  && array.getClass() == Object[].class
                  && array.length == 1)
              || (made instanceof List<?> list && list.size() == 1 && !takesAListOf(list.get(0)));
      if (!isWrapped) {
        return Input.of(new Object[] {made});
      }
    }
    if (made instanceof List<?> list) {
      return Input.of(list.toArray());
    }
    if (made instanceof Object[] array) {
      return Input.of(array);
    }
    throw MasterFlaw.of(
        "The maker of inputs gave %s, but %s takes %s arguments. Return them as List.of(...).",
        ValueText.brief(made), method.signature(), method.arity());
  }

  /** Whether a list of this one element is the argument itself. */
  private boolean takesAListOf(Object element) {
    String type = method.tree().getParameters().get(0).getType().toString();
    boolean isFlat = type.matches("[\\w.]+<(Integer|Long|Double|Boolean|Character|String|Point)>");
    return type.matches(
            "(java\\.util\\.)?((Array|Linked|Priority)?(List|Queue|Deque)|Stack|Collection|Iterable|Object|[A-Z])(<.*>)?")
        && !(isFlat && element instanceof Collection);
  }
}
