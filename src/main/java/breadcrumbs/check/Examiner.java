package breadcrumbs.check;

import breadcrumbs.check.Subject.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** One check of one function: find a failure, make it as small as possible, gather evidence. */
final class Examiner {
  /** The function's time for the whole check. */
  private static final long TOTAL_MILLIS = 6500;

  private static final int SHRINK_ROUNDS = 60;
  static final String SLOWS_DOWN =
      "It slows down on large regions, so the largest ages were left out. If R is a HashSet, try a"
          + " LinkedHashSet: it finds its first point much faster.";

  private final Exercise exercise;
  private final Task task;
  private final Subject subject;
  private final List<Trial> trials = new ArrayList<>();
  private long nanosUsed;

  Examiner(Exercise exercise, Subject subject) {
    this.exercise = exercise;
    this.task = exercise.task();
    this.subject = subject;
  }

  Verdict examine(long seed) {
    boolean finished = true;
    for (List<int[]> batch : task.batches(new Random(seed))) {
      boolean optional = task.isOptional(batch.get(0));
      List<Trial> results =
          optional && task.wouldTakeTooLong(batch.get(0), trials) ? List.of() : run(batch);
      if (optional && results.stream().allMatch(Trial::wasStillRunning)) {
        finished = false;
        break;
      }
      trials.addAll(results);
      Optional<Trial> failure = firstFailure(results);
      if (failure.isPresent()) {
        return new Explainer(exercise, task, investigate(failure.get())).verdict();
      }
    }
    if (trials.get(0).outcome().value() instanceof PointBag bag && !bag.wasSet()) {
      return Verdict.of(
          exercise,
          Verdict.Kind.ODD_VALUE,
          "The points are right, but they are not in a Set. Make the return type Set<Point>.");
    }
    return Verdict.of(exercise, Verdict.Kind.PASSED, finished ? remark() : SLOWS_DOWN);
  }

  private Evidence investigate(Trial failure) {
    if (failure.ending().ranAway()) {
      return new Evidence(trials, failure);
    }
    trials.addAll(run(task.probes()));
    Evidence evidence = new Evidence(trials, failure);
    // Shrinking means nothing when the same call has no fixed answer.
    return evidence.changedItsAnswer() ? evidence : new Evidence(trials, shrink(failure));
  }

  private Trial shrink(Trial failure) {
    Trial smallest = failure;
    for (int round = 0; round < SHRINK_ROUNDS; round++) {
      List<int[]> candidates =
          task.smaller(smallest.input()).stream().sorted(Task.SMALLEST_FIRST).toList();
      int[] current = smallest.input();
      Optional<Trial> smaller =
          firstFailure(run(candidates))
              .filter(trial -> trial.ending() == failure.ending())
              .filter(trial -> Task.SMALLEST_FIRST.compare(trial.input(), current) < 0);
      if (smaller.isEmpty()) {
        break;
      }
      smallest = smaller.get();
    }
    return smallest;
  }

  private String remark() {
    return firstFailure(run(task.extremes())).isEmpty()
        ? ""
        : "For the curious: it gets Integer.MIN_VALUE wrong, which is no fault here. That int has"
            + " no positive twin, so even Math.abs leaves it negative.";
  }

  private List<Trial> run(List<int[]> inputs) {
    if (inputs.isEmpty()) {
      return List.of();
    }
    long millis = Math.min(task.millisLimit(inputs.get(0)), TOTAL_MILLIS - nanosUsed / 1_000_000);
    List<Trial> results = new ArrayList<>();
    for (Outcome outcome : subject.run(inputs, task.stepLimit(), millis)) {
      int[] input = inputs.get(results.size());
      results.add(new Trial(input, task.expected(input), outcome));
      nanosUsed += outcome.nanos();
    }
    return results;
  }

  private static Optional<Trial> firstFailure(List<Trial> results) {
    return results.stream().filter(trial -> !trial.passed()).findFirst();
  }
}
