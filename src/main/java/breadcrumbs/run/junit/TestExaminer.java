package breadcrumbs.run.junit;

import breadcrumbs.exercise.Implementations;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.value.Spoiler;
import breadcrumbs.run.junit.TestRun.Status;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/**
 * Runs a learner's tests on the right function and on wrong ones. The check and the marker both
 * come here.
 *
 * <p>The tests are never told which function they have, and the runs come in an order that nobody
 * can know. So only tests that look at the answers pass on every right run and fail on every run of
 * a wrong one, and for such tests the order changes nothing.
 */
public final class TestExaminer {
  private static final int RIGHT_RUNS = 12;
  private static final int WRONG_RUNS = 4;

  /** Where the tests run. */
  public interface Bench {
    /** Runs the class up to its first failure, with this function in place of the learner's. */
    TestRun run(Function<Input, Object> function);
  }

  /**
   * What was found.
   *
   * @param onTheRight a run on the right function: one that failed, if any did
   * @param calls how often the first run called the function
   * @param isUnsteady whether the tests both passed and failed on the right function
   * @param escaped the wrong functions that were not caught
   */
  public record Result(
      TestRun onTheRight, int calls, boolean isUnsteady, List<Implementations.Wrong> escaped) {}

  private TestExaminer() {}

  /** Nothing is caught unless the tests pass on the right function. */
  public static Result examine(Implementations implementations, Bench bench) {
    AtomicInteger calls = new AtomicInteger();
    TestRun first =
        bench.run(
            input -> {
              calls.incrementAndGet();
              return implementations.right().apply(input);
            });
    if (first.failure().isPresent() || calls.get() == 0) {
      return new Result(first, calls.get(), false, implementations.wrong());
    }
    Set<Implementations.Wrong> escaped = new HashSet<>();
    Set<Implementations.Wrong> onlyBroke = new HashSet<>();
    for (Optional<Implementations.Wrong> turn : shuffledTurns(implementations)) {
      if (turn.isEmpty()) {
        TestRun again = bench.run(implementations.right());
        if (again.failure().isPresent()) {
          return new Result(again, calls.get(), true, implementations.wrong());
        }
      } else if (!escaped.contains(turn.get())) {
        TestRun run = bench.run(turn.get().function());
        if (run.failure().isEmpty()) {
          escaped.add(turn.get());
        } else if (run.count(Status.FAILED) == 0) {
          onlyBroke.add(turn.get());
        }
      }
    }
    onlyBroke.removeAll(escaped);
    // Merely calling a function that throws or never ends is not testing it.
    if (!onlyBroke.isEmpty()
        && onlyBroke.size() + escaped.size() == implementations.wrong().size()
        && bench.run(implementations.right().andThen(Spoiler::spoilt)).count(Status.FAILED) == 0) {
      escaped.addAll(onlyBroke);
    }
    return new Result(
        first,
        calls.get(),
        false,
        implementations.wrong().stream().filter(escaped::contains).toList());
  }

  /** An empty turn is the right function's. */
  private static List<Optional<Implementations.Wrong>> shuffledTurns(
      Implementations implementations) {
    List<Optional<Implementations.Wrong>> turns =
        new ArrayList<>(Collections.nCopies(RIGHT_RUNS, Optional.empty()));
    implementations
        .wrong()
        .forEach(each -> turns.addAll(Collections.nCopies(WRONG_RUNS, Optional.of(each))));
    Collections.shuffle(turns);
    return turns;
  }
}
