package breadcrumbs.notebook;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.support.Kernel;
import breadcrumbs.support.Notebooks;
import breadcrumbs.support.Server;
import breadcrumbs.support.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a check says on the real kernel. */
class CheckIT {
  private static final String RIGHT =
      "int digitSum(int n) { return n == 0 ? 0 : Math.abs(n % 10) + digitSum(n / 10); }";
  private static final String CHECK = "Check.digitSum(n -> digitSum(n));";
  private static final String IMPORTS =
      "import breadcrumbs.grid.*; import breadcrumbs.notebook.Check;";

  private static Server lab;
  private static Kernel kernel;

  @BeforeAll
  static void start() throws Exception {
    lab = Server.shared();
    kernel = new Kernel(lab, "breadcrumbs");
    kernel.run(IMPORTS);
  }

  @AfterAll
  static void stop() throws Exception {
    kernel.close();
    kernel.close();
  }

  @Test
  void aFailureGivesItsLineAndACallToWatchThatRuns() throws Exception {
    kernel.run(
        "// mine\nint[] worth = {0, 1, 2, 3, 4, 5, 6, 7, 8, 8};\n\nint digitSum(int n) {\n  printf(\"at %d%n\", n);\n  return n == 0 ? 0 : worth[Math.abs(n % 10)] + digitSum(n / 10);\n}");
    Kernel.Output failed = kernel.run(CHECK);
    assertThat(failed.text())
        .contains("digitSum(9)", "7, 8, 8};", "at 9")
        .containsPattern("(Look at|A place to start is) line 2 of cell");
    assertThat(kernel.run("worth[9]").text()).isEqualTo("8");
    String offer =
        failed
            .error()
            .substring(failed.error().indexOf("Watch.of"))
            .lines()
            .findFirst()
            .orElseThrow();
    assertThat(offer).isEqualTo("Watch.of(() -> digitSum(9));");
    assertThat(kernel.run(offer).html()).contains("<iframe");
  }

  @Test
  void aTaskIsDoneOnlyWhileItsCodeIsWhatPassed() throws Exception {
    String helper = "int unsigned(int n) { return Math.abs(n); }";
    String progress = "Check.progress(\"lastDigit\");";
    kernel.run(
        helper + " int lastDigit(int n) { return unsigned(n % 10); } Check.task(\"lastDigit\");");
    for (String change :
        List.of("int unsigned(int n) { return n; }", "int unsigned(int n) { return n }")) {
      kernel.run(change);
      assertThat(kernel.run(progress).text()).contains("0 of 1", "has changed");
      kernel.run("// Mended.\n" + helper);
      assertThat(kernel.run(progress).text()).contains("1 of 1");
    }
  }

  @Test
  void aCheckSaysIfItPassedOverTheMethodInItsCell() throws Exception {
    String check = "\nCheck.task(\"lastDigit\");";
    assertThat(kernel.run("int lastDigit(int n) { return Math.abs(n % 10); }" + check).text())
        .doesNotContain("earlier version");
    String home = "from cell [" + kernel.cellsRun() + "]";
    assertThat(kernel.run("class Main { int lastDigit(int n) { return 0; } }" + check).text())
        .contains(home, "inside a class");
    assertThat(kernel.run("int lastdigit(int n) { return 0; }" + check).text())
        .contains(home, "spelt lastdigit");
  }

  @Test
  void aGapInAnEarlierTaskIsNamed() throws Exception {
    kernel.run("int lastDigit(int n) { return Check.yourTurn(); }");
    assertThat(
            kernel
                .run(
                    "int largestDigit(int n) { return lastDigit(n); }\nCheck.task(\"largestDigit\");")
                .text())
        .contains("calls lastDigit");
  }

  @Test
  void aFaultInPebbleIsNotLaidOnTheGivenMethod() throws Exception {
    String cell =
        """
        class Pebble {
          int x, y;
          Pebble(Point p) { x = p.x(); y = p.y(); }
          public boolean equals(Object other) { return other instanceof Pebble that && %s; }
          public int hashCode() { return %s; }
        }
        String samePebble(Point a, Point b) {
          Set<Pebble> set = new HashSet<>(List.of(new Pebble(a)));
          return "equal: " + new Pebble(a).equals(new Pebble(b))
              + ", found in the set: " + set.contains(new Pebble(b));
        }
        Check.task("samePebble");""";
    assertThat(kernel.run(cell.formatted("(x == that.x || y == that.y)", "31 * x + y")).text())
        .contains("Look at line 4");
    assertThat(kernel.run(cell.formatted("x == that.x && y == that.y", "super.hashCode()")).text())
        .contains("Look at line 5");
    assertThat(kernel.run(cell.formatted("hashCode() == that.hashCode()", "31 * x + y")).text())
        .contains("says yes too often");
  }

  @Test
  void aCheckOfCodeThatHasNotRunSaysWhatToRun() throws Exception {
    assertThat(kernel.run("Check.task(\"ring\");").text()).contains("No cell that defines ring");
    assertThat(kernel.run("Check.task(\"wayHome\");").error())
        .contains("folded cell")
        .doesNotContain("line 1");
  }

  @Test
  void aLineInAnotherCellIsGivenWithThatCell() throws Exception {
    kernel.run("\nint last(int n) {\n  return Math.abs(n) / 10;\n}");
    kernel.run("int other(int n) {\n  return n == 0 ? 0 : last(n) + other(n / 10);\n}");
    assertThat(kernel.run("Check.digitSum(n -> other(n));").text())
        .contains("other(1)", "Look at line 3 of cell [");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "int digitSum(int n) {\n  return 1\n}",
        "int digitSum(int n) {\n  return \"1\";\n}",
        "int digitSum(int n) {\n  if (n > 0) {\n    n = 1;\n  return 1;\n}"
      })
  void aVersionThatDidNotCompileIsNeverGreen(String broken) throws Exception {
    kernel.run(RIGHT);
    kernel.run(broken);
    Kernel.Output checked = kernel.run(CHECK);
    assertThat(checked.text() + checked.error())
        .contains("newest version of digitSum did not compile", "Look at line 2");
    kernel.run(RIGHT);
    assertThat(kernel.run(CHECK).text()).startsWith("✓");
  }

  @Test
  void theLibraryIsRefusedInTheAssignmentAlone() throws Exception {
    String borrowed = "int digitSum(int n) {\n  return Forest.digitSum(n);\n}";
    kernel.run(borrowed);
    assertThat(kernel.run(CHECK).text()).startsWith("✓");
    // An old copy has only its imports, and a learner may have changed those of a new one.
    String opening =
        Notebooks.code(Notebooks.read(Path.of("notebooks/exercises/assignment.ipynb"))).get(0);
    String old = Notebooks.code(Notebooks.read(Path.of("examples/class/right.ipynb"))).get(0);
    for (String first : List.of(opening.replace("import java.util.*;", ""), old)) {
      try (Kernel assignment = new Kernel(lab, "breadcrumbs")) {
        assignment.run(first);
        assignment.run(borrowed);
        assertThat(assignment.run(CHECK).text()).contains("✗", "Look at line 2", "earns no marks");
      }
    }
  }

  @Test
  void searchingAListIsTooSlowByCount() throws Exception {
    List<String> cells =
        Notebooks.code(Notebooks.read(Path.of("examples/class/list-contains.ipynb")));
    String last = "";
    for (String cell : cells.subList(1, cells.size())) {
      last = kernel.run(cell).text();
    }
    assertThat(last).contains("too slow", "Look at line", "contains");
  }

  @Test
  void aCheckThatCannotStartSaysWhyInASourceFileToo(@TempDir Path folder) throws Exception {
    Path file =
        Files.writeString(
            folder.resolve("Work.java"),
            """
        class Work {
          public static void main(String[] arguments) {
            breadcrumbs.notebook.Handout.requireOpen();
          }
        }""");
    assertThat(Shell.run(folder, Shell.JAVA, "-cp", Shell.JAR, file).output())
        .contains("It sets up the checks.");
  }

  @Test
  void aCheckGoesByWhatTheCellsNowHold() throws Exception {
    String helper = "int last(int n) { return Math.abs(n % 10); }";
    kernel.runCell("helper", helper);
    kernel.runCell("answer", RIGHT.replace("Math.abs(n % 10)", "last(n)"));
    kernel.runCell("copy", "int digitSum(int n) { return 1 }");
    assertThat(kernel.run(CHECK).text()).contains("does not compile");
    kernel.runCell("copy", "int other(int n) { return 1; }");
    assertThat(kernel.run(CHECK).text()).contains("passes").doesNotContain("No longer");
    kernel.runCell("helper", helper.replace("last", "end"));
    assertThat(kernel.run(CHECK).text())
        .contains("No longer in its cell", "used last. That came from cell");
    kernel.runCell("moved", helper);
    assertThat(kernel.run(CHECK).text()).doesNotContain("No longer");
    assertThat(kernel.runCell("check", CHECK, "moved").text()).contains("No longer");
    kernel.run(RIGHT);
  }
}
