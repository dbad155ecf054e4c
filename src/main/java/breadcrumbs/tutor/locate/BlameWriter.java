package breadcrumbs.tutor.locate;

import breadcrumbs.exercise.Trial;
import breadcrumbs.exercise.Verdict.Kind;
import breadcrumbs.source.Line;
import breadcrumbs.tutor.feedback.Blame;
import breadcrumbs.tutor.repair.CodeCopy;
import breadcrumbs.tutor.repair.MutantRunner;
import breadcrumbs.tutor.repair.Slots;
import breadcrumbs.tutor.rules.Edit;
import breadcrumbs.tutor.rules.TypedCode;
import com.sun.source.tree.MethodTree;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Puts a suspect, or the place where the failing call stopped, into words, with the step to watch.
 */
final class BlameWriter {
  /** Watch, which stops after some thousands of steps, gets to the end of a call with so many. */
  private static final int SHORT_CALL = 300;

  private final FaultLocator locator;
  private final Kind kind;
  private final Trial failure;
  private final CodeCopy copy;
  private final MutantRunner runner;
  private final Baseline baseline;
  private final Slots slots;
  private final TypedCode code;
  private final Optional<Blame> place;

  BlameWriter(
      FaultLocator locator,
      Kind kind,
      Trial failure,
      CodeCopy copy,
      MutantRunner runner,
      Baseline baseline,
      Optional<Blame> place) {
    this.locator = locator;
    this.kind = kind;
    this.failure = failure;
    this.copy = copy;
    this.runner = runner;
    this.baseline = baseline;
    this.slots = baseline.unedited.slots();
    this.code = slots.code();
    this.place = place;
  }

  Blame of(Suspect suspect, boolean isSure) {
    Line line = copy.lineAt(suspect.at());
    Probe.Step step =
        suspect
            .edit()
            .map(
                edit ->
                    new Probe(slots, locator.function(), runner, baseline.target)
                        .firstDifference(edit))
            .orElse(Probe.Step.FIRST);
    String after =
        place
            .filter(thrown -> kind == Kind.THREW && !thrown.line().equals(line))
            .map(
                thrown ->
                    " The exception then comes from `"
                        + thrown.code()
                        + "` (line "
                        + (thrown.line().place().equals(line.place())
                            ? thrown.number()
                            : thrown.line().numberAndPlace())
                        + ").")
            .orElse("");
    String reason = isSure ? suspect.reason() : suspect.asADoubt();
    boolean isAnotherFault =
        suspect.clue() == Clue.IDLE_CODE
            && !baseline.targetReaches(slots.holding(suspect.at(), suspect.at() + 1));
    String subject =
        suspect
            .edit()
            .map(Edit::value)
            .map(code::quote)
            .filter(it -> !reason.contains(it))
            .orElse("it");
    return new Blame(
        line,
        reason
            + step.sentence().replace(" it came to ", " " + subject + " came to ")
            + (isAnotherFault
                ? " The call above does not come to this step, and has a fault of its own."
                : after),
        isSure ? Blame.Claim.CAUSE : Blame.Claim.DOUBT,
        visitAt(suspect.at(), step.visit()));
  }

  /** Which line of an endless loop was running is chance, so its heading is shown. */
  Optional<Blame> whereItStopped() {
    return kind != Kind.NEVER_ENDS
        ? place.map(this::withItsLastVisit)
        : HotSpot.of(locator, baseline.unedited, failure.input())
            .flatMap(HotSpot::longestLoop)
            .map(loop -> Blame.place(copy.lineAt(code.start(loop)), HotSpot.whyEndless(loop, code)))
            .or(() -> place);
  }

  /** An exception comes from the last run of its line. */
  private Blame withItsLastVisit(Blame stopped) {
    return IntStream.range(0, slots.trees().size())
        .filter(
            slot ->
                kind == Kind.THREW
                    && copy.lineAt(code.start(slots.trees().get(slot))).equals(stopped.line()))
        .boxed()
        .max(Comparator.comparingInt(baseline::visitsByTheTarget))
        .map(
            slot ->
                new Blame(
                    stopped.line(),
                    stopped.reason(),
                    stopped.claim(),
                    visitAt(code.start(slots.trees().get(slot)), baseline.visitsByTheTarget(slot))))
        .orElse(stopped);
  }

  /** Nothing if Watch may as well start at the beginning. */
  private Optional<Blame.Visit> visitAt(int position, int number) {
    int slot = slots.holding(position, position + 1);
    boolean isFarIn =
        number > 1 || (failure.outcome().steps() > SHORT_CALL && !failure.ending().ranAway());
    return slot < 0 || !isFarIn || baseline.visitsByTheTarget(slot) == 0
        ? Optional.empty()
        : code.enclosing(MethodTree.class, slots.trees().get(slot))
            .map(method -> new Blame.Visit(method.getName().toString(), number));
  }
}
