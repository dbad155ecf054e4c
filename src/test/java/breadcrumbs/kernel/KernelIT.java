package breadcrumbs.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.support.Kernel;
import breadcrumbs.support.Notebooks;
import breadcrumbs.support.Server;
import breadcrumbs.support.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One real kernel takes all of this abuse, and must be idle and whole after each test. */
class KernelIT {
  private static final String RUNNING_CODE =
      """
      Thread.getAllStackTraces().entrySet().stream()
          .filter(e -> e.getKey() != Thread.currentThread())
          .filter(e -> Arrays.toString(e.getValue()).contains("REPL.")).count()""";

  private static Server server;
  private static Kernel kernel;

  @BeforeAll
  static void start() throws Exception {
    server = Server.shared();
    kernel = new Kernel(server, "breadcrumbs");
    kernel.run(
        "import breadcrumbs.grid.*; import breadcrumbs.notebook.Check; var kept = List.of(42);");
  }

  @AfterAll
  static void stop() throws Exception {
    kernel.close();
  }

  @AfterEach
  void isIdleWithItsVariables() throws Exception {
    assertThat(kernel.run(RUNNING_CODE).text()).isEqualTo("0");
    assertThat(kernel.run("kept").text()).isEqualTo("[42]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "while (true) {}",
        "fib(99);",
        "while (true) { try { Thread.sleep(100); } catch (Throwable t) {} }",
        "while (true) { System.out.println(1); }",
        "java.util.stream.LongStream.range(0, Long.MAX_VALUE).parallel().map(n -> n / 3).sum();",
        "Forest.count(50_000);",
        // One check could end by itself before Stop arrives.
        "while (true) try { Check.digitSum(n -> (int) fib(99)); } catch (AssertionError e) {}"
      })
  void stopEndsTheCell(String runaway) throws Exception {
    kernel.run("long fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }");
    assertThat(kernel.runAndStop("{ System.out.println(\"going\"); " + runaway + " }").error())
        .startsWith("Stopped. Your variables");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "var hoard = new ArrayList<long[]>(); while (true) hoard.add(new long[100_000]);",
        "var points = new HashSet<Point>(); for (int i = 0; ; i++) points.add(new Point(i, i));",
        "new long[Integer.MAX_VALUE - 8]"
      })
  void exhaustingTheHeapGetsAMessage(String greedy) throws Exception {
    assertThat(kernel.run(greedy).error()).contains("ran out of memory", "still there");
    // What fitted is kept, and would leave the other tests little room.
    kernel.runAll(false, "hoard = null;", "points = null;");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Check.digitSum(n -> { while (true) {} });",
        "Check.neighbors(p -> { var all = new ArrayList<int[]>(); while (true) all.add(new int[99]); });"
      })
  void aCheckEndsRunawayCodeByItself(String check) throws Exception {
    Kernel.Output output = kernel.run(check);
    assertThat(output.text()).contains("never ends");
    assertThat(output.error()).startsWith("AssertionError").hasLineCount(3);
  }

  @Test
  void aSearchWithoutAbsoluteValuesIsNamed() throws Exception {
    for (String cell :
        Notebooks.code(Notebooks.read(Path.of("examples/class/no-absolute-value.ipynb")))) {
      Kernel.Output output = kernel.run(cell);
      if (cell.startsWith("Check.breadcrumbs")) {
        assertThat(output.text()).contains("never ends", "Look at line 3", "digitSum");
      }
    }
    assertThat(kernel.run("digitSum(-5)").text()).isEqualTo("0");
  }

  @Test
  void aWrongSetGetsAMapAndAPassOneLine() throws Exception {
    Kernel.Output wrong =
        kernel.run("Check.neighbors(p -> Set.of(new Point(p.x() + 1, p.y()), p));");
    assertThat(wrong.html()).contains("<img", "1 right; 3 missing; 1 extra");
    assertThat(kernel.run("Check.neighbors(p -> Forest.neighbors(p));"))
        .satisfies(output -> assertThat(output.text()).isEqualTo("✓ neighbors passes every test."))
        .satisfies(output -> assertThat(output.error()).isEmpty());
  }

  @Test
  void hintsComeOneAtATime() throws Exception {
    for (int hint : new int[] {1, 2, 3, 1}) {
      assertThat(kernel.run("Check.hint(\"reachable\");").text())
          .startsWith("Hint " + hint + " of 3.");
    }
    assertThat(kernel.run("Check.hint(\"neighbours\");").error())
        .contains("No check is set up", "Did you mean neighbors?", "folded cell");
  }

  @Test
  void aMisspeltNameIsNamed() throws Exception {
    kernel.run("int misspelt(int n) { return Maths.abs(n); }");
    assertThat(kernel.run("Check.digitSum(n -> misspelt(n));").text())
        .contains("does not compile", "Maths");
  }

  @Test
  void hugeThingsAreShortenedAndSaySo() throws Exception {
    assertThat(kernel.run("Forest.breadcrumbs(38)").text())
        .hasSizeLessThan(400)
        .contains("1,432,989,909");
    assertThat(kernel.run("BigInteger.TEN.pow(40_000)").text())
        .hasSizeLessThan(200)
        .contains("40,001 digits");
    assertThat(kernel.run("\"x\".repeat(1_000_000)").text())
        .hasSizeLessThan(3000)
        .contains("shortened");
    assertThat(kernel.run("for (int i = 0; i < 1e6; i++) System.out.println(i);").text())
        .hasSizeLessThan(20_000)
        .contains("shortened");
    assertThat(kernel.run("int down(int n) { return down(n + 1); } down(0)").error())
        .hasSizeLessThan(600)
        .contains("StackOverflowError", "shortened");
    assertThat(kernel.run("display(\"shown\");").text()).isEqualTo("shown");
  }

  @Test
  void aValueThatCannotBeShownDoesNotHangTheKernel() throws Exception {
    String value = "new Object() { public String toString() { System.out.println(1); %s } }";
    assertThat(kernel.runAndStop(value.formatted("while (true) {}")).error()).startsWith("Stopped");
    assertThat(kernel.run(value.formatted("throw new AssertionError(7);")).error())
        .startsWith("AssertionError: 7");
  }

  @Test
  void printingComesInBatchesAndInOrder() throws Exception {
    Kernel.Output loop =
        kernel.run(
            "for (int i = 0; i < 1999; i++) (i % 2 == 0 ? System.out : System.err).println(i);");
    assertThat(loop.text() + loop.error()).hasLineCount(1999);
    assertThat(loop.messageTypes()).hasSizeLessThan(200);
    assertThat(kernel.run("{ System.out.print(1); display(2); System.out.print(3); } 4").text())
        .isEqualTo("1234");
  }

  @Test
  void runAllEndsAtAFailureUnlessToldToGoOn() throws Exception {
    String[] cells = {"int ran = 1;", "1 / 0", "ran += 10;", "ran += 100;"};
    assertThat(kernel.runAll(true, cells).get(1).error()).contains("by zero");
    assertThat(kernel.run("ran").text()).isEqualTo("1");
    kernel.runAll(false, cells);
    assertThat(kernel.run("ran").text()).isEqualTo("111");
  }

  @Test
  void stopLeavesAScreenfulOfOutput() throws Exception {
    Kernel.Output output =
        kernel.runAndStop("{ System.out.print(\"line\\n\".repeat(5000)); while (true) {} }");
    assertThat(output.messageTypes()).containsSequence("clear_output", "stream", "error");
    assertThat(output.text()).hasLineCount(42).contains("shortened");
    assertThat(kernel.run("for (int i = 0; i < 9999; i++) display(i);").text())
        .hasSizeLessThan(2000)
        .contains("shortened");
  }

  @Test
  void stopClosesTheInputBoxAndTheScannerStillReads() throws Exception {
    kernel.run("var keys = new Scanner(System.in);");
    Kernel.Output stopped = kernel.runAndStopAtInput("System.out.print(\"Age?\"); keys.nextInt()");
    assertThat(stopped.messageTypes()).containsSequence("clear_output", "stream", "error");
    assertThat(stopped.text()).isEqualTo("Age?");
    assertThat(stopped.error()).startsWith("Stopped.");
    assertThat(kernel.runAndType("keys.nextInt()", "19").text()).isEqualTo("19");
  }

  @Test
  void arraysShowTheirContentsAndImagesAreStillImages() throws Exception {
    assertThat(kernel.run("IntStream.range(0, 3).toArray()").text()).isEqualTo("[0, 1, 2]");
    assertThat(kernel.run("display(new int[][] {{1, 20}, {3, 4}});").text())
        .isEqualTo("[[ 1, 20],\n [ 3,  4]]");
    assertThat(
            kernel
                .run(
                    "render(new java.awt.image.BufferedImage(1, 1, 1)).hasDataForType(io.github.spencerpark.jupyter.kernel.display.mime.MIMEType.IMAGE_PNG)")
                .text())
        .isEqualTo("true");
  }

  @Test
  void theDefaultImportsOutliveACellThatRepeatsOne() throws Exception {
    kernel.run("var digits = Stream.of(1).toList();");
    assertThat(kernel.run("import java.util.*;\nimport java.util.stream.*; digits").text())
        .isEqualTo("[1]");
    assertThat(kernel.run("printf(\"%s\", Function.identity().apply(BigInteger.TEN));").text())
        .isEqualTo("10");
  }

  @Test
  void aCommentMayHoldAnySpaceAndATextKeepsItsOwn() throws Exception {
    String cell = "int wide() { // 合計_です\n /* a\u2003b */ return \"//_\".charAt(2); } wide()";
    assertThat(kernel.run(cell.replace('_', '\u3000')).text()).isEqualTo("12288");
  }

  @Test
  void localVariablesKeepTheirNames() throws Exception {
    assertThat(kernel.run("{ String word = null; word.length(); }").error())
        .contains("\"word\" is null");
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void theClassArchiveIsUsedAndADamagedOneDoesNoHarm() throws Exception {
    Path archive = Shell.CONDA.resolve("share/jupyter/kernels/breadcrumbs/classes.jsa");
    assertThat(
            kernel
                .run(
                    "new String(new FileInputStream(\"/proc/self/maps\").readAllBytes()).contains(\"breadcrumbs/classes.jsa\")")
                .text())
        .isEqualTo("true");

    Path whole = Files.move(archive, archive.resolveSibling("whole.jsa"));
    try {
      Files.write(archive, Arrays.copyOf(Files.readAllBytes(whole), 1_000_000));
      try (Kernel other = new Kernel(server, "breadcrumbs")) {
        assertThat(other.run("1 + 1").text()).isEqualTo("2");
      }
    } finally {
      Files.move(whole, archive, StandardCopyOption.REPLACE_EXISTING);
    }
  }

  @Test
  void aClassMayUseOneThatIsDeclaredBelowIt() throws Exception {
    String chain = "class Chain { Link top = new Link(); }\nint size(Link l) { return 7; }\n";
    assertThat(kernel.run(chain + "class Link { Chain owner; }\nsize(new Chain().top)").text())
        .isEqualTo("7");
    assertThat(kernel.run("class Rope { Knott k; }\nclass Knot {}").error()).contains("Knott");
    String pile = "class Pile { void pop() { throw new Bare(); } }\n";
    assertThat(kernel.run(pile + "int gap;\nclass Bare extends Error {}").error())
        .contains("Move it up");
    assertThat(kernel.run(pile + "class Bare extends Error {}\nnew Pile().pop();").error())
        .contains("Bare", "line 1");
    String topDown =
        """
        int sum(int n) { return sum(n, 0); }
        int sum(int n, int all) { return n == 0 ? all : sum(less(n), all + n); }
        int less(int n) { return n - 1; }
        sum(3)""";
    assertThat(kernel.run(topDown).text()).isEqualTo("6");
  }

  @Test
  void exitEndsOnlyTheCell() throws Exception {
    assertThat(kernel.run("System.exit(0);").error()).contains("only ended this cell");
  }

  @ParameterizedTest
  @ValueSource(strings = {"java", "python3"})
  void anotherKernelSaysWhichToPick(String name) throws Exception {
    try (Kernel other = new Kernel(server, name)) {
      for (String file : new String[] {"01-digit-sums.ipynb", "exercises/assignment.ipynb"}) {
        String firstCell = Notebooks.code(Notebooks.read(Path.of("notebooks", file))).get(0);
        assertThat(other.run(firstCell).error()).contains("Change Kernel > Breadcrumbs");
      }
    }
  }

  @Test
  void theServerKeepsItsToken() throws Exception {
    Server stranger = new Server(server.process(), server.url(), "wrong");
    assertThat(stranger.request("GET", "/api/kernels", "").statusCode()).isEqualTo(403);
  }
}
