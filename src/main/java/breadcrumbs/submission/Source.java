package breadcrumbs.submission;

import breadcrumbs.source.CellSyntax;
import java.util.List;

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

  public boolean isCode() {
    return kind != Kind.TEXT_CELL;
  }

  /** Whether the handout gave the cell this name. */
  public boolean hasId(String name) {
    return gradeId.equals(CellSyntax.gradeId(name));
  }

  boolean mentionsAny(List<String> names) {
    return names.stream().anyMatch(text::contains);
  }
}
