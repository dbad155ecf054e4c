package breadcrumbs.master;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.grade.Marksheet;
import breadcrumbs.grade.UntidyNotebooks;
import breadcrumbs.ipynb.BlankExercise;
import breadcrumbs.support.Shell;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Two methods of one given class as two questions, with answers written for testing. */
class PartsOfAClassIT {
  private static final String SHELF =
      """
      class Shelf {
          private final int[] sizes;
          Shelf(int... sizes) { this.sizes = sizes; }
          int sumFrom(int at) {
      %s
          }
          int largest() {
      %s
          }
      }""";
  private static final String SUM = "return at == sizes.length ? 0 : sizes[at] + sumFrom(at + 1);";
  private static final String LARGEST = "return Arrays.stream(sizes).max().orElse(0);";

  @TempDir static Path folder;
  @AutoClose private static SetAssignment set;

  @BeforeAll
  static void start() throws IOException {
    Path file =
        Samples.write(
            folder.resolve("exam.ipynb"),
            SHELF.formatted(Samples.solution(SUM), Samples.solution(LARGEST)),
            """
            import org.junit.jupiter.api.*;
            import static org.junit.jupiter.api.Assertions.*;
            class SumTest {
              @Test void sumFrom() { assertEquals(5, new Shelf(1, 2, 3).sumFrom(1)); }
              @Test void all() { assertEquals(13, new Shelf(4, 9).sumFrom(0)); }
            }
            Question.about("Shelf.sumFrom").marks(2).recursive().without("Arrays").testedBy("SumTest").check();""",
            """
            class LargestTest { @Test void middle() { assertEquals(7, new Shelf(1, 7, 3).largest()); } }
            Question.about("Shelf.largest").marks(3).testedBy("LargestTest").check();""");
    set = SetAssignment.of(file);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ''       | ''                | 2 3 | largest passes
      .max()   | .min()            | 2 0 | Look at line
      orElse(0); | orElse(0)       | 2 0 | semicolon
      .max()   | .max().length()   | 2 0 | has no method called length
      return at | String s = at; return at | 0 3 | does not compile
      ? 0      | ? 1               | 0 3 | Look at line
      sumFrom(at + 1) | (at == 0 ? 9 : 3) | 0 3 | asks for recursion
      sizes[at] | Arrays.copyOf(sizes, 9)[at] | 0 3 | which this question bars
      """)
  void eachPartHasItsOwnMarksAndRules(String right, String slip, String marks, String words)
      throws Exception {
    String sum = SUM.replace(right, slip);
    String largest = LARGEST.replace(right, slip);
    String shelf = SHELF.formatted(sum, largest);
    Map<String, String> handIns =
        Map.of(
            "Shelf.java", "import java.util.*;\n" + shelf,
            "Exam.java",
                starter()
                    .replaceFirst("throw new Unsup.*", sum)
                    .replace(BlankExercise.STUB, largest),
            "exam.ipynb", set.answered(Map.of("Shelf-sumFrom", shelf)));
    for (var file : handIns.entrySet()) {
      Marksheet sheet = set.mark(file.getKey(), file.getValue());
      String feedback = UntidyNotebooks.feedback(sheet);
      assertThat(UntidyNotebooks.marks(sheet)).as(file.getKey() + feedback).isEqualTo(marks);
      assertThat(feedback).as(file.getKey()).contains(words);
    }
  }

  @Test
  void theStarterChecksOnePartWhileTheOtherIsNotStarted() throws Exception {
    Path file = folder.resolve("Exam.java");
    Files.writeString(file, starter().replaceFirst("throw new Unsup.*", SUM));

    assertThat(
            Shell.run(folder, Shell.JAVA, "-cp", System.getProperty("java.class.path"), file)
                .output())
        .contains("Shelf.sumFrom passes every test", "Shelf.largest is not started");
  }

  @Test
  void anEditOfOnePartIsNotListedUnderTheOther() {
    assertThat(String.join("\n", set.release().report())).doesNotContain("`max` to `min`");
  }

  private static String starter() {
    return new String(set.release().files().get("Exam.java"), UTF_8);
  }
}
