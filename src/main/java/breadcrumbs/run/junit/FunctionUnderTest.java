package breadcrumbs.run.junit;

import breadcrumbs.exercise.value.Thaw;
import breadcrumbs.exercise.value.Values;
import breadcrumbs.run.limits.LimitedCallee;
import breadcrumbs.run.limits.StepLimit;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The function that a learner's tests get in place of their own, and the limits of a run of tests.
 * {@link FunctionReplacer} sends the calls here. There is one swap for the JVM.
 */
public final class FunctionUnderTest {
  /** The steps that all the tests of a class may take together. */
  public static final long RUN_STEPS = 100_000_000;

  /** The steps that one call of the function may take. */
  public static final long CALL_STEPS = 15_000_000;

  /** How often one run may call a function that is in the same JVM. */
  public static final int NEAR_CALLS = 100_000;

  /** The same for the marker's function, where each call is a round trip. */
  public static final int FAR_CALLS = 2_000;

  private static final AtomicInteger CALLS = new AtomicInteger();

  private static final ClassValue<Map<String, Type>> RESULTS =
      new ClassValue<>() {
        @Override
        protected Map<String, Type> computeValue(Class<?> owner) {
          return Stream.of(owner.getDeclaredMethods())
              .collect(
                  Collectors.toMap(
                      FunctionUnderTest::nameAndDescriptor, Method::getGenericReturnType));
        }
      };

  private static volatile LimitedCallee.Body function;
  private static volatile int maxCalls;
  private static volatile Thread tester;

  private FunctionUnderTest() {}

  private static String nameAndDescriptor(Method method) {
    return method.getName()
        + MethodType.methodType(method.getReturnType(), method.getParameterTypes())
            .descriptorString();
  }

  /** Calls go to this function from now on, so many in each run. */
  public static void put(LimitedCallee.Body body, int calls) {
    maxCalls = calls;
    function = body;
  }

  /** Gives this thread the steps and calls of a whole run. */
  static void renewLimits() {
    CALLS.set(0);
    tester = Thread.currentThread();
    StepLimit.allow(RUN_STEPS);
  }

  /**
   * Stands in for the body of the learner's method, and answers in the learner's own types.
   *
   * @param method its name and descriptor
   */
  public static Object call(Class<?> owner, String method, Object[] arguments) throws Throwable {
    return new Thaw(List.of())
        .into(RESULTS.get(owner).get(method), Values.thaw(answerTo(arguments)));
  }

  private static Object answerTo(Object[] arguments) throws Throwable {
    if (CALLS.incrementAndGet() > maxCalls) {
      // An Error, so that a loop with catch (Exception e) ends too.
      throw new Error(
          String.format(
              Locale.ROOT,
              "The tests may call the function %,d times in all. Try fewer inputs.",
              maxCalls));
    }
    if (!Thread.currentThread().equals(tester)) {
      return function.apply(arguments);
    }
    long before = StepLimit.steps();
    StepLimit.allow(CALL_STEPS);
    try {
      return function.apply(arguments);
    } finally {
      long used = StepLimit.steps();
      StepLimit.allow(RUN_STEPS);
      StepLimit.charge(before + used);
    }
  }
}
