package breadcrumbs.master;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import breadcrumbs.exercise.Assignment;
import breadcrumbs.exercise.Exercise;
import breadcrumbs.master.question.Task;
import breadcrumbs.master.question.TaskCodec;
import breadcrumbs.master.release.Release;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReleaseTest {
  private static final String TWICE = twice("return 2 * n;");
  private static final String BOX = "class Box {\nint sides() { return 6; }\n" + TWICE + "\n}";
  private static final String TEST =
      "@Test void doubles() { assertEquals(4, new Box().twice(2)); }";
  private static final String INHERITING = "BoxTest extends Base {} class Base {";
  private static final String LONG_BODY = "int doubled = n + n;\nreturn Math.addExact(doubled, 0);";

  @TempDir Path folder;

  private static String twice(String body) {
    return "int twice(int n) {\n// BEGIN SOLUTION\n" + body + "\n// END SOLUTION\n}";
  }

  private static String ask(String more) {
    return "Question.about(\"twice\").example(1).example(5)" + more + ".check();";
  }

  private Master master(String... cells) throws IOException {
    return Master.read(Samples.write(folder.resolve("words.ipynb"), cells), (done, total) -> {});
  }

  private Release release(String... cells) throws IOException {
    return Release.of(master(cells), (done, total) -> {});
  }

  private static String tested(String tests) {
    return "import org.junit.jupiter.api.*;\nimport static org.junit.jupiter.api.Assertions.*;\nclass BoxTest { "
        + tests
        + " }\n"
        + "Question.about(\"Box\").testedBy(\"BoxTest\").check();";
  }

  @Test
  void theStarterKeepsAnImportThatOnlyAnAnswerNeeds() throws IOException {
    Release release = release("import java.util.stream.*;", TWICE, ask(""));
    assertThat(new String(release.files().get("Words.java"), UTF_8))
        .contains("import java.util.stream.*;");
  }

  @Test
  void aProgramWithArgumentsIsShownAsACallOfItsMain() throws IOException {
    Release release =
        release(
            "class Echo { public static void main(String[] a) {\n"
                + Samples.solution("System.out.println(a[0]);")
                + "\n} }",
            "Question.about(\"Echo\").example(new String[] {\"a\"}).example(new String[] {\"b\"}).check();");
    assertThat(new String(release.files().get("Words.java"), UTF_8))
        .contains("Echo.main(new String[] {\"a\"})");
  }

  @ParameterizedTest
  @ValueSource(strings = {"why", "\"Empty: \" + why + 1"})
  void anExceptionCanBeAskedFor(String message) throws IOException {
    String box =
        "class Box extends Exception {\n// BEGIN SOLUTION\nBox(String why) { super(%s); }\n// END SOLUTION\n}";
    String test = "@Test void says() { assertTrue(new Box(\"x\").getMessage().contains(\"x\")); }";
    assertThat(
            new String(
                release(box.formatted(message), tested(test)).files().get("Words.java"), UTF_8))
        .contains("super((String) Check.yourTurn());");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      abstract class Box | abstract int sides(); int edges() { return 2 * sides(); } | new Box() { int sides() { return 1; } }.edges() | abstract int sides();
      record Box(int n) implements Comparable<Box> | public int compareTo(Box b) { return n - b.n; } | Collections.max(List.of(new Box(1), new Box(2))).n() | compareTo(Box b)
      class Box | enum Kind { FLAT, TALL } int sides(Kind kind) { return 2; } | new Box().sides(Box.Kind.FLAT) | enum Kind
      """)
  void anOutlineKeepsWhatItNeedsToCompile(String heading, String members, String two, String kept)
      throws IOException {
    Release release =
        release(
            "import java.util.*;\n%s {\n// BEGIN SOLUTION\n%s\n// END SOLUTION\n}"
                .formatted(heading, members),
            tested("@Test void works() { assertEquals(2, " + two + "); }"));
    assertThat(new String(release.files().get("Words.java"), UTF_8)).contains(kept);
  }

  private static Arguments flaw(String cell, String words, String... cells) {
    return arguments(words, cell, List.of(cells));
  }

  static Stream<Arguments> flawsOfOtherKinds() {
    return Stream.of(
        flaw("cell 2", "inherits tests", BOX, tested(TEST).replace("BoxTest {", INHERITING)),
        flaw("cell 2", "doubles fails on the solution", BOX, tested(TEST.replace("4", "5"))),
        flaw(
            "cell 2",
            "passes its check, with nothing",
            BOX,
            tested("@Test void hasSix() { assertEquals(6, new Box().sides()); }")),
        flaw(
            "cell 2",
            "different overloads",
            TWICE + "\nint twice(int a, int b) { return 2 * a; }",
            ask(".example(1, 2)")),
        flaw("cell 2", "@Timeout", BOX, tested("@Timeout(1) " + TEST)),
        flaw(
            "cell 2",
            "no test that students can see",
            BOX,
            tested("\n// BEGIN HIDDEN TESTS\n" + TEST + "\n// END HIDDEN TESTS\n")),
        flaw("cell 2", "must not be private", BOX, tested(TEST.replace("void", "private void"))),
        flaw(
            "cell 2",
            "cannot have .example",
            BOX,
            tested(TEST).replace(".check", ".example(1).check")),
        flaw("cell 2", ".testedBy", BOX, ask("").replace("twice", "Box")),
        flaw(
            "cell 1",
            ".mayThrow(ArithmeticException.class)",
            twice("return 2 / (5 - n);"),
            ask(".mayThrow(IllegalStateException.class)")),
        flaw("cell 2", "no Math.absolute to bar", TWICE, ask(".without(\"Math.absolute\")")),
        flaw("cell 2", "uses Math.addExact", twice(LONG_BODY), ask(".without(\"Math.addExact\")")),
        flaw(
            "cell 2",
            "An empty twice passes",
            twice("System.setProperty(\"twice\", \"\" + n);").replace("int twice", "void twice"),
            ask("")),
        flaw("cell 2", "2: An example holds a lambda", TWICE, ask(".example((Runnable) () -> {})")),
        flaw("cell 2", "is not recursive", TWICE, ask(".recursive()")),
        flaw(
            "cell 2",
            "right below the Markdown cell",
            TWICE,
            "Question.written(\"why\").check();"));
  }

  static Stream<Arguments> flaws() {
    return Stream.of(
        flaw("cell 1", "never ends", "while (true) {}", TWICE, ask("")),
        flaw("cell 1", "throws ArithmeticException", "int x = 1 / 0;", TWICE, ask("")),
        flaw("cell 1", "does not compile", twice("return \"2\";"), ask("")),
        flaw("cell 1", "does not compile", twice("return 2 * m;"), ask("")),
        flaw("cell 1", "twice(5) throws", twice("return 2 / (5 - n);"), ask("")),
        flaw("cell 1", "twice(1) never ends", twice("while (n > 0) {}\nreturn 0;"), ask("")),
        flaw("cell 1", "not repeatable", twice("return new Random().nextInt();"), ask("")),
        flaw("cell 2", "not repeatable", "int calls;", twice("return n + calls++;"), ask("")),
        flaw("cell 2", "not repeatable", TWICE, ask(".hidden(5, r -> new Random().nextInt())")),
        flaw(
            "cell 3",
            "not repeatable",
            "enum Suit { CLUBS, HEARTS, SPADES, DIAMONDS }",
            twice("return n + new HashSet<>(List.of(Suit.values())).toString().hashCode();"),
            ask("")),
        flaw("cell 2", "The maker", TWICE, ask(".hidden(5, r -> r.nextInt(0))")),
        flaw("cell 2", "does not fit", TWICE, ask(".example(\"seventy seven\")")),
        flaw("cell 2", "no method called twise", TWICE, ask("").replace("twice", "twise")),
        flaw("cell 2", "must end with .check()", TWICE, ask("").replace(".check()", "")),
        flaw(
            "cell 2",
            "add up to 1",
            TWICE,
            ask("").replace("\").", "\").marks(3).group(\"a\", 1).")),
        flaw("cell 1", "mistyped", TWICE.replace("BEGIN SOLUTION", "BEGIN SOLUTON"), ask("")),
        flaw("cell 1", "its stub passes", "int twice(int n) { return 2 * n; }", ask("")),
        flaw(
            "cell 1",
            "stub of twice passes",
            twice("n++; n--;").replace("}", "return 2 * n; }"),
            ask("")),
        flaw("cell 2", "always returns 7", twice("return 7;"), ask("")),
        flaw(
            "cell 1",
            "would not compile",
            twice("int m = 2 * n;").replace("}", "return m; }"),
            ask("")),
        flaw(
            "cell 3",
            "The mistake abs is not caught",
            TWICE,
            "int abs(int n) { return 2 * Math.abs(n); }",
            ask(".mistake(\"abs\", \"Signs.\")")),
        flaw(
            "cell 1",
            "passes the check",
            "int ref(int n) { return n + n; }",
            twice("return ref(n);"),
            ask("")),
        flaw("cell 1", "repeats the solution", "# Try\n" + LONG_BODY, twice(LONG_BODY), ask("")),
        flaw("cell 1", "hidden input", "# Mind twice( -8 )", TWICE, ask(".hiddenExample(-8)")),
        flaw(
            "cell 2",
            "The rule ok calls twice",
            TWICE,
            "boolean ok(int n, int expected, int given) { return given == twice(n); }",
            ask(".rule(\"ok\")")),
        flaw(
            "cell 2",
            "Markers hide ok",
            TWICE,
            "// BEGIN HIDDEN TESTS\nboolean ok(int n, int a, int b) { return a == b; }\n// END HIDDEN TESTS",
            ask(".rule(\"ok\")")),
        flaw(
            "cell 1",
            "fails its own rule",
            TWICE,
            "boolean ok(int n, int expected, int given) { return given == 2; }",
            ask(".rule(\"ok\")")));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource({"flaws", "flawsOfOtherKinds"})
  void aFlawIsRefusedWithItsCell(String words, String cell, List<String> cells) {
    assertThatIOException()
        .isThrownBy(() -> release(cells.toArray(String[]::new)))
        .withMessageContainingAll("words.ipynb", cell, words);
  }

  @Test
  void theHandoutHoldsNothingOfTheTeachers() throws IOException {
    Release release = release(Samples.WORDS);
    assertThat(release.files()).containsOnlyKeys("words.ipynb", "Words.java");
    for (byte[] file : release.files().values()) {
      String text = new String(file, UTF_8);
      String data =
          Pattern.compile(" {4}\\\\?\"([\\w=-]+)\\\\?\"(,\\\\n|\\);|,\n)")
              .matcher(text)
              .results()
              .map(found -> found.group(1))
              .collect(Collectors.joining());
      List<Task> tasks = TaskCodec.read(data);
      assertThat(tasks).map(task -> task.cases().size()).containsExactly(3, 2, 2);
      assertThat(text + tasks)
          .contains("SEPARATOR", "IGNORED.add", "isLongest", "int longest(String[] words) {")
          .doesNotContain("plainForm", "merge", "best", "keepsCapitals", "a wrong one", "Question")
          .doesNotContain("ocelot", "quokka", "VOCABULARY", "Random", "SOLUTION");
      assertThatIllegalArgumentException()
          .isThrownBy(() -> TaskCodec.read(data.substring(0, 99) + data.substring(103)))
          .withMessageContaining("has been changed");
    }
  }

  @Test
  void aRecordAndASubclassKeepTheirOutlines() throws IOException {
    String record =
        "import java.util.*;\nrecord Side(int length) {\nSide {\n// BEGIN SOLUTION\nif (length < 0) throw new ArithmeticException();\n// END SOLUTION\n}\n}";
    String subclass =
        "class Solid { Solid(int sides) {} }\nclass Box extends Solid {\nBox(Side side) {\n// BEGIN SOLUTION\nsuper(4711);\n// END SOLUTION\n}\n}";
    Release release =
        release(record, subclass, tested("@Test void isMade() { new Box(new Side(1)); }"));
    assertThat(new String(release.files().get("Words.java"), UTF_8))
        .contains("public Side {", "super(Check.yourTurn());")
        .doesNotContain("4711", "Arithmetic");
  }

  @Test
  void theReportSaysWhichEditsGetThrough() throws IOException {
    String solution = twice("if (n > 100) return 200;\nif (n < 0) return 0;\nreturn 2 * n;");
    assertThat(String.join("\n", release(solution, ask(".hiddenExample(-3)")).report()))
        .containsSubsequence(
            "No input catches", "cell 1, line 3", "Only hidden inputs catch", "cell 1, line 4")
        .doesNotContain("line 5");
  }

  @Test
  void theReportListsEditsOfAClassAndNoneOfGivenCode() throws IOException {
    String given = "int same(int n) { return n > 900 ? 0 : n; }";
    String box = "class Box {\n" + twice("if (n < 0) return 0;\nreturn 2 * same(n);") + "\n}";
    String hidden =
        "\n// BEGIN HIDDEN TESTS\n@Test void floor() { assertEquals(0, new Box().twice(-3)); }\n// END HIDDEN TESTS\n";
    assertThat(String.join("\n", release(given, box, tested(TEST + hidden)).report()))
        .containsSubsequence("Only hidden", "cell 2, line 4")
        .doesNotContain("cell 1");
  }

  @Test
  void aLocalVariableDoesNotKeepAMakerOfItsName() throws IOException {
    Release release =
        release(
            "int sum(Random random) { return random.nextInt(98765); }\nint SIZE = 4;",
            twice("int sum = n + n;\nreturn sum;"),
            ask(".hidden(5, random -> sum(random))"));
    assertThat(new String(release.files().get("words.ipynb"), UTF_8))
        .contains("int SIZE = 4;")
        .doesNotContain("98765");
  }

  @Test
  void hiddenInputsFollowTheSeedAndTheFingerprintFollowsTheCode() throws IOException {
    String question = ask(".hidden(5, random -> random.nextInt(1000))");
    Assignment first = master("# Doubling", TWICE, question).assignment(1);
    Assignment reworded = master("# Twice", TWICE, question, "").assignment(2);
    Exercise exercise = first.exercises().get(0);
    assertThat(first.title()).isEqualTo("Doubling");
    assertThat(first.givenCode())
        .contains("int twice(int n)", "Not started")
        .doesNotContain("2 * n");
    assertThat(exercise.inputs(2))
        .isNotEqualTo(exercise.inputs(1))
        .isEqualTo(reworded.exercises().get(0).inputs(2));
    assertThat(first.fingerprint())
        .isEqualTo(reworded.fingerprint())
        .isNotEqualTo(master(twice("return 3 * n;"), question).assignment(1).fingerprint());
  }

  @Test
  void onlyAnUntouchedHandoutIsReplaced() throws IOException {
    Path out = Files.createDirectory(folder.resolve("out"));
    Release earlier = release(TWICE, ask(""));
    Release later = release(TWICE, ask(".example(9)"));
    for (String worked : earlier.files().keySet()) {
      for (var file : earlier.files().entrySet()) {
        Files.write(out.resolve(file.getKey()), file.getValue());
      }
      later.requireRoomIn(out);
      Path file = out.resolve(worked);
      Files.writeString(file, Files.readString(file).replace("Not started", "Thinking"));
      assertThatIOException()
          .isThrownBy(() -> later.requireRoomIn(out))
          .withMessageContaining(worked + " has been worked in");
    }
  }
}
