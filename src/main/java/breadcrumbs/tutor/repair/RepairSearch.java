package breadcrumbs.tutor.repair;

import breadcrumbs.exercise.Input;
import breadcrumbs.tutor.rules.Edit;
import breadcrumbs.tutor.rules.Rule;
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

/**
 * Looks for edits that make failing code right: likely ones, then guesses, then several together.
 */
public final class RepairSearch {
  private static final int FIRST_TEXT = 9_000;
  private static final int ALL_TEXT = 65_000;
  private static final int TEXT_ROUND_AN_EDIT = 20;
  private static final int MAX_WITHOUT_A_SLOT = 3;
  private static final int PAIRED = 45;
  private static final int FIRST_HALVES = 4;
  private static final int SECOND_HALVES = 500;
  private static final double LEAST_GAIN = 0.2;

  /** The search goes on while an untried edit has this part of the best repair's weight. */
  private static final double RIVAL = 0.25;

  /** How many times as promising an edit is where another has mended every call that it met. */
  private static final double NEAR_A_GAIN = 20;

  /** Guesses are so many that they would crowd out every long edit, such as a move. */
  private static final double GUESSES_OVERRATED = 4;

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
  private final Screening screening;

  public RepairSearch(Slots slots, String function, MutantRunner runner, Hurdles hurdles) {
    this.slots = slots;
    this.function = function;
    this.runner = runner;
    this.hurdles = hurdles;
    this.screening = new Screening(slots, function, runner, hurdles);
  }

  /**
   * Whole repairs and partial ones.
   *
   * @param editsBy the edits that some of the rules offer, the likeliest first
   */
  public List<Repair> by(List<Rule<?>> rules, Function<List<Rule<?>>, List<Edit>> editsBy) {
    List<Rule<?>> guessing = rules.stream().filter(Rule::guesses).toList();
    List<Edit> slips = editsBy.apply(rules.stream().filter(rule -> !rule.guesses()).toList());
    if (slips.isEmpty()) {
      return List.of();
    }
    List<Edit> likely = within(FIRST_TEXT, slips);
    List<Edit> unlikely = slips.subList(likely.size(), slips.size());
    Mutants mutants = tryEach(likely);
    likely.stream()
        .filter(edit -> slots.holding(edit) < 0)
        .limit(MAX_WITHOUT_A_SLOT)
        .forEach(screening::tryAlone);
    // One slip that was made twice is likelier than any guess, and so comes before those.
    tryRepeated(mutants);
    boolean mayHaveARival =
        Stream.concat(unlikely.stream().map(Edit::weight), guessing.stream().map(Rule::weight))
            .anyMatch(weight -> weight > RIVAL * screening.bestWhole());
    if (mayHaveARival && runner.hasStepsLeft()) {
      List<Edit> others =
          Edit.distinct(Stream.concat(slips.stream(), editsBy.apply(guessing).stream()))
              .skip(likely.size())
              .toList();
      List<Edit> all = new ArrayList<>(mutants.edits());
      all.addAll(within(ALL_TEXT, promisingFirst(others)));
      mutants = tryEach(all);
    }
    tryRepeated(mutants);
    for (Repair start : mostPromising()) {
      if (screening.bestWhole() == 0) {
        screening.tryOut(
            mutants,
            mutants.edits().stream()
                .limit(SECOND_HALVES)
                .map(edit -> List.of(start.likeliest(), edit))
                .toList(),
            List.of(start.stillFails().orElseThrow()));
      }
    }
    if (screening.bestWhole() == 0) {
      screening.tryOut(
          mutants,
          pairs(mutants.edits().stream().limit(PAIRED).toList()),
          hurdles.failing().subList(0, 1));
    }
    return screening.found();
  }

  /** Of edits that mend the code together, those that it cannot do without. */
  public List<Edit> neededOf(List<Edit> edits) {
    return mend(edits) ? fewest(edits, this::mend) : List.of();
  }

  private static List<Edit> fewest(List<Edit> edits, Predicate<List<Edit>> mends) {
    List<Edit> needed = edits;
    for (int at = edits.size() - 1; at >= 0; at--) {
      List<Edit> fewer = new ArrayList<>(needed);
      fewer.remove(at);
      needed = mends.test(fewer) ? fewer : needed;
    }
    return needed;
  }

  private boolean mend(List<Edit> edits) {
    Screening alone = new Screening(slots, function, runner, hurdles);
    runner.allowALastLook();
    edits.stream().reduce((one, later) -> one.with(later, slots.code())).ifPresent(alone::tryAlone);
    return alone.bestWhole() > 0;
  }

  /** Where an edit has helped, a less likely one may do the rest. */
  private List<Edit> promisingFirst(List<Edit> edits) {
    Map<Integer, Double> gains = new HashMap<>();
    screening
        .found()
        .forEach(
            repair ->
                gains.merge(
                    slots.holding(repair.likeliest()), Math.max(0, repair.gain()), Math::max));
    IdentityHashMap<Edit, Double> promise = new IdentityHashMap<>();
    edits.forEach(
        edit ->
            promise.put(
                edit,
                edit.weight()
                    / (edit.isAGuess() ? GUESSES_OVERRATED : 1)
                    * (1 + NEAR_A_GAIN * gains.getOrDefault(slots.holding(edit), 0.0))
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

  private Mutants tryEach(List<Edit> edits) {
    Mutants mutants = Mutants.of(slots, function, edits);
    screening.tryOut(mutants, mutants.edits().stream().map(List::of).toList(), hurdles.failing());
    return mutants;
  }

  /** The same change wherever it can be made, since code is often copied. */
  private void tryRepeated(Mutants mutants) {
    if (screening.bestWhole() == 0) {
      helpfulTogether().ifPresent(screening::tryAlone);
    }
    if (screening.bestWhole() == 0) {
      Map<List<Object>, List<Edit>> families =
          mutants.edits().stream()
              .collect(
                  Collectors.groupingBy(
                      edit -> edit.family(slots.code()), LinkedHashMap::new, Collectors.toList()));
      screening.tryOut(mutants, List.copyOf(families.values()), hurdles.failing());
      // Some of a family may do neither harm nor good, and must not be blamed.
      screening.found().stream()
          .filter(it -> it.isWhole() && it.edits().size() > 2)
          .forEach(it -> fewest(it.edits(), fewer -> screening.mends(mutants, fewer)));
    }
  }

  /** The single edits that help most, each at a place of its own. */
  private List<Repair> mostPromising() {
    Set<Integer> places = new HashSet<>();
    return screening.found().stream()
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
        screening.found().stream()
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
}
