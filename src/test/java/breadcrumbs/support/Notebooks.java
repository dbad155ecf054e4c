package breadcrumbs.support;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Reads and makes notebooks. */
public final class Notebooks {
  public static final ObjectMapper JSON = new ObjectMapper();

  private Notebooks() {}

  public static JsonNode read(Path file) throws IOException {
    return JSON.readTree(file.toFile());
  }

  public static List<Path> lessons() throws IOException {
    try (var files = Files.list(Path.of("notebooks"))) {
      return files
          .filter(file -> file.toString().matches(".*\\d\\d-[a-z-]+\\.ipynb"))
          .sorted()
          .toList();
    }
  }

  /** A notebook stores text either whole or as a list of lines. */
  public static String text(JsonNode node) {
    return node.isArray()
        ? node.valueStream().map(JsonNode::asText).collect(Collectors.joining())
        : node.asText();
  }

  public static List<String> code(JsonNode notebook) {
    return notebook
        .get("cells")
        .valueStream()
        .filter(cell -> cell.get("cell_type").asText().equals("code"))
        .map(cell -> text(cell.get("source")))
        .toList();
  }

  public static ObjectNode codeCell(String id, String source) {
    ObjectNode cell =
        JSON.createObjectNode().put("id", id).put("cell_type", "code").put("source", source);
    cell.putNull("execution_count").putArray("outputs");
    cell.putObject("metadata");
    return cell;
  }

  /** The assignment as a student would hand it in, with each stub replaced as the master has it. */
  public static JsonNode solvedAssignment(String firstLine) throws IOException {
    JsonNode master = read(Path.of("notebooks/solutions/assignment.ipynb"));
    JsonNode work = read(Path.of("notebooks/exercises/assignment.ipynb"));
    for (int i = 0; i < master.get("cells").size(); i++) {
      JsonNode cell = master.get("cells").get(i);
      if (cell.at("/metadata/nbgrader/solution").asBoolean()) {
        String answer =
            text(cell.get("source"))
                .replace("// BEGIN SOLUTION", firstLine)
                .replace("// END SOLUTION", "");
        ((ObjectNode) work.get("cells").get(i)).put("source", answer);
      }
    }
    return work;
  }
}
