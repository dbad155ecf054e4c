package breadcrumbs.master;

import static breadcrumbs.master.Samples.solution;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.grade.Marksheet;
import breadcrumbs.grade.UntidyNotebooks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Helpers that only a test, or a program, comes to. The answers are written for testing. */
class IndirectHelpersIT {
  private static final String SKIP = "int skip(int n) { return next(next(n)); }";
  private static final String LETTER = "char letter(int n) { return (char) ('a' + n); }";
  private static final String PRINT = "System.out.println(next(new Scanner(System.in).nextInt()));";

  @TempDir static Path folder;
  @AutoClose private static SetAssignment set;

  @BeforeAll
  static void start() throws IOException {
    set =
        SetAssignment.of(
            Samples.write(
                folder.resolve("steps.ipynb"),
                "int next(int n) {\n" + solution("return n + 1;") + "\n}",
                "Question.about(\"next\").example(1).example(5).check();",
                solution(SKIP),
                "Question.about(\"skip\").example(1).example(5).without(\"for\").check();",
                solution(LETTER),
                """
                import org.junit.jupiter.api.*;
                class LetterTest { @Test void third() { Assertions.assertEquals('c', letter(skip(0))); } }
                Question.about("letter").testedBy("LetterTest").check();""",
                "void main(String[] args) {\n" + solution(PRINT) + "\n}",
                "Question.about(\"main\").typing(\"1\").typing(\"4\").check();"));
  }

  @Test
  void aTestReachesAWrongHelperThroughARightOne() throws Exception {
    assertThat(UntidyNotebooks.marks(notebook(Map.of("skip", SKIP, "letter", LETTER))))
        .isEqualTo("0 1 1 0");
  }

  @Test
  void aBrokenRuleIsToldBesideAHelperThatDoesNotCompile() throws Exception {
    String skip = "int skip(int n) { for (int i = 0; i < 2; i++) n = next(n); return n; }";
    Marksheet sheet = notebook(Map.of("next", "void next(int n) {}", "skip", skip));
    assertThat(UntidyNotebooks.feedback(sheet)).contains("uses `for`");
  }

  @Test
  void aCharacterThatDoesNotShowIsSpeltOut() throws Exception {
    Marksheet sheet = notebook(Map.of("skip", SKIP, "letter", "char letter(int n) { return 0; }"));
    assertThat(UntidyNotebooks.feedback(sheet)).contains("\"c\"").doesNotContain("\0");
  }

  @Test
  void theStartersOwnMainIsNeverTheAnswer() throws Exception {
    String[] gaps =
        new String(set.release().files().get("Steps.java"), UTF_8).split("throw new Unsup.*", -1);
    String starter = String.join("throw null;", Arrays.copyOf(gaps, gaps.length - 1));
    String withoutNext = starter.replace("int next(int n)", "int nxt(int n)");
    String last = gaps[gaps.length - 1];
    assertThat(UntidyNotebooks.marks(set.mark("Steps.java", withoutNext + PRINT + last)))
        .isEqualTo("0 0 0 1");
    String withoutMain = starter.replace("main(String[] args)", "other(String[] args)");
    assertThat(UntidyNotebooks.feedback(set.mark("Steps.java", withoutMain + last)))
        .doesNotContain("runTheChecks");
  }

  private static Marksheet notebook(Map<String, String> answers) throws Exception {
    return set.mark("steps.ipynb", set.answered(answers));
  }
}
