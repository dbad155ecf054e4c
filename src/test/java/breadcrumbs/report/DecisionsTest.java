package breadcrumbs.report;

import static breadcrumbs.report.Teacher.WORKSHEET;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.entry;

import breadcrumbs.course.Course;
import breadcrumbs.report.Request.Mode;
import breadcrumbs.report.store.MarkingSettings;
import breadcrumbs.report.store.Records;
import breadcrumbs.report.store.ResultsFolder;
import breadcrumbs.report.store.StudentRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Written answers, names of questions and mended masters, from the download to the outputs. */
class DecisionsTest {
  private Teacher teacher;

  @BeforeEach
  void hire(@TempDir Path home) {
    teacher = Teacher.quick(home);
  }

  @ParameterizedTest
  @CsvSource({
    "moodle-worksheet.csv, Student A_2001_assignsubmission_file/a.java",
    "blackboard-gradecenter.csv, Breadcrumbs_studenta_attempt_2026-03-02-10-15-00_a.java"
  })
  void nobodyGetsZeroWhoseWorkThePlatformHolds(String export, String path) throws Exception {
    teacher.put(path, 4);
    assertThat(
            teacher
                .with("gradebook", WORKSHEET.resolveSibling(export))
                .with("zero-missing", true)
                .grade(teacher.download(), Mode.NEW))
        .contains("with 2 of its cells")
        .containsPattern("not in the download: Student B")
        .containsPattern("Given 0, with nothing handed in: Student F \\(\\w+\\)\\.");
  }

  @Test
  void aResubmissionThatAKilledRunLeftIsFlaggedUntilItIsMarked() throws Exception {
    teacher.grade(teacher.put("ann.java", 3), Mode.NEW);
    teacher.onStep =
        () -> {
          throw new IllegalStateException();
        };
    Path newer = teacher.put("ann.java", 4);
    assertThatIllegalStateException().isThrownBy(() -> teacher.grade(newer, Mode.UPDATE));
    teacher.onStep = () -> {};
    teacher.grade(null, Mode.UPDATE);
    assertThat(teacher.column("status").get("ann")).contains("a run was stopped");
    teacher.grade(newer, Mode.UPDATE);
    assertThat(teacher.read("grades.csv")).contains(",10,10,ok,");
  }

  @ParameterizedTest
  @ValueSource(strings = {"ann", "bo", "cy"})
  void aRunThatEndsAmongItsFirstChangesLosesNoneOfThem(String endsAt) throws Exception {
    List.of("ann.java", "bo.java", "cy.java").forEach(file -> teacher.put(file, 3));
    teacher.grade(teacher.download(), Mode.NEW);
    MarkingSettings settings = MarkingSettings.of(teacher.assignment, 1, false);
    try (ResultsFolder folder = new ResultsFolder(teacher.out())) {
      Records records = new Records(folder, settings, true);
      List<StudentRecord> all = records.all();
      List<StudentRecord> flagged =
          all.subList(0, 2).stream()
              .map(it -> it.inPlaceOf(it.result().origin(), "resubmitted"))
              .toList();
      // A folder in the file's place stops the changes where a kill might.
      Path file = folder.resolve("grade-records/marks/students/" + endsAt + ".json");
      Path aside = Files.move(file, folder.resolve("aside"));
      Files.createDirectories(file.resolve("obstacle"));
      assertThatIOException().isThrownBy(() -> records.begin(settings, flagged, all.subList(2, 3)));
      FileUtils.deleteDirectory(file.toFile());
      Files.move(aside, file);
    }
    for (int run = 0; run < 2; run++) {
      teacher.grade(null, Mode.UPDATE);
      assertThat(teacher.column("status"))
          .containsOnly(entry("ann", "look: resubmitted"), entry("bo", "look: resubmitted"));
    }
    teacher.grade(teacher.put("ann.java", 4), Mode.UPDATE);
    teacher.grade(null, Mode.UPDATE);
    assertThat(teacher.column("status")).containsEntry("ann", "ok");
  }

  @Test
  void workThatAMendedMasterRefusesIsNotCountedAsMarkedAgain() throws Exception {
    teacher.assignment = Teacher.master("1", "digitSum");
    teacher.grade(teacher.put("ann.java", 3), Mode.NEW);
    teacher.assignment = Teacher.master("2", "digitSum");
    teacher.judge =
        work -> {
          throw new IOException("it is for another version");
        };
    assertThat(teacher.grade(null, Mode.UPDATE))
        .contains("another version")
        .doesNotContain("marked again");
  }

  @Test
  void aTotalWaitsForItsWrittenAnswers() throws Exception {
    teacher.assignment = Teacher.master("1", "digitSum", "why?");
    teacher.put("studenta.java", 3);
    teacher.put("studentb.java", 4);
    Path export = Path.of("src/test/resources/platforms/canvas-gradebook.csv");
    assertThat(
            teacher
                .with("gradebook", export)
                .with("column", "Breadcrumbs")
                .with("scale", true)
                .grade(teacher.download(), Mode.NEW))
        .contains("with 0 of its cells", "written.html: 2");
    assertThat(teacher.read("written.html"))
        .contains(
            "Say &lt;why&gt;.", "&lt;b&gt;class Work", "earns 3", "earns 4", "studentb,why?,,");
    assertThat(teacher.read("feedback/studenta.html"))
        .contains("3 of 8 so far (incomplete)", "awaits");

    teacher.adjust("studenta,why?,2.5,Nearly.\nstudentb,why?,,");
    teacher.grade(null, Mode.UPDATE);
    assertThat(teacher.column("total"))
        .containsExactly(entry("studenta", "5.5"), entry("studentb", ""));
    assertThat(teacher.column("status").values())
        .containsExactly("ok", "incomplete: 4 so far, without your mark for why?");
    assertThat(teacher.read("gradebook.csv")).contains("18.00,6.88,", "15.50,,");
  }

  @Test
  void aQuestionMayHaveAnyName() throws Exception {
    teacher.assignment = Teacher.master("1", "Total", "student", "id", "max", "Max", "=status");
    teacher.put("max.java", 3);
    teacher.put("total.java", 1);
    teacher.grade(teacher.download(), Mode.NEW);
    teacher.adjust("total,Max,4,\ntotal,id (question),0,\nmax,'=status,4,");
    teacher.grade(null, Mode.UPDATE);
    assertThat(teacher.read("grades.csv"))
        .contains(
            "student,id,Total (question),student (question),id (question),max (question),Max (question),'=status,total,max,",
            "max,,3,3,3,3,3,4,19,24,",
            "total,,1,1,0,1,4,1,8,24,");
    teacher.adjust("max,total,4,");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> teacher.grade(null, Mode.UPDATE))
        .withMessageContaining("total (all)");
  }

  @Test
  void aMendedMasterMayHaveOtherQuestionsButTheStockOneIsNoMendedMaster() throws Exception {
    teacher.assignment = Teacher.master("1", "digitSum");
    teacher.grade(teacher.put("ann.java", 3), Mode.NEW);
    teacher.assignment = Teacher.master("2", "reachable", "digitSum");
    assertThat(teacher.grade(null, Mode.UPDATE))
        .contains("ann had 3, now 6 (+3); reachable had none, now 3");
    teacher.assignment = Course.assignment();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> teacher.grade(null, Mode.UPDATE))
        .withMessageContaining("--assignment");
  }

  @Test
  void aWrittenMarkOutlivesAMendedMasterAndCountsInTheTotalBefore() throws Exception {
    teacher.assignment = Teacher.master("1", "digitSum", "why?");
    teacher.grade(teacher.put("ann.java", 3), Mode.NEW);
    teacher.adjust("ann,why?,2.5,");
    teacher.grade(null, Mode.UPDATE);
    teacher.assignment = Teacher.master("2", "digitSum", "why?");
    teacher.grade(null, Mode.UPDATE);
    assertThat(teacher.column("status")).containsExactly(entry("ann", "ok"));
    teacher.adjust("ann,why?,2.5,\nann,total,5,");
    teacher.grade(null, Mode.UPDATE);
    assertThat(teacher.read("feedback/ann.html")).contains("your total from 5.5 to 5.");
    assertThat(teacher.read("grades.csv")).contains("total was 5.5");
  }
}
