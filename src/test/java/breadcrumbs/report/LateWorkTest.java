package breadcrumbs.report;

import static breadcrumbs.report.Teacher.WORKSHEET;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import breadcrumbs.exercise.Assignment;
import breadcrumbs.report.Request.Mode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Late rules, from the download to the outputs. */
class LateWorkTest {
  private Teacher teacher;

  @BeforeEach
  void hire(@TempDir Path home) {
    teacher = Teacher.quick(home);
  }

  @Test
  void aLateRuleCountsDaysBegunAndOutlivesARegrade() throws Exception {
    Map.of(
            "ann",
            "02-17-00-59",
            "bo",
            "02-17-01-00",
            "cy",
            "05-09-00-00",
            "di",
            "05-09-00-00",
            "ed",
            "30-09-00-00")
        .forEach(
            (name, time) -> teacher.put("Lab_" + name + "_attempt_2026-03-" + time + "_a.java", 4));
    teacher.with("late", "10% a day after 2026-03-02 17:00").grade(teacher.download(), Mode.NEW);
    teacher.adjust("student,extension", "cy,2\ndi,5 March 2026");
    teacher.grade(teacher.download(), Mode.OVERWRITE);
    assertThat(teacher.column("total"))
        .isEqualTo(Map.of("ann", "10", "bo", "9", "cy", "9", "di", "10", "ed", "0"));
    assertThat(teacher.read("feedback/bo.html")).contains("by -10%", "1 day late");
    assertThat(teacher.with("late", "none").grade(null, Mode.UPDATE))
        .contains("bo had 9, now 10 (+1)");
  }

  @ParameterizedTest
  @CsvSource({"Homework, 2, 3", "Next week, 1, 3", "Next week, 2, 4"})
  void aLateRuleIsDroppedOnlyForOtherCodeUnderAnotherTitle(
      String title, String version, String total) throws Exception {
    teacher.assignment = Teacher.master("1", "sum");
    teacher.put("Lab_ann_attempt_2026-03-03-09-00-00_a.java", 4);
    teacher.with("late", "1 a day after 2026-03-02").grade(teacher.download(), Mode.NEW);
    teacher.assignment = new Assignment(title, teacher.assignment.exercises(), version, false);
    String said = teacher.grade(teacher.download(), Mode.OVERWRITE);
    assertThat(teacher.column("total")).containsEntry("ann", total);
    assertThat(said.contains("were dropped")).isEqualTo(total.equals("4"));
  }

  @Test
  void moodlesTimesAreInItsWorksheetAndCanvasHasNone() throws Exception {
    teacher.put("Student A_2001_assignsubmission_file/a.java", 4);
    teacher.put("Student B_2002_assignsubmission_file/a.java", 4);
    teacher.put("cy_LATE_1003_5003_a.java", 4);
    teacher.put("di_1004_5004_a.java", 4);
    teacher
        .with("late", "1.5 a day after 2026-03-02")
        .with("gradebook", WORKSHEET)
        .grade(teacher.download(), Mode.NEW);
    assertThat(teacher.column("total").values()).containsExactly("10", "7", "10", "10");
    assertThat(teacher.column("status"))
        .containsEntry("di", "ok")
        .hasEntrySatisfying("cy", it -> assertThat(it).contains("cannot tell when"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Lab_ann_attempt_2026-03-01-09-00-00_a.java", "ann_1001_5001_a.java"})
  void workThatComesPastThePlatformHasNoTime(String onTime) throws Exception {
    teacher.put(onTime, 3);
    teacher.with("late", "10% a day after 2026-03-02").grade(teacher.download(), Mode.NEW);
    assertThat(teacher.column("status")).containsExactly(entry("ann", "ok"));
    teacher.grade(teacher.put("../ann.java", 4), Mode.UPDATE);
    teacher.put("bo.java", 4);
    assertThat(teacher.grade(teacher.download(), Mode.UPDATE)).contains("Keeping the marks");
    assertThat(teacher.column("status").get("ann")).contains("cannot tell when");
  }

  @Test
  void aResubmissionByHandIsAtLeastAsLateAsTheWorkBefore() throws Exception {
    teacher.put("Lab_ann_attempt_2026-03-04-09-00-00_a.java", 3);
    teacher.with("late", "1 a day after 2026-03-02").grade(teacher.download(), Mode.NEW);
    teacher.grade(teacher.put("../ann.java", 4), Mode.UPDATE);
    assertThat(teacher.column("total")).containsExactly(entry("ann", "8"));
    assertThat(teacher.column("status").get("ann")).contains("beyond that of the earlier attempt");
    teacher.adjust("student,function,change", "ann,total,-1");
    teacher.grade(null, Mode.UPDATE);
    assertThat(teacher.read("grades.csv")).contains(",7,10,ok,");
  }

  @Test
  void latenessThatTheTeacherJudgedIsAskedAgainForOtherWorkButNotForAnotherMaster()
      throws Exception {
    teacher.assignment = Teacher.master("1", "digitSum");
    teacher
        .with("late", "1 a day after 2026-03-02")
        .grade(teacher.put("ann_LATE_1001_5001_a.java", 3), Mode.NEW);
    teacher.adjust("student,function,change", "ann,total,-1");
    teacher.assignment = Teacher.master("2", "digitSum");
    teacher.grade(null, Mode.UPDATE);
    assertThat(teacher.column("status")).containsExactly(entry("ann", "ok"));
    teacher.grade(teacher.put("ann_LATE_1001_5009_a.java", 4), Mode.UPDATE);
    assertThat(teacher.column("status").get("ann")).contains("--confirm");
    teacher.with("confirm", "ann").grade(null, Mode.UPDATE);
    assertThat(teacher.read("grades.csv")).contains(",3,4,ok,");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aWorksheetsTimeCountsOnlyForItsOwnAttempt(boolean worksheetFirst) throws Exception {
    String path = "Student A_2001_assignsubmission_file/a.java";
    teacher.put(path, 3);
    teacher
        .with("late", "1 a day after 2026-03-02")
        .with("gradebook", WORKSHEET)
        .grade(teacher.download(), Mode.NEW);
    Path fresh =
        teacher.put(
            "../fresh.csv",
            Files.readString(WORKSHEET).replace("Monday, 2 March", "Wednesday, 4 March"));
    teacher.put(path, 4);
    String said =
        worksheetFirst
            ? teacher.with("gradebook", fresh).grade(null, Mode.UPDATE)
            : teacher.grade(teacher.download(), Mode.UPDATE);
    assertThat(said).contains("different attempts", "Filled, though the late rule");
    assertThat(teacher.column("status").get("Student A")).contains("cannot tell when");

    teacher.with("gradebook", fresh).grade(teacher.download(), Mode.UPDATE);
    assertThat(teacher.read("grades.csv")).contains(",8,10,ok,yes,");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "3/13/2026",
        "13/03/2026",
        "13.03.26",
        "3/13/26 12:00",
        "13-Mar-26",
        "04.04.2026",
        "03.04.2026"
      })
  void anExtensionIsReadAsASpreadsheetSavesIt(String date) throws Exception {
    teacher.put("Lab_ann_attempt_2026-03-13-09-00-00_a.java", 4);
    teacher.with("late", "1 a day after 2026-03-10").grade(teacher.download(), Mode.NEW);
    teacher.adjust("student,extension", "ann (ann)," + date);
    assertThat(teacher.grade(null, Mode.UPDATE)).contains("ann had 7, now 10");
  }

  @Test
  void anExtensionThatIsUnclearOrTooEarlyCostsNothing() throws Exception {
    teacher.put("Lab_ann_attempt_2026-03-01-09-00-00_a.java", 4);
    teacher.with("late", "10% a day after 2026-03-02").grade(teacher.download(), Mode.NEW);
    teacher.adjust("student,extension", "ann,05/03/2026");
    assertThatThrownBy(() -> teacher.grade(null, Mode.UPDATE)).hasMessageContaining("March or May");
    teacher.adjust("student,extension", "ann,2026-02-03");
    teacher.grade(null, Mode.UPDATE);
    assertThat(teacher.column("total")).containsExactly(entry("ann", "10"));
    assertThat(teacher.column("status").get("ann")).contains("ends before the work was due");
  }

  @Test
  void anExtensionWaitsForTheWorkOfSomeoneInTheGradebook() throws Exception {
    teacher.put("Student A_2001_assignsubmission_file/a.java", 4);
    teacher
        .with("late", "1 a day after 2026-03-02")
        .with("gradebook", WORKSHEET)
        .grade(teacher.download(), Mode.NEW);
    teacher.adjust("student,function,marks", "Student B,total,5");
    assertThatThrownBy(() -> teacher.grade(null, Mode.UPDATE))
        .hasMessageContaining("has handed nothing in");
    teacher.adjust("student,extension", "Student Z,1");
    assertThatThrownBy(() -> teacher.grade(null, Mode.UPDATE)).hasMessageContaining("not among");
    teacher.adjust("student,extension", "Student B,1");
    teacher.grade(null, Mode.UPDATE);
    teacher.put("Student B_2002_assignsubmission_file/a.java", 4);
    teacher.grade(teacher.download(), Mode.UPDATE);
    assertThat(teacher.column("total").values()).containsExactly("10", "9");
  }

  @Test
  void theGradebooksNameStillServesWhenTheWorkComes(@TempDir Path folder) throws Exception {
    Path export =
        Files.writeString(
            folder.resolve("export.csv"),
            "Student,ID,Section,Lab (1)\nPoints Possible,,,10\n\"Smith, Ann\",101,S,\nBo,102,S,\nBo,103,S,");
    teacher.put("bo_102_6_a.java", 4);
    teacher.with("gradebook", export.toString()).grade(teacher.download(), Mode.NEW);
    teacher.adjust("student,extension,comment", "Ann Smith,2,Get well soon");
    teacher.grade(null, Mode.UPDATE);
    teacher.put("smithann_101_5_a.java", 4);
    teacher.grade(teacher.download(), Mode.UPDATE);
    assertThat(teacher.read("feedback/smithann-101.html")).contains("Get well soon");
    teacher.adjust("student,extension", "\"Bo,\",2");
    assertThatThrownBy(() -> teacher.grade(null, Mode.UPDATE)).hasMessageContaining("not among");
  }
}
