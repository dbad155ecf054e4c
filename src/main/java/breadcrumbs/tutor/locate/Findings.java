package breadcrumbs.tutor.locate;

import breadcrumbs.exercise.Mistake;
import breadcrumbs.tutor.feedback.Blame;
import java.util.List;
import java.util.Optional;

/**
 * What a look at the learner's code adds to a verdict.
 *
 * @param foundBy the names of the {@link Clue}, and of any rule, that led to the line
 * @param caveat a sentence that puts known mistakes out of the question, as a wrong helper does
 */
public record Findings(
    Optional<Blame> blame,
    List<String> foundBy,
    Ranking ranking,
    boolean isOneEditAway,
    boolean keepsState,
    Optional<Mistake> known,
    Optional<String> caveat) {

  /** Those of one clue that tries no edits. */
  static Findings of(
      Optional<Blame> blame, Clue clue, boolean keepsState, Optional<Mistake> known) {
    return new Findings(
        blame, List.of(clue.name()), Ranking.NONE, false, keepsState, known, Optional.empty());
  }
}
