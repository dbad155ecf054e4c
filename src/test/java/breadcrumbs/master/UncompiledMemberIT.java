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
}
