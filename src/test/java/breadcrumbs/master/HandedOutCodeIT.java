package breadcrumbs.master;

import static breadcrumbs.master.Samples.solution;
import static java.nio.charset.StandardCharsets.UTF_8;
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

/** What is handed out may pass some tests, and earns nothing until it is worked on. */
class HandedOutCodeIT {
  @AutoClose private static SetAssignment set;

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    set =
        SetAssignment.of(
            Samples.write(
                folder.resolve("mend.ipynb"),
                """
                int largest(int[] values) {
                    // BEGIN SOLUTION
                    int best = values[0];
                    for (int i = 0; i < values.length; i++) if (values[i] > best) best = values[i];
                    return best;
                    // HAND OUT
                    // /** The largest so far. */
                    // int best = 0;

                    // for (int i = 0; i < values.length; i++) if (values[i] > best) best = values[i];
                    // return best;
                    // END SOLUTION
                }""",
                """
                Question.about("largest")
                    .group("positive", 1).example(new int[] {1, 5, 2})
                    .group("negative", 1).example(new int[] {-4, -2}).check();""",
                "class Animal {\n"
                    + solution(
                        "private int legs = 4;\nint legs() { return legs; }\nString noise() { return \"?\"; }")
                    + "\n}",
                """
                import org.junit.jupiter.api.*;
                class AnimalTest {
                  @Test void legs() { Assertions.assertEquals(4, new Animal().legs()); }
                  @Test void hidesItsFields() { Assertions.assertEquals(0, Animal.class.getFields().length); }
                }
                Question.about("Animal").marks(2).testedBy("AnimalTest").check();""",
                "class Cat extends Animal {\n"
                    + solution("String purr() { return \"rrr\"; }")
                    + "\n}",
                """
                class CatTest {
                  @Test void legs() { Assertions.assertEquals(4, new Cat().legs()); }
                  @Test void purrs() { Assertions.assertEquals("rrr", new Cat().purr()); }
                }
                Question.about("Cat").marks(2).testedBy("CatTest").check();"""));
  }

  @Test
  void theTeachersCodeStandsInPlaceOfTheStub() {
    assertThat(set.release().files()).containsOnlyKeys("mend.ipynb", "Mend.java");
    assertThat(set.release().files().values())
        .allSatisfy(
            file ->
                assertThat(new String(file, UTF_8))
                    .contains("int best = 0;")
                    .doesNotContain("values[0]", "HAND OUT"));
  }

  @Test
  void theTeacherIsToldOfATestThatTheOutlinePasses() {
    assertThat(set.release().report())
        .filteredOn(line -> line.contains("on what is handed out"))
        .singleElement()
        .asString()
        .contains("hidesItsFields");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      0 0 0 | best = 0                          | best = 0 /* hm */
      2 0 0 | best = 0                          | best = values[0]
      1 0 0 | best = 0                          | best = -1
      0 2 0 | (int legs\\(\\) \\{).*?;          | $1 return 4;
      0 1 0 | (int legs\\(\\) \\{).*?;          | $1 return 3;
      0 0 2 | (String purr\\(\\) \\{).*?\\(.*?; | $1 return new String(new char[] {114, 114, 114});
      """)
  void onlyWhatWasWorkedOnEarnsMarks(String marks, String from, String to) throws Exception {
    Map<String, String> files =
        Map.of(
            "Mend.java",
            new String(set.release().files().get("Mend.java"), UTF_8),
            "mend.ipynb",
            set.answered(Map.of()));
    for (var file : files.entrySet()) {
      Marksheet sheet = set.mark(file.getKey(), file.getValue().replaceFirst("(?s)" + from, to));
      assertThat(UntidyNotebooks.marks(sheet))
          .as(file.getKey() + UntidyNotebooks.feedback(sheet))
          .isEqualTo(marks);
      if (marks.startsWith("0")) {
        assertThat(UntidyNotebooks.feedback(sheet)).contains("still as it was handed out");
      }
    }
  }
}
