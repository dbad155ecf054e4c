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
import org.junit.jupiter.params.provider.ValueSource;

/** What one answer does with files costs no other. The answers are written for testing. */
class OpenFilesIT {
  /** Every JDK has this file. */
  private static final String METHOD =
      "boolean %s(String name) throws IOException {"
          + " File file = new File(System.getProperty(\"java.home\"), name); %s }";

  private static final String READS =
      METHOD.formatted("reads", "return file.exists() && new FileReader(file).read() > 0;");

  @TempDir static Path folder;
  @AutoClose private static SetAssignment set;

  @BeforeAll
  static void start() throws IOException {
    set =
        SetAssignment.of(
            Samples.write(
                folder.resolve("files.ipynb"),
                solution(METHOD.formatted("ends", "return file.length() > 0;")),
                "Question.about(\"ends\").example(\"release\").example(\"none\").check();",
                solution(READS),
                "Question.about(\"reads\").example(\"release\").example(\"none\").check();"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "new FileInputStream(file).read() >= 0",
        "new Scanner(file).hasNext()",
        "java.nio.file.Files.newInputStream(file.toPath()).read() >= 0"
      })
  void aLoopThatOpensItsFileInEveryRoundNeverEnds(String test) throws Exception {
    String ends =
        METHOD.formatted("ends", "while (file.exists() && " + test + ") {} return false;");
    Marksheet sheet = set.mark("files.ipynb", set.answered(Map.of("ends", ends, "reads", READS)));
    assertThat(UntidyNotebooks.marks(sheet)).isEqualTo("0 1");
    assertThat(UntidyNotebooks.feedback(sheet)).contains("never ends");
  }

  @Test
  void aLoopThatFillsTheDiskLeavesRoomForTheNextAnswer() throws Exception {
    String fills =
        "var log = new PrintWriter(\"log\"); while (true) log.println(\"x\".repeat(99));";
    String writes =
        "try (var copy = new FileWriter(\"copy\")) { copy.write(\"x\".repeat(9999)); } return file.exists();";
    Map<String, String> answers =
        Map.of("ends", METHOD.formatted("ends", fills), "reads", METHOD.formatted("reads", writes));
    assertThat(UntidyNotebooks.marks(set.mark("files.ipynb", set.answered(answers))))
        .isEqualTo("0 1");
  }
}
