package breadcrumbs.tutor.locate;

import breadcrumbs.exercise.Trial;
import breadcrumbs.exercise.value.Effects;
import breadcrumbs.tutor.repair.MutantRunner.Traced;
import breadcrumbs.tutor.repair.Slots;
import breadcrumbs.tutor.rules.Symptom;
import com.sun.source.tree.LiteralTree;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Wording that no right answer has. It is a fault, whatever else is wrong with the code. */
record Misprints(Slots slots, List<Traced> calls) {
  Misprints(Baseline baseline) {
    this(baseline.unedited.slots(), baseline.calls);
  }

  /**
   * The text at the first difference of the call that is shown, unless a rule leaves the words
   * free.
   */
  Stream<Suspect> first() {
    return calls.stream()
        .limit(1)
        .filter(call -> call.trial().objection().isEmpty())
        .flatMap(this::in)
        .limit(1);
  }

  private Stream<Suspect> in(Traced call) {
    Symptom symptom = Symptoms.of(call.trial());
    return slots.code().suspects(LiteralTree.class).stream()
        .filter(literal -> ran(literal, call))
        .filter(
            literal ->
                Symptom.pieces(literal.getValue()).stream()
                    .anyMatch(piece -> isNearlyRight(piece, symptom) && isNeverRight(piece)))
        .map(
            literal ->
                Suspect.of(
                    Clue.MISPRINT,
                    Signs.PLAIN_FAULT,
                    slots.code().start(literal),
                    "The text " + slots.code().quote(literal) + " is not exactly what is needed."));
  }

  private boolean ran(LiteralTree literal, Traced call) {
    int slot = slots.holding(slots.code().start(literal), slots.code().end(literal));
    return slot < 0 || slots.isSetUp(slot) || call.visits().get(slot) > 0;
  }

  /** Quite other words would point to the wrong branch, and not to the wrong text. */
  private static boolean isNearlyRight(String piece, Symptom symptom) {
    int start = symptom.startOf(piece);
    if (start < 0 || start + piece.stripTrailing().length() <= symptom.difference()) {
      return false;
    }
    List<String> wanted = words(symptom.expected().substring(start).split("\n", 2)[0]);
    List<String> written = words(piece);
    return 2 * written.stream().filter(wanted::contains).count() > written.size();
  }

  private boolean isNeverRight(String piece) {
    return calls.stream()
        .map(Traced::trial)
        .noneMatch(trial -> rightText(trial).contains(piece.strip()));
  }

  private static String rightText(Trial trial) {
    return Effects.of(trial.expected()).text() + Symptoms.of(trial).expected();
  }

  private static List<String> words(String text) {
    return Arrays.stream(text.toLowerCase(Locale.ROOT).split("\\P{L}+"))
        .filter(word -> !word.isEmpty())
        .toList();
  }
}
