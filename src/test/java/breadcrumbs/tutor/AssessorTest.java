package breadcrumbs.tutor;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Verdict;
import breadcrumbs.ipynb.BlankExercise;
import breadcrumbs.run.CompiledProgram;
import breadcrumbs.run.LocalRunner;
import breadcrumbs.run.Runner;
import breadcrumbs.run.jshell.CellRunner;
import breadcrumbs.tutor.feedback.Feedback;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AssessorTest {
  private static final Exercise TWICE =
      Exercise.of("int twice(int n)")
          .inputs(1, random -> List.of(Input.of(1), Input.of(4)))
          .answers(in -> 2 * in.integer(0));

  private static final Exercise ODD =
      Exercise.of("int odd(int n)")
          .inputs(1, random -> List.of(Input.of(1), Input.of(4)))
          .answers(in -> 2 * in.integer(0) + 1);
  private static final String STUB =
      "int twice(int n) { throw new UnsupportedOperationException(); }";

  private static Feedback feedback(String... texts) {
    Runner runner = new LocalRunner(AssessorTest.class.getClassLoader(), 60);
    try (CellRunner cells = new CellRunner(runner)) {
      for (String text : texts) {
        cells.run("a cell", text, snippet -> true);
      }
      CompiledProgram build = cells.replay(List.of("twice"));
      List<Exercise> others = List.of(Exercise.of("int twine(int n)"), ODD);
      Assessor assessor =
          Assessor.of(TWICE.uses("odd"), "twice", build.program(), runner, others, 1);
      return assessor.feedback(assessor.verdict(() -> build.restoredIn(runner, "twice")));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "int Twice(int n) { return 2 * n; } | spelt just so",
        "int twise(int n) { return 2 * n; } | spelt just so",
        "int twice(String n) { return 2; } | parameters must be",
        "int twice(int n, int m) { return n + m; } | parameters must be"
      })
  void anAnswerUnderAnotherHeadingIsShownBesideTheRightOne(String answer, String words) {
    for (Feedback feedback : List.of(feedback(answer), feedback(STUB, answer))) {
      assertThat(feedback.text())
          .contains("does not have the heading", answer, "`int twice(int n)`", words);
    }
  }

  @Test
  void neitherAHelperNorAnotherQuestionsAnswerIsALookalike() {
    assertThat(feedback("int twice(int n, int m) { return n + m; }\n" + STUB).kind())
        .isEqualTo(Verdict.Kind.NOT_STARTED);
    assertThat(feedback("int twine(int n) { return n; }").kind())
        .isEqualTo(Verdict.Kind.NOT_STARTED);
  }

  @Test
  void aHelperThatCallsBackIsNotBlamedForThisFunctionsFault() {
    Feedback feedback =
        feedback(
            "int odd(int n) { return twice(n) + 1; }",
            "int twice(int n) {\n if (n == 0) return 0;\n return odd(n - 1) - 1; }");
    assertThat(feedback.text()).doesNotContain("fails its own check", "Look at line 1");
  }

  @Test
  void aSemicolonAfterTheHeadingDoesNotCompile() {
    assertThat(feedback(STUB, "int twice(int n); {\n return 2 * n;\n}").text())
        .contains("does not compile", "semicolon");
  }

  @Test
  void aMethodBelowALostBracketIsNotSaidToBeMissing() {
    String cell = "int odd(int n) {\n  for (int i = 0; i < n; i++ {\n  }\n  return 1;\n}\n";
    assertThat(feedback(STUB, cell + "int twice(int n) {\n  return 2 * n;\n}").text())
        .contains("does not compile", "line 2");
  }

  @Test
  void aSlipOfCaseIsNotTakenForACharacter() {
    assertThat(feedback("int twice(int n) { return 2 * N; }").text())
        .contains("called N")
        .doesNotContain("quotes");
  }

  @Test
  void aVoidMethodIsNotSaidToReturnNull() {
    assertThat(feedback("void twice(int n) { System.out.println(2 * n); }").text())
        .contains("does not have the heading", "`void`")
        .doesNotContain("null", "return statement");
  }

  @ParameterizedTest
  @CsvSource({"a + b, PASSED, and was not used", "a - b, DID_NOT_COMPILE, newest version of add"})
  void aHelperThatNoLongerCompilesLeavesTheOneBeforeInForce(
      String earlier, Verdict.Kind kind, String words) {
    Feedback feedback =
        feedback(
            "int add(int a, int b) { return "
                + earlier
                + "; }\nint twice(int n) { return add(n, n); }",
            "int add(int a, int b) { return a + ; }");
    assertThat(feedback.kind()).isEqualTo(kind);
    assertThat(feedback.advice()).contains(words);
  }

  @Test
  void aStubBelowTheAnswerIsToBeDeleted() {
    String method = "int twice(int n) { %s " + BlankExercise.STUB + " }";
    assertThat(feedback(method.formatted("n *= 2;")).advice()).contains("delete the line");
    assertThat(feedback(method.formatted("")).advice()).startsWith("Replace");
  }

  @Test
  void aRecordsGetterIsFoundByItsComponent() {
    String code =
        "record Pair(int leftOne) {}\nint twice(int n) { return new Pair(n).getLeftOne(); }";
    assertThat(feedback(code).text()).contains("Did you mean leftOne()?");
  }
}
