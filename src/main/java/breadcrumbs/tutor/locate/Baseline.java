package breadcrumbs.tutor.locate;

import breadcrumbs.exercise.Evidence;
import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Trial;
import breadcrumbs.run.Examiner;
import breadcrumbs.tutor.repair.MutantRunner;
import breadcrumbs.tutor.repair.MutantRunner.Traced;
import breadcrumbs.tutor.repair.Mutants;
import breadcrumbs.tutor.repair.Nearness;
import breadcrumbs.tutor.repair.RepairSearch;
import breadcrumbs.tutor.repair.Slots;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How the copy does as it stands, on a sample of the inputs, and which slots each call runs. */
final class Baseline {
  /** Inputs with more work than this are too slow to try on an edit. */
  static final long MOST_WORK = 300_000;

  private static final long CHEAP = 2_000;
  private static final int SAMPLE = 18;
  private static final long SAMPLE_WORK = 180_000;
  private static final int CONFIRMING = 150;
  private static final long CONFIRMING_WORK = 1_200_000;
  private static final int EARLIER_CALLS = 4;
  private static final int SCREENED = 3;

  final Mutants unedited;
  final Input target;
  final List<Traced> calls = new ArrayList<>();
  final boolean keepsState;

  private final Exercise exercise;
  private final MutantRunner runner;
  private final List<Input> inputs;
  private final List<Input> leadUp;

  /** The target is the call that a repair must mend. */
  Baseline(
      FaultLocator locator, Slots slots, MutantRunner runner, Evidence evidence, Input target) {
    this.unedited = Mutants.of(slots, locator.function(), List.of());
    this.exercise = locator.exercise();
    this.runner = runner;
    this.target = target;
    this.inputs =
        exercise.inputs(locator.seed()).stream()
            .filter(input -> exercise.workFor(input) <= MOST_WORK)
            .toList();
    List<Input> earlier =
        evidence.trials().stream()
            .map(Trial::input)
            .takeWhile(input -> !input.equals(target))
            .toList();
    this.leadUp =
        Stream.concat(spread(earlier, EARLIER_CALLS).stream(), Stream.of(target, target)).toList();
    this.keepsState =
        !slots.code().lastingVariables().isEmpty()
            && (evidence.changedItsAnswer() || dependsOnEarlierCalls());
    long cheapWork = Math.max(CHEAP, inputs.stream().mapToLong(exercise::workFor).min().orElse(0));
    List<Input> cheap =
        inputs.stream().filter(input -> exercise.workFor(input) <= cheapWork).toList();
    List<Input> failed =
        evidence.trials().stream()
            .filter(trial -> !trial.passed())
            .map(Trial::input)
            .filter(input -> exercise.workFor(input) <= cheapWork)
            .toList();
    call(
        Stream.of(
                List.of(target),
                affordable(failed, SAMPLE / 3, SAMPLE_WORK),
                affordable(cheap, SAMPLE, SAMPLE_WORK))
            .flatMap(List::stream)
            .distinct()
            .toList());
  }

  private void call(List<Input> sample) {
    while (calls.size() < sample.size()) {
      List<Traced> more = runner.trace(unedited, sample.subList(calls.size(), sample.size()));
      if (!calls.addAll(more)) {
        return;
      }
    }
  }

  private boolean dependsOnEarlierCalls() {
    List<Trial> alone = runner.run(unedited, List.of(), List.of(target));
    List<Trial> after = runner.run(unedited, List.of(), leadUp);
    return !alone.isEmpty()
        && (alone.get(0).passed()
            || (after.size() == leadUp.size()
                && !alone.get(0).agreesWith(after.get(after.size() - 1))));
  }

  /** Whether the copy fails as the learner's code did. If not, it says nothing about that code. */
  boolean showsTheFailure() {
    return keepsState || (!calls.isEmpty() && !calls.get(0).trial().passed());
  }

  List<Traced> calls(boolean passed) {
    return calls.stream().filter(call -> call.trial().passed() == passed).toList();
  }

  /**
   * Whether a failing call runs a slot. What is in no slot, or sets up a variable, may matter too.
   */
  boolean failuresReach(int slot) {
    return slot < 0
        || unedited.slots().isSetUp(slot)
        || calls.stream().anyMatch(call -> !call.trial().passed() && call.visits().get(slot) > 0);
  }

  /** The same for the call that is shown. */
  boolean targetReaches(int slot) {
    return slot < 0 || unedited.slots().isSetUp(slot) || visitsByTheTarget(slot) > 0;
  }

  int visitsByAll(int slot) {
    return slot < 0 ? 0 : calls.stream().mapToInt(call -> call.visits().get(slot)).sum();
  }

  int visitsByTheTarget(int slot) {
    return calls.isEmpty() ? 0 : calls.get(0).visits().get(slot);
  }

  RepairSearch.Hurdles hurdles() {
    if (keepsState) {
      List<Input> inTurn = Stream.concat(leadUp.stream(), leadUp.stream()).toList();
      return new RepairSearch.Hurdles(
          List.of(), leadUp, inTurn, Map.of(), Examiner.withRepeats(spread(inputs, CONFIRMING)));
    }
    List<Input> sample = inputsOf(calls);
    return new RepairSearch.Hurdles(
        exercise.workFor(target) > CHEAP ? spread(inputsOf(calls(true)), SCREENED) : List.of(),
        spread(inputsOf(calls(false)), exercise.suite().isPresent() ? 1 : SCREENED),
        sample,
        calls.stream().map(Traced::trial).collect(Collectors.toMap(Trial::input, Nearness::of)),
        affordable(inputs, CONFIRMING, CONFIRMING_WORK).stream()
            .filter(input -> !sample.contains(input))
            .toList());
  }

  private static List<Input> inputsOf(List<Traced> calls) {
    return calls.stream().map(call -> call.trial().input()).toList();
  }

  /** The same, but fewer if they would come to more work than this. */
  private List<Input> affordable(List<Input> all, int most, long work) {
    double each = all.stream().mapToLong(exercise::workFor).average().orElse(1);
    return spread(all, (int) Math.min(most, Math.max(1, work / each)));
  }

  /** At most so many, evenly from the first to the last. */
  private static <T> List<T> spread(List<T> all, int most) {
    return all.size() <= most
        ? all
        : IntStream.range(0, most)
            .mapToObj(i -> all.get(i * (all.size() - 1) / Math.max(1, most - 1)))
            .toList();
  }
}
