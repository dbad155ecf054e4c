package breadcrumbs.master;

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

/** Two classes below a given one, with answers written for testing. */
class SubclassesIT {
  private static final String BIRD = "class Bird extends Pet {\n%s\n}";
  private static final String OWL = "class Owl extends Bird {\n%s\n}";
  private static final String BIRDS = "@Override int legs() { return 2; }\nint age() { return 1; }";
  private static final String OWLS = "int legs() { return super.legs(); }\nint age() { return 9; }";

  @TempDir static Path folder;
  @AutoClose private static SetAssignment set;

  @BeforeAll
  static void start() throws IOException {
    Path file =
        Samples.write(
            folder.resolve("pets.ipynb"),
            "class Pet {\nint legs() { return 1 + 2; }\nint age() { return 0; }\n}",
            BIRD.formatted(Samples.solution(BIRDS)),
            OWL.formatted(Samples.solution(OWLS)),
            "class Rank implements Comparable<Rank> {\n%s\n}"
                .formatted(Samples.solution("public int compareTo(Rank other) { return 0; }")),
            """
            import org.junit.jupiter.api.*;
            import static org.junit.jupiter.api.Assertions.*;
            class BirdTest {
              @Test void legs() { assertEquals(2, new Bird().legs()); }
              @Test void age() { assertEquals(1, new Bird().age()); }
            }
            Question.about("Bird").marks(2).testedBy("BirdTest").check();""",
            """
            class OwlTest { @Test void legs() { assertEquals(2, new Owl().legs()); } }
            Question.about("Owl").testedBy("OwlTest").check();""");
    set = SetAssignment.of(file);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      return 1;           | return 1           | 1 1 | semicolon
      int legs            | int lags           | 1 1 | @Override says that
      @Override int legs  | int Legs           | 1 1 | `Legs` does not replace `legs`
      @Override int legs  | int wings          | 1 1 | Bird fails a test
      """)
  void theGivenClassIsNeverBlamed(String right, String slip, String marks, String words)
      throws Exception {
    String bird = BIRD.formatted(BIRDS.replace(right, slip));
    String owl = OWL.formatted(OWLS);
    for (Marksheet sheet :
        List.of(
            set.mark("Bird.java", bird + "\n" + owl),
            set.mark("pets.ipynb", set.answered(Map.of("Bird", bird, "Owl", owl))))) {
      String feedback = UntidyNotebooks.feedback(sheet);
      assertThat(UntidyNotebooks.marks(sheet)).as(feedback).isEqualTo(marks);
      assertThat(feedback).contains(words).doesNotContain("1 + 2");
    }
  }
}
