package breadcrumbs.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import breadcrumbs.source.Syntax;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Marks examples/class once, and reads everything that comes out. */
class SampleClassIT {
  private static final Path CLASS = Path.of("examples/class");

  @TempDir static Path out;
  private static List<String> grades;

  /** Other tests in this JVM share a Jupyter server. */
  private static List<ProcessHandle> runningBefore;

  @BeforeAll
  static void mark() throws Exception {
    runningBefore = ProcessHandle.current().descendants().toList();
    new Teacher(out).with("out", out).grade(CLASS, Request.Mode.NEW);
    grades = Files.readAllLines(out.resolve("grades.csv"));
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/sample-class-marks.txt", delimiter = '|', numLinesToSkip = 1)
  void eachStudentGetsTheExpectedMarks(String student, String id, String marks, String status) {
    String start =
        (student.contains(",") ? '"' + student + '"' : student)
            + ","
            + (id == null ? "" : id)
            + ",";
    String cells =
        marks == null
            ? ",,,,"
            : marks.replace(' ', ',')
                + ","
                + marks.chars().filter(c -> c != ' ').map(c -> c - '0').sum();
    assertThat(grades.stream().filter(row -> row.startsWith(start)))
        .singleElement()
        .asString()
        .startsWith(start + cells + ",10,")
        .contains(status);
  }

  @Test
  void nobodyIsAddedAndNoChildIsLeft() throws IOException {
    assertThat(grades)
        .hasSameSizeAs(Files.readAllLines(Path.of("src/test/resources/sample-class-marks.txt")));
    assertThat(grades.get(0))
        .startsWith("\uFEFFstudent,id,digitSum,reachable,neighbors,breadcrumbs,total,max,status,");
    assertThat(out.resolve("feedback").toFile().list()).hasSize(grades.size() - 1);
    assertThat(ProcessHandle.current().descendants().toList()).isSubsetOf(runningBefore);
  }

  @Test
  void feedbackHasTheTutorsWordsAndTheStudentsOwnLines() throws IOException {
    assertThat(page("diamond")).contains("breadcrumbs(9)", "Never gets past the diamond", "<img");
    assertThat(page("no-absolute-value"))
        .contains("Only negative numbers go wrong", "a right digitSum in place of yours");
    assertThat(page("java-missing-brace")).contains("Look at line");
    assertThat(page("java-type-error")).contains("line 21 of java-type-error.java");
    assertThat(page("1-1")).contains("&lt;script&gt;").doesNotContain("<script");
  }

  @Test
  void theSummarySaysWhatToTeachAndWhomToLookAt() throws IOException {
    assertThat(Files.readString(out.resolve("summary.html")))
        .contains(
            "Chart: Totals",
            "Chart: The commonest mistakes",
            "digitSum: Only negative numbers go wrong</td><td>2<",
            "cut short",
            "sandbox was");
  }

  @Test
  void aPageSpeaksToTheStudent() throws IOException {
    assertThat(page("recursive")).contains("half marks");
    assertThat(page("right")).doesNotContain("half marks", "in place of yours");
    assertThat(page("cut-short")).contains("Your work could not be marked", "cut short");
    assertThat(page("two-copies")).contains("Marked from").doesNotContain("took");
  }

  @Test
  void theSummaryOpensWithTheLowestAndGroupsLikeCode() throws IOException {
    String summary = Files.readString(out.resolve("summary.html"));
    assertThat(summary.split("<h2>", 0)[1])
        .startsWith("Needs attention")
        .containsSubsequence("feedback/cut-short.html", "under half marks", "deleted-cell");
    assertThat(summary.lines().filter(line -> line.contains("<li>")))
        .anyMatch(group -> group.matches(".*>less-than<.*>samplecanvas.*"))
        .noneMatch(group -> group.contains("untouched"));
    assertThat(summary.split("<h2>", 0)[2])
        .contains("One small edit", ">less-than<")
        .doesNotContain(">right<");
  }

  @Test
  void javacParsesEveryFileInCode() throws IOException {
    assertThat(out.resolve("code/right/Notebook.java"))
        .content()
        .contains("int digitSum(int n)")
        .doesNotContain("Check.");
    try (Stream<Path> files = Files.walk(out.resolve("code"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        assertThat(Syntax.ofFile(Files.readString(file)).isSound()).as("%s", file).isTrue();
      }
    }
  }

  @Test
  void theListOfEveryoneExplainsMissingTotals() throws IOException {
    String summary = Files.readString(out.resolve("summary.html"));
    assertThat(summary.substring(summary.indexOf("<h2>Everyone")))
        .contains("cut-short.ipynb cannot be read", "only wrong-format.txt");
  }

  @Test
  void earlierResultsAndTheSubmissionsAreSafe() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> Teacher.quick(out).with("out", out).grade(CLASS, Request.Mode.NEW))
        .withMessageContaining("--update");
    assertThatIllegalArgumentException()
        .isThrownBy(
            () ->
                Teacher.quick(out)
                    .with("out", CLASS.resolve("a/b"))
                    .grade(CLASS, Request.Mode.OVERWRITE))
        .withMessageContaining("among the submissions");
  }

  private static String page(String name) throws IOException {
    return Files.readString(out.resolve("feedback/" + name + ".html"));
  }
}
