package breadcrumbs.cli;

import breadcrumbs.ipynb.NotebookFile;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;

/** Keeps a lesson's saved outputs from giving away the cells that are tagged "predict". */
final class Predictions {
  private static final String COVER = "Predict first. Then run the cell to see.";

  private Predictions() {}

  /** Text is left out. A picture is folded instead, so that an export still has it. */
  static void hide(NotebookFile lesson) {
    for (ObjectNode cell : lesson.codeCells()) {
      if (!isAsked(cell)) {
        continue;
      }
      if (cell.path("outputs").findValue("text/html") == null) {
        NotebookFile.clearOutputs(cell);
      } else {
        fold(cell);
      }
    }
  }

  /** For a page that folds an output by itself, and whose reader cannot run the cell. */
  static void dropCovers(NotebookFile lesson) {
    for (ObjectNode cell : lesson.codeCells()) {
      cell.withArrayProperty("outputs").removeIf(output -> output.toString().contains(COVER));
    }
  }

  static boolean isAsked(JsonNode cell) {
    return NotebookFile.hasTag(cell, "predict");
  }

  /** JupyterLab shows the first line of a folded output, so that line must give nothing away. */
  private static void fold(ObjectNode cell) {
    ObjectNode metadata = cell.withObjectProperty("metadata").put("collapsed", true);
    metadata.withObjectProperty("jupyter").put("outputs_hidden", true);
    ObjectNode cover = cell.withArrayProperty("outputs").insertObject(0);
    cover.put("output_type", "display_data").putObject("metadata");
    cover.putObject("data").putArray("text/plain").add(COVER);
  }
}
