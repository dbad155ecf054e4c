package breadcrumbs.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.master.TestQuestionTest;
import breadcrumbs.support.Kernel;
import breadcrumbs.support.Notebooks;
import breadcrumbs.support.Server;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** JUnit in cells, and the check of a learner's tests, on one real kernel. */
class TestsIT {

  private static Kernel kernel;

  @BeforeAll
  static void start() throws Exception {
    kernel = new Kernel(Server.shared(), "breadcrumbs");
    String start =
        """
        import breadcrumbs.grid.*;
        import org.junit.jupiter.api.*;
        import org.junit.jupiter.params.*;
        import org.junit.jupiter.params.provider.*;
        import static org.junit.jupiter.api.Assertions.*;
        int digitSum(int n) { return 77; }
        Set<Point> breadcrumbs(int age) { return Check.yourTurn(); }
        """;
    assertThat(kernel.run(start).error()).isEmpty();
  }

  @AfterAll
  static void stop() throws Exception {
    kernel.close();
  }

  @Test
  void aTimeoutDoesWhatJunitSays() throws Exception {
    String tests =
        """
      class SlowTest {
        @Test @Timeout(value = 100, unit = TimeUnit.MILLISECONDS) void naps() throws Exception { Thread.sleep(60_000); }
        @Test void dozes() { assertTimeout(java.time.Duration.ofMillis(1), () -> Thread.sleep(50)); }
        @Test @Timeout(600) void isQuick() {}
      }
      Tests.run(SlowTest.class);
      """;
    assertThat(
            kernel
                .run(
                    "import org.junit.jupiter.api.*; import static org.junit.jupiter.api.Assertions.*;")
                .error())
        .isEmpty();
    assertThat(kernel.run(tests).text())
        .contains(
            "2 failed, 1 passed", "timed out after 100 milliseconds", "exceeded timeout of 1 ms");
  }

  @Test
  void showsEachResultWithTheLearnersLine() throws Exception {
    Kernel.Output output =
        kernel.run(
            """
            class MixedTest {
              @Test void passes() { System.out.println("hello"); }
              @Test void fails() { assertEquals("<b>", "x"); }
              @Test void breaks() { List.of().get(1); }
              @Test @Disabled("later") void waits() {}
              @Test private void hidden() {}
              @ParameterizedTest @MethodSource("numbers")
              void small(int n) { assertTrue(n < 2, "too large"); }
              static IntStream numbers() { return IntStream.of(1, 2); }
              @Nested class Inner { @Test @DisplayName("a name") void named() {} }
            }
            Tests.run(MixedTest.class);
            """);
    assertThat(output.error()).isEmpty();
    assertThat(output.text())
        .contains("MixedTest: 4 failed, 3 passed, 1 skipped.", "hello", "✓ Inner a name")
        .contains("Look at line 3", "expected: <<b>> but was: <x>", "must not be private")
        .contains("Look at line 4", "IndexOutOfBoundsException", "Look at line 8", "too large")
        .doesNotContain("JShell", "org.junit");
    assertThat(output.html()).contains("&lt;&lt;b&gt;&gt;");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @Test void t() { while (true) {} }                          | too many steps
          @Test void t() { assertAll(() -> { while (true) {} }); }    | too many steps
          @Test void t() { t(); }                                     | keep calling itself
          @Test void t() { System.exit(0); }                          | end the whole program
          @Test void t() { digitsum(1); }                             | digitSum
          @RepeatedTest(1000000) void t() {}                          | 2,000 tests
          @Test void t(int n) {}                                      | gets no value
          void t() {}                                                 | has no tests
          """)
  void saysWhyATestCannotFinish(String member, String why) throws Exception {
    Kernel.Output output = kernel.run("class OddTest { " + member + " } Tests.run(OddTest.class);");
    assertThat(output.text() + output.error()).contains("✗", why).doesNotContain("JShell");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          assertEquals(13, digitSum(-472));                           | caught 3 of 3
          assertEquals(7, digitSum(-7));                              | Caught 2 of 3
          digitSum(-472);                                             | Caught 0 of 3
          assertEquals(13, Forest.digitSum(-472));                    | No test calls
          digitSum(-472); fail();                                     | fails on the right function
          assertEquals(-13, digitSum(-472));                          | Look at line 1
          digitSum(-472); assertEquals(0, runs++);                    | same result on every run
          digitSum(-472); assertEquals(0, runs++ % 2);                | fails on the right function
          digitSum(-472); assertTrue(DICE.nextInt(4) > 0);            | ✗
          while (true) digitSum(1);                                   | 100,000 times
          Check.yourTurn();                                           | Your turn
          """)
  void judgesTestsByWhatTheyCatch(String body, String verdict) throws Exception {
    Kernel.Output output =
        kernel.run(
            "class SignTest { static int runs; static Random DICE = new Random(1);"
                + (" @Test void t() { " + body + " } } Check.task(\"SignTest\");"));
    assertThat(output.text()).contains(verdict);
    assertThat(output.error().isEmpty()).isEqualTo(!output.text().contains("✗"));
    assertThat(kernel.run("digitSum(1)").text()).as("their own is back").isEqualTo("77");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          assertEquals(1, breadcrumbs(0).size());                     | Caught 2 of 6
          breadcrumbs(0);                                             | Caught 0 of 6
          assertEquals(1121, breadcrumbs(10).size());                 | Caught 5 of 6
          assertFalse(breadcrumbs(9).contains(new Point(12, 24)));    | Caught 1 of 6
          assertFalse(breadcrumbs(4).contains(new Point(100, 0)));    | Caught 1 of 6
          assertEquals(1, breadcrumbs(0).size()); } void more() { assertTrue(true); | more` never runs
          """)
  void aWrongSearchIsCaughtByTheAssertionsThatRun(String body, String verdict) throws Exception {
    String cell =
        "class BreadcrumbsTest { @Test void t() { %s } } Check.task(\"BreadcrumbsTest\");";
    assertThat(kernel.run(cell.formatted(body)).text()).contains(verdict);
  }

  @Test
  void aHandoutsCheckTriesOnlyWhatItsExamplesCanAnswer(@TempDir Path folder) throws Exception {
    byte[] handout = TestQuestionTest.release(folder).files().get("limits.ipynb");
    String last = "";
    for (String cell : Notebooks.code(Notebooks.JSON.readTree(handout))) {
      last = kernel.run(cell).text();
    }
    assertThat(last).contains("ClampTest is not started yet");

    String other = "@Test void other() { assertThrows(Error.class, () -> clamp(1, -1)); }";
    String check =
        "class ClampTest { @Test void t() { %s } " + other + " } Check.task(\"ClampTest\");";
    assertThat(kernel.run(check.formatted("assertEquals(5, clamp(9, 5));")).text())
        .contains("✓", "1 of your 2", "cannot tell your mark");
    assertThat(kernel.run(check.formatted("assertEquals(9, clamp(9, 5));")).text())
        .contains("fails on the right function");
    assertThat(kernel.run(check.formatted("clamp(9, 5);")).text()).contains("Caught 0 of 1");
    assertThat(kernel.run(check.formatted("assertEquals(0, clamp(-1, 5));")).text())
        .contains("only for the examples");
  }

  @Test
  void doesNotRunAnOlderClassWhenTheNewestDidNotCompile() throws Exception {
    kernel.run("class StaleTest { @Test void t() {} }");
    kernel.run("class StaleTest { @Test void t() { int n = 1 } }");
    assertThat(kernel.run("Tests.run(StaleTest.class);").text()).contains("does not compile");
    kernel.run("class StaleTest { @Test void t() {} }");
    assertThat(kernel.run("Tests.run(StaleTest.class);").text()).contains("1 passed");
  }
}
