package breadcrumbs.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.entry;

import breadcrumbs.course.Course;
import breadcrumbs.report.Request.Mode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Late rules, written answers and names, from the download to the outputs. */
class DecisionsTest {
  private static final Path WORKSHEET =
      Path.of("src/test/resources/platforms/moodle-worksheet.csv");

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
        .forEach((name, time) -> put("Lab_" + name + "_attempt_2026-03-" + time + "_a.java", 4));
    teacher.with("late", "10% a day after 2026-03-02 17:00").grade(teacher.download(), Mode.NEW);
    teacher.adjust("student,extension", "cy,2\ndi,5 March 2026");
    teacher.grade(teacher.download(), Mode.OVERWRITE);
    assertThat(teacher.column("total"))
        .isEqualTo(Map.of("ann", "10", "bo", "9", "cy", "9", "di", "10", "ed", "0"));
    assertThat(teacher.read("feedback/bo.html")).contains("by -10%", "1 day late");
    assertThat(teacher.with("late", "none").grade(null, Mode.UPDATE))
        .contains("bo had 9, now 10 (+1)");
  }

  @Test
  void moodlesTimesAreInItsWorksheetAndCanvasHasNone() throws Exception {
    put("Student A_2001_assignsubmission_file/a.java", 4);
    put("Student B_2002_assignsubmission_file/a.java", 4);
    put("cy_LATE_1003_5003_a.java", 4);
    put("di_1004_5004_a.java", 4);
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
    put(onTime, 3);
    teacher.with("late", "10% a day after 2026-03-02").grade(teacher.download(), Mode.NEW);
    assertThat(teacher.column("status")).containsExactly(entry("ann", "ok"));
    teacher.grade(put("../ann.java", 4), Mode.UPDATE);
    put("bo.java", 4);
    assertThat(teacher.grade(teacher.download(), Mode.UPDATE)).contains("Keeping the marks");
    assertThat(teacher.column("status").get("ann")).contains("cannot tell when");
  }

  @Test
  void aResubmissionByHandIsAtLeastAsLateAsTheWorkBefore() throws Exception {
    put("Lab_ann_attempt_2026-03-04-09-00-00_a.java", 3);
    teacher.with("late", "1 a day after 2026-03-02").grade(teacher.download(), Mode.NEW);
    teacher.grade(put("../ann.java", 4), Mode.UPDATE);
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
        .grade(put("ann_LATE_1001_5001_a.java", 3), Mode.NEW);
    teacher.adjust("student,function,change", "ann,total,-1");
    teacher.assignment = Teacher.master("2", "digitSum");
    teacher.grade(null, Mode.UPDATE);
    assertThat(teacher.column("status")).containsExactly(entry("ann", "ok"));
    teacher.grade(put("ann_LATE_1001_5009_a.java", 4), Mode.UPDATE);
    assertThat(teacher.column("status").get("ann")).contains("--confirm");
    teacher.with("confirm", "ann").grade(null, Mode.UPDATE);
    assertThat(teacher.read("grades.csv")).contains(",3,4,ok,");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aWorksheetsTimeCountsOnlyForItsOwnAttempt(boolean worksheetFirst) throws Exception {
    String path = "Student A_2001_assignsubmission_file/a.java";
    put(path, 3);
    teacher
        .with("late", "1 a day after 2026-03-02")
        .with("gradebook", WORKSHEET)
        .grade(teacher.download(), Mode.NEW);
    Path fresh =
        teacher.put(
            "../fresh.csv",
            Files.readString(WORKSHEET).replace("Monday, 2 March", "Wednesday, 4 March"));
    put(path, 4);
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
  @CsvSource({
    "moodle-worksheet.csv, Student A_2001_assignsubmission_file/a.java",
    "blackboard-gradecenter.csv, Breadcrumbs_studenta_attempt_2026-03-02-10-15-00_a.java"
  })
  void nobodyGetsZeroWhoseWorkThePlatformHolds(String export, String path) throws Exception {
    put(path, 4);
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
  void theGradebookLinksAStudentsNames() throws Exception {
    teacher
        .with("gradebook", WORKSHEET)
        .grade(put("Student A_2001_assignsubmission_file/a.java", 0).getParent(), Mode.NEW);
    teacher.grade(put("../studenta@example.org.java", 4), Mode.UPDATE);
    assertThat(teacher.column("total")).containsExactly(entry("Student A", "10"));
  }

  @Test
  void workGivenAloneEndsTheOtherRowsOfItsStudent() throws Exception {
    put("Student A_2001_assignsubmission_file/a.java", 0);
    Path counts = put("studenta@example.org.java", 4);
    assertThat(teacher.with("gradebook", WORKSHEET).grade(teacher.download(), Mode.NEW))
        .contains("whose work is whose");
    teacher.grade(teacher.download(), Mode.UPDATE);
    assertThat(teacher.column("total")).hasSize(2);
    assertThat(teacher.grade(counts, Mode.UPDATE)).contains("with 1 of its cells");
    assertThat(teacher.column("total").values()).containsExactly("10");
    assertThat(teacher.copies()).hasSize(1);
  }

  @Test
  void aFolderOfTheTeachersIsNoStudentToBeReplaced() throws Exception {
    put("ann/Main.java", 4);
    put("bo/Main.java", 4);
    teacher.grade(teacher.download(), Mode.NEW);
    teacher.grade(put("../1/stragglers/zoe.java", 4).getParent(), Mode.UPDATE);
    Path next = put("../2/stragglers/yan.java", 1).getParent();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> teacher.grade(next, Mode.UPDATE))
        .withMessageContaining("--student");
    teacher
        .with("gradebook", WORKSHEET)
        .grade(put("../3/others/Student B.java", 4).getParent(), Mode.UPDATE);
    assertThat(teacher.column("total")).containsOnlyKeys("ann", "bo", "stragglers", "Student B");
  }

  @Test
  void sectionsAreLookedThrough() throws Exception {
    for (String path :
        List.of(
            "Monday/ann",
            "Monday/bo",
            "Section 2/cy/Main",
            "Section 2/di/Main",
            "x/Student A",
            "x/Student B",
            "ed/walk",
            "ed/search")) {
      put(path + ".java", 4);
    }
    teacher.with("gradebook", WORKSHEET).grade(teacher.download(), Mode.NEW);
    assertThat(teacher.column("total"))
        .containsOnlyKeys("ann", "bo", "cy", "di", "Student A", "Student B", "ed");
  }

  @Test
  void namesThatAreSpeltAlikeAreMentioned() throws Exception {
    List.of("José", "Jose", "Ann Lee", "ann_lee", "bo").forEach(name -> put(name + ".java", 4));
    assertThat(teacher.grade(teacher.download(), Mode.NEW))
        .contains("two rows: Ann Lee; ann_lee; Jose; José.");
  }

  @Test
  void aResubmissionThatAKilledRunLeftIsFlaggedUntilItIsMarked() throws Exception {
    teacher.grade(put("ann.java", 3), Mode.NEW);
    teacher.onStep =
        () -> {
          throw new IllegalStateException();
        };
    Path newer = put("ann.java", 4);
    assertThatIllegalStateException().isThrownBy(() -> teacher.grade(newer, Mode.UPDATE));
    teacher.onStep = () -> {};
    teacher.grade(null, Mode.UPDATE);
    assertThat(teacher.column("status").get("ann")).contains("a run was stopped");
    teacher.grade(newer, Mode.UPDATE);
    assertThat(teacher.read("grades.csv")).contains(",10,10,ok,");
  }

  @Test
  void workThatAMendedMasterRefusesIsNotCountedAsMarkedAgain() throws Exception {
    teacher.assignment = Teacher.master("1", "digitSum");
    teacher.grade(put("ann.java", 3), Mode.NEW);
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
    put("studenta.java", 3);
    put("studentb.java", 4);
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
    put("max.java", 3);
    put("total.java", 1);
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
    teacher.grade(put("ann.java", 3), Mode.NEW);
    teacher.assignment = Teacher.master("2", "reachable", "digitSum");
    assertThat(teacher.grade(null, Mode.UPDATE))
        .contains("ann had 3, now 6 (+3); reachable had none, now 3");
    teacher.assignment = Course.assignment();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> teacher.grade(null, Mode.UPDATE))
        .withMessageContaining("--assignment");
  }

  @Test
  void aStudentStaysOneThoughTheirNameOrRouteChanges() throws Exception {
    teacher.grade(put("ann_1001_5001_a.java", 0), Mode.NEW);
    teacher.grade(put("smithann_1001_5009_a.java", 1), Mode.UPDATE);
    teacher.grade(put("1001.java", 2), Mode.UPDATE);
    assertThat(teacher.column("total")).containsExactly(entry("ann", "8"));
  }

  @Test
  void workThatNamesNobodyReplacesNobody() throws Exception {
    teacher.grade(put("../ann/Walk.java", 4).getParent(), Mode.NEW);
    Path next = put("../bo/Walk.java", 1).getParent();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> teacher.grade(next, Mode.UPDATE))
        .withMessageContaining("--student");
    teacher.with("student", "Bo").grade(next, Mode.UPDATE);
    assertThat(teacher.column("total")).containsExactly(entry("Bo", "4"), entry("Walk", "10"));

    teacher.grade(put("../post/Main.java", 4), Mode.UPDATE);
    Path second = put("../post/Main (1).java", 1);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> teacher.grade(second, Mode.UPDATE))
        .withMessageContaining("--student");
  }

  private Path put(String path, int earns) {
    try {
      return teacher.put(path, Teacher.earning(earns));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
