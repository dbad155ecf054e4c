package breadcrumbs.cli;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.course.Course;
import breadcrumbs.grade.sandbox.Bubblewrap;
import breadcrumbs.support.Shell;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GradescopeTest {
  @Test
  void thereIsAResultEvenIfJavaNeverStarts(@TempDir Path home) throws Exception {
    Files.writeString(
        Files.createDirectory(home.resolve("source")).resolve("breadcrumbs.jar"), "no jar");
    Path script = Path.of("src/main/resources/breadcrumbs/cli/run_autograder").toAbsolutePath();
    Shell.run(home, "bash", script).succeeded();
    var results = new ObjectMapper().readTree(home.resolve("results/results.json").toFile());
    assertThat(results.get("score").isNumber()).isTrue();
    assertThat(results.get("output").asText()).contains("not a mark");
  }

  @Test
  void aStudentIsToldWhichOfTheirFilesWasLeftOut(@TempDir Path work) throws Exception {
    Files.writeString(work.resolve("A.java"), "class A { int digitSum(int n) { return 0; } }");
    Files.writeString(work.resolve("B.java"), "");
    assertThat(Gradescope.results(Course.assignment(), work, 1, Bubblewrap.tryOut()))
        .contains("B.java cannot be read: it is empty");
  }
}
