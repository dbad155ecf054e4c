package breadcrumbs.tutor.repair;

import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Trial;
import breadcrumbs.tutor.rules.Edit;
import breadcrumbs.tutor.rules.TypedCode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Runs edited versions of a function over the hurdles, and keeps those that help. */
final class Screening {
  /** A call that comes so much nearer to the answer has got better. */
  private static final double NEARER = 0.1;

  private static final int BATCH = 100;
  private static final long STEPS_FOR_A_BATCH = 5_000_000;

  /** A repair is not worth confirming beside one that is so many times as likely. */
  private static final double OUTWEIGHED = 20;

  private final List<Repair> found = new ArrayList<>();
  private final Slots slots;
  private final String function;
  private final MutantRunner runner;
  private final RepairSearch.Hurdles hurdles;
  private final Set<Set<Edit>> tried = new HashSet<>();

  Screening(Slots slots, String function, MutantRunner runner, RepairSearch.Hurdles hurdles) {
    this.slots = slots;
    this.function = function;
    this.runner = runner;
    this.hurdles = hurdles;
  }

  List<Repair> found() {
    return List.copyOf(found);
  }

  /** The weight of the likeliest repair that passes everything, or 0. */
  double bestWhole() {
    return found.stream().filter(Repair::isWhole).mapToDouble(Repair::weight).max().orElse(0);
  }

  /**
   * An edit to a declaration, or to several statements, cannot be switched, so it gets a copy of
   * its own.
   */
  void tryAlone(Edit edit) {
    String text = slots.code().text();
    TypedCode edited = new TypedCode(edit.madeIn(text, 0, text.length()), position -> false);
    if (edited.compiles()) {
      int before = found.size();
      tryOut(
          Mutants.of(new Slots(edited), function, List.of()),
          List.of(List.of()),
          hurdles.failing());
      tried.remove(Set.of());
      found
          .subList(before, found.size())
          .replaceAll(it -> new Repair(List.of(edit), it.gain(), it.breaks(), it.stillFails()));
    }
  }

  /** If so, no repair is kept that has these edits and more. */
  boolean mends(Mutants mutants, List<Edit> version) {
    tryOut(mutants, List.of(version), hurdles.failing());
    return found.stream().anyMatch(it -> it.isWhole() && it.edits().equals(version))
        && found.removeIf(
            it -> it.edits().size() > version.size() && it.edits().containsAll(version));
  }

  void tryOut(Mutants mutants, List<List<Edit>> wanted, List<Input> screen) {
    List<List<Edit>> versions =
        wanted.stream()
            .filter(version -> mutants.allows(version) && tried.add(Set.copyOf(version)))
            .toList();
    // The likeliest must get over every hurdle before the others have spent the budget.
    long dearest = screen.stream().mapToLong(runner::stepLimit).max().orElse(1);
    int batch = (int) Math.min(BATCH, 1 + STEPS_FOR_A_BATCH / dearest);
    for (int from = 0; from < versions.size(); from += batch) {
      List<List<Edit>> alive = versions.subList(from, Math.min(versions.size(), from + batch));
      alive =
          keep(
              mutants,
              alive,
              hurdles.harmless(),
              trials -> firstNotPassed(hurdles.harmless(), trials).isEmpty());
      alive = screened(mutants, alive, screen);
      runner
          .runEach(mutants, alive, hurdles.sample())
          .forEach((version, trials) -> found.add(score(mutants, version, trials)));
    }
  }

  /**
   * Those that do better on one of the calls. A guess, or one that runs away, gets only the first.
   */
  private List<List<Edit>> screened(
      Mutants mutants, List<List<Edit>> versions, List<Input> screen) {
    Predicate<Trial> helps = screen.size() == 1 ? Trial::passed : this::isBetter;
    List<List<Edit>> better = new ArrayList<>();
    List<List<Edit>> undecided = new ArrayList<>();
    runner
        .runEach(mutants, versions, screen.subList(0, Math.min(1, screen.size())))
        .forEach(
            (version, trials) -> {
              if (trials.stream().anyMatch(helps)) {
                better.add(version);
              } else if (trials.stream().noneMatch(MutantRunner::ranAway)
                  && version.stream().noneMatch(Edit::isAGuess)) {
                undecided.add(version);
              }
            });
    better.addAll(
        keep(
            mutants,
            undecided,
            screen.stream().skip(1).toList(),
            trials -> trials.stream().anyMatch(helps)));
    return better;
  }

  private List<List<Edit>> keep(
      Mutants mutants, List<List<Edit>> versions, List<Input> inputs, Predicate<List<Trial>> test) {
    Map<List<Edit>, List<Trial>> trials = runner.runEach(mutants, versions, inputs);
    return versions.stream().filter(version -> test.test(trials.get(version))).toList();
  }

  private boolean isBetter(Trial trial) {
    return trial.passed() || Nearness.of(trial) > before(trial.input()) + NEARER;
  }

  private double before(Input input) {
    return hurdles.before().getOrDefault(input, 0.0);
  }

  private Repair score(Mutants mutants, List<Edit> version, List<Trial> trials) {
    double before = hurdles.sample().stream().mapToDouble(this::before).sum();
    double gain =
        (trials.stream().mapToDouble(Nearness::of).sum() - before)
            / (hurdles.sample().size() - before);
    boolean breaks = trials.stream().anyMatch(it -> !it.passed() && before(it.input()) == 1);
    Repair repair = new Repair(version, gain, breaks, firstNotPassed(hurdles.sample(), trials));
    if (!repair.isWhole() || hurdles.rest().isEmpty() || isKnownToMend(repair)) {
      return repair;
    }
    boolean matters = repair.weight() * OUTWEIGHED > bestWhole();
    List<Trial> further = matters ? runner.run(mutants, version, hurdles.rest()) : List.of();
    // Code that is slow as well as wrong stays slow once it is mended.
    boolean isOnlySlow =
        repair.weight() >= Edit.PLAIN_TRAP
            && further.stream().allMatch(it -> it.passed() || MutantRunner.ranAway(it));
    return isOnlySlow && matters
        ? repair
        : new Repair(version, gain, false, firstNotPassed(hurdles.rest(), further));
  }

  /** Whether a likelier repair of the same statement has passed every input. */
  private boolean isKnownToMend(Repair repair) {
    return !repair.edits().isEmpty()
        && found.stream()
            .anyMatch(
                it ->
                    it.isWhole()
                        && it.weight() >= repair.weight()
                        && slots.holding(it.likeliest()) == slots.holding(repair.likeliest()));
  }

  private static Optional<Input> firstNotPassed(List<Input> inputs, List<Trial> trials) {
    return inputs.stream().skip(trials.stream().takeWhile(Trial::passed).count()).findFirst();
  }
}
