package breadcrumbs.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

class MainTest {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @TempDir Path folder;

  @Test
  void countPrintsJustTheNumber() {
    assertThat(run("count", "23")).isZero();
    assertThat(out.toString().lines()).containsExactly("592597");
    assertThat(err.toString()).isEmpty();
  }

  @Test
  void theTableIsCsv() throws IOException {
    run("count", "--table", "44");
    assertThat(out.toString().lines())
        .isEqualTo(Files.readAllLines(Path.of("src/test/resources/counts.csv")));
  }

  @Test
  void mapWritesTextOrAPicture() throws IOException {
    run("map", "1", "--window=-1,-1,1,1");
    assertThat(out.toString().lines()).containsSequence(". # .", "# H #", ". # .");
    Path picture = folder.resolve("map.png");
    assertThat(run("map", "20", "--first-age", "-o", picture.toString())).isZero();
    assertThat(ImageIO.read(picture.toFile()).getWidth()).isGreaterThan(1000);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "count",
        "count -1",
        "count x",
        "count 50001",
        "count 99999999999",
        "count --table 10001",
        "map 39",
        "map 4 --window=1,2",
        "map 4 -o lesson.ipynb",
        "map 4 -o no/folder.png",
        "grade nowhere --out never",
        "grade examples/class",
        "cuont 4"
      })
  void aBadArgumentGetsOneLineAndExitCode2(String line) {
    assertThat(run(line.split(" "))).isEqualTo(2);
    assertThat(err.toString()).hasLineCount(1).doesNotContain("Exception");
    assertThat(out.toString()).isEmpty();
  }

  @Test
  void helpAndVersion() {
    assertThat(run("--help") + run("grade", "--help") + run("--version")).isZero();
    assertThat(out.toString()).contains("install-kernel", "--seed", "breadcrumbs ");
  }

  @Test
  void initKeepsEditsAndGivesMastersOnlyWhenAsked() throws IOException {
    run("init", folder.toString());
    assertThat(CourseFiles.lessonsIn(folder))
        .hasSameSizeAs(CourseFiles.lessonsIn(Path.of("notebooks")));
    assertThat(folder.resolve("environment.yml")).exists();
    assertThat(folder.resolve("solutions")).doesNotExist();

    Path edited = Files.writeString(folder.resolve("exercises/assignment.ipynb"), "my work");
    run("init", folder.toString(), "--masters");
    assertThat(edited).hasContent("my work");
    assertThat(out.toString())
        .containsOnlyOnce("Kept")
        .contains("Kept your exercises/assignment.ipynb");
    assertThat(CourseFiles.namesIn(folder.resolve("solutions")))
        .contains("nbgrader_config.py")
        .containsAll(CourseFiles.namesIn(Path.of("notebooks/solutions")));
  }

  @Test
  void shareRefusesAFolderWithNoNotebookOrWithAMaster() {
    assertThat(run("share", folder.toString())).isEqualTo(2);
    run("init", folder.toString(), "--masters");
    assertThat(run("share", folder.toString())).isEqualTo(2);
    assertThat(err.toString()).contains("has no notebook", "is a master");
    assertThat(folder.resolve(".binder")).doesNotExist();
  }

  @Test
  void aCrashIsCalledOurFault() {
    Runnable crash = () -> List.of().get(0);
    CommandLine line =
        Main.commandLine().addSubcommand("crash", CommandSpec.wrapWithoutInspection(crash));
    assertThat(line.setErr(new PrintWriter(err, true)).execute("crash")).isEqualTo(1);
    assertThat(err.toString())
        .contains("The fault is in Breadcrumbs", "IndexOutOfBounds", "MainTest");
  }

  private int run(String... arguments) {
    return Main.commandLine()
        .setOut(new PrintWriter(out, true))
        .setErr(new PrintWriter(err, true))
        .execute(arguments);
  }

  @ParameterizedTest
  @CsvSource({
    "code, Question.about(NAME).check();, 2",
    "markdown, === BEGIN SOLUTION ===, 2",
    "markdown, ## One solution, 0",
    "markdown, Keep the BEGIN SOLUTION line., 0"
  })
  void aMasterIsKnownByItsMarkersOrItsQuestions(String type, String text, int status)
      throws IOException {
    String notebook =
        "{\"cells\": [{\"cell_type\": \"%s\", \"source\": \"%s\"}]}".formatted(type, text);
    Files.writeString(folder.resolve("a.ipynb"), notebook);
    Files.writeString(folder.resolve("breadcrumbs.jar"), "");
    assertThat(run("share", folder.toString())).isEqualTo(status);
  }
}
