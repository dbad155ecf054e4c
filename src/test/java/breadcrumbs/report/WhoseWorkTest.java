package breadcrumbs.report;

import static breadcrumbs.report.Teacher.WORKSHEET;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.entry;

import breadcrumbs.report.Request.Mode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One row for each student, from the download to the outputs. */
class WhoseWorkTest {
  private Teacher teacher;

  @BeforeEach
  void hire(@TempDir Path home) {
    teacher = Teacher.quick(home);
  }

  @Test
  void theGradebookLinksAStudentsNames() throws Exception {
    teacher
        .with("gradebook", WORKSHEET)
        .grade(teacher.put("Student A_2001_assignsubmission_file/a.java", 0).getParent(), Mode.NEW);
    teacher.grade(teacher.put("../studenta@example.org.java", 4), Mode.UPDATE);
    assertThat(teacher.column("total")).containsExactly(entry("Student A", "10"));
  }

  @Test
  void workGivenAloneEndsTheOtherRowsOfItsStudent() throws Exception {
    teacher.put("Student A_2001_assignsubmission_file/a.java", 0);
    Path counts = teacher.put("studenta@example.org.java", 4);
    assertThat(teacher.with("gradebook", WORKSHEET).grade(teacher.download(), Mode.NEW))
        .contains("whose work is whose");
    teacher.grade(teacher.download(), Mode.UPDATE);
    assertThat(teacher.column("total")).hasSize(2);
    assertThat(teacher.grade(counts, Mode.UPDATE)).contains("with 1 of its cells");
    assertThat(teacher.column("total").values()).containsExactly("10");
    assertThat(teacher.copies()).hasSize(1);
  }

  @Test
  void workOfANameThatTwoShareIsNeithersUntilTheTeacherSays() throws Exception {
    Path twoAs =
        teacher.put("../two.csv", Files.readString(WORKSHEET).replace("Student B", "Student A"));
    Path emailed = teacher.put("../Student A.java", 4);
    teacher.with("gradebook", twoAs).grade(emailed, Mode.NEW);
    teacher.put("Student A_2002_assignsubmission_file/a.java", 1);
    assertThat(teacher.grade(teacher.download(), Mode.UPDATE))
        .contains("Marked 2 of 2", "with 0 of its cells");
    teacher.adjust("Student A,total,9,");
    assertThat(teacher.grade(null, Mode.UPDATE)).contains("Student A had 10, now 9");
    teacher.adjust("");
    assertThat(teacher.with("student", "studenta@example.org").grade(emailed, Mode.UPDATE))
        .contains("Marked 2 of 2", "with 2 of its cells");
    assertThat(teacher.column("total"))
        .containsExactly(entry("Student A", "4"), entry("studenta@example.org", "10"));
  }

  @Test
  void theTeacherCanGiveWorkThatMatchesNobodyToAStudentWithARow() throws Exception {
    teacher.put("Student A_2001_assignsubmission_file/a.java", 1);
    Path stray = teacher.put("walker.java", 4);
    teacher.with("gradebook", WORKSHEET).grade(teacher.download(), Mode.NEW);
    teacher.with("student", "2001").grade(stray, Mode.UPDATE);
    assertThat(teacher.column("total")).containsExactly(entry("Student A", "10"));
  }

  @Test
  void aMembersOwnWorkCountsBeforeTheirGroups() throws Exception {
    String groups =
        "Identifier,Full name,Group,Grade,Maximum grade\nParticipant 1,Ann,Red,,10\nParticipant 2,Bo,Red,,10\n";
    teacher.put("Red_7_assignsubmission_file/a.java", 1);
    teacher
        .with("gradebook", teacher.put("../groups.csv", groups))
        .grade(teacher.download(), Mode.NEW);
    assertThat(teacher.grade(teacher.put("../Bo.java", 4), Mode.UPDATE))
        .contains("not their group's: Bo");
    assertThat(teacher.read("gradebook.csv")).contains("Ann,Red,4,", "Bo,Red,10,");
  }

  @Test
  void aFolderOfTheTeachersIsNoStudentToBeReplaced() throws Exception {
    teacher.put("ann/Main.java", 4);
    teacher.put("bo/Main.java", 4);
    teacher.grade(teacher.download(), Mode.NEW);
    teacher.grade(teacher.put("../1/stragglers/zoe.java", 4).getParent(), Mode.UPDATE);
    Path next = teacher.put("../2/stragglers/yan.java", 1).getParent();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> teacher.grade(next, Mode.UPDATE))
        .withMessageContaining("--student");
    teacher
        .with("gradebook", WORKSHEET)
        .grade(teacher.put("../3/others/Student B.java", 4).getParent(), Mode.UPDATE);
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
      teacher.put(path + ".java", 4);
    }
    teacher.with("gradebook", WORKSHEET).grade(teacher.download(), Mode.NEW);
    assertThat(teacher.column("total"))
        .containsOnlyKeys("ann", "bo", "cy", "di", "Student A", "Student B", "ed");
  }

  @Test
  void namesThatAreSpeltAlikeAreMentioned() throws Exception {
    List.of("José", "Jose", "Ann Lee", "ann_lee", "bo")
        .forEach(name -> teacher.put(name + ".java", 4));
    assertThat(teacher.grade(teacher.download(), Mode.NEW))
        .contains("two rows: Ann Lee; ann_lee; Jose; José.");
  }

  @Test
  void aStudentStaysOneThoughTheirNameOrRouteChanges() throws Exception {
    teacher.grade(teacher.put("ann_1001_5001_a.java", 0), Mode.NEW);
    teacher.grade(teacher.put("smithann_1001_5009_a.java", 1), Mode.UPDATE);
    teacher.grade(teacher.put("1001.java", 2), Mode.UPDATE);
    assertThat(teacher.column("total")).containsExactly(entry("ann", "8"));
  }

  @Test
  void workThatNamesNobodyReplacesNobody() throws Exception {
    teacher.grade(teacher.put("../ann/Walk.java", 4).getParent(), Mode.NEW);
    Path next = teacher.put("../bo/Walk.java", 1).getParent();
    assertThatIllegalArgumentException()
        .isThrownBy(() -> teacher.grade(next, Mode.UPDATE))
        .withMessageContaining("--student");
    teacher.with("student", "Bo").grade(next, Mode.UPDATE);
    assertThat(teacher.column("total")).containsExactly(entry("Bo", "4"), entry("Walk", "10"));

    teacher.grade(teacher.put("../post/Main.java", 4), Mode.UPDATE);
    Path second = teacher.put("../post/Main (1).java", 1);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> teacher.grade(second, Mode.UPDATE))
        .withMessageContaining("--student");
  }
}
