package breadcrumbs.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import breadcrumbs.report.Request.Mode;
import breadcrumbs.submission.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Work that a platform holds more than once, or for one of two namesakes. */
class AttemptsTest {
  private Teacher teacher;

  @BeforeEach
  void hire(@TempDir Path home) {
    teacher = Teacher.quick(home);
  }

  @ParameterizedTest
  @CsvSource({
    "Book.java, class Book { int v2; }, Work1 v2, earlier files count too",
    "Other.java, class Other { int v2; }, Work1 v1 v2, earlier files count too",
    "Work2.java, class Work2 { int f() { return 2; } class Book {} }, Work2, latest of 2",
    "notes.pdf, Notes, Work1 v1, a later attempt has no code"
  })
  void anEarlierAttemptSuppliesWhatTheLatestLacks(
      String file, String text, String marked, String status) throws Exception {
    List<String> words = new ArrayList<>();
    teacher.assignment = Teacher.master("1", "int f()", "class Book");
    teacher.judge =
        work -> {
          work.sources().stream()
              .map(Source::text)
              .forEach(it -> words.addAll(List.of(it.split("\\W+"))));
          return teacher.marks(work, (earns, outOf) -> outOf);
        };
    String first = "Lab_ann_attempt_2026-03-01-09-00-00_";
    teacher.put(first + "Work1.java", "class Work1 { int f() { return 1; } }");
    teacher.put(first + "Book.java", "class Book { int v1; }");
    teacher.put("Lab_ann_attempt_2026-03-02-09-00-00_" + file, text);
    teacher.grade(teacher.download(), Mode.NEW);
    assertThat(words)
        .filteredOn(word -> word.matches(".+\\d"))
        .containsExactlyInAnyOrder(marked.split(" "));
    assertThat(teacher.column("status").get("ann")).contains(status);
  }

  @Test
  void feedbackGoesToCanvasUnderTheLatestAttachment() throws Exception {
    Files.delete(gradeAlone("ann_1001_5001_a.java", Teacher.earning(4), Mode.NEW));
    gradeAlone("ann_1001_5002_notes.pdf", "Notes", Mode.UPDATE);
    assertThat(teacher.column("total")).containsExactly(entry("ann", "10"));
    try (ZipFile zip = new ZipFile(teacher.out().resolve("feedback.zip").toFile())) {
      assertThat(zip.stream().map(ZipEntry::getName))
          .containsExactly("ann_1001_5002_feedback.html");
    }
  }

  private Path gradeAlone(String name, String text, Mode mode) throws Exception {
    Path file = teacher.put(name, text);
    teacher.grade(teacher.download(), mode);
    return file;
  }

  @Test
  void aNamesakeKeepsTheirRowOnceTheTeacherSaysWhichTheyAre() throws Exception {
    String export =
        Files.readString(Path.of("src/test/resources/platforms/brightspace-grades.csv"));
    teacher.put("3001-555 - Student A - Mar 1, 2026 605 PM/a.java", 1);
    Path late = teacher.put("3002-555 - Student A - Mar 3, 2026 605 PM/a.java", 4);
    teacher
        .with("gradebook", teacher.put("../export.csv", export.replace(",B,", ",A,")))
        .with("late", "10% a day after 2026-03-02 17:00")
        .grade(teacher.download(), Mode.NEW);
    teacher.adjust("student,function,change", "3002,total,-0.5");
    teacher.with("student", "studentb").grade(late, Mode.UPDATE);
    assertThat(teacher.grade(teacher.download(), Mode.UPDATE))
        .contains("match several people: Student A (3001).");
    assertThat(Teacher.csv(teacher.read("grades.csv"))).hasSize(2);
    assertThat(teacher.read("gradebook.csv")).contains("15.5,7.5,", "18,,");
  }

  @Test
  void anEarlierAttemptThatComesLaterIsMarkedIfItIsNeeded() throws Exception {
    teacher.assignment = Teacher.master("1", "int f()", "class Book");
    teacher.judge = work -> teacher.marks(work, (earns, outOf) -> outOf);
    teacher.put("Lab_ann_attempt_2026-03-02-09-00-00_Book.java", "class Book {}");
    teacher.grade(teacher.download(), Mode.NEW);
    Path first =
        teacher.put(
            "Lab_ann_attempt_2026-03-01-09-00-00_Work.java",
            "class Work { int f() { return 1; } }");
    teacher.grade(teacher.download(), Mode.UPDATE);
    Files.delete(first);
    teacher.put("Lab_bo_attempt_2026-03-02-09-00-00_Book.java", "class Book {}");
    teacher.grade(teacher.download(), Mode.UPDATE);
    assertThat(teacher.column("status").get("ann")).contains("earlier files count too");
  }

  @Test
  void anEarlierAttemptThatIsGivenAloneIsMarked() throws Exception {
    Files.delete(
        gradeAlone("Lab_ann_attempt_2026-03-02-09-00-00_a.java", Teacher.earning(4), Mode.NEW));
    gradeAlone("Lab_ann_attempt_2026-03-01-09-00-00_a.java", Teacher.earning(0), Mode.UPDATE);
    assertThat(teacher.column("total").get("ann")).isNotEqualTo("10");
  }
}
