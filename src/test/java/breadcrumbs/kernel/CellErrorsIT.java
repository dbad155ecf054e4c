package breadcrumbs.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.support.Kernel;
import breadcrumbs.support.Server;
import breadcrumbs.support.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a real kernel says about a beginner's mistakes. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class CellErrorsIT {

  private static Kernel kernel;

  @BeforeAll
  static void start() throws Exception {
    kernel = new Kernel(Server.shared(), "breadcrumbs");
    kernel.run(
        """
        import breadcrumbs.grid.*;
        int digitSum(int n) { return Forest.digitSum(n); }
        boolean reachable(Point p, int age) { return Forest.reachable(p, age); }
        Set<Point> neighbors(Point p) { return Forest.neighbors(p); }""");
  }

  @AfterAll
  static void stop() throws Exception {
    kernel.close();
  }

  /** CompileErrorsTest has the many cases. These depend on the kernel's class path and flags. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    Math.max takes (int)          | int most(int n) { return Math.max(n % 10); }
    Did you mean x()              | int east(Point p) { return p.getX(); }
    semicolon                     | int same(int n) { return n }
    JUnit 4                       | import org.junit.Test;
    JUnit 4                       | import org.junit.*;
    JUnit 4                       | import static org.junit.Assert.*;
    JUnit 4                       | import static org.junit.Assert.assertEquals;
    """)
  void aCompileErrorIsExplainedAtItsLine(String words, String cell) throws Exception {
    Kernel.Output output = kernel.run(cell);
    String[] parts = (output.error() + output.text()).split("The compiler says:|If a later cell");
    assertThat(parts).hasSize(2);
    assertThat(parts[0]).startsWith("Look at line 1:").containsIgnoringWhitespaces(words);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "boolean isEven(int n) { return n == 0 || isOdd(n - 1); }",
        "int ping(int n) { return pong(n); }",
        "int capped(int limit) { return Math.min(limit, LIMIT); }",
        "boolean holds(Point point) { return points.contains(point); }",
        "int depth(int n) { return depth(n, 0); }",
        "int size() { Crate crate = new Crate(); return crate.size(); }"
      })
  void aNameThatALaterCellMayDefineIsOnlyRemarkedOn(String cell) throws Exception {
    Kernel.Output output = kernel.run(cell);
    assertThat(output.error()).isEmpty();
    assertThat(output.text()).startsWith("Look at line 1:");
  }

  @Test
  void aForwardReferenceIsAnErrorOnlyWhenItIsCalled() throws Exception {
    assertThat(kernel.run("int up() { return across(); }\nint across() { return 1; }").text())
        .isEmpty();
    kernel.run("int early() {\n  return late();\n}");
    assertThat(kernel.run("early()").error())
        .startsWith("Look at line 2 of cell [")
        .contains("late");
  }

  @Test
  void aSureMistakeFailsItsCellThoughJshellAcceptsIt() throws Exception {
    assertThat(kernel.run("Point home() { return Point(0, 0); }").error()).contains("new Point");
    assertThat(kernel.run("int step(int count) { return cuont; }").error()).contains("mean count");
  }

  @Test
  void anExceptionGivesItsLine() throws Exception {
    kernel.run("// Shares.\nint share(int n) {\n\n  return 6 / n;\n}");
    assertThat(kernel.run("share(0)").error())
        .contains("by zero", "It stopped at line 4 of cell [");
    assertThat(kernel.run("int[] none = {};\n// The first.\nnone[0]").error())
        .contains("It stopped at line 3:");
  }

  @ParameterizedTest
  @ValueSource(strings = {"return 12 / n;", "return 6 / n; // The same bytes."})
  void anErrorQuotesTheCodeThatRanLast(String edited) throws Exception {
    kernel.run("int part(int n) {\n return 6 / n;\n}");
    kernel.run("int part(int n) {\n " + edited + "\n}");
    String place = "line 2 of cell [" + kernel.cellsRun() + "]";
    assertThat(kernel.run("part(0)").error()).contains(place, edited);
  }

  @Test
  void aSecondFailureNamesItsOwnCellAndNoListOfOverloads() throws Exception {
    kernel.run("int two() { return 2; }");
    kernel.run("int two() { return true; }");
    assertThat(kernel.run("int two() { return Math.max(2); }").error())
        .containsIgnoringWhitespaces("run this cell again")
        .doesNotContain("is not applicable");
  }

  @Test
  void aChangeToAFinalVariableIsRemarkedOn() throws Exception {
    assertThat(kernel.run("final int[] LIMITS = {1}; final int MOST = 1; LIMITS[0] = MOST;").text())
        .doesNotContain("is final");
    assertThat(kernel.run("MOST++;").text()).contains("MOST is final");
  }

  @Test
  void aClassThatWaitsForAnotherIsNotLost() throws Exception {
    kernel.run("class Hen {}");
    assertThat(kernel.run("class Hen { Egg egg; } class Egg { Hen hen; }").error()).isEmpty();
  }

  @Test
  void anImportBelowTheFirstLineResetsNothing() throws Exception {
    kernel.run("List<String> guests = new ArrayList<>(List.of(\"Ann\"));");
    kernel.run("// Dates\nimport java.time.*;\nimport java.text.*;");
    assertThat(kernel.run("guests").text()).contains("Ann");
  }

  @Test
  void endlessRecursionStopsAtItsCall() throws Exception {
    assertThat(kernel.run("int sink(int n) {\n  return sink(n - 1);\n}\nsink(5);").error())
        .contains("It stopped at line 2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "int k = 7; | int k = \"x\"; | k was removed",
        "int k = 7; | int k = 1 / 0; | k was left as 0",
        "int k = 7; | k++; int j = \"x\"; | The code above the error has run",
        "int one() { return 1; } | int one() { return true; } | one was removed",
        "int one() { return 1; } | int one() { return 2 } | earlier version of one is still in use",
        "int one() { return 1; } | int one() { return 2; | earlier version of one is still in use",
        "class Jar {} Jar jar = new Jar(); | class Jar { int v = true; } | jar was dropped"
      })
  void aFailedCellSaysWhatItChanged(String before, String failing, String words) throws Exception {
    assertThat(kernel.run(before).error()).isEmpty();
    assertThat(kernel.run(failing).error()).containsIgnoringWhitespaces(words);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "CompletableFuture.supplyAsync(() -> waiting()).get()",
        "new Object() { public String toString() { return \"\" + waiting(); } }",
        "class Early { static int n = waiting(); } Early.n",
        "try { waiting(); } catch (Exception e) { e.printStackTrace(); }",
        "{ var thread = new Thread(() -> waiting()); thread.start(); thread.join(); }",
        "class Own {} (String) (Object) new Own()",
        "return 5;",
        "%load nowhere.jsh",
        "%%nothing\nx"
      })
  void noInnerNameReachesALearner(String cell) throws Exception {
    kernel.run("int waiting() { return neverDefined(); }");
    assertThat(kernel.run(cell).error())
        .isNotEmpty()
        .doesNotContainIgnoringCase(
            "jshell$", "jdk.jshell", "SPIRes", "Base64", "do_it", "spencerpark", "key");
  }

  @Test
  void aMethodWithAnUnknownTypeHasNeitherRunNorAnEarlierVersion() throws Exception {
    assertThat(kernel.run("Unknown make() { return null; }").error())
        .contains("Unknown")
        .doesNotContain("has run", "still in use");
  }

  @Test
  void anExceptionOfJavasWithNoUsefulMessageIsGivenOne() throws Exception {
    assertThat(kernel.run("Set.of().iterator().next()").error()).contains("had none left");
    assertThat(kernel.run("throw new NoSuchElementException();").error()).doesNotContain("left");
    for (String misfit : List.of("\"%.2d\", 1", "\"%d\", 1.5", "\"5%\"", "\"%d %d\", 1")) {
      assertThat(kernel.run("String.format(" + misfit + ")").error()).contains("does not fit its");
    }
  }

  @Test
  void aLoadedFileIsQuotedByItsOwnNameAndLines(@TempDir Path folder) throws Exception {
    Path broken = Files.writeString(folder.resolve("broken.jsh"), "int fine = 1;\nint no = true;");
    assertThat(kernel.run("%load " + broken).error()).startsWith("Look at line 2 of " + broken);
    Path sound = Files.writeString(folder.resolve("sound.jsh"), "int zero = 0;");
    assertThat(kernel.run("%load " + sound + "\n1 / zero").error()).contains("stopped at line 2:");
  }

  @Test
  void aFolderOfSourcesMustBeCompiledFirst(@TempDir Path folder) throws Exception {
    Path source =
        Files.writeString(
            folder.resolve("Help.java"),
            "package own; public class Help { public static int n = 5; }");
    assertThat(kernel.run("%classpath " + folder).error())
        .containsIgnoringWhitespaces("javac -d classes");
    Shell.run(folder, Shell.JAVA.resolveSibling("javac"), "-d", "classes", source).succeeded();
    assertThat(kernel.run("%classpath " + folder + "/classes\nown.Help.n").text()).isEqualTo("5");
  }

  @Test
  void aCrashOfOursIsCalledOurs() throws Exception {
    assertThat(kernel.run("breadcrumbs.source.Line.at(\"\", null, 0)").error())
        .startsWith("The fault is in Breadcrumbs");
    assertThat(kernel.run("Forest.neighbors(null)").error()).startsWith("NullPointerException");
  }

  @Test
  void aRemainderIsNoMagicAndAMagicMovesNoLine() throws Exception {
    assertThat(kernel.run("int ten = 10;\n123\n  %100\n  %ten").text()).isEqualTo("3");
    assertThat(kernel.run("\n\n%jars *.none\nint wrong = true;").error())
        .startsWith("Look at line 4:");
  }

  @Test
  void editingAClassSaysWhichVariablesWereReset() throws Exception {
    kernel.run("class Box { int v; }");
    kernel.run("Box b = new Box(), c = b;");
    assertThat(kernel.run("class Box { int v; }").text()).isEmpty();
    assertThat(kernel.run("class Box { int v, w; }").text())
        .matches("b and c were reset to null, because Box changed. Run cell \\[\\d+] again.\n");
    assertThat(kernel.run("b.v").error())
        .contains("\"b\" is null", "b was reset")
        .doesNotContain("JShell");
    assertThat(kernel.run("class Box { int v; }\nBox b = new Box(), c = b;").text()).isEmpty();
  }

  @Test
  void stopOwnsUpToAVariableThatWasDeclaredAgain() throws Exception {
    kernel.run("int spin() { System.out.println(1); while (true) {} } int answer = 42;");
    assertThat(kernel.runAndStop("int answer = spin();").error())
        .contains("other variables", "answer was left as 0");
    assertThat(kernel.run("answer").text()).isEqualTo("0");
  }

  @Test
  @Order(Integer.MAX_VALUE)
  void aClashOfNamesIsExplained() throws Exception {
    kernel.run("List<Integer> ages = List.of(4);");
    assertThat(kernel.run("import java.awt.*;").text())
        .containsIgnoringWhitespaces("ages", "dropped", "java.awt.*", "import java.util.List;");
    assertThat(kernel.run("ages").error()).contains("ages was dropped");
    assertThat(kernel.run("import java.util.List; ages").text()).isEqualTo("[4]");

    assertThat(kernel.run("// Mine.\nrecord Point(int x, int y) {}").text())
        .contains("Look at line 2:", "Your own Point hides");
    assertThat(kernel.run("Set<Point> all = Forest.breadcrumbs(2);").error())
        .contains("Look at line 2 of cell [", "Your own Point hides");
  }

  @Test
  void aParameterIsNotTakenForALostVariable() throws Exception {
    kernel.run("int unread = Integer.parseInt(\"x\");");
    assertThat(kernel.run("int tenth(int unread) { return 10 / unread; }\ntenth(0)").error())
        .contains("/ by zero")
        .doesNotContain("was left as");
    assertThat(kernel.run("tenth(unread)").error()).contains("unread was left as 0");
  }

  @Test
  void aCallWithABraceInItDefinesNothing() throws Exception {
    kernel.run("int head(int[] all) { return all[0]; }");
    assertThat(kernel.run("head({1, 2})").error()).doesNotContain("earlier version");
  }

  @Test
  void aClassThatChangesIsNamedAsTheCauseOfWhatFollows() throws Exception {
    kernel.run("class Lamp { int watts; }\nvar lamp = new Lamp();");
    assertThat(kernel.run("class Lamp { long watts; }").text())
        .containsIgnoringWhitespaces("lamp was dropped, because Lamp changed. Run cell");
    kernel.run("class SortedMap { int size() { return \"none\"; } }");
    assertThat(kernel.run("new SortedMap()").error())
        .containsIgnoringWhitespaces("The newest version of SortedMap did not compile");
    kernel.run("class SortedMap {}");
  }
}
