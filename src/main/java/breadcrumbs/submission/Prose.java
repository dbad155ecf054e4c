package breadcrumbs.submission;

import breadcrumbs.source.WrittenAnswer;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds a student's answer to a question that only the teacher can mark. */
public final class Prose {
  private Prose() {}

  /** From a starter's comment or else from a notebook's cells; empty if neither has any. */
  public static String in(List<Source> sources, String question) {
    return Stream.concat(
            sources.stream().flatMap(source -> WrittenAnswer.in(source.text(), question).stream()),
            Stream.of(inCells(sources, question)))
        .map(text -> text.replace(WrittenAnswer.STUB, "").strip())
        .filter(text -> !text.isEmpty())
        .findFirst()
        .orElse("");
  }

  /**
   * The answer's own cell or, if that has lost its id, what follows the question; with cells added
   * below.
   */
  private static String inCells(List<Source> cells, String question) {
    Predicate<Source> isItsOwn = cell -> cell.gradeId().equals(question);
    Predicate<Source> asks = cell -> !cell.isCode() && cell.text().contains("**" + question + ": ");
    boolean hasItsOwn = cells.stream().anyMatch(isItsOwn);
    return cells.stream()
        .dropWhile((hasItsOwn ? isItsOwn : asks).negate())
        .skip(hasItsOwn ? 0 : 1)
        .takeWhile(
            isItsOwn.or(
                cell ->
                    !cell.isCode()
                        && cell.gradeId().isEmpty()
                        && (hasItsOwn || !cell.text().startsWith("#"))))
        .map(Source::text)
        .collect(Collectors.joining("\n\n"));
  }
}
