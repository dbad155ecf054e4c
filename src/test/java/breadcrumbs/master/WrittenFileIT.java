package breadcrumbs.master;

import static breadcrumbs.master.Samples.solution;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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

/** A program that asks for a number and writes a file. The answers are written for testing. */
class WrittenFileIT {
  private static final String PROGRAM =
      """
      class Squares {
        public static void main(String[] args) throws Exception {
          System.out.print("Up to: ");
          int last = new java.util.Scanner(System.in).nextInt();
          if (last < 1) return;
          var out = new java.io.PrintWriter("squares.txt");
          for (int n = 1; n <= last; n++) {
            out.println(n * n);
          }
          out.close();
        }
      }""";
  private static final String QUESTION =
      "Question.about(\"Squares\").writes(\"%s\").typing(\"0\")%s.check();";

  @TempDir static Path folder;
  @AutoClose private static SetAssignment set;

  @BeforeAll
  static void start() throws IOException {
    set = setWith("squares.txt", ".typing(\"3\").typing(\"4\")");
  }

  private static SetAssignment setWith(String file, String moreInputs) throws IOException {
    return SetAssignment.of(
        Samples.write(
            folder.resolve("lab.ipynb"), solution(PROGRAM), QUESTION.formatted(file, moreInputs)));
  }

  @Test
  void anExampleLooksLikeARunAndLeavesNoFile() throws IOException {
    assertThat(set.answered(Map.of()))
        .contains("What it writes to `squares.txt` is checked")
        .contains("Up to: [3]\\n", "and writes to squares.txt:");
    assertThat(Path.of("squares.txt")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      1 | passes                   | out.close()   | out.flush()
      0 | Look at line 7           | n <= last     | n < last
      0 | writes nothing to squares | out.close();  | ''
      0 | No text reached squares  | squares.txt   | Squares.csv
      0 | only printed             | var out = new | var out = System.out; out.println("\\n--- in the file squares.txt ---"); //
      0 | must be called `Squares` | class Squares | class Main
      """)
  void theFileIsPartOfTheAnswer(String marks, String words, String right, String slip)
      throws Exception {
    Marksheet sheet = set.mark("Squares.java", PROGRAM.replace(right, slip));
    String feedback = UntidyNotebooks.feedback(sheet);
    assertThat(UntidyNotebooks.marks(sheet)).as(feedback).isEqualTo(marks);
    assertThat(feedback.replace('·', ' ')).contains(words);
  }

  @Test
  void whatACellHasLeftInTheFileCostsNothing() throws Exception {
    String appends =
        PROGRAM.replace("(\"squares.txt\")", "(new java.io.FileWriter(\"squares.txt\", true))");
    String tried =
        "\njava.nio.file.Files.writeString(java.nio.file.Path.of(\"squares.txt\"), \"old\");";
    Marksheet sheet = set.mark("lab.ipynb", set.answered(Map.of("Squares", appends + tried)));
    assertThat(UntidyNotebooks.marks(sheet)).as(UntidyNotebooks.feedback(sheet)).isEqualTo("1");
  }

  @Test
  void anotherLayoutIsListedForTheTeacher() throws Exception {
    assertThat(set.mark("Squares.java", PROGRAM.replace("Up to: ", "up to?")).doubts())
        .anyMatch(it -> it.contains("in another layout"));
  }

  @ParameterizedTest
  @CsvSource({"squares.txt, never writes squares.txt", "../squares.txt, a plain name"})
  void aNameThatCannotBeRightIsRefused(String file, String words) {
    assertThatThrownBy(() -> setWith(file, "")).hasMessageContaining(words);
  }
}
