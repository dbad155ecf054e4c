package breadcrumbs.master;

import static breadcrumbs.master.Samples.solution;
import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.grade.Marksheet;
import breadcrumbs.grade.UntidyNotebooks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A bug in a class is charged once. The answers are written for testing. */
class ClassStandInIT {
  private static final String TALLY =
      """
      class Tally {
        private int n;
        void add(int k) { n += k; }
        int total() { return n; }
      }""";
  private static final String DOUBLE =
      "class Twice extends Tally { void add(int k) { super.add(2 * k); } }";
  private static final String SUM =
      "int sum(int a, int b) { Tally t = new Tally(); t.add(a); t.add(b); return t.total(); }";

  @TempDir static Path folder;
  @AutoClose private static SetAssignment set;

  @BeforeAll
  static void start() throws IOException {
    String secret =
        "private int secret; void add(int k) { secret += k; } int total() { return secret; }";
    set =
        SetAssignment.of(
            Samples.write(
                folder.resolve("tallies.ipynb"),
                "class Tally {\n" + solution(secret) + "\n}",
                """
                import org.junit.jupiter.api.*;
                import static org.junit.jupiter.api.Assertions.*;
                class TallyTest { @Test void adds() { Tally t = new Tally(); t.add(1); t.add(2); assertEquals(3, t.total()); } }
                Question.about("Tally").testedBy("TallyTest").check();""",
                "class Twice extends Tally {\n"
                    + solution("void add(int k) { super.add(k + k); }")
                    + "\n}",
                """
                class TwiceTest {
                  @Test void startsAtZero() { assertEquals(0, new Twice().total()); }
                  @Test void doubles() { Tally t = new Twice(); t.add(1); t.add(2); assertEquals(6, t.total()); }
                }
                Question.about("Twice").marks(2).testedBy("TwiceTest").check();""",
                solution(SUM),
                "Question.about(\"sum\").example(1, 2).example(5, 7).check();"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          n += k;        | n = k;
          n += k;        | n += k
          n += k;        | m += k;
          private int n; | private Int n;
          class Tally {  | class Tally { Tally(int n) {}
          class Tally {  | class Tally { abstract void f();
          int total()    | int totl()
          class Tally {  | class Tally implements Runnable {
          return n; }    | return n;
          """)
  void aSlipInAClassCostsNothingThatUsesIt(String right, String wrong) throws Exception {
    String tally = TALLY.replace(right, wrong);
    assertThat(marks(Map.of("Tally", tally, "Twice", DOUBLE, "sum", SUM))).isEqualTo("0 2 1");
    String members = "static %s\nstatic %s\nstatic %s".formatted(tally, DOUBLE, SUM);
    String file = "class Work {\n" + members.indent(2) + "}";
    assertThat(UntidyNotebooks.marks(set.mark("Work.java", file))).isEqualTo("0 2 1");
    Map<String, String> files =
        Map.of(
            "Tally.java",
            tally,
            "Twice.java",
            DOUBLE,
            "Work.java",
            "class Work { static " + SUM + " }");
    assertThat(UntidyNotebooks.marks(set.mark(files))).isEqualTo("0 2 1");
  }

  @Test
  void aClassThatNobodyBeganEarnsNothingByWhatItInherits() throws Exception {
    assertThat(marks(Map.of())).isEqualTo("0 0 0");
    assertThat(marks(Map.of("Twice", DOUBLE))).isEqualTo("0 2 0");
  }

  @Test
  void theSubclassIsToldItsOwnFaultAndNothingOfTheTeachersClass() throws Exception {
    Marksheet sheet =
        notebook(Map.of("Tally", TALLY.replace("+=", "-="), "Twice", DOUBLE.replace("2 *", "3 *")));
    assertThat(sheet.marks().get(1).standIns()).containsExactly("Tally");
    assertThat(UntidyNotebooks.feedback(sheet)).contains("3 * k").doesNotContain("secret");
  }

  @Test
  void theTeacherIsToldIfTheSubclassNeedsTheStudentsOwnField() throws Exception {
    String tally = TALLY.replace("private", "protected").replace("return n", "return n + 1");
    Marksheet sheet =
        notebook(Map.of("Tally", tally, "Twice", DOUBLE.replace("super.add(2 * k)", "n += 2 * k")));
    assertThat(UntidyNotebooks.marks(sheet)).startsWith("0 0");
    assertThat(sheet.doubts()).anyMatch(it -> it.startsWith("Twice may pay for an earlier bug"));
  }

  @Test
  void theStudentsExtraMethodStaysInTheStandIn() throws Exception {
    String tally =
        TALLY
            .replace("+=", "-=")
            .replace(
                "int total",
                "static final int NONE = 0;\n  void again(int k) { add(k); }\n  int total");
    String sum = SUM.replace("t.add(b)", "t.again(b + Tally.NONE)");
    assertThat(marks(Map.of("Tally", tally, "Twice", DOUBLE, "sum", sum))).isEqualTo("0 2 1");
  }

  @Test
  void aPrivateFieldStaysPrivateBesideAStandIn() throws Exception {
    String tally = TALLY.replace("+=", "-=").replaceAll("\\bn\\b", "secret");
    String pries = SUM.replace("t.total()", "t.secret");
    Map<String, String> files =
        Map.of("Tally.java", tally, "Work.java", "class Work { static " + pries + " }");
    assertThat(UntidyNotebooks.marks(set.mark(files))).isEqualTo("0 0 0");
  }

  private static String marks(Map<String, String> answers) throws Exception {
    return UntidyNotebooks.marks(notebook(answers));
  }

  private static Marksheet notebook(Map<String, String> answers) throws Exception {
    return set.mark("tallies.ipynb", set.answered(answers));
  }
}
