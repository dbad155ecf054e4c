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
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The teacher's code beside a student's whose headings differ, all written for testing. */
class StandInIT {
  @AutoClose private static Marker marker;

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    Path file =
        Samples.write(
            folder.resolve("pairs.ipynb"),
            solution("List<Integer> pair(int n) { return List.of(n, n); }"),
            "Question.about(\"pair\").example(1).example(2).check();",
            solution("int last(int n) { return pair(n).get(1); }"),
            "Question.about(\"last\").example(1).example(2).check();",
            solution(
                "class Show { public static void main(String[] a) { System.out.print(pair(new Scanner(System.in).nextInt())); } }"),
            "Question.about(\"Show\").typing(\"1\").typing(\"2\").check();",
            "class Odd extends Exception {\n" + solution("Odd(String why) { super(why); }") + "\n}",
            solution(
                "class Half { static int of(int n) throws Odd { if (n % 2 != 0) throw new Odd(\"\"); return n / 2; } }"),
            """
            import org.junit.jupiter.api.*;
            class HalfTest {
              @Test void halves() throws Odd { Assertions.assertEquals(1, Half.of(2)); }
            }
            Question.about("Half").testedBy("HalfTest").check();""");
    marker = Samples.markerFor(Master.read(file, (done, total) -> {}));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      0 1 0 0 | last passes  | ArrayList<Integer> pair(int n) { return new ArrayList<>(); } int last(int n) { ArrayList<Integer> all = pair(n); return all.get(1); }
      0 0 0 0 | last gives a | List<Integer> pair(long n) { return List.of(0, 0); } int last(int n) { return pair((long) n).get(1); }
      0 0 0 0 | called Odd   | static class Half { static int of(int n) throws Odd { throw new Odd(""); } }
      0 0 0 0 | called exception | static class Odd extends exception {} static class Half { static int of(int n) throws Odd { return 1; } }
      """)
  void nothingFalseIsSaidOfTheStudentsCode(String marks, String words, String members)
      throws Exception {
    String file = "import java.util.*; class Work { " + members + " }";
    Marksheet sheet = marker.mark(Samples.handedIn("Work.java", file, List.of("pair")));

    assertThat(UntidyNotebooks.marks(sheet)).as(UntidyNotebooks.feedback(sheet)).isEqualTo(marks);
    assertThat(UntidyNotebooks.feedback(sheet)).contains(words);
  }

  @ParameterizedTest
  @CsvSource({
    "'', 0 0 1 0, pair",
    "class Work { static List<Integer> pair(int n) { return null; } static int last(int n) { return n; } }, 0 1 0 0, ''"
  })
  void aHelperInsideTheProgramIsReplacedUnlessItIsASecondCopy(
      String more, String marks, String standIns) throws Exception {
    String file =
        """
        import java.util.*;
        class Show {
          public static void main(String[] a) { System.out.print(pair(new Scanner(System.in).nextInt())); }
          private static List<Integer> pair(int n) { return List.of(n); }
        }
        """;
    Marksheet sheet = marker.mark(Samples.handedIn("Show.java", file + more, List.of("pair")));

    assertThat(UntidyNotebooks.marks(sheet)).isEqualTo(marks);
    assertThat(String.join("", sheet.marks().get(2).standIns())).isEqualTo(standIns);
  }
}
