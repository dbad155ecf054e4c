package breadcrumbs.master;

import static breadcrumbs.master.Samples.solution;
import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.grade.Marksheet;
import breadcrumbs.grade.UntidyNotebooks;
import breadcrumbs.ipynb.BlankExercise;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A given method to test, and a class to finish, with some of the handout left as it was. */
class UnfinishedWorkIT {
  private static final String BAG =
      """
      class Bag implements Iterable<Integer> {
        boolean has(int n) {
      %s
        }
        public Iterator<Integer> iterator() { return new Walk(); }
        class Walk implements Iterator<Integer> {
      %s
        }
      }""";
  private static final String WALK =
      "int at; public boolean hasNext() { return at < 2; } public Integer next() { return ++at; }";

  @AutoClose private static SetAssignment set;

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    set =
        SetAssignment.of(
            Samples.write(
                folder.resolve("lab.ipynb"),
                "boolean isLeap(int y) { return y % 4 == 0 && y % 100 != 0; }",
                """
                boolean noCentury(int y) { return y % 4 == 0; }
                Question.about("isLeap").marks(0).example(2024).example(1900)
                    .tests(4).mustCatch("noCentury", "it forgets centuries.").check();""",
                BAG.formatted(
                    solution("return n == 1 || n == 2;\n// HAND OUT\n// return false;"),
                    solution(WALK)),
                """
                import org.junit.jupiter.api.*;
                class HasTest {
                  @Test void one() { Assertions.assertTrue(new Bag().has(1)); }
                  @Test void nine() { Assertions.assertFalse(new Bag().has(9)); }
                }
                Question.about("Bag.has").marks(2).testedBy("HasTest").check();""",
                """
                class BagTest { @Test void first() { Assertions.assertEquals(1, new Bag().iterator().next()); } }
                Question.about("Bag").testedBy("BagTest").check();"""));
  }

  @Test
  void theMethodToTestIsHandedOutAndAnInnerClassKeepsItsHeadings() throws IOException {
    assertThat(set.answered(Map.of()))
        .contains("y % 100 != 0", "public boolean hasNext()")
        .doesNotContain("at < 2", "noCentury");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      0 0 0 | Replace the line | ''
      0 0 4 | caught 1 of 1    | @Test void century() { assertFalse(isLeap(1900)); }
      0 0 0 | Caught 0 of 1    | @Test void plain() { assertTrue(isLeap(2024)); }
      """)
  void theHandoutsTestMayStayBesideTheStudents(String marks, String words, String test)
      throws Exception {
    String heading = "class IsLeapTest {";
    expect(marks, words, set.answered(Map.of()).replace(heading, heading + test));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      0 1 0 | still as it was handed out | return false;
      1 1 0 | Tests passed: 1 of 2       | return n == 2;
      0 1 0 | does not compile           | return m == 1;
      """)
  void aPartEarnsNothingUntilItIsBegun(String marks, String words, String has) throws Exception {
    expect(marks, words, set.answered(Map.of("Bag-has", BAG.formatted(has, WALK))));
  }

  @Test
  void workAboveAStubThatWasLeftInIsListedForTheTeacher() throws Exception {
    String has = "if (n > 10) return false;\n" + BlankExercise.STUB;
    String notebook = set.answered(Map.of("Bag-has", BAG.formatted(has, WALK)));
    assertThat(set.mark("lab.ipynb", notebook).doubts())
        .anyMatch(it -> it.contains("has is begun"));
  }

  private static void expect(String marks, String words, String notebook) throws Exception {
    Marksheet sheet = set.mark("lab.ipynb", notebook);
    assertThat(UntidyNotebooks.marks(sheet)).as(UntidyNotebooks.feedback(sheet)).isEqualTo(marks);
    assertThat(UntidyNotebooks.feedback(sheet)).contains(words);
  }
}
