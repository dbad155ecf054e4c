package breadcrumbs.master;

import static breadcrumbs.master.Samples.solution;
import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.grade.Marksheet;
import breadcrumbs.grade.UntidyNotebooks;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A class with an answer in it is still a class to later questions. Written for testing. */
class MethodOfAGivenClassIT {
  private static final String RIGHT = "return n % 2;";
  private static final String USER = "int get(Bit bit) { return bit.value() + Bit.of(3); }";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "record Bit(int value) { static Bit ONE = new Bit(1);",
        "enum Bit { ZERO, ONE; int value() { return ordinal(); }",
        "class Bit { static Bit ONE = new Bit(1); int v; Bit(int v) { this.v = v; } int value() { return v; }"
      })
  void itKeepsItsShapeInAFileOfItsOwn(String heading) throws Exception {
    String bit = heading + "\n  static int of(int n) {\n%s\n  }\n}";
    Path master =
        Samples.write(
            folder.resolve("bits.ipynb"),
            bit.formatted(solution(RIGHT)),
            "Question.about(\"Bit.of\").example(2).example(7).check();",
            "class Adder {\n" + solution(USER) + "\n}",
            """
            import org.junit.jupiter.api.*;
            class AdderTest { @Test void adds() { Assertions.assertEquals(2, new Adder().get(Bit.ONE)); } }
            Question.about("Adder").testedBy("AdderTest").check();""");
    try (SetAssignment set = SetAssignment.of(master)) {
      for (var each : Map.of(RIGHT, "1 1", "return n;", "0 1").entrySet()) {
        Map<String, String> files =
            Map.of(
                "Bit.java",
                bit.formatted(each.getKey()),
                "Adder.java",
                "class Adder { " + USER + " }");
        Marksheet sheet = set.mark(files);
        assertThat(UntidyNotebooks.marks(sheet))
            .as(UntidyNotebooks.feedback(sheet))
            .isEqualTo(each.getValue());
      }
    }
  }

  @Test
  void aSlipInItCostsNoMethodThatNamesItsNestedClass() throws Exception {
    String bit = "class Bit {\n  record Cell(int n) {}\n  static int of(int n) {\n%s\n  }\n}";
    String read = "int read(Bit.Cell cell) { return cell.n(); }";
    Path master =
        Samples.write(
            folder.resolve("cells.ipynb"),
            bit.formatted(solution(RIGHT)),
            """
            import org.junit.jupiter.api.*;
            class OfTest { @Test void odd() { Assertions.assertEquals(1, Bit.of(7)); } }
            Question.about("Bit.of").testedBy("OfTest").check();""",
            solution(read),
            """
            class ReadTest { @Test void reads() { Assertions.assertEquals(2, read(new Bit.Cell(2))); } }
            Question.about("read").testedBy("ReadTest").check();""");
    try (SetAssignment set = SetAssignment.of(master)) {
      String notebook = set.answered(Map.of("Bit-of", bit.formatted("return n % 2"), "read", read));
      Marksheet sheet = set.mark("cells.ipynb", notebook);
      assertThat(UntidyNotebooks.marks(sheet)).as(UntidyNotebooks.feedback(sheet)).isEqualTo("0 1");
    }
  }
}
