package breadcrumbs.report.adjust;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import breadcrumbs.report.store.MarkingSettings;
import breadcrumbs.report.store.StudentResult;
import breadcrumbs.submission.Origin;
import breadcrumbs.submission.Student;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AdjustmentsTest {
  private static final Student ANN = new Student("Ann É", "7");
  private static final List<Student> CLASS =
      List.of(ANN, new Student("anon", "aB3xZ"), new Student("anon", "Ab3Xz"));

  private static final MarkingSettings SETTINGS =
      new MarkingSettings(
          "Forest", "", 1, List.of("digitSum", "search"), List.of(2, 8), List.of(), false);

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
"""
7,total,,-2                   | 5
7,total,,"-12,5 %"            | 5.75
7,search,,\u221225%                | 5
7,search,,9                   | 9
7,total,,-20                  | 0
7,digitSum,2,;7,total,,+0.5   | 8.5
7,total,4,;7,total,,-1        | 3
""")
  void aChangeIsAddedWithinTheMaximum(String rows, String total) throws IOException {
    List<BigDecimal> marks = List.of(BigDecimal.ONE, BigDecimal.valueOf(6));
    var result =
        new StudentResult(
            Origin.plain(ANN),
            "",
            "",
            "",
            marks,
            BigDecimal.valueOf(7),
            List.of(),
            List.of(),
            List.of(),
            StudentResult.MarkedBy.SANDBOX,
            SETTINGS);
    var adjustments = read("student,function,marks,change\n" + rows.replace(';', '\n')).get(ANN);
    assertThat(AdjustedMarks.text(new AdjustedMarks(result, SETTINGS, adjustments).total()))
        .isEqualTo(total);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "student,function,marks,comment\nAnn É,digitSum,1.5,Good, mostly",
        "\uFEFFWeek 3\n\nStudent;Function or total;Mark;Comment\n;;;\n7;DIGITSUM;1,5;Good, mostly\n",
        "marks\tid\tfunction\tcomment\n 1.5 \t7\tdigitSum\tGood, mostly",
        "student,function,marks,comment\nann e\u0301 (7),digitSum,\"1,5\",\"Good, mostly\""
      })
  void itIsReadHoweverItWasTyped(String text) throws IOException {
    var expected =
        new Adjustment(
            "digitSum",
            Optional.of(new BigDecimal("1.5")),
            Optional.empty(),
            Optional.empty(),
            "Good, mostly");
    assertThat(read(text)).isEqualTo(Map.of(ANN, List.of(expected)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Bob,total,5,      | "Bob" is not among
          anon,total,5,     | could be any of [anon (Ab3Xz), anon (aB3xZ)]
          AB3XZ,total,5,    | could be any of
          7,digitSum,3,     | 3 is above the maximum for digitSum, which is 2
          7,total,10.5,     | above the maximum
          7,total,-1,       | "-1" is not a mark
          7,total,7,5,Good  | write 7.5
          7,total,,-10%     | only in a column headed change
          7,total,,         | neither a mark nor a comment
          7,digits,1,       | not one of digitSum, search, total
          7,search,2,       | an earlier row sets search
          """)
  void aWrongRowIsRefusedWithItsNumber(String row, String message) {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> read(Adjustments.HEADER + "\n7,search,1,\n\n" + row))
        .withMessageContainingAll("row 4", message);
  }

  private Map<Student, List<Adjustment>> read(String text) throws IOException {
    Path file = Files.writeString(folder.resolve("adjustments.csv"), text);
    return Adjustments.read(file, CLASS, name -> Optional.empty(), SETTINGS);
  }
}
