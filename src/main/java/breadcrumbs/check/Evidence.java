package breadcrumbs.check;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** Every call that a check made, in order, and the smallest that failed. */
record Evidence(List<Trial> trials, Trial failure) {

  /** Whether a model of a mistake predicts every answer, right and wrong. */
  boolean matches(Function<int[], Object> model) {
    return failure.gave(model.apply(failure.input()))
        && all(trial -> trial.gave(model.apply(trial.input())));
  }

  boolean all(Predicate<Trial> test) {
    return trials.stream().allMatch(test);
  }

  /** Whether the same call gave two different answers. */
  boolean changedItsAnswer() {
    Map<String, Object> firstAnswers = new HashMap<>();
    for (Trial trial : trials) {
      if (trial.returned()) {
        Object first =
            firstAnswers.putIfAbsent(Arrays.toString(trial.input()), trial.outcome().value());
        if (first != null && !trial.gave(first)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Whether the calls that did finish were already costly, so that slowness explains a limit. */
  boolean wasSlowingDown(long stepLimit) {
    long mostSteps =
        trials.stream()
            .filter(Trial::returned)
            .mapToLong(trial -> trial.outcome().steps())
            .max()
            .orElse(0);
    long nanos = trials.stream().mapToLong(trial -> trial.outcome().nanos()).sum();
    return mostSteps > stepLimit / 50
        || stepsForEachPointWereSoaring()
        || (failure.ending() == Subject.Ending.OUT_OF_TIME
            && !failure.outcome().hoarded()
            && nanos > 200_000_000);
  }

  /** This shows from small ages on, so it holds at whichever age a machine runs out of time. */
  private boolean stepsForEachPointWereSoaring() {
    double[] each =
        trials.stream()
            .filter(trial -> trial.passed() && !trial.points().isEmpty())
            .mapToDouble(trial -> (double) trial.outcome().steps() / trial.points().size())
            .toArray();
    return each.length > 0
        && each[each.length - 1] > 10 * Math.max(1, Arrays.stream(each).min().orElseThrow());
  }
}
