package breadcrumbs.master;

import static breadcrumbs.master.Samples.solution;
import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.grade.Marksheet;
import breadcrumbs.grade.UntidyNotebooks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Methods that change a given list and throw a given exception, all written for testing. */
class SharedStateIT {
  private static final String GIVEN =
      """
      static List<Integer> seats = new ArrayList<>();
      static List<Integer> log = new ArrayList<>();
      static class Taken extends Exception {}
      """;
  private static final String BOOK =
      "static void book(int n) throws Taken { if (seats.contains(n)) throw new Taken(); seats.add(n); log.add(n); }";
  private static final String FILL =
      "static <T> int fill(List<T> all) { seats.clear(); for (T each : all) try { book(each.hashCode()); } catch (Taken e) { } return seats.size(); }";
  private static final String SPARE =
      "static int spare(List<Integer> all) { return 9 - fill(all); }";

  @TempDir static Path folder;
  @AutoClose private static SetAssignment set;

  @BeforeAll
  static void start() throws IOException {
    set =
        SetAssignment.of(
            Samples.write(
                folder.resolve("seats.ipynb"),
                GIVEN,
                solution(BOOK),
                """
                import org.junit.jupiter.api.*;
                class BookTest { @Test void once() throws Taken { log.clear(); book(7); Assertions.assertEquals(List.of(7), log); } }
                Question.about("book").testedBy("BookTest").check();""",
                solution(FILL),
                "Question.about(\"fill\").example(List.of(1, 2, 1)).example(List.of(3)).check();",
                solution(SPARE),
                "Question.about(\"spare\").example(List.of(1, 2, 1)).example(List.of(3)).check();"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      static void book(int n) throws Taken { seats.add(n); } | right | 0 1 1 | Expected: [7]
      static void book(int n) { seats.add(n); }              | right | 0 1 1 | fill passes
      static void book(int n) { seats.add(n) }               | right | 0 1 1 | semicolon
      ''                                                     | right | 0 1 1 | fill passes
      ''    | static int fill(List<String> all) { return 0; }        | 0 0 1 | spare passes
      right | static int fill(String all) { return 0; }              | 1 0 1 | <T> int fill(List<T> all)
      """)
  void aStandInWorksOnTheStudentsVariables(String book, String fill, String marks, String words)
      throws Exception {
    String first = book.replace("right", BOOK);
    String second = fill.replace("right", FILL);
    String members = String.join("\n", GIVEN, first, second, SPARE).indent(2);
    String notebook = set.answered(Map.of("book", first, "fill", second, "spare", SPARE));
    for (Marksheet sheet :
        List.of(
            set.mark("Work.java", "import java.util.*;\nclass Work {\n" + members + "}"),
            set.mark("seats.ipynb", notebook))) {
      String feedback = UntidyNotebooks.feedback(sheet);
      assertThat(UntidyNotebooks.marks(sheet)).as(feedback).isEqualTo(marks);
      assertThat(feedback).contains(words);
    }
  }
}
