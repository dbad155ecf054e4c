package breadcrumbs.grade;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.course.Course;
import breadcrumbs.grade.sandbox.Bubblewrap;
import breadcrumbs.support.Notebooks;
import breadcrumbs.support.Shell;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MarkerTest {
  private static final Bubblewrap BUBBLEWRAP = Bubblewrap.tryOut();
  private static Marker marker;

  @BeforeAll
  static void start() throws IOException {
    marker = new Marker(Course.assignment(), 7, BUBBLEWRAP);
  }

  @AfterAll
  static void stop() {
    marker.close();
  }

  @Test
  void theChildCannotLoadTheSolution() throws Exception {
    assertThat(canDo(marker, "Class.forName(\"breadcrumbs.grid.Point\")")).isTrue();
    assertThat(canDo(marker, "Class.forName(\"breadcrumbs.course.Course\")")).isFalse();
    String forest = "Class.forName(\"breadcrumbs.grid.Fo\" + \"rest\")";
    assertThat(canDo(marker, forest + ".getMethod(\"digitSum\", int.class).invoke(null, 5)"))
        .isFalse();
  }

  @Test
  void aClassMayUseOneThatIsDeclaredBelowIt() throws Exception {
    String code =
        """
        class Sum { Part part = new Part(); }
        class Part { int of(int n) { return Math.abs(n % 10); } }
        int digitSum(int n) { return n == 0 ? 0 : new Sum().part.of(n) + digitSum(n / 10); }
        """;
    assertThat(marks(marker, "a.ipynb", code)).startsWith("2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a.java  | // Ann, class 2B            | %s
          a.java  | Ann Lee ann@example.org     | class Work { %s }
          a.ipynb | var added = %jars lib/*.jar | %s
          """)
  void aLineAboveTheCodeCostsNothing(String file, String top, String rest) throws Exception {
    String method =
        "int digitSum(int n) { return n == 0 ? 0 : Math.abs(n % 10) + digitSum(n / 10); }";
    assertThat(marks(marker, file, top + "\n" + rest.formatted(method))).startsWith("2");
  }

  @Test
  void bubblewrapHidesTheTeachersFilesAndTheNetwork(@TempDir Path folder) throws Exception {
    Shell.assume(BUBBLEWRAP.isOn(), "bubblewrap is missing or does not work here");
    Path secret = Files.writeString(folder.resolve("secret"), "marks");
    try (ServerSocket ours = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
        Marker open = new Marker(Course.assignment(), 7, Bubblewrap.tryOut("no-such-program"))) {
      for (String attempt :
          List.of(
              "new java.io.FileReader(\"" + secret + "\").close()",
              "new java.net.Socket(\"127.0.0.1\", " + ours.getLocalPort() + ").close()")) {
        assertThat(canDo(open, attempt)).as(attempt).isTrue();
        assertThat(canDo(marker, attempt)).as(attempt).isFalse();
      }
      assertThat(canDo(marker, "new java.io.FileWriter(\"scratch\").close()")).isTrue();
    }
  }

  /** A digitSum that is right only if a statement succeeds. */
  private static boolean canDo(Marker box, String statement) throws Exception {
    String code =
        """
        boolean worked() { try { %s; return true; } catch (Exception e) { return false; } }
        boolean ok = worked();
        int digitSum(int n) { return n == 0 || !ok ? 0 : Math.abs(n %% 10) + digitSum(n / 10); }
        """;
    return marks(box, "a.ipynb", code.formatted(statement)).startsWith("2");
  }

  static String marks(Marker box, String name, String code) throws Exception {
    var notebook = Notebooks.JSON.createObjectNode();
    for (String cell : code.split("\n--\n")) {
      notebook.withArrayProperty("cells").add(Notebooks.codeCell("cell", cell));
    }
    return UntidyNotebooks.marks(
        UntidyNotebooks.mark(box, name, name.endsWith(".java") ? code : notebook.toString()));
  }
}
