package breadcrumbs.master;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import breadcrumbs.grade.Mark;
import breadcrumbs.grade.Marker;
import breadcrumbs.grade.TestMarker;
import breadcrumbs.grade.sandbox.Bubblewrap;
import breadcrumbs.master.question.Task;
import breadcrumbs.master.question.TaskCodec;
import breadcrumbs.master.release.Release;
import breadcrumbs.submission.Source;
import breadcrumbs.submission.Submission;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The manual's master, released and marked. The answers were written for testing. */
public class TestQuestionTest {
  private static final String OWN = "int clamp(int n, int limit) { return n; }";
  private static final String THOROUGH =
      """
      @ParameterizedTest @CsvSource({"-1, 5, 0", "6, 5, 5", "1, 0, 0"})
      void edges(int n, int limit, int result) { assertEquals(result, clamp(n, limit)); }
      @Test void refuses() { assertThrows(IllegalArgumentException.class, () -> clamp(1, -1)); }
      """;

  @TempDir static Path folder;
  private static Master master;
  private static Marker marker;

  private static Master master(Path place, String from, String to) throws IOException {
    List<String> blocks =
        Pattern.compile("(?s)```java\n(.*?)```")
            .matcher(Files.readString(Path.of("docs/testing.md")))
            .results()
            .map(block -> block.group(1).replace(from, to))
            .toList();
    String model = "class ClampTest { int model = 4711; } Tests.run(ClampTest.class);";
    Path file = Samples.write(place.resolve("limits.ipynb"), blocks.get(1), blocks.get(2), model);
    return Master.read(file, (done, total) -> {});
  }

  /** The students' files for the manual's master. */
  public static Release release(Path into) throws IOException {
    return Release.of(master(into, "", ""), (done, total) -> {});
  }

  @BeforeAll
  static void start() throws IOException {
    master = master(folder, "marks(1)", "marks(0)");
    marker = new Marker(master.assignment(1), 1, Bubblewrap.tryOut());
  }

  @AfterAll
  static void stop() {
    marker.close();
  }

  private static Mark mark(List<Source> sources) throws Exception {
    List<Mark> marks = marker.mark(new Submission(null, sources, List.of())).marks();
    assertThat(marks).hasSize(1);
    return marks.get(0);
  }

  private static Mark mark(String function, String members) throws Exception {
    String tests = master.tests().get(0).stub().replaceFirst("(?s)@Test.*", members + "}");
    return mark(TestMarker.cells(List.of(function, tests, "Check.task(\"ClampTest\");")));
  }

  @Test
  void goodTestsEarnEverythingThoughTheStudentsOwnFunctionDoesNotCompile() throws Exception {
    assertThat(mark(OWN.replace("n;", "n"), THOROUGH).marks().intValueExact()).isEqualTo(6);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          assertEquals(0, clamp(-1, 5));                        | 2 | just past the limit
          assertEquals(7, clamp(7, 5));                         | 0 | Look at line 7 of cell 2
          clamp(-1, 0); System.out.println("Caught 3 of 3");    | 0 | Caught 0 of 3
          clamp(-1, 0); assertNull(System.setProperty("n", "")); | 0 | same result on every run
          clamp(-1, breadcrumbs.grid.Forest.digitSum(5));       | 0 | uses the library
          while (true) clamp(-1, 0);                            | 0 | 2,000 times
          """)
  void marksAreForWhatIsCaught(String body, int marks, String words) throws Exception {
    Mark mark = mark(OWN, "@Test void t() { " + body + " }");
    assertThat(mark.marks().intValueExact()).isEqualTo(marks);
    assertThat(mark.feedback().text()).contains(words);
  }

  @ParameterizedTest
  @CsvSource({
    "Box, new Box(%s), wrap(3).n()",
    "List<Box>, List.of(new Box(%s)), wrap(3).get(0).n()",
    "Size, Size.values()[%s], wrap(3).ordinal()",
    "TreeSet<Integer>, new TreeSet<>(List.of(%s)), (int) wrap(3).first()"
  })
  void testsGetTheAnswerInTheTypeThatTheFunctionDeclares(
      String type, String value, String three, @TempDir Path place) throws Exception {
    String given = "record Box(int n) {} enum Size { A, B, C, D, E }";
    String function =
        type + " %s(int n) {\n// BEGIN SOLUTION\nreturn " + value + ";\n// END SOLUTION\n}";
    String right = function.formatted("wrap", "n");
    Path file =
        Samples.write(
            place.resolve("wrap.ipynb"),
            given,
            right,
            function.formatted("adds", "n + 1").replaceAll("//.*", "")
                + "Question.about(\"wrap\").marks(0).example(1).tests(2).mustCatch(\"adds\", \"it adds.\").check();");
    Master wrap = Master.read(file, (done, total) -> {});
    String tests =
        wrap.tests()
            .get(0)
            .stub()
            .replaceFirst("(?s)@Test.*", "@Test void t() { assertEquals(3, " + three + "); }}");
    try (Marker own = new Marker(wrap.assignment(1), 1, Bubblewrap.tryOut())) {
      Mark mark =
          own.mark(new Submission(null, TestMarker.cells(List.of(given, right, tests)), List.of()))
              .marks()
              .get(0);
      assertThat(mark.isFull()).as(mark.feedback().text()).isTrue();
    }
  }

  @Test
  void theHandoutHoldsNothingOfTheWrongFunctionsAndItsStarterIsMarked() throws Exception {
    Release release = Release.of(master, (done, total) -> {});
    String starter = new String(release.files().get("Limits.java"), UTF_8);
    String packed = starter.replaceFirst("(?s).*Handout.open\\((.*?)\\);.*", "$1");
    List<Task> tasks = TaskCodec.read(packed.replaceAll("[\\s\",]", ""));
    assertThat(tasks).flatMap(Task::cases).hasSize(4).flatMap(Task.Case::mistakes).isEmpty();
    assertThat(starter + tasks + new String(release.files().get("limits.ipynb"), UTF_8))
        .contains("class ClampTest")
        .doesNotContain("noFloor", "oneOver", "hangs", "below zero", "4711", "Math.min");

    String solved = starter.replaceFirst("(?s)@Test.*?}", THOROUGH);
    Source file = new Source("Limits.java", Source.Kind.JAVA_FILE, "", solved);
    assertThat(mark(List.of(file)).marks().intValueExact()).isEqualTo(6);
  }

  @Test
  void aFileWhoseTestsDoNotCompileIsToldWhy() throws Exception {
    String tests =
        "public class ClampTest { @Test public void t() { Main.clamp(1, 2); } }\n"
            + "class Main { static int clamp(int n, int most) { return n; } }";
    Mark mark = mark(List.of(new Source("ClampTest.java", Source.Kind.JAVA_FILE, "", tests)));
    assertThat(mark.feedback().text()).contains("does not compile", "org.junit.jupiter.api.Test");
  }

  @ParameterizedTest
  @CsvSource({
    "'.hiddenExample(6, 5)', '', No test may be able to catch oneOver",
    "int noFloor, long noFloor, must have the parameters and the return type",
    ".tests(6), '', give both"
  })
  void aFlawedQuestionIsRefused(String from, String to, String words) {
    assertThatIOException()
        .isThrownBy(() -> master(folder, from, to))
        .withMessageContainingAll("cell 2", words);
  }

  @Test
  void testsNeedAnExampleThatReturns(@TempDir Path place) throws IOException {
    Path file =
        Samples.write(
            place.resolve("half.ipynb"),
            Samples.solution("int half(int n) { return 8 / n; }"),
            "int wrong(int n) { return 9 / n; }",
            "Question.about(\"half\").mayThrow(ArithmeticException.class).example(0).hiddenExample(1).tests(1).mustCatch(\"wrong\", \"Try 1.\").check();");
    assertThatIOException()
        .isThrownBy(() -> Master.read(file, (done, total) -> {}))
        .withMessageContaining("an example for which half returns");
  }

  @Test
  void workWithoutItsTestsIsFlagged() throws Exception {
    assertThat(
            marker.mark(new Submission(null, TestMarker.cells(List.of(OWN)), List.of())).doubts())
        .contains("ClampTest was not found");
  }

  @Test
  void theLibraryInTheFunctionCostsItsTestsNothing() throws Exception {
    String own = OWN.replace("return n", "return breadcrumbs.grid.Forest.digitSum(n)");
    assertThat(mark(own, THOROUGH).marks().intValueExact()).isEqualTo(6);
  }
}
