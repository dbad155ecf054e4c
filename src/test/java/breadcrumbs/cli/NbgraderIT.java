package breadcrumbs.cli;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.support.Notebooks;
import breadcrumbs.support.Shell;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tech.tablesaw.api.Table;

/** The master and the shipped config, in real nbgrader. */
class NbgraderIT {
  @TempDir Path course;

  @Test
  void generateAutogradeFeedbackAndExport() throws Exception {
    Files.copy(Path.of("config/nbgrader_config.py"), course.resolve("nbgrader_config.py"));
    put("source", Files.readString(Path.of("notebooks/solutions/assignment.ipynb")));
    nbgrader("generate_assignment", "forest");
    String released = Files.readString(course.resolve("release/forest/assignment.ipynb"));
    assertThat(released).doesNotContain("90817", "rest % 10");

    put("submitted/right", Notebooks.solvedAssignment("").toString());
    put(
        "submitted/noisy",
        Notebooks.solvedAssignment("System.err.println(\"debugging\");").toString());
    put("submitted/untouched", released);
    put(
        "submitted/waiting",
        released.replaceAll("throw new Unsupported[^;]*;", "return Check.yourTurn();"));
    JsonNode skipping = Notebooks.JSON.readTree(released);
    skipping
        .get("cells")
        .forEach(
            cell -> cell.withObjectProperty("metadata").putArray("tags").add("skip-execution"));
    put("submitted/skipping", skipping.toString());
    nbgrader("autograde", "forest");
    nbgrader("generate_feedback", "forest");
    nbgrader("export");

    Table grades = Table.read().csv(course.resolve("grades.csv").toFile());
    assertThat(
            grades.stream()
                .map(row -> row.getString("student_id") + " " + (int) row.getNumber("score")))
        .containsExactlyInAnyOrder(
            "right 10", "noisy 10", "untouched 0", "waiting 0", "skipping 0");
    for (String student : grades.stringColumn("student_id")) {
      String feedback =
          Files.readString(course.resolve("feedback/" + student + "/forest/assignment.html"));
      assertThat(feedback.replaceAll("base64,[^\"]*", ""))
          .contains("digitSum")
          .doesNotContain("90817", "HIDDEN");
    }
  }

  private void put(String step, String notebook) throws Exception {
    Files.writeString(
        Files.createDirectories(course.resolve(step).resolve("forest")).resolve("assignment.ipynb"),
        notebook);
  }

  private void nbgrader(String... arguments) throws Exception {
    new Jupyter(new Conda(Shell.CONDA)).run(course, "nbgrader", arguments);
  }
}
