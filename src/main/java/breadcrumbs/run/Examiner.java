package breadcrumbs.run;

import breadcrumbs.exercise.Evidence;
import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Outcome;
import breadcrumbs.exercise.Outcome.Ending;
import breadcrumbs.exercise.Trial;
import breadcrumbs.exercise.Verdict;
import breadcrumbs.exercise.Verdict.Kind;
import breadcrumbs.exercise.value.Effects;
import breadcrumbs.run.limits.Callee;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Tries one function on an exercise's inputs, and makes a failure as small as it can. The check and
 * the marker both come here, and only counts decide.
 */
public final class Examiner {
  /** From this much work on, an input tests whether a method scales. */
  public static final long LARGE = 10_000;

  private static final long LEAST_STEPS = 20_000_000;
  private static final int TIMES_THE_WORK = 50;
  private static final long LEAST_STEPS_IN_ALL = 1_000_000_000;
  private static final int REPEATS = 10;
  private static final int SHRINK_ROUNDS = 60;
  private static final int FEW_INPUTS = 40;
  private static final long WORK_IN_A_BATCH = 250_000;
  private static final int DEAR = 10;
  private static final int LEAP = 10;
  private static final double MARGIN = 1.4;

  private final Exercise exercise;
  private final Callee callee;
  private final List<Input> inputs;
  private final long spareSteps;
  private final List<Trial> trials = new ArrayList<>();
  private final Set<Input> hopeless = new HashSet<>();
  private long stepsLeft;

  private Examiner(Exercise exercise, Callee callee, long seed) {
    this.exercise = exercise;
    this.callee = callee;
    this.inputs = withRepeats(exercise.inputs(seed));
    // Even the smallest call may build a table that is large enough for the largest.
    long largest = inputs.stream().mapToLong(exercise::workFor).max().orElse(0);
    this.spareSteps = Math.max(LEAST_STEPS, 5 * largest);
    this.stepsLeft =
        LEAST_STEPS_IN_ALL
            + spareSteps
            + TIMES_THE_WORK * inputs.stream().mapToLong(exercise::workFor).sum();
  }

  /** The seed picks the random inputs. */
  public static Verdict examine(Exercise exercise, Callee callee, long seed) {
    return new Examiner(exercise, callee, seed).examine();
  }

  /** The least that a call is allowed, if a plain right answer takes so many steps. */
  public static long stepsFor(long work) {
    return LEAST_STEPS + TIMES_THE_WORK * work;
  }

  /** The first inputs come again at the end, to catch what is kept between calls. */
  public static List<Input> withRepeats(List<Input> inputs) {
    return Stream.concat(inputs.stream(), inputs.stream().limit(REPEATS)).toList();
  }

  private Verdict examine() {
    trials.addAll(tryUntilOneFails(inputs));
    Optional<Trial> failure = firstFailure(trials);
    if (failure.isEmpty()) {
      // A loop that never ends there must not make a pass slow.
      long steps = LARGE + 100 * Math.min(LARGE, mostSteps());
      return new Verdict(
          Kind.PASSED, Optional.empty(), firstFailure(call(exercise.extremes(), input -> steps)));
    }
    if (stepsLeft < 0 && failure.get().ending() == Ending.OUT_OF_STEPS && trials.size() > 1) {
      return outOfStepsInAll(failure.get());
    }
    Evidence evidence = investigate(failure.get());
    return new Verdict(kindOf(evidence.failure()), Optional.of(evidence), Optional.empty());
  }

  private Verdict outOfStepsInAll(Trial last) {
    String why =
        "It used up the steps for the whole question in %d of its %d calls, so the rest were not made."
            .formatted(trials.size(), inputs.size());
    Trial failure = new Trial(last.input(), last.expected(), last.outcome(), false, why);
    return new Verdict(Kind.TOO_SLOW, Optional.of(new Evidence(trials, failure)), Optional.empty());
  }

  private Evidence investigate(Trial failure) {
    if (trials.get(trials.size() - 1).ending().ranAway() || failure.outcome().metAStub()) {
      return new Evidence(trials, failure);
    }
    trials.addAll(call(exercise.probes(), input -> afterAFailure(input)));
    Evidence evidence = new Evidence(trials, failure);
    // Shrinking means nothing when the same call has no fixed answer.
    return evidence.changedItsAnswer() ? evidence : new Evidence(trials, shrink(failure));
  }

  private long afterAFailure(Input input) {
    return TIMES_THE_WORK * exercise.workFor(input) + Math.min(spareSteps, 10 * mostSteps());
  }

  private Trial shrink(Trial failure) {
    Set<Input> tried = trials.stream().map(Trial::input).collect(Collectors.toSet());
    Trial smallest = failure;
    for (int round = 0; round < SHRINK_ROUNDS; round++) {
      Input current = smallest.input();
      List<Input> candidates =
          exercise.smallerThan(current).stream()
              .filter(input -> Input.SMALLEST_FIRST.compare(input, current) < 0 && tried.add(input))
              .sorted(Input.SMALLEST_FIRST)
              .toList();
      Optional<Trial> smaller =
          firstFailure(tryUntilOneFails(candidates))
              .filter(trial -> trial.ending() == failure.ending());
      if (smaller.isEmpty()) {
        break;
      }
      smallest = smaller.get();
    }
    return smallest;
  }

  /** Many small calls go together, which is quicker and gives a known mistake more to match. */
  private List<Trial> tryUntilOneFails(List<Input> all) {
    List<Trial> results = new ArrayList<>();
    for (int start = 0, end; start < all.size(); start = end) {
      long work = exercise.workFor(all.get(start));
      for (end = start + 1; end < all.size() && all.size() > FEW_INPUTS; end++) {
        work += exercise.workFor(all.get(end));
        if (work > WORK_IN_A_BATCH) {
          break;
        }
      }
      all.subList(start, end).stream().filter(in -> isHopeless(results, in)).forEach(hopeless::add);
      List<Trial> batch =
          call(all.subList(start, end), in -> hopeless.contains(in) ? LEAST_STEPS : stepLimit(in));
      results.addAll(batch);
      if (firstFailure(batch).isPresent()) {
        break;
      }
    }
    return results;
  }

  /**
   * Whether the cost for its size is dear and has kept rising, at a rate that takes a far larger
   * input well past its limit. Letting such a call use up all its steps would take a minute.
   */
  private boolean isHopeless(List<Trial> before, Input next) {
    List<Trial> last = before.subList(Math.max(0, before.size() - 3), before.size());
    double[] costs = last.stream().mapToDouble(this::cost).toArray();
    double[] sizes = last.stream().mapToDouble(trial -> exercise.workFor(trial.input())).toArray();
    long size = exercise.workFor(next);
    if (last.size() < 3
        || costs[2] < DEAR
        || size < LEAP * sizes[2]
        || !rises(costs)
        || !rises(sizes)) {
      return false;
    }
    double rate = Math.min(1, Math.log(costs[2] / costs[0]) / Math.log(sizes[2] / sizes[0]));
    return size * costs[2] * Math.pow(size / sizes[2], rate) > MARGIN * stepLimit(next);
  }

  private static boolean rises(double[] three) {
    return three[0] < three[1] && three[1] < three[2];
  }

  private double cost(Trial trial) {
    return (double) trial.outcome().steps() / exercise.workFor(trial.input());
  }

  private long stepLimit(Input input) {
    return spareSteps + TIMES_THE_WORK * exercise.workFor(input);
  }

  private List<Trial> call(List<Input> batch, Function<Input, Long> steps) {
    List<Trial> results = call(exercise, callee, batch, steps, stepsLeft);
    results.forEach(trial -> stepsLeft -= trial.outcome().steps());
    return results;
  }

  /** Makes these calls, each with its own limit, and judges them. */
  public static List<Trial> call(
      Exercise exercise, Callee callee, List<Input> batch, Function<Input, Long> steps) {
    return call(exercise, callee, batch, steps, Long.MAX_VALUE);
  }

  private static List<Trial> call(
      Exercise exercise,
      Callee callee,
      List<Input> batch,
      Function<Input, Long> steps,
      long stepsInAll) {
    List<Trial> results = new ArrayList<>();
    if (!batch.isEmpty()) {
      List<Callee.Call> calls =
          batch.stream()
              .map(in -> new Callee.Call(in, steps.apply(in), exercise.aspects(), stepsInAll))
              .toList();
      callee
          .call(calls)
          .forEach(each -> results.add(exercise.judge(batch.get(results.size()), each)));
    }
    return results;
  }

  private Kind kindOf(Trial failure) {
    Kind kind = Kind.of(failure.outcome());
    boolean large = exercise.workFor(failure.input()) >= LARGE && trials.get(0).passed();
    return switch (kind) {
      case WRONG -> isOfAnotherKind(failure) ? Kind.ODD_VALUE : kind;
      case THREW -> threwRightly(failure) ? Kind.WRONG : kind;
      case OVERFLOWED -> large ? Kind.TOO_DEEP : kind;
      case NEVER_ENDS -> wouldEnd(failure, large) ? Kind.TOO_SLOW : kind;
      default -> kind;
    };
  }

  /** Whether a call that was stopped looks slow rather than endless. */
  private boolean wouldEnd(Trial failure, boolean large) {
    Outcome outcome = failure.outcome();
    // A recursion with no end would have overflowed the stack.
    boolean branches = outcome.wasRecursing() && trials.get(0).passed();
    return hopeless.contains(failure.input())
        || mostSteps() > stepLimit(failure.input()) / TIMES_THE_WORK
        || (large && outcome.ending() == Ending.OUT_OF_TIME)
        || ((large || branches) && costWasSoaring())
        || (branches && wasStartingItselfAgain(outcome));
  }

  private boolean wasStartingItselfAgain(Outcome outcome) {
    List<String> methods = outcome.frames().stream().map(Outcome.Frame::method).toList();
    return Collections.indexOfSubList(methods, List.of("enter", exercise.function())) >= 0;
  }

  private static boolean threwRightly(Trial trial) {
    return trial.outcome().answered()
        && Effects.of(trial.expected())
            .thrown()
            .equals(Effects.of(trial.outcome().value()).thrown());
  }

  private static boolean isOfAnotherKind(Trial trial) {
    Object expected = Effects.of(trial.expected()).returned();
    Object given = Effects.of(trial.outcome().value()).returned();
    return (given == null && expected != null)
        || trial.gaveNoRealPoints()
        || (expected instanceof Set && !(given instanceof Set));
  }

  private long mostSteps() {
    return trials.stream()
        .map(Trial::outcome)
        .filter(Outcome::answered)
        .mapToLong(Outcome::steps)
        .max()
        .orElse(0);
  }

  /** Whether the last right answer took ten times the steps, for its size, of the cheapest. */
  private boolean costWasSoaring() {
    double[] costs = trials.stream().filter(Trial::passed).mapToDouble(this::cost).toArray();
    return costs[costs.length - 1] > 10 * Math.max(0.1, Arrays.stream(costs).min().orElseThrow());
  }

  private static Optional<Trial> firstFailure(List<Trial> results) {
    return results.stream().filter(trial -> !trial.passed()).findFirst();
  }
}
