package breadcrumbs.tutor.locate;

import breadcrumbs.exercise.Trial;
import breadcrumbs.exercise.value.Effects;
import breadcrumbs.tutor.repair.MutantRunner.Traced;
import breadcrumbs.tutor.repair.Slots;
import breadcrumbs.tutor.rules.Symptom;
import breadcrumbs.tutor.rules.TypedCode;
import com.sun.source.tree.LiteralTree;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Wording that no right answer has. It is a fault, whatever else is wrong with the code. */
record Misprints(Baseline baseline) {
  /** The text at the first difference of the call that is shown, unless a rule leaves it free. */
  Stream<Suspect> first() {
    Trial shown = baseline.calls.get(0).trial();
    if (!shown.objection().isEmpty()) {
      return Stream.empty();
    }
    Symptom symptom = Symptoms.of(shown);
    TypedCode code = baseline.unedited.slots().code();
    return code.suspects(LiteralTree.class).stream()
        .filter(this::ran)
        .filter(
            literal ->
                Symptom.pieces(literal.getValue()).stream()
                    .anyMatch(piece -> isNearlyRight(piece, symptom) && isNeverRight(piece)))
        .map(
            literal ->
                Suspect.of(
                    Clue.MISPRINT,
                    Signs.PLAIN_FAULT,
                    code.start(literal),
                    "The text " + code.quote(literal) + " is not exactly what is needed."))
        .limit(1);
  }

  private boolean ran(LiteralTree literal) {
    Slots slots = baseline.unedited.slots();
    return baseline.targetReaches(
        slots.holding(slots.code().start(literal), slots.code().end(literal)));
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
    return baseline.calls.stream()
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
