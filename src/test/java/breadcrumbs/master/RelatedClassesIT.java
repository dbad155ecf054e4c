package breadcrumbs.master;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.grade.Marksheet;
import breadcrumbs.grade.UntidyNotebooks;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Parts with one name in a class and its subclass, with answers written for testing. */
class RelatedClassesIT {
  private static final String TILE =
      """
      class Tile implements Shape {
          private int side = 3;
          int side() { return side; }
          public int area() {
      %s
          }
          void grow() {
      %s
          }
      }""";
  private static final String STRIP =
      """
      class Strip extends Tile {
          public int area() {
      %s
          }
      }""";
  private static final String[] RIGHT = {"return side * side;", "side++;", "return 2 * side();"};

  @TempDir static Path folder;
  @AutoClose private static SetAssignment set;

  @BeforeAll
  static void start() throws IOException {
    Path file =
        Samples.write(
            folder.resolve("tiles.ipynb"),
            "interface Shape { int area(); }",
            TILE.formatted(Samples.solution(RIGHT[0]), Samples.solution(RIGHT[1])),
            STRIP.formatted(Samples.solution(RIGHT[2])),
            "class Made { static Shape tile() { return new Tile(); } }",
            """
            import org.junit.jupiter.api.*;
            import static org.junit.jupiter.api.Assertions.*;
            class AreaTest { @Test void nine() { assertEquals(9, Made.tile().area()); } }
            Question.about("Tile.area").testedBy("AreaTest").check();""",
            """
            class GrowTest { @Test void once() { Tile t = new Tile(); t.grow(); assertEquals(4, t.side()); } }
            Question.about("Tile.grow").testedBy("GrowTest").check();""",
            """
            class StripTest { @Test void six() { assertEquals(6, new Strip().area()); } }
            Question.about("Strip.area").testedBy("StripTest").check();""");
    set = SetAssignment.of(file);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ''          | ''          | 1 1 1 | Strip.area passes
      side * side | side * sid  | 0 1 1 | Tile.area does not compile
      side * side | side * * 2  | 0 1 1 | Tile.area does not compile
      2 * side()  | 2 * side    | 1 1 0 | side is private in Tile
      2 * side()  | side = 2    | 1 1 0 | only that class can change it
      side++      | side--      | 1 0 1 | side--
      void grow() | void grow(int by) | 1 0 1 | other arguments than it takes
      """)
  void aSlipCostsItsOwnPartInANotebookAsInAFile(
      String right, String slip, String marks, String words) throws Exception {
    String tile = TILE.formatted(RIGHT[0], RIGHT[1]).replace(right, slip);
    String strip = STRIP.formatted(RIGHT[2]).replace(right, slip);
    Map<String, String> cells = Map.of("Tile-area", tile, "Strip-area", strip);
    for (Marksheet sheet :
        List.of(
            set.mark("Tile.java", tile + "\n" + strip),
            set.mark("tiles.ipynb", set.answered(cells)))) {
      String feedback = UntidyNotebooks.feedback(sheet);
      assertThat(UntidyNotebooks.marks(sheet)).as(feedback).isEqualTo(marks);
      assertThat(feedback).contains(words);
    }
  }

  @Test
  void aGivenMethodIsNotBlamedForWhatAPartLeavesOut() throws Exception {
    String tile = TILE.formatted(RIGHT[0], "int longer = side + 1;");

    assertThat(UntidyNotebooks.feedback(set.mark("Tile.java", tile)))
        .contains("Tile.grow fails a test", "line 8")
        .doesNotContain("int side()");
  }

  @Test
  void aHelperThatAPartOnlyRefersToCanBeBlamed() throws Exception {
    String tile =
        TILE.formatted("return IntStream.of(side).map(this::square).sum();", RIGHT[1])
            .replace("void grow", "int square(int n) { return n + n; }\n    void grow");

    assertThat(UntidyNotebooks.feedback(set.mark("Tile.java", tile))).contains("return n + n;");
  }

  @Test
  void theHandoutNamesItsCellsAsNbgraderAllows() throws IOException {
    assertThat(Files.readString(set.handout()))
        .contains("check_Strip-area")
        .doesNotContainPattern("\"grade_id\" ?: \"[^\"]*\\.");
  }
}
