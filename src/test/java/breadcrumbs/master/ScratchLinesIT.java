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
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Lines that try an answer out on what was given, in notebooks written for testing. */
class ScratchLinesIT {
  private static final String PRICE =
      "int price(String item) { return menu.getOrDefault(item, 0); }";
  private static final String PAIR = "int pair(String item) { return 2 * price(item); }";
  private static final String TAB = "class Tab { int due() { return price(\"tea\"); } }";
  private static final String TESTS =
      "class PairTest { @Test void tea() { Assertions.assertEquals(4, pair(\"tea\")); } @Test void also() { Assertions.assertEquals(2, price(\"tea\")); } }";

  @AutoClose private static SetAssignment set;

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    set =
        SetAssignment.of(
            Samples.write(
                folder.resolve("cafe.ipynb"),
                "import org.junit.jupiter.api.*; Map<String, Integer> menu = new HashMap<>(); menu.put(\"tea\", 2);",
                solution(PRICE),
                "Question.about(\"price\").example(\"tea\").example(\"cake\").check();",
                solution(PAIR),
                """
                int once(String item) { return price(item); }
                Question.about("pair").example("tea").example("cake").tests(1).mustCatch("once", "Two?").check();""",
                solution(TAB),
                """
                class TabTest { @Test void tea() { Assertions.assertEquals(2, new Tab().due()); } }
                Question.about("Tab").testedBy("TabTest").check();"""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      1 1 1 1 | menu.get | menu.put("tea", 9);
      1 1 1 1 | menu.get | menu.put("cake", 1 / price("none"));
      0 1 1 1 | -menu.get | ''
      0 1 1 1 | -menu.get | menu.clear();
      """)
  void theyCostNothingAndNorDoesATestOfAnotherAnswer(String marks, String start, String scratch)
      throws Exception {
    String price = PRICE.replace("menu.get", start) + "\n" + scratch;
    String tests = scratch.isEmpty() ? TESTS : TESTS.replace("@Test void also", "void also");
    Marksheet sheet =
        set.mark(
            "cafe.ipynb",
            set.answered(Map.of("price", price, "pair", PAIR, "PairTest", tests, "Tab", TAB)));
    assertThat(UntidyNotebooks.marks(sheet)).as(UntidyNotebooks.feedback(sheet)).isEqualTo(marks);
  }
}
