package breadcrumbs.report.lms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import breadcrumbs.report.Teacher;
import breadcrumbs.report.adjust.AdjustedMarks;
import breadcrumbs.report.adjust.Adjustment;
import breadcrumbs.report.store.MarkingSettings;
import breadcrumbs.report.store.StudentResult;
import breadcrumbs.submission.Origin;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GradebookTest {
  static final MarkingSettings SETTINGS =
      new MarkingSettings(
          "Forest", "", 1, List.of("digitSum", "search"), List.of(2, 8), List.of(), false);

  private static final String BLACKBOARD = "_attempt_2026-03-02-10-15-00_a.java";
  private static final String BRIGHTSPACE = " - Mar 2, 2026 1015 AM/a.java";

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "canvas-gradebook.csv, éstüdent_1005_5005_a.java",
    "moodle-worksheet.csv, Participant_2005_assignsubmission_file/a.java",
    "blackboard-gradecenter.csv, My_Lab_student_d" + BLACKBOARD,
    "brightspace-grades.csv, '4-8 - studente Stüdent É" + BRIGHTSPACE + "'"
  })
  void aFileThatHasBeenThroughExcelGivesTheSameResult(String name, String path) throws IOException {
    FilledGradebook clean = fill(sample(name), path);
    assertThat(clean.csv()).containsPattern("[,\"]7\\.5[,\"]");
    for (char separator : ",;\t".toCharArray()) {
      for (String charset : List.of("UTF-8", "x-UTF-16LE-BOM", "windows-1252")) {
        CSVFormat excel = CSVFormat.EXCEL.builder().setDelimiter(separator).get();
        StringBuilder text = new StringBuilder("Marks, week 3\r\n\r\n");
        for (var row : CSVParser.parse(sample(name), CSVFormat.RFC4180)) {
          excel.printRecord(text, row.toList().toArray());
          excel.printRecord(text, "", "", "");
        }
        Path file = Files.writeString(folder.resolve(name), text, Charset.forName(charset));
        assertThat(fill(file, path))
            .as(charset + separator)
            .returns(clean.csv(), FilledGradebook::csv);
      }
    }
  }

  @Test
  void decimalCommasAreKeptAndFollowed() throws IOException {
    String export = "Student;ID;Section;Essay (1);Breadcrumbs (2)\nPoints Possible;;;20;10,00\n";
    assertThat(fill(export + "A;1001;S;15,5;\n", "a_1001_5_a.java").csv())
        .endsWith("A,1001,S,\"15,5\",\"7,5\"\r\n");
  }

  @ParameterizedTest
  @CsvSource({"9", "A-", "85%"})
  void aLoneColumnOfAnotherNameIsTakenOnlyIfItIsBlank(String mark) throws IOException {
    String export = "Student,ID,Section,Essay (1)\nPoints Possible,,,10\nA,1001,S,";
    Path file = Files.writeString(folder.resolve("export.csv"), export);
    assertThat(GradebookExport.read(file, Optional.empty(), Optional.empty(), SETTINGS).heading())
        .isEqualTo("Essay (1)");
    Files.writeString(file, export + mark);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> GradebookExport.read(file, Optional.empty(), Optional.empty(), SETTINGS))
        .withMessageContaining("--column");
  }

  @Test
  void theGradebookShowsWhichNumberIsTheId() throws IOException {
    assertThat(fill(sample("canvas-gradebook.csv"), "team_700_1002_5002_a.java").ids().values())
        .containsExactly("1002");
  }

  @Test
  void whatIsUnsureIsListedAndLeft() throws IOException {
    String canvas = sample("canvas-gradebook.csv").replace("18.00,,", "18.00,EX,");
    FilledGradebook filled =
        fill(
            canvas,
            "a_1001_1_a.java",
            "b_1002_2_a.java",
            "studentb.java",
            "anon_aB3xZ_3_a.java",
            "Student C_1003_assignsubmission_file/a.java");
    assertThat(filled.csv()).isEqualToNormalizingNewlines(canvas);
    assertThat(filled.lines().toString())
        .contains(
            "match nobody: anon (aB3xZ); Student C (1003).",
            "excused: A, Student (1001).",
            "login): B, Student (1002).",
            "Not given 0",
            "F, Student (1006).")
        .doesNotContain("Test");

    String namesakes = sample("brightspace-grades.csv").replace(",B,", ",A,");
    assertThat(fill(namesakes, "4-8 - Student A" + BRIGHTSPACE).csv()).doesNotContain("7.5");
    assertThat(fill(namesakes, "4-8 - Student A" + BRIGHTSPACE, "studentb.java").csv())
        .contains("#studenta,A,Student,18,,#", "#studentb,A,Student,15.5,7.5,#");
  }

  @Test
  void canvasKeepsWhatItCannotTakeAndASectionIsNoNumber() throws IOException {
    String export =
"""
Student,ID,Username,Section,Breadcrumbs (2)
Points Possible,,,,10
"Student, One",41,a,"1,2",
B,42,b,"1,2",N/A
C,43,c,"1,2",N/A
D,44,d,"1,2",6
E,45,e,"1,2",
""";
    String csv =
        fill(export, "onestudent_41_2017_assignment.ipynb", "b_42_7_a.java", "dropped_46_8_a.java")
            .csv();
    assertThat(Teacher.csv(csv).stream().map(row -> row.get(4)))
        .containsExactly("10", "7.5", "N/A", "N/A", "6", "0");
  }

  @Test
  void aTranslatedWorksheetIsReadByItsShape() throws IOException {
    String worksheet =
"""
Identifiant,Nom complet,Username,Statut,Groupe,Note,Note maximale,La note peut être modifiée,Dernière modification (travail remis),Dernière modification (note)
Participant31,Student A,a,Remis,Équipe 2,,"10,00",Oui,-,-
Participant32,Student B,b,Remis,Équipe 1,,"10,00",Oui,-,-
Participant33,Student C,c,Remis,Équipe 1,,"10,00",Non,-,-
Participant34,Student O'D,d,Remis,Équipe 3,,"10,00",Oui,-,-
Participant35,Student E,e,Remis,Équipe 3,,"10,00",Oui,-,-
""";
    String[] paths =
        Stream.of("Équipe 1_31", "Équipe 9_35", "Équipe 3-Student OD_34")
            .map(it -> it + "_assignsubmission_file/a.java")
            .toArray(String[]::new);
    FilledGradebook filled = fill(worksheet, paths);
    assertThat(Teacher.csv(filled.csv()).stream().map(row -> row.get("Note")))
        .containsExactly("", "7,5", "", "7,5", "");
    assertThat(filled.lines().toString())
        .contains("locked their marks: Student C", "fresh worksheet");
    assertThatIllegalArgumentException()
        .isThrownBy(() -> fill(worksheet.replace("10,00", "Non\nOui")))
        .withMessageContaining("scale of words");
  }

  @Test
  void aMoodleGroupGoesByItsNameAndNeverByItsNumber() throws IOException {
    String worksheet =
        """
        Identifier,Full name,Group,Grade
        Participant 31,Student A,Team 2,
        Participant 32,Student B,Team 1,
        Participant 33,Student C,Team 1,
        Participant 34,Student D,Default group,
        """;
    FilledGradebook filled =
        fill(
            worksheet,
            "Team 1_31_assignsubmission_file/a.java",
            "Team 9_34_assignsubmission_file/a.java",
            "Default group_assignsubmission_file/a.java");
    assertThat(Teacher.csv(filled.csv()).stream().map(row -> row.get("Grade")))
        .containsExactly("", "7.5", "7.5", "");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Breadcrumbs (7002) | Other (7002)     | one of: "Essay (7001)", "Other (7002)"
          Essay (7001)       | Breadcrumbs (1)  | several columns called
          20.00,10.00        | 20.00,100.00     | is out of 100, and these marks are out of 10
          ,1003,             | ,1.00E+03,       | row 6: a spreadsheet has turned the id
          Student,ID         | Name,Number      | no row with the headings
          "Student, Test"    | "Student, Test   | row 10: a quotation mark
          """)
  void anExportThatCannotBeUsedIsRefusedWithTheCause(String from, String to, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> fill(sample("canvas-gradebook.csv").replace(from, to)))
        .withMessageContaining(message);
  }

  private static String sample(String name) throws IOException {
    return Files.readString(Path.of("src/test/resources/platforms", name)).replace("\uFEFF", "");
  }

  private FilledGradebook fill(String export, String... paths) throws IOException {
    return fill(Files.writeString(folder.resolve("export.csv"), export), paths);
  }

  /** Each path's student has 7.5, and those who handed in nothing are to get 0. */
  private static FilledGradebook fill(Path export, String... paths) throws IOException {
    var mark =
        List.of(
            new Adjustment(
                Adjustment.TOTAL,
                Optional.of(new BigDecimal("7.5")),
                Optional.empty(),
                Optional.empty(),
                ""));
    Gradebook gradebook =
        GradebookExport.read(export, Optional.of("breadcrumbs"), Optional.empty(), SETTINGS);
    List<AdjustedMarks> all =
        Arrays.stream(paths)
            .map(
                path ->
                    StudentResult.unmarked(
                        Origin.of(path), "", "", SETTINGS, "", StudentResult.MarkedBy.NOBODY))
            .map(result -> new AdjustedMarks(result, SETTINGS, mark))
            .toList();
    return new FilledGradebook(
        new Roster(gradebook), all, gradebook.points(SETTINGS.total(), false), true);
  }
}
