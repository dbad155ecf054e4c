package breadcrumbs.tutor.locate;

import breadcrumbs.source.Token;
import breadcrumbs.tutor.repair.CodeCopy;
import breadcrumbs.tutor.rules.Edit;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Code that is nearly the solution. Its fault is in the differences, so an edit elsewhere passes by
 * luck.
 *
 * @param differences those that it fails without
 */
record NearCopy(CodeCopy copy, List<Edit> differences) {
  /** The first difference, unless a repair has found one of them, and has better words for it. */
  Optional<Suspect> suspect(List<Suspect> found) {
    return found.stream()
        .filter(it -> it.clue() == Clue.REPAIR)
        .filter(it -> differences.stream().anyMatch(each -> isAt(it.edit().orElseThrow(), each)))
        .max(Comparator.comparingDouble(it -> it.signs().odds()))
        .or(() -> differences.stream().findFirst().map(NearCopy::suspect))
        .map(it -> it.with(Signs.NONE.with("parts from a like solution", true)));
  }

  private static Suspect suspect(Edit difference) {
    return new Suspect(
        Clue.SOLUTION, difference.at(), Signs.NONE, difference.reason(), Optional.empty());
  }

  private boolean isAt(Edit repair, Edit difference) {
    Stream<Integer> places =
        difference.isAnInsertion()
            ? Stream.of(difference.start() - 1, Token.startOfCode(copy.text(), difference.end()))
            : Stream.of(difference.at());
    return places.map(copy::lineAt).anyMatch(copy.lineAt(repair.at())::equals)
        || isTheSameStep(repair, difference);
  }

  /** A missing step may do as well in another gap of its block. */
  private boolean isTheSameStep(Edit repair, Edit missing) {
    int from = Math.min(repair.start(), missing.start());
    return missing.isAnInsertion()
        && repair.replacement().equals(missing.replacement())
        && copy.text().substring(from, Math.max(repair.start(), missing.start())).matches("[^{}]*");
  }
}
