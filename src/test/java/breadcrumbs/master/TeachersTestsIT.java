package breadcrumbs.master;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.grade.Marksheet;
import breadcrumbs.grade.UntidyNotebooks;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests that set things up and catch what is printed, with answers written for testing. */
class TeachersTestsIT {
  private static final String SHOW = "void show() { System.out.println(\"Sum: \" + sum); }";

  @TempDir static Path folder;
  @AutoClose private static SetAssignment set;

  @BeforeAll
  static void start() throws IOException {
    Path file =
        Samples.write(
            folder.resolve("till.ipynb"),
            "class Till {\n" + Samples.solution("int sum; void add() { sum++; } " + SHOW) + "\n}",
            """
            import org.junit.jupiter.api.*;
            class Shop {
              static Till till;
              @BeforeAll static void open() { till = new Till(); }
              static void sell(int n) { for (int i = 0; i < n; i++) till.add(); }
            }
            class TillTest extends Shop {
              @Test void shows() {
                sell(90);
                var paper = new ByteArrayOutputStream();
                System.setOut(new PrintStream(paper));
                till.show();
                Assertions.assertEquals("Sum: 90", paper.toString().strip());
              }
            }
            Question.about("Till").testedBy("TillTest").check();""");
    set = SetAssignment.of(file);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          void add() { System.out.println("Now it is " + ++sum); } | passes
          void add() {} | fails a test.~  Call:     new TillTest() {{ open(); }}.shows()
          Till() throws Exception {} void add() { sum++; }         | passes
          void add() { try { Thread.sleep(9000); } catch (Exception e) {} } | pauses for too long
          """)
  void anAnswerIsToldWhatAMethodWouldBe(String members, String words) throws Exception {
    Marksheet sheet = set.mark("Till.java", "class Till { int sum; " + members + SHOW + " }");
    assertThat(UntidyNotebooks.feedback(sheet)).contains("Till " + words.replace('~', '\n'));
  }
}
