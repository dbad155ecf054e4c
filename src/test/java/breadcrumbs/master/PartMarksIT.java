package breadcrumbs.master;

import static breadcrumbs.master.Samples.solution;
import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.grade.Marker;
import breadcrumbs.grade.Marksheet;
import breadcrumbs.grade.UntidyNotebooks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Stand-ins and groups, on a master and answers that were written for testing. */
class PartMarksIT {
  private static final String SUM = "long sum(int n) { return n * (n + 1L) / 2; }";
  @AutoClose private static Marker marker;

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    Path file =
        Samples.write(
            folder.resolve("sums.ipynb"),
            solution("boolean isEven(int n) { return n % 2 == 0; }"),
            "Question.about(\"isEven\").example(1).example(2).check();",
            solution("boolean isOdd(int n) { return n % 2 != 0; }"),
            "Question.about(\"isOdd\").example(1).example(2).check();",
            solution(SUM),
            "Question.about(\"sum\").example(1).example(4).check();",
            solution(
                "long total(int n) { long all = 0; for (int i = 0; i <= n; i++) all += i; return all; }"),
            "Question.about(\"total\").group(\"large\", 4).hiddenExample(50000).group(\"small\", 2).example(1).example(4).example(300).check();");
    marker = Samples.markerFor(Master.read(file, (done, total) -> {}));
  }

  @Test
  void aHelperInAClassOfANotebookIsChargedOnce(@TempDir Path folder) throws Exception {
    Path notebook =
        Samples.write(
            folder.resolve("a.ipynb"),
            "class One { static boolean isEven(int n) { return true; } }",
            "class Two { static boolean isOdd(int n) { return !One.isEven(n); } }");
    Marksheet sheet = marker.mark(Samples.handedIn(notebook, "isEven"));
    assertThat(UntidyNotebooks.marks(sheet)).isEqualTo("0 1 0 0");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      0 1 0 0 | isOdd passes  | boolean isEven(int n) { return true; } boolean isOdd(int n) { return !isEven(n); }
      0 0 0 0 | overflowed    | boolean isEven(int n) { return !isOdd(n); } boolean isOdd(int n) { return !isEven(n); }
      0 0 0 0 | total gives   | long sum(int n) { return 0; } long total(int n) { return sum(n); }
      0 0 0 2 | 2 of 2 for "small". It earns nothing for "large". | long total(int n) { return n * (n + 1) / 2; }
      0 0 0 4 | 2 of 4 for "large", where | long total(int n) { long all = 0; for (int i = 0; i <= n; i++) for (int j = 0; j < i; j++) all++; return all; }
      """)
  void marksAreForWhatTheStudentWrote(String marks, String words, String code) throws Exception {
    Marksheet sheet = marker.mark(Samples.handedIn("a.java", code, List.of("isEven", "total")));
    assertThat(UntidyNotebooks.marks(sheet)).as(UntidyNotebooks.feedback(sheet)).isEqualTo(marks);
    assertThat(UntidyNotebooks.feedback(sheet)).contains(words);
  }
}
