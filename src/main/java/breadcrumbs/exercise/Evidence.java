package breadcrumbs.exercise;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** Every call that a check made, in order, and the smallest that failed. */
public record Evidence(List<Trial> trials, Trial failure) {

  /** Whether a model of a mistake predicts every answer, right and wrong. */
  public boolean matches(Function<Input, Object> model) {
    return failure.gave(model.apply(failure.input()))
        && all(trial -> trial.gave(model.apply(trial.input())));
  }

  /** Whether every call passes a test. */
  public boolean all(Predicate<Trial> test) {
    return trials.stream().allMatch(test);
  }

  /** Whether the same call gave two different answers, of which one is wrong. */
  public boolean changedItsAnswer() {
    Map<Input, Trial> firstTries = new HashMap<>();
    for (Trial trial : trials) {
      Trial first =
          trial.outcome().answered() ? firstTries.putIfAbsent(trial.input(), trial) : null;
      if (first != null && !trial.agreesWith(first)) {
        return true;
      }
    }
    return false;
  }
}
