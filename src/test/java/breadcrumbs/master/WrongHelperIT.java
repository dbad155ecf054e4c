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

/** Each way for a helper to be wrong, in each form of hand-in, all written for testing. */
class WrongHelperIT {
  private static final String RIGHT = "int pair(int n) { return points(n) + points(n + 1); }";
  private static final String TRIO = "static int trio(int n) { return pair(n) + points(n + 2); }";

  @TempDir static Path folder;
  @AutoClose private static SetAssignment set;

  @BeforeAll
  static void start() throws IOException {
    set =
        SetAssignment.of(
            Samples.write(
                folder.resolve("points.ipynb"),
                solution(
                    """
                    record Secret(int value) {}
                    Secret[] secrets = new Secret[9];
                    for (int i = 0; i < 9; i++) secrets[i] = new Secret(i * i);"""),
                "int points(int n) {\n" + solution("return secrets[n].value();") + "\n}",
                "Question.about(\"points\").example(2).example(3).check();",
                solution(RIGHT),
                "Question.about(\"pair\").example(1).example(2).example(4).check();",
                solution(TRIO.replace("static ", "")),
                """
                import org.junit.jupiter.api.*;
                class TrioTest { @Test void two() { Assertions.assertEquals(29, trio(2)); } }
                Question.about("trio").testedBy("TrioTest").check();"""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      int points(int n) { return n; }                 | right | 0 1 1 | pair passes
      int points(int n) { while (true) n++; }         | right | 0 1 1 | pair passes
      int points(int n) { return n * n }              | right | 0 1 1 | pair passes
      int points(int n) { return "n"; }               | right | 0 1 1 | pair passes
      int points(int n) { return square(n); }         | right | 0 1 1 | pair passes
      void points(int n) { System.out.print(n * n); } | right | 0 1 1 | pair passes
      int points(String n) { return 0; }              | right | 0 1 1 | pair passes
      int points(Int n) { return n * n; }             | right | 0 1 1 | pair passes
      int points(n) { return n * n; }                 | right | 0 1 1 | pair passes
      int point(int n) { return n * n; }              | right | 0 1 1 | pair passes
      int points(int n) { return pair(n); }           | right | 0 0 1 | overflowed
      int points(int n) { return n; }   | int pair(int n) { return points(n) + points(n + 2); }  | 0 0 1 | points(n + 2)
      void points(int n) { }            | int pair(int n) { return points(n) + points(n + 2); }  | 0 0 1 | points(n + 2)
      int points(int n) { return n; }   | int pair(int n) { return points(n - 5); }              | 0 0 1 | points(n - 5)
      int points(int n) { return n; }   | int pair(int n) { return secrets[n].value(); }         | 0 0 1 | pair does not compile
      int points(int n) { return -n; }  | int pair(int n) { return 2 * n * (n + 1) - points(1); } | 0 1 1 | pair passes
      """)
  void itsBugIsChargedOnce(String points, String pair, String marks, String words)
      throws Exception {
    String first = "static " + points;
    String second = "static " + pair.replace("right", RIGHT);
    String both = first + "\n" + second;
    String members = (both + "\n" + TRIO).indent(2);
    for (Marksheet sheet :
        List.of(
            set.mark("Work.java", "class Work {\n" + members + "}"),
            notebook(first, second),
            notebook(both, ""))) {
      String feedback = UntidyNotebooks.feedback(sheet);
      assertThat(UntidyNotebooks.marks(sheet)).as(feedback).isEqualTo(marks);
      assertThat(feedback).contains(words).doesNotContain("Secret", "Right$", "Helped$");
    }
  }

  private static Marksheet notebook(String first, String second) throws Exception {
    return set.mark(
        "points.ipynb", set.answered(Map.of("points", first, "pair", second, "trio", TRIO)));
  }
}
