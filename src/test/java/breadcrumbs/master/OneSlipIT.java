package breadcrumbs.master;

import static breadcrumbs.master.Samples.solution;
import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.grade.Marker;
import breadcrumbs.grade.Marksheet;
import breadcrumbs.grade.UntidyNotebooks;
import breadcrumbs.submission.Submission;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What one slip costs, on a master and answers that were written for testing. */
class OneSlipIT {
  private static final String TWICE = "static int twice(int n) {\n  return 2 * n;\n}";
  private static final String TESTS =
      "static class TwiceTest {\n  @Test void one() { assertEquals(2, twice(1)); }\n}";
  private static final String FIRST = "static <T> T first(List<T> all) {\n  return all.get(0);\n}";
  private static final String GREET =
      "static class Greet {\n  public static void main(String[] a) { System.out.println(\"Hi\"); }\n}";
  private static final String IMPORTS =
      "import java.util.*; import org.junit.jupiter.api.*; import static org.junit.jupiter.api.Assertions.*;\n";

  @TempDir static Path folder;
  @AutoClose private static Marker marker;

  @BeforeAll
  static void start() throws IOException {
    Path file =
        Samples.write(
            folder.resolve("work.ipynb"),
            solution("int twice(int n) { return 2 * n; }"),
            "int same(int n) { return n; }",
            "Question.about(\"twice\").example(1).example(4).tests(1).mustCatch(\"same\", \"it does not double.\").check();",
            solution("<T> T first(List<T> all) { return all.get(0); }"),
            "Question.about(\"first\").example(List.of(3, 1)).example(List.of(5)).without(\"Arrays\").check();",
            "class Greet { public static void main(String[] a) {\n// BEGIN SOLUTION\nSystem.out.println(\"Hi\");\n// END SOLUTION\n} }",
            "Question.about(\"Greet\").typing(\"\").check();");
    marker = Samples.markerFor(Master.read(file, (done, total) -> {}));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      2 * n;           | 2 * n; /* double                                  | 0 1 1 1 | never ends with */
      "Hi");           | "Hi")                                             | 1 1 0 1 | semicolon missing
      twice(1));       | twice(1))                                         | 1 1 1 0 | semicolon missing
      static <T>       | static int twice(String s) { return s; } static <T> | 1 1 1 1 | Another method called twice
      static <T>       | static int first(int[] a) { return Arrays.stream(a).sum(); } static <T> | 1 1 1 1 | passes
      """)
  void inAJavaFile(String right, String slip, String marks, String words) throws Exception {
    String members =
        String.join("\n", TWICE, TESTS, FIRST, GREET, "public static void main(String[] a) {}")
            .replace(right, slip);
    String file = IMPORTS + "public class Work {\n" + members.indent(2) + "}\n";
    check(Samples.handedIn("Work.java", file, List.of("twice")), marks, words);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      int twice(int n) { return 2 * n;                                    | 0 1 1 1 | is never closed
      int twice(int n) { return 2 * n; } int twice(String s) { return s; } | 1 1 1 1 | Another method called twice
      int twice(int n) { return n + n; } int twice(int n) { return ""; }   | 0 1 1 1 | does not compile
      int twice(String s) { return 1; } int twice(int n) { return ""; }    | 0 1 1 1 | does not compile
      int twice(int n) { return n + n; } int twice(Int n) { return 2 * n; } | 0 1 1 1 | does not compile
      """)
  void inANotebook(String cell, String marks, String words) throws Exception {
    Path file = Samples.write(folder.resolve("a.ipynb"), cell, IMPORTS + TESTS, FIRST, GREET);
    check(Samples.handedIn(file, "twice"), marks, words);
  }

  private static void check(Submission work, String marks, String words) throws Exception {
    Marksheet sheet = marker.mark(work);
    assertThat(UntidyNotebooks.marks(sheet)).as(UntidyNotebooks.feedback(sheet)).isEqualTo(marks);
    assertThat(UntidyNotebooks.feedback(sheet)).contains(words);
  }
}
