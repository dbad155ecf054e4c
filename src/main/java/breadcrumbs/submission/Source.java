package breadcrumbs.submission;

import breadcrumbs.source.CellSyntax;
import breadcrumbs.source.Token;
import breadcrumbs.source.WrittenAnswer;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One cell of a notebook, or one Java file.
 *
 * @param place "cell 4", counting every cell from 1, or the file's name
 * @param gradeId nbgrader's grade_id, or ""
 * @param text as written, but with line ends made \n and no byte-order mark
 */
public record Source(String place, Kind kind, String gradeId, String text) {
  /** A text cell is Markdown or raw. */
  public enum Kind {
    CODE_CELL,
    TEXT_CELL,
    JAVA_FILE
  }

  private static final Map<String, String> TYPESET =
      Map.of(
          "[\u2018-\u201F]", "a curly quote",
          "[\u00A0\u2007\u202F]", "a no-break space",
          "[\u2010-\u2015\u2212]", "a dash in place of a minus");

  public boolean isCode() {
    return kind != Kind.TEXT_CELL;
  }

  /** Whether the handout gave the cell this name. */
  public boolean hasId(String name) {
    return gradeId.equals(CellSyntax.gradeId(name));
  }

  /** What the student wrote in prose for a question, if anything. */
  Optional<String> writtenAnswer(String question) {
    Optional<String> prose =
        !isCode() && gradeId.equals(question)
            ? Optional.of(text)
            : WrittenAnswer.in(text, question);
    return prose.filter(it -> !it.strip().equals(WrittenAnswer.STUB));
  }

  boolean mentionsAny(List<String> names) {
    return names.stream().anyMatch(text::contains);
  }

  Optional<String> pastedCharacter() {
    for (Token token : isCode() ? Token.of(text) : List.<Token>of()) {
      for (var typeset : TYPESET.entrySet()) {
        if (token.text().charAt(0) > 127 && token.text().matches(typeset.getKey())) {
          return Optional.of(
              ("%s, line %s has %s, which Java cannot read. Word processors put these into code"
                      + " that is pasted from them. Type such lines again")
                  .formatted(place, token.line(), typeset.getValue()));
        }
      }
    }
    return Optional.empty();
  }
}
