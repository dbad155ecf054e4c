package breadcrumbs.tutor.repair;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Outcome;
import breadcrumbs.exercise.Trial;
import breadcrumbs.run.Runner;
import breadcrumbs.run.limits.Callee;
import breadcrumbs.tutor.rules.Edit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Calls versions of a function, and judges them. All its work comes out of one budget, which is
 * counted in steps, so that it gets as far on every machine.
 */
public final class MutantRunner {
  private static final long BUDGET = 20_000_000;
  private static final long LEAST_STEPS = 1_000;
  private static final long FOR_A_CALL = 1_500;
  private static final long FOR_A_JUNIT_TEST = 20_000;
  private static final long FOR_AN_EXCHANGE = 3_000;
  private static final long FOR_A_LOAD = 15_000;

  /** A call that runs away leaves a deep stack or a full heap, which take time to clear. */
  private static final long TO_UNWIND_A_STEP = 2;

  /** An edit may make the copy's variables so many times as dear to set up. */
  private static final long DEARER_SET_UP = 20;

  private static final int CALLS_IN_AN_EXCHANGE = 100;

  /** One call, and how often it ran each slot. */
  public record Traced(Trial trial, List<Integer> visits) {}

  /** One call of the code with these edits on. */
  private record Run(List<Edit> version, Input input) {}

  private final Exercise exercise;
  private final Runner runner;
  private final double stepsForWork;
  private long stepsLeft = BUDGET;
  private long setUpSteps;
  private Mutants loaded;
  private boolean setUpIsEdited;
  private boolean isNew = true;

  /** A call may take a few times so many steps for each that a plain right answer takes. */
  public MutantRunner(Exercise exercise, Runner runner, double stepsForWork) {
    IdentityHashMap<Input, Object> answers = new IdentityHashMap<>();
    this.exercise = exercise.answers(input -> answers.computeIfAbsent(input, exercise::answerTo));
    this.runner = runner;
    this.stepsForWork = stepsForWork;
  }

  public long stepLimit(Input input) {
    return LEAST_STEPS
        + (long) Math.min(BUDGET / 3.0, (8 + 2 * stepsForWork) * exercise.workFor(input));
  }

  /** The calls of one version, which end early if one runs away or the budget is spent. */
  public List<Trial> run(Mutants mutants, List<Edit> version, List<Input> inputs) {
    return runEach(mutants, List.of(version), inputs).get(version);
  }

  /** The same for each version, in order. */
  public Map<List<Edit>, List<Trial>> runEach(
      Mutants mutants, List<List<Edit>> versions, List<Input> inputs) {
    Map<List<Edit>, List<Trial>> trials = new LinkedHashMap<>();
    Deque<Run> waiting = new ArrayDeque<>();
    for (List<Edit> version : versions) {
      trials.put(version, new ArrayList<>());
      inputs.forEach(input -> waiting.add(new Run(version, input)));
    }
    while (!waiting.isEmpty() && stepsLeft > 0) {
      for (Outcome outcome : exchange(mutants, nextBatch(waiting))) {
        Run run = waiting.remove();
        Trial trial = exercise.judge(run.input(), outcome);
        trials.get(run.version()).add(trial);
        stepsLeft -= cost(outcome) + (ranAway(trial) ? TO_UNWIND_A_STEP * outcome.steps() : 0);
        while (outcome.ending().ranAway()
            && !waiting.isEmpty()
            && waiting.peek().version().equals(run.version())) {
          waiting.remove();
        }
      }
    }
    return trials;
  }

  /** As many of these calls as can be made at once, with no edit on. */
  public List<Traced> trace(Mutants mutants, List<Input> inputs) {
    Deque<Run> waiting =
        new ArrayDeque<>(inputs.stream().map(input -> new Run(List.of(), input)).toList());
    List<Trial> trials = run(mutants, List.of(), inputs.subList(0, nextBatch(waiting).size()));
    int[][] visits = noted("visits", int[][].class).orElse(new int[0][]);
    return IntStream.range(0, Math.min(trials.size(), visits.length))
        .mapToObj(i -> new Traced(trials.get(i), IntStream.of(visits[i]).boxed().toList()))
        .toList();
  }

  /** It ends only between two versions. */
  private List<Run> nextBatch(Deque<Run> waiting) {
    List<Run> batch = new ArrayList<>();
    long allowed = 0;
    for (Run run : waiting) {
      boolean isFull = batch.size() >= CALLS_IN_AN_EXCHANGE || allowed > Math.max(0, stepsLeft);
      if (isFull && !run.version().equals(batch.get(batch.size() - 1).version())) {
        break;
      }
      batch.add(run);
      allowed += stepLimit(run.input()) + setUpSteps;
    }
    return batch;
  }

  /** A run of a program, or a test, finds nothing that the one before left. Nor does a version. */
  private boolean[] restarts(Mutants mutants, List<Run> batch) {
    boolean[] restarts = new boolean[batch.size()];
    for (int i = 0; i < restarts.length; i++) {
      Run run = batch.get(i);
      boolean isFirst = i == 0 || !run.version().equals(batch.get(i - 1).version());
      boolean isARun =
          run.input().isTyped()
              || run.input().runsAProgram(exercise.function())
              || exercise.suite().isPresent();
      boolean editsTheSetUp = mutants.editsTheSetUp(run.version());
      restarts[i] =
          mutants.keepsState() ? isFirst || isARun : isFirst && (editsTheSetUp || setUpIsEdited);
      setUpIsEdited = editsTheSetUp;
    }
    return restarts;
  }

  private List<Outcome> exchange(Mutants mutants, List<Run> batch) {
    if (loaded != mutants) {
      runner.clear();
      runner.load(mutants.classes());
      stepsLeft -= FOR_A_LOAD;
      setUpIsEdited = false;
    }
    int[][] plan =
        batch.stream().map(run -> mutants.switchesFor(run.version())).toArray(int[][]::new);
    boolean[] restarts = restarts(mutants, batch);
    Input planning = Input.of(CodeCopy.NAME, mutants.slots().trees().size(), plan, restarts, isNew);
    isNew = false;
    Outcome setUp = ask("plan", planning);
    setUpSteps = Math.max(setUpSteps, setUp.steps());
    stepsLeft -= FOR_AN_EXCHANGE + setUp.steps();
    loaded = setUp.returned() ? mutants : null;
    List<Callee.Call> calls = new ArrayList<>();
    for (Run run : batch) {
      long forTheSetUp =
          mutants.editsTheSetUp(run.version())
              ? DEARER_SET_UP * (LEAST_STEPS + setUpSteps)
              : setUpSteps;
      long steps = stepLimit(run.input()) + (restarts[calls.size()] ? forTheSetUp : 0);
      calls.add(new Callee.Call(run.input(), steps, exercise.aspects()));
    }
    List<Outcome> outcomes =
        setUp.returned() ? CodeCopy.callee(Schema.ENTRY, runner).call(calls) : List.of(setUp);
    setUpIsEdited |= outcomes.size() < calls.size();
    return outcomes;
  }

  /** A {@link Schema} turns a call that runs away into one that throws. */
  static boolean ranAway(Trial trial) {
    return trial.outcome().threw(Error.class);
  }

  /** Memory and time that run out are not in the count of steps. */
  private long cost(Outcome outcome) {
    boolean isUncounted =
        outcome.ending().hitALimit() && outcome.ending() != Outcome.Ending.OUT_OF_STEPS;
    return isUncounted
        ? BUDGET / 3
        : (exercise.suite().isPresent() ? FOR_A_JUNIT_TEST : FOR_A_CALL) + outcome.steps();
  }

  private Outcome ask(String method, Input input) {
    return runner
        .callee(new Runner.Target(List.of(Switches.class.getName()), method, false))
        .callOnce(new Callee.Call(input, BUDGET / 3));
  }

  /** What one of {@link Switches}'s methods says of the last run, unless that run lost its JVM. */
  public <T> Optional<T> noted(String method, Class<T> type) {
    return Optional.ofNullable(ask(method, Input.of()).value())
        .filter(type::isInstance)
        .map(type::cast);
  }

  /** Gives the whole budget again. */
  public void renew() {
    stepsLeft = BUDGET;
  }

  /** Lets a last few calls be made, to put a finding into words. */
  public void allowALastLook() {
    stepsLeft = Math.max(stepsLeft, BUDGET / 10);
  }

  boolean hasStepsLeft() {
    return stepsLeft > 0;
  }
}
