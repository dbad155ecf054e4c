package breadcrumbs.cli;

import breadcrumbs.ipynb.NotebookFile;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;

/**
 * Keeps each gap's text in its cell's metadata, so that a gap filled in class can be opened again.
 */
final class LessonGaps {
  private static final String GAP = "breadcrumbs_gap";

  private LessonGaps() {}

  /** Notes the gaps that are open. */
  static void remember(NotebookFile lesson) {
    for (ObjectNode cell : lesson.codeCells()) {
      if (NotebookFile.source(cell).contains("Check.yourTurn()")) {
        cell.withObjectProperty("metadata").put(GAP, NotebookFile.source(cell));
      }
    }
  }

  /**
   * Opens the filled gaps, clears the checks that may show them done, and says if there were any.
   */
  static boolean reopen(NotebookFile lesson) {
    boolean reopened = false;
    for (ObjectNode cell : lesson.codeCells()) {
      JsonNode gap = cell.path("metadata").path(GAP);
      if (gap.isTextual() && !gap.asText().equals(NotebookFile.source(cell))) {
        NotebookFile.setSource(cell, gap.asText());
        NotebookFile.clearOutputs(cell);
        reopened = true;
      } else if (reopened && NotebookFile.source(cell).contains("Check.")) {
        NotebookFile.clearOutputs(cell);
      }
    }
    return reopened;
  }
}
