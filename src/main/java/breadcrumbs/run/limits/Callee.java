package breadcrumbs.run.limits;

import breadcrumbs.exercise.Aspects;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Outcome;
import java.util.List;

/** A learner's function as a check sees it, in this JVM or in another. */
public interface Callee {
  /**
   * One call to make, the steps that it may take, and what its answer is made of.
   *
   * @param stepsInAll what this call and those before it in its list may take together
   * @param echoes whether what is read shows among what is printed, which works only in this JVM
   */
  record Call(Input input, long steps, Aspects aspects, long stepsInAll, boolean echoes) {
    public Call(Input input, long steps, Aspects aspects, long stepsInAll) {
      this(input, steps, aspects, stepsInAll, false);
    }

    public Call(Input input, long steps, Aspects aspects) {
      this(input, steps, aspects, Long.MAX_VALUE);
    }

    /** A call whose answer is what it returns. */
    public Call(Input input, long steps) {
      this(input, steps, Aspects.RETURNED);
    }

    public Call echoing() {
      return new Call(input, steps, aspects, stepsInAll, true);
    }
  }

  /** Makes each call in turn, stopping after one that runs away. */
  List<Outcome> call(List<Call> calls);

  default Outcome callOnce(Call call) {
    return call(List.of(call)).get(0);
  }
}
