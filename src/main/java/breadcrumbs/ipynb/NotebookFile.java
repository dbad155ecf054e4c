package breadcrumbs.ipynb;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.function.Uncheck;

/** A notebook's JSON, for the commands that pass the course on. */
public record NotebookFile(ObjectNode json) {
  /** Sorted, as Jupyter writes it. */
  private static final ObjectMapper JSON =
      JsonMapper.builder().enable(JsonNodeFeature.WRITE_PROPERTIES_SORTED).build();

  @JsonIgnoreProperties(ignoreUnknown = true)
  private record Code(
      @JsonIgnoreProperties({"outputs", "attachments"}) List<Map<String, JsonNode>> cells,
      JsonNode metadata) {}

  /** A failure's message is written to follow the file's name. */
  public static NotebookFile read(byte[] content) throws IOException {
    return read(() -> JSON.readTree(content));
  }

  /** Passes over outputs and pictures, which can be far larger than the code. */
  public static NotebookFile readWithoutOutputs(Reader text) throws IOException {
    return read(() -> JSON.valueToTree(JSON.readValue(text, Code.class)));
  }

  private static NotebookFile read(IOSupplier<JsonNode> parsing) throws IOException {
    try {
      if (parsing.get() instanceof ObjectNode json
          && json.path("cells").isArray()
          && json.get("cells").valueStream().allMatch(JsonNode::isObject)) {
        return new NotebookFile(json);
      }
    } catch (JsonProcessingException e) {
      throw new IOException("is damaged or cut short. Restore it from a copy.", e);
    }
    throw new IOException("has no list of cells. Open it in JupyterLab and save it.");
  }

  /** Laid out as by Jupyter, so that changes can be read, and a save changes nothing. */
  public byte[] bytes() {
    DefaultIndenter indenter = new DefaultIndenter(" ", "\n");
    DefaultPrettyPrinter layout =
        new DefaultPrettyPrinter(
                Separators.createDefaultInstance()
                    .withObjectFieldValueSpacing(Separators.Spacing.AFTER)
                    .withObjectEmptySeparator("")
                    .withArrayEmptySeparator(""))
            .withObjectIndenter(indenter)
            .withArrayIndenter(indenter);
    String text = Uncheck.apply(JSON.writer(layout)::writeValueAsString, json);
    return (text + "\n").getBytes(StandardCharsets.UTF_8);
  }

  public List<ObjectNode> cells() {
    return json.get("cells").valueStream().map(ObjectNode.class::cast).toList();
  }

  public List<ObjectNode> codeCells() {
    return cells().stream().filter(NotebookFile::isCode).toList();
  }

  public static boolean isCode(JsonNode cell) {
    return cell.path("cell_type").asText().equals("code");
  }

  public static boolean hasTag(JsonNode cell, String tag) {
    return cell.at("/metadata/tags").valueStream().anyMatch(each -> each.asText().equals(tag));
  }

  /** A cell stores its text either whole or as a list of lines. */
  public static String source(JsonNode cell) {
    JsonNode source = cell.path("source");
    return source.isArray()
        ? source.valueStream().map(JsonNode::asText).collect(Collectors.joining())
        : source.asText();
  }

  public static void setSource(ObjectNode cell, String source) {
    Stream.of(source.split("(?<=\n)"))
        .filter(line -> !line.isEmpty())
        .forEach(cell.putArray("source")::add);
  }

  public static void clearOutputs(ObjectNode cell) {
    cell.putNull("execution_count").putArray("outputs");
  }
}
