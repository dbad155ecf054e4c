package breadcrumbs.cli;

import static breadcrumbs.cli.TeachersCheckout.SECRET;
import static breadcrumbs.support.Notebooks.codeCell;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import breadcrumbs.ipynb.NotebookFile;
import breadcrumbs.support.Notebooks;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LearnerCopyTest {
  @TempDir Path folder;
  private TeachersCheckout checkout;

  @BeforeEach
  void workInTheCheckout() throws IOException {
    checkout = TeachersCheckout.in(folder);
  }

  /** The shipped notebooks come from nbgrader, so this also holds our generator to it. */
  @ParameterizedTest
  @ValueSource(strings = {"assignment.ipynb", "find-the-bug.ipynb", "Assignment.java"})
  void learnersGetTheExerciseAsShipped(String name) throws IOException {
    String shipped = Files.readString(Path.of("notebooks/exercises", name));
    assertThat(copy().files().get("exercises/" + name))
        .as("Run ./breadcrumbs refresh, and copy an edited starter to Assignment.java.txt")
        .asString(UTF_8)
        .isEqualTo(shipped);
    assertThat(new LearnerCopy(Optional.empty()).files().get("exercises/" + name))
        .asString(UTF_8)
        .isEqualTo(shipped);
    assertThat(copy().notes()).anyMatch(note -> note.startsWith("exercises/" + name));
  }

  @Test
  void theTeachersWorkStaysBehindAndIsNamed() throws IOException {
    checkout.write("10-solved.ipynb", Notebooks.solvedAssignment(SECRET).toString());
    checkout.lesson(
        "11-quiz.ipynb",
        "# Quiz",
        codeCell("a", "// BEGIN SOLUTION\n" + SECRET + "\n// END SOLUTION"));
    checkout.write("12-cut.ipynb", "{\"cells\": [" + SECRET);
    LearnerCopy copy = copy();
    assertThat(copy.files().values()).noneMatch(file -> new String(file, UTF_8).contains(SECRET));
    assertThat(copy.masters()).doesNotContainKey("solutions/exam.ipynb");
    assertThat(String.join("\n", copy.notes()))
        .contains(
            "Left out 10-solved.ipynb: it is a master or an exercise",
            "Left out 11-quiz.ipynb: it is a master or an exercise",
            "Left out 12-cut.ipynb: it is damaged",
            "Left out 01-digit-sums-Copy1.ipynb: it is named as a copy",
            "Left out Untitled.ipynb: a lesson's name starts with its number",
            "Left out exercises/mine.ipynb",
            "Left out last year/assignment.ipynb");
    assertThat(checkout.notebooks().resolve("exercises/assignment.ipynb"))
        .content()
        .contains(SECRET);
  }

  @Test
  void anUntouchedCheckoutNeedsNoWord() throws IOException {
    assertThat(new LearnerCopy(Optional.of(Path.of("notebooks"))).notes()).isEmpty();
  }

  @Test
  void lessonsAreTheCheckoutsInTheOrderOfTheirNumbers() throws IOException {
    for (Path lesson : CourseFiles.lessonsIn(checkout.notebooks())) {
      Files.delete(lesson);
    }
    String[] names = {"03b_more.ipynb", "4 Wälder.ipynb", "09-Mazes.ipynb", "10-3d-forest.ipynb"};
    for (String name : names) {
      checkout.lesson(name, "# Mine");
    }
    assertThat(copy().files().keySet().stream().filter(CourseFiles::isLesson))
        .containsExactly(names);
  }

  @Test
  void anEditedMasterReachesLearnersAtOnce() throws IOException {
    checkout.edit("solutions/assignment.ipynb", "Hansel", "Johnny");
    assertThat(copy().files().get("exercises/assignment.ipynb")).asString(UTF_8).contains("Johnny");
  }

  @ParameterizedTest
  @CsvSource({
    "BEGIN SOLUTION, BEGIN SOLUTOIN",
    "// END SOLUTION, ''",
    "SOLUTION, solution",
    "HIDDEN TESTS, HIDDEN TEST"
  })
  void aMistypedMarkerStopsEverything(String right, String wrong) throws IOException {
    checkout.edit("solutions/assignment.ipynb", right, wrong);
    assertThatIOException()
        .isThrownBy(this::copy)
        .withMessageContaining("solutions/assignment.ipynb has a mistyped");
  }

  @Test
  void aGapThatWasFilledInClassIsOpenedAgain() throws IOException {
    String gap = "int f() { return Check.yourTurn(); }";
    Path file =
        checkout.lesson(
            "10-gap.ipynb", "# Gap", codeCell("gap", gap), ran("Check.f();"), ran("1 + 1"));
    NotebookFile lesson = NotebookFile.read(Files.readAllBytes(file));
    LessonGaps.remember(lesson);
    Files.write(file, lesson.bytes());
    assertThat(copy().files().get("10-gap.ipynb")).isEqualTo(Files.readAllBytes(file));

    NotebookFile filled = NotebookFile.read(Files.readAllBytes(file));
    NotebookFile.setSource(filled.codeCells().get(0), SECRET);
    Files.write(file, filled.bytes());
    NotebookFile given = NotebookFile.read(copy().files().get("10-gap.ipynb"));
    assertThat(Notebooks.code(given.json())).containsExactly(gap, "Check.f();", "1 + 1");
    assertThat(given.codeCells()).map(cell -> cell.get("outputs").size()).containsExactly(0, 0, 1);
    assertThat(copy().notes()).anyMatch(note -> note.startsWith("10-gap.ipynb has gaps"));
  }

  private static ObjectNode ran(String source) {
    ObjectNode cell = codeCell("c" + source.length(), source);
    cell.withArrayProperty("outputs")
        .addObject()
        .put("output_type", "stream")
        .put("name", "stdout")
        .put("text", "done");
    return cell;
  }

  private LearnerCopy copy() throws IOException {
    return new LearnerCopy(Optional.of(checkout.notebooks()));
  }
}
