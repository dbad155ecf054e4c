package breadcrumbs.grade.sandbox;

import breadcrumbs.exercise.Outcome;
import breadcrumbs.run.limits.StepLimit;

/** In the child, makes a call of the marker's function end as it did in the marker. */
final class RemoteCall {
  private RemoteCall() {}

  static Object resultOf(Outcome outcome) throws Throwable {
    if (outcome.returned()) {
      return outcome.value();
    }
    if (outcome.ending().ranAway()) {
      throw new StepLimit.Pulled(StepLimit.Reason.STEPS);
    }
    throw exception(outcome);
  }

  /** One of the JDK's is made again, for assertThrows. The master's own classes are not here. */
  private static Throwable exception(Outcome outcome) {
    try {
      return Class.forName(outcome.exception())
          .asSubclass(Throwable.class)
          .getConstructor(String.class)
          .newInstance(outcome.message());
    } catch (ReflectiveOperationException notToBeHad) {
      return new RuntimeException(outcome.message());
    }
  }
}
