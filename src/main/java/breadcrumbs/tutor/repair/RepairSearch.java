package breadcrumbs.tutor.repair;

import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Trial;
import breadcrumbs.tutor.rules.Edit;
import breadcrumbs.tutor.rules.Rule;
import breadcrumbs.tutor.rules.TypedCode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Looks for edits that make failing code right: likely ones, then all, then several together. */
public final class RepairSearch {
  private static final int FIRST_TEXT = 9_000;
  private static final int SECOND_TEXT = 20_000;
  private static final int LAST_TEXT = 50_000;
  private static final int TEXT_ROUND_AN_EDIT = 20;
  private static final int MAX_WITHOUT_A_SLOT = 3;
  private static final int BATCH = 100;
  private static final long STEPS_FOR_A_BATCH = 5_000_000;
  private static final int PAIRED = 45;
  private static final int FIRST_HALVES = 4;
  private static final int SECOND_HALVES = 500;
  private static final double LEAST_GAIN = 0.2;

  /** The search goes on while an untried edit has this part of the best repair's weight. */
  private static final double RIVAL = 0.25;

  private static final double LIKELIEST_GUESS = 0.6;

  /** Guesses are so many that they would crowd out every long edit, such as a move. */
  private static final double GUESSES_OVERRATED = 4;

  /** The weight from which the code that an edit replaces is hardly ever meant. */
  private static final double PLAIN_TRAP = 100;

  /** A repair is not worth confirming beside one that is so many times as likely. */
  private static final double OUTWEIGHED = 20;

  private static final Comparator<Repair> MOST_PROMISING_FIRST =
      Comparator.comparingDouble(repair -> -Math.pow(repair.gain(), 2) * repair.weight());

  /**
   * The calls that an edit meets in turn. It goes on only while it shows promise.
   *
   * @param harmless cheap ones that pass, which come first if the failing ones are dear
   * @param failing a few, of which it must mend one
   * @param sample those on which it is scored
   * @param before the code's {@link Nearness} on each of those, as it stands
   * @param rest the others that a whole repair must pass
   */
  public record Hurdles(
      List<Input> harmless,
      List<Input> failing,
      List<Input> sample,
      Map<Input, Double> before,
      List<Input> rest) {}

  private final Slots slots;
  private final String function;
  private final MutantRunner runner;
  private final Hurdles hurdles;
  private final List<Repair> found = new ArrayList<>();
  private final Set<Set<Edit>> tried = new HashSet<>();

  public RepairSearch(Slots slots, String function, MutantRunner runner, Hurdles hurdles) {
    this.slots = slots;
    this.function = function;
    this.runner = runner;
    this.hurdles = hurdles;
  }

  /**
   * Whole repairs and partial ones.
   *
   * @param editsBy the edits that some of the rules offer, the likeliest first
   */
  public List<Repair> by(List<Rule<?>> rules, Function<List<Rule<?>>, List<Edit>> editsBy) {
    List<Edit> slips = editsBy.apply(rules.stream().filter(rule -> !rule.guesses()).toList());
    if (slips.isEmpty()) {
      return found;
    }
    List<Edit> likely = within(FIRST_TEXT, slips);
    Mutants mutants = Mutants.of(slots, function, likely);
    tryOut(mutants, singles(mutants.edits()), hurdles.failing());
    likely.stream()
        .filter(edit -> slots.holding(edit) < 0)
        .limit(MAX_WITHOUT_A_SLOT)
        .forEach(this::tryAlone);
    double next = likely.size() < slips.size() ? slips.get(likely.size()).weight() : 0;
    if (RIVAL * bestWhole() < Math.max(next, LIKELIEST_GUESS)) {
      List<Edit> others = new ArrayList<>(editsBy.apply(rules));
      others.removeAll(likely);
      mutants = withMore(mutants, others, SECOND_TEXT);
      mutants = bestWhole() == 0 ? withMore(mutants, others, LAST_TEXT) : mutants;
    }
    if (bestWhole() == 0) {
      helpfulTogether().ifPresent(this::tryAlone);
    }
    if (bestWhole() == 0) {
      tryOut(mutants, repeated(mutants.edits()), hurdles.failing());
    }
    for (Repair start : mostPromising()) {
      if (bestWhole() == 0) {
        tryOut(
            mutants,
            mutants.edits().stream()
                .limit(SECOND_HALVES)
                .map(edit -> List.of(start.likeliest(), edit))
                .toList(),
            List.of(start.stillFails().orElseThrow()));
      }
    }
    if (bestWhole() == 0) {
      tryOut(
          mutants,
          pairs(mutants.edits().stream().limit(PAIRED).toList()),
          hurdles.failing().subList(0, 1));
    }
    return found;
  }

  /**
   * Takes the most promising of the untried edits, compiles them beside the old, and tries them.
   */
  private Mutants withMore(Mutants old, List<Edit> untried, int text) {
    if (untried.isEmpty() || !runner.hasStepsLeft()) {
      return old;
    }
    List<Edit> more = within(text, promisingFirst(untried));
    untried.removeAll(new HashSet<>(more));
    Mutants all =
        Mutants.of(slots, function, Stream.concat(old.edits().stream(), more.stream()).toList());
    tryOut(all, singles(all.edits()), hurdles.failing());
    return all;
  }

  /** Where an edit has helped, a less likely one may do the rest. */
  private List<Edit> promisingFirst(List<Edit> edits) {
    Map<Integer, Double> gains = new HashMap<>();
    found.forEach(
        repair ->
            gains.merge(slots.holding(repair.likeliest()), Math.max(0, repair.gain()), Math::max));
    IdentityHashMap<Edit, Double> promise = new IdentityHashMap<>();
    edits.forEach(
        edit ->
            promise.put(
                edit,
                edit.weight()
                    / (edit.isAGuess() ? GUESSES_OVERRATED : 1)
                    * (1 + OUTWEIGHED * gains.getOrDefault(slots.holding(edit), 0.0))
                    / length(edit)));
    return edits.stream()
        .sorted(Comparator.<Edit, Double>comparing(promise::get).reversed())
        .toList();
  }

  /** Compiling is most of the cost, and it goes by the length of the text. */
  private List<Edit> within(int text, List<Edit> edits) {
    int count = 0;
    for (int left = text; count < edits.size() && left > 0; count++) {
      left -= length(edits.get(count));
    }
    return edits.subList(0, count);
  }

  private int length(Edit edit) {
    return TEXT_ROUND_AN_EDIT + (int) slots.edited(edit).chars().filter(c -> c != ' ').count();
  }

  private double bestWhole() {
    return found.stream().filter(Repair::isWhole).mapToDouble(Repair::weight).max().orElse(0);
  }

  private static List<List<Edit>> singles(List<Edit> edits) {
    return edits.stream().map(List::of).toList();
  }

  /** The same change wherever it can be made, since code is often copied. */
  private List<List<Edit>> repeated(List<Edit> edits) {
    return List.copyOf(
        edits.stream()
            .collect(
                Collectors.groupingBy(
                    edit -> edit.family(slots.code()), LinkedHashMap::new, Collectors.toList()))
            .values());
  }

  /** The single edits that help most, each at a place of its own. */
  private List<Repair> mostPromising() {
    Set<Integer> places = new HashSet<>();
    return found.stream()
        .filter(repair -> repair.edits().size() == 1 && repair.gain() >= LEAST_GAIN)
        .sorted(MOST_PROMISING_FIRST)
        .filter(repair -> places.add(repair.likeliest().at()))
        .limit(FIRST_HALVES)
        .toList();
  }

  private static List<List<Edit>> pairs(List<Edit> edits) {
    return IntStream.range(0, edits.size())
        .boxed()
        .flatMap(
            last -> edits.subList(0, last).stream().map(first -> List.of(first, edits.get(last))))
        .toList();
  }

  /** One slip that was made several times, as one edit, if mending any of them helps. */
  private Optional<Edit> helpfulTogether() {
    List<Edit> helpful =
        found.stream()
            .filter(it -> it.edits().size() == 1 && it.gain() > 0 && !it.breaks())
            .sorted(MOST_PROMISING_FIRST)
            .map(Repair::likeliest)
            .filter(edit -> !edit.isAGuess())
            .toList();
    List<Edit> apart = new ArrayList<>();
    for (Edit edit : helpful) {
      if (edit.rule().equals(helpful.get(0).rule())
          && apart.stream().allMatch(it -> it.end() < edit.start() || edit.end() < it.start())) {
        apart.add(edit);
      }
    }
    return apart.stream()
        .sorted(Comparator.comparingInt(Edit::start))
        .reduce((one, later) -> one.with(later, slots.code()))
        .filter(unused -> apart.size() > 1);
  }

  /**
   * An edit to a declaration, or to several statements, cannot be switched, so it gets a copy of
   * its own.
   */
  private void tryAlone(Edit edit) {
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

  private void tryOut(Mutants mutants, List<List<Edit>> wanted, List<Input> screen) {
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
    return trial.passed() || Nearness.of(trial) > before(trial.input()) + LEAST_GAIN / 2;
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
        repair.weight() >= PLAIN_TRAP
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
