package breadcrumbs.master;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.grade.Marksheet;
import breadcrumbs.grade.UntidyNotebooks;
import breadcrumbs.ipynb.BlankExercise;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Code that does not compile earns nothing by being taken out. The answers are for testing. */
class UncompiledMemberIT {
  private static final String GAUGE =
      """
      class Gauge extends Dial {
          int level;
          Gauge() {
              super();
          }
          void lower() {
              if (level == 0) throw new IllegalStateException();
              level--;
          }
          int level() { return level; }
      }""";
  private static final String SPAN =
      """
      record Span(int from, int to) {
          int length() { return to - from; }
          boolean isEmpty() { return from == to; }
      }""";

  @TempDir static Path folder;
  @AutoClose private static SetAssignment set;

  @BeforeAll
  static void start() throws IOException {
    Path file =
        Samples.write(
            folder.resolve("gauges.ipynb"),
            "class Dial { int top() { return 9; } }",
            Samples.solution(GAUGE),
            Samples.solution(SPAN),
            """
            import org.junit.jupiter.api.*;
            import static org.junit.jupiter.api.Assertions.*;
            class GaugeTest {
              @Test void starts() { assertEquals(9, new Gauge().level() + new Gauge().top()); }
              @Test void refuses() {
                Gauge gauge = new Gauge();
                assertEquals(0, gauge.level());
                assertThrows(RuntimeException.class, gauge::lower);
              }
            }
            Question.about("Gauge").marks(2).testedBy("GaugeTest").check();""",
            """
            class SpanTest {
              @Test void three() { assertEquals(3, new Span(1, 4).length()); }
              @Test void none() { assertTrue(new Span(1, 1).isEmpty()); }
            }
            Question.about("Span").marks(2).testedBy("SpanTest").check();""");
    set = SetAssignment.of(file);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ''         | ''                                    | 2 2 | Gauge passes
      level--;   | level minus one                       | 1 2 | level minus one
      level--;   | level = "less";                       | 1 2 | level = "less"
      Gauge() {  | gauge() {                             | 0 2 | gauge() {
      super();   | super()                               | 0 2 | semicolon
      Gauge() {  | @SuppressWarnings("all") Gauge() { level = ""; | 0 2 | level = ""
      int level; | int level; { level = "one"; }         | 0 2 | level = "one"
      int level; | int level; long top() { return 1; }   | 0 2 | long top()
      int level; | int level; int level() { return 0; }  | 0 2 | defined twice
      void lower | Public int lower                      | 1 2 | Public int lower
      int level; | int level; int spare() { return ""; } | 2 2 | But line 2 of
      int level; | int level; class Tick implements Runnable {} | 2 2 | But line 2 of
      int level; | int level; int spare() { return lvl; } | 2 2 | But line 2 of
      to - from; | to - from                             | 2 1 | semicolon
      """)
  void aNotebookAndAFileLoseTheSame(String right, String slip, String marks, String words)
      throws Exception {
    String gauge = GAUGE.replace(right, slip);
    String span = SPAN.replace(right, slip);
    Map<String, String> handIns =
        Map.of(
            "Gauge.java",
            gauge + "\n" + span,
            "gauges.ipynb",
            set.answered(Map.of("Gauge", gauge, "Span", span)));
    for (var file : handIns.entrySet()) {
      Marksheet sheet = set.mark(file.getKey(), file.getValue());
      String feedback = file.getKey() + UntidyNotebooks.feedback(sheet);
      assertThat(UntidyNotebooks.marks(sheet)).as(feedback).isEqualTo(marks);
      assertThat(feedback).contains(words).doesNotContain("SPIResolution");
    }
  }

  @Test
  void aBrokenOverloadInAFileCostsOnlyItsOwnTests(@TempDir Path own) throws Exception {
    String overloads =
        """
        static int size(int n) {
          return Math.abs(n);
        }
        static int size(String text) {
          return text.length();
        }
        """;
    Path file =
        Samples.write(
            own.resolve("sizes.ipynb"),
            Samples.solution(overloads),
            """
            import org.junit.jupiter.api.*;
            import static org.junit.jupiter.api.Assertions.*;
            class SizeTest {
              @Test void number() { assertEquals(2, size(-2)); }
              @Test void text() { assertEquals(2, size("ab")); }
            }
            Question.about("size").marks(2).testedBy("SizeTest").check();""");
    try (SetAssignment sizes = SetAssignment.of(file)) {
      for (String slip : List.of("(n);", "length();")) {
        String code = "class Sizes {\n" + overloads.replace(slip, slip.replace(";", "")) + "}";
        Marksheet sheet = sizes.mark("Sizes.java", code);
        assertThat(UntidyNotebooks.marks(sheet) + UntidyNotebooks.feedback(sheet))
            .startsWith("1")
            .contains("semicolon");
      }
    }
  }

  @Test
  void aStubHidesNeitherACompileErrorNorTheLineOfABug() throws Exception {
    String half = SPAN.replace("return from == to;", BlankExercise.STUB);
    String broken = half.replace("int length", "int spare() { return; }\nint length");
    assertThat(UntidyNotebooks.feedback(set.mark("Span.java", broken)))
        .contains("This line does not compile", "In isEmpty, replace");
    assertThat(
            UntidyNotebooks.feedback(set.mark("Span.java", half.replace("to - from", "to + from"))))
        .contains("Look at line 2", "does not work out the value");
  }

  @ParameterizedTest
  @CsvSource({
    "2 * n;, 2 * n, 0 1",
    "n / 2;, n / 2, 1 0",
    "return n / 2;, n++;, 1 0",
    "n / 2, m / 2, 1 0",
    "2 * n, Math.twice(n), 0 1"
  })
  void withoutTestsTooASlipCostsOnlyItsMethod(
      String right, String slip, String marks, @TempDir Path own) throws Exception {
    String sums =
        "class Sums {\n  static int twice(int n) {\n%s\n  }\n  static int half(int n) {\n%s\n  }\n}";
    List<String> bodies = List.of("    return 2 * n;", "    return n / 2;");
    Path file =
        Samples.write(
            own.resolve("sums.ipynb"),
            sums.formatted(bodies.stream().map(Samples::solution).toArray()),
            "Question.about(\"twice\").example(1).example(4).check();",
            "Question.about(\"half\").example(2).example(9).check();");
    try (SetAssignment two = SetAssignment.of(file)) {
      String answer = sums.formatted(bodies.toArray()).replace(right, slip);
      Marksheet sheet = two.mark("sums.ipynb", two.answered(Map.of("twice", answer)));
      assertThat(UntidyNotebooks.marks(sheet)).as(UntidyNotebooks.feedback(sheet)).isEqualTo(marks);
      assertThat(sheet.marks()).allMatch(mark -> mark.standIns().isEmpty());
      assertThat(UntidyNotebooks.feedback(sheet)).containsOnlyOnce("Look at line");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "static int twice(int n); {",
        "static twice(int n) {",
        "static int twice {",
        "Static int twice(int n) {"
      })
  void aBrokenHeadingIsChargedOnceInAFileAsInANotebook(String heading, @TempDir Path own)
      throws Exception {
    String sums = "class Sums {\n  %s\n%s\n  }\n  static int more(int n) {\n%s\n  }\n}";
    String twice = "    return 2 * n;";
    String more = "    return twice(n) + 1;";
    Path file =
        Samples.write(
            own.resolve("sums.ipynb"),
            sums.formatted(
                "static int twice(int n) {", Samples.solution(twice), Samples.solution(more)),
            "Question.about(\"twice\").example(1).example(4).check();",
            "Question.about(\"more\").example(2).example(9).check();");
    try (SetAssignment two = SetAssignment.of(file)) {
      String answer = sums.formatted(heading, twice, more);
      for (Marksheet sheet :
          List.of(
              two.mark("Sums.java", answer),
              two.mark("sums.ipynb", two.answered(Map.of("twice", answer))))) {
        String feedback = UntidyNotebooks.feedback(sheet);
        assertThat(UntidyNotebooks.marks(sheet)).as(feedback).isEqualTo("0 1");
        assertThat(feedback).contains("Look at line 2");
      }
    }
  }

  @Test
  void theTeachersSubclassStandsInWithItsOwnParent(@TempDir Path own) throws Exception {
    String base = "class Base {\n  protected int size = 3;\n  int size() { return size; }\n}";
    String big = "class Big extends Base {\n  int twice() { return 2 * size; }\n}";
    String user = "class User {\n  int more() { return new Big().twice() + 1; }\n}";
    String tests =
        """
        class %1$sTest { @org.junit.jupiter.api.Test void it() {
          org.junit.jupiter.api.Assertions.assertEquals(%2$s); } }
        Question.about("%1$s").testedBy("%1$sTest").check();""";
    Path file =
        Samples.write(
            own.resolve("sizes.ipynb"),
            Samples.solution(base),
            tests.formatted("Base", "3, new Base().size()"),
            Samples.solution(big),
            tests.formatted("Big", "6, new Big().twice()"),
            Samples.solution(user),
            tests.formatted("User", "7, new User().more()"));
    try (SetAssignment three = SetAssignment.of(file)) {
      Marksheet sheet =
          three.mark(
              "Base.java", String.join("\n", base.replace("protected", "private"), big, user));
      assertThat(UntidyNotebooks.marks(sheet)).isEqualTo("1 0 1");
      assertThat(UntidyNotebooks.feedback(sheet)).contains("even a subclass cannot use it");
    }
  }
}
