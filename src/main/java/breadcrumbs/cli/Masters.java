package breadcrumbs.cli;

import breadcrumbs.grade.Scratch;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;

/** Makes an exercise from its master with nbgrader, and knows whether it was worked in since. */
final class Masters {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String FINGERPRINT = "breadcrumbs_generated";

  private Masters() {}

  static byte[] generate(Jupyter jupyter, Path master) throws IOException, InterruptedException {
    try (Scratch scratch = new Scratch()) {
      Path course = scratch.folder();
      Path name = Path.of("forest", master.getFileName().toString());
      WholeFile.replace(course.resolve("source").resolve(name), Files.readAllBytes(master));
      Files.write(
          course.resolve("nbgrader_config.py"),
          Course.packed().get("solutions/nbgrader_config.py"));
      jupyter.run(course, "nbgrader", "generate_assignment", "forest");
      JsonNode notebook = JSON.readTree(course.resolve("release").resolve(name).toFile());
      // nbgrader passes a mistyped marker, and the solution with it, straight through.
      if (notebook.get("cells").toString().matches("(?is).*(BEGIN|END)\\W*(SOL|HID).*")) {
        throw new IOException(
            master + " has a mistyped BEGIN or END marker, which would leak an answer.");
      }
      notebook.withObjectProperty("metadata").put(FINGERPRINT, fingerprint(notebook));
      return (notebook.toPrettyString() + "\n").getBytes(StandardCharsets.UTF_8);
    }
  }

  static boolean wasEdited(Path exercise) throws IOException {
    JsonNode notebook = JSON.readTree(exercise.toFile());
    return !fingerprint(notebook).equals(notebook.path("metadata").path(FINGERPRINT).asText());
  }

  private static String fingerprint(JsonNode notebook) {
    String sources = notebook.path("cells").findValues("source").toString();
    return UUID.nameUUIDFromBytes(sources.getBytes(StandardCharsets.UTF_8)).toString();
  }
}
