package breadcrumbs.tutor.locate;

import breadcrumbs.exercise.Evidence;
import breadcrumbs.exercise.Mistake;
import breadcrumbs.exercise.Trial;
import breadcrumbs.exercise.Verdict;
import breadcrumbs.exercise.Verdict.Kind;
import breadcrumbs.source.Line;
import breadcrumbs.tutor.feedback.Blame;
import breadcrumbs.tutor.repair.CodeCopy;
import breadcrumbs.tutor.repair.MutantRunner;
import breadcrumbs.tutor.repair.Repair;
import breadcrumbs.tutor.repair.RepairSearch;
import breadcrumbs.tutor.repair.Slots;
import breadcrumbs.tutor.rules.Edit;
import breadcrumbs.tutor.rules.Rule;
import breadcrumbs.tutor.rules.Rules;
import breadcrumbs.tutor.rules.Solution;
import breadcrumbs.tutor.rules.TypedCode;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Gathers each {@link Clue} from a copy of the failing code, and names the likeliest line. */
final class Investigation {
  /** A failure with more work than this is too slow to try edits on. */
  private static final long LARGEST_FAILURE = 3_500_000;

  /** The cost, beside a plain right answer's, that an edit must bring a slow function down to. */
  private static final int BRISK = 1;

  /** An edit that weighs less, and mends only some calls, says nothing. */
  private static final double LIKELY_SLIP = 2;

  private final FaultLocator locator;
  private final Kind kind;
  private final Trial failure;
  private final CodeCopy copy;
  private final Slots slots;
  private final TypedCode code;
  private final Optional<Blame> place;
  private final MutantRunner runner;
  private final Baseline baseline;
  private final Optional<Solution> solution;
  private final List<Suspect> suspects = new ArrayList<>();

  /** The place is where the failing call stopped, if it did. */
  Investigation(
      FaultLocator locator, Verdict verdict, CodeCopy copy, Slots slots, Optional<Blame> place) {
    Evidence evidence = verdict.evidence().orElseThrow();
    this.locator = locator;
    this.kind = verdict.kind();
    this.failure = evidence.failure();
    this.copy = copy;
    this.slots = slots;
    this.code = slots.code();
    this.place = place;
    this.runner =
        new MutantRunner(
            locator.exercise(),
            locator.runner(),
            kind == Kind.TOO_SLOW ? BRISK : stepsForWork(evidence));
    Trial firstSlow =
        evidence.trials().stream()
            .filter(
                trial ->
                    kind == Kind.TOO_SLOW
                        && trial.outcome().steps() > runner.stepLimit(trial.input()))
            .findFirst()
            .orElse(failure);
    this.baseline = new Baseline(locator, slots, runner, evidence, firstSlow.input());
    this.solution =
        Optional.of(locator.exercise().solution())
            .filter(text -> !text.isEmpty() && !locator.off().contains(Clue.SOLUTION.name()))
            .map(text -> new Solution(text, code));
  }

  private double stepsForWork(Evidence evidence) {
    return evidence.trials().stream()
        .filter(trial -> !trial.ending().ranAway())
        .mapToDouble(
            trial -> (double) trial.outcome().steps() / locator.exercise().workFor(trial.input()))
        .max()
        .orElse(0);
  }

  /** Nothing if the copy does not fail as the learner's code did. */
  Optional<Findings> findings(Optional<Mistake> known) {
    if (!baseline.showsTheFailure()) {
      return Optional.empty();
    }
    LineSigns lines =
        new LineSigns(copy, baseline, solution, known.map(Mistake::usualLines).orElse(List.of()));
    List<Repair> repairs = gather(lines);
    Map<Line, List<Suspect>> evidence = new LinkedHashMap<>();
    suspects.forEach(
        it ->
            evidence
                .computeIfAbsent(copy.lineAt(it.at()), unused -> new ArrayList<>())
                .add(it.with(lines.of(it))));
    Ranking ranking = new Ranking(evidence);
    Optional<Suspect> likeliest = ranking.likeliest();
    boolean isSure = ranking.isSure() && likeliest.filter(this::provesLittle).isEmpty();
    Optional<Suspect> named =
        likeliest.filter(it -> isSure || (place.isEmpty() && !LineSigns.onlyRan(it)));
    BlameWriter writer = new BlameWriter(locator, kind, failure, copy, runner, baseline, place);
    return Optional.of(
        new Findings(
            named.map(it -> writer.of(it, isSure)).or(writer::whereItStopped),
            named.stream()
                .flatMap(it -> Stream.of(it.clue().name(), it.rule()))
                .filter(name -> !name.isEmpty())
                .toList(),
            ranking,
            repairs.stream().anyMatch(repair -> repair.isWhole() && repair.edits().size() == 1),
            baseline.keepsState,
            known,
            Optional.empty()));
  }

  /** That a call stopped at a line does not make it the cause. */
  private boolean provesLittle(Suspect suspect) {
    return suspect.clue() == Clue.LINE_RAN
        && place.map(Blame::line).equals(Optional.of(copy.lineAt(suspect.at())));
  }

  /** Returns the repairs that the general rules found. */
  private List<Repair> gather(LineSigns lines) {
    if (kind == Kind.TOO_SLOW) {
      add(HotSpot.of(locator, baseline.unedited, failure.input()).flatMap(HotSpot::waste).stream());
    }
    if (!suspects.isEmpty()) {
      return List.of();
    }
    List<Repair> repairs = repairs(Rules.ALL);
    if (baseline.keepsState) {
      add(keptState());
      return repairs;
    }
    add(lines.linesThatRan());
    add(new IdleCode(code).first(at -> baseline.failuresReach(slots.holding(at, at + 1))));
    List<Line> mendable =
        repairs.stream()
            .filter(Repair::isWhole)
            .map(repair -> copy.lineAt(repair.likeliest().at()))
            .distinct()
            .toList();
    if (mendable.isEmpty()) {
      add(new Misprints(baseline).first());
    }
    if (kind != Kind.TOO_SLOW
        && solution
            .filter(it -> mendable.size() != 1 || it.has(mendable.get(0).text()))
            .isPresent()) {
      runner.allowALastLook();
      // A part of the solution can go round a fault, so the learner's own repairs come first.
      if (mendable.isEmpty()) {
        repairs(List.of(solution.get().rule()));
      }
      new NearCopy(copy, search().neededOf(solution.get().differences()))
          .suspect(suspects)
          .ifPresent(
              only -> {
                suspects.clear();
                suspects.add(only);
              });
    }
    return repairs;
  }

  private RepairSearch search() {
    return new RepairSearch(slots, locator.function(), runner, baseline.hurdles());
  }

  private void add(Stream<Suspect> found) {
    found.filter(suspect -> !locator.off().contains(suspect.clue().name())).forEach(suspects::add);
  }

  private List<Repair> repairs(List<Rule<?>> table) {
    if (locator.exercise().workFor(baseline.target) > LARGEST_FAILURE) {
      return List.of();
    }
    List<Rule<?>> rules =
        table.stream()
            .filter(rule -> !locator.off().contains(rule.name()))
            .filter(rule -> !baseline.keepsState || rule.name().equals("kept state"))
            .toList();
    List<Repair> repairs = search().by(rules, this::editsBy);
    boolean isMended = repairs.stream().anyMatch(Repair::isWhole);
    // The same step may do in many places, and is one idea. It belongs where it runs least, and
    // is missed just before it is needed.
    Set<String> steps = new HashSet<>();
    add(
        repairs.stream()
            .sorted(
                Comparator.comparing((Repair it) -> !namesItsSubject(it.likeliest()))
                    .thenComparingInt(it -> baseline.visitsByAll(slots.holding(it.likeliest())))
                    .thenComparingInt(it -> -it.likeliest().start()))
            .filter(
                it ->
                    !it.isWhole()
                        || !it.likeliest().isAnInsertion()
                        || steps.add(it.likeliest().replacement()))
            .filter(it -> it.isWhole() || (!isMended && helps(it)))
            .map(
                it ->
                    Suspect.of(
                        it,
                        it.likeliest(this::isMetByTheShownCall),
                        baseline.calls(false).size())));
    return repairs;
  }

  private boolean isMetByTheShownCall(Edit edit) {
    return baseline.targetReaches(slots.holding(edit));
  }

  private static boolean helps(Repair partial) {
    return partial.gain() > 0 && !partial.breaks() && partial.weight() >= LIKELY_SLIP;
  }

  private List<Edit> editsBy(List<Rule<?>> rules) {
    return Rules.edits(rules, code, Symptoms.of(failure)).stream()
        .filter(edit -> !wrapsASoleUse(edit) && !edit.goesRoundAMethod(code))
        // A trap that is set twice may stop every call at the first.
        .filter(
            edit ->
                baseline.keepsState
                    || edit.weight() >= Edit.PLAIN_TRAP
                    || baseline.failuresReach(slots.holding(edit)))
        .toList();
  }

  /** The same edit is offered where the variable gets its value, and one idea must count once. */
  private boolean wrapsASoleUse(Edit edit) {
    return edit.value() instanceof IdentifierTree use
        && List.of(edit.replacement().split("\\W+")).contains(code.text(use))
        && code.suspects(VariableTree.class).stream()
            .anyMatch(it -> it.getInitializer() != null && code.usesOf(it).equals(List.of(use)));
  }

  /** Whether the blamed line has the word that the new text starts with. */
  private boolean namesItsSubject(Edit edit) {
    return List.of(copy.lineAt(edit.at()).text().split("\\W+")).contains(edit.firstWord());
  }

  private Stream<Suspect> keptState() {
    return code.lastingVariables().stream()
        .filter(code.suspects(VariableTree.class)::contains)
        .filter(field -> failure.objection().isEmpty() || !code.isA(code.type(field), Random.class))
        .map(
            field ->
                Suspect.of(
                    Clue.KEPT_STATE,
                    "kept state",
                    code.start(field),
                    "`"
                        + field.getName()
                        + "` is made once, here, so each call finds in it what the last one left."));
  }
}
