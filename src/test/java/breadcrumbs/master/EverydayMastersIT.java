package breadcrumbs.master;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import breadcrumbs.grade.UntidyNotebooks;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Masters of one question, with answers written for testing. */
class EverydayMastersIT {
  @TempDir Path folder;

  private SetAssignment set(String... cells) throws IOException {
    return SetAssignment.of(Samples.write(folder.resolve("Work.ipynb"), cells));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          boolean f(String s) { return s.equals("a"); } | boolean g(String s) { return s == "a"; } | "f").example("a").example("b").mistake("g", "Use equals.") | boolean f(String s) { return s == "a"; } | 0
          int f(Stack<Integer> s) { return s.peek(); } | int g; | "f").examples(9, r -> { var s = new Stack<Integer>(); s.push(r.nextInt()); return s; }) | int f(Stack<Integer> s) { return s.pop(); } | 1
          int f(Stack<Integer> s) { return s.peek(); } | int g; | "f").examples(9, r -> List.of(List.of(r.nextInt(), r.nextInt()))) | int f(Stack<Integer> s) { return s.pop(); } | 1
          void main(String[] a) { System.out.println(a.length); } | int g; | "main").example(new String[] {"3", "4"}).example(new String[] {"5"}) | static int n; static void main(String[] a) { System.out.println(n += a.length); } | 1
          Set<Integer> f(Set<Integer> s) { return new TreeSet<>(s); } | boolean g(Set<Integer> s, Set<Integer> a, Set<Integer> b) { return ("" + a).equals("" + b); } | "f").rule("g").example(new LinkedHashSet<>(List.of(2, 1))).example(Set.of(3)) | Set<Integer> f(Set<Integer> s) { return s; } | 0
          int f(int n) { return 8 / n; } | int g; | "f").mayThrow(Exception.class).group("bad", 1).example(0).group("usual", 2).example(4).example(8) | int f(int n) { throw new UnsupportedOperationException("Not started"); } | 0
          """)
  void anAnswerGetsItsDue(
      String solution, String beside, String question, String answer, String mark)
      throws Exception {
    try (SetAssignment set =
        set(Samples.solution(solution), beside, "Question.about(" + question + ".check();")) {
      String file = "import java.util.*; class Work { " + answer + " }";
      assertThat(UntidyNotebooks.marks(set.mark("Work.java", file))).isEqualTo(mark);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          return n + "" + Map.of("a", 1, "b", 2).keySet(); | int g;                                 | is not repeatable
          return n + "" + n;                               | String g(int n) { return ("" + n).repeat(2); } | g would be handed out
          """)
  void aMasterThatWouldGoWrongIsRefused(String body, String below, String words) {
    assertThatIOException()
        .isThrownBy(
            () ->
                set(
                    Samples.solution("String f(int n) { " + body + " }"),
                    "Question.about(\"f\").example(1).example(2).check();",
                    below))
        .withMessageContaining(words);
  }

  @Test
  void theStarterKeepsStarsAndSaysWhatIsChecked() throws Exception {
    try (SetAssignment set =
        set(
            "# Stars\nPrint **these**:\n```\n**\n****\n```",
            Samples.solution(
                "void f(List<Integer> rows) { rows.forEach(n -> System.out.println(\"*\".repeat(n))); }"),
            "Question.about(\"f\").example(List.of(1, 3)).example(List.of(5, 1)).check();")) {
      assertThat(new String(set.release().files().get("Work.java"), UTF_8))
          .contains("Print these:", "// **\n    // ****\n", "// f: 1 mark.", "in its arguments");
    }
  }
}
