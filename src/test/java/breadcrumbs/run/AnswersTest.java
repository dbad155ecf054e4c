package breadcrumbs.run;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.exercise.Aspects;
import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Verdict;
import breadcrumbs.exercise.Verdict.Kind;
import breadcrumbs.grade.TestMarker;
import breadcrumbs.grade.sandbox.Bubblewrap;
import breadcrumbs.grade.sandbox.ChildRunner;
import breadcrumbs.grade.sandbox.Sandbox;
import breadcrumbs.run.limits.Callee;
import breadcrumbs.tutor.feedback.Feedback;
import breadcrumbs.tutor.feedback.Wording;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Everything that a call does, on classes compiled from text, here and in the marker's child. */
class AnswersTest {
  private static final Aspects VOID = new Aspects(false, true, true, List.of());
  private static Sandbox sandbox;
  private static ChildRunner child;

  private record Item(String name, Size size) {}

  private enum Size {
    SMALL,
    LARGE
  }

  @BeforeAll
  static void start() throws IOException {
    sandbox = new Sandbox(Bubblewrap.tryOut(), Map.of(), false);
    child = new ChildRunner(sandbox, true, 1);
  }

  @AfterAll
  static void stop() {
    child.close();
    sandbox.close();
  }

  @Test
  void printingForgivesLineEndsAndShowsTheFirstDifference() {
    Exercise stairs =
        question("void f(int n) { System.out.println(\" *\\n**\"); }", VOID, Input.of(2));
    assertThat(
            verdict(
                    stairs,
                    "void f(int n) { System.err.print(n); System.out.print(\" * \\r\\n**\"); }")
                .passed())
        .isTrue();
    Feedback.Example shown = shown(stairs, "void f(int n) { System.out.print(\" *\\n* *\"); }");
    assertThat(shown.actual())
        .isEqualTo(
            """
            prints 2 lines (a · is a space)
                 1 | ·*
                 2 | *·*
                      ^ the first difference""");
    assertThat(shown(stairs, "void f(int n) { System.out.print(\" *\"); }").actual())
        .endsWith("^ nothing more");
    assertThat(shown(stairs, "void f(int n) { System.out.print(\"x\".repeat(200000)); }").actual())
        .contains("100,000 bytes");
  }

  @Test
  void argumentsAfterwardsCountOnlyWhenAsked() {
    String right = "int f(int[] a) { return Arrays.stream(a).min().orElse(0); }";
    String sorts = "int f(int[] a) { System.out.println(1); Arrays.sort(a); return a[0]; }";
    Input input = Input.of(new int[] {2, 1});
    assertThat(verdict(question(right, Aspects.RETURNED, input), sorts).passed()).isTrue();
    Feedback.Example shown =
        shown(question(right, new Aspects(true, false, true, List.of()), input), sorts);
    assertThat(shown.expected()).isEqualTo("leaves its argument as [2, 1]");
    assertThat(shown.actual()).isEqualTo("leaves its argument as [1, 2]");
  }

  @Test
  void aDeclaredExceptionOrItsSubclassIsAnAnswer() {
    Exercise refuses =
        question(
            "int f(int n) { if (n < 0) throw new IllegalArgumentException(); return n; }",
            new Aspects(true, false, false, List.of("IllegalArgumentException")),
            Input.of(1),
            Input.of(-1));
    assertThat(
            verdict(refuses, "int f(int n) { return Integer.parseUnsignedInt(\"\" + n); }")
                .passed())
        .isTrue();
    assertThat(shown(refuses, "int f(int n) { return n; }").expected())
        .isEqualTo("throws IllegalArgumentException");
    assertThat(verdict(refuses, "int f(int n) { return new int[] {0, 1}[n]; }").kind())
        .isEqualTo(Kind.THREW);
    assertThat(verdict(refuses, "int f(int n) { throw new IllegalArgumentException(); }").kind())
        .isEqualTo(Kind.THREW);
  }

  @Test
  void aProgramStartsAfreshForEachTypedInput() {
    Exercise adds =
        question(
            "void main(String[] a) { var in = new Scanner(System.in); System.out.println(in.nextInt() + in.nextInt()); }",
            VOID,
            Input.of().typing("3\n4\n"),
            Input.of().typing("10\n20\n99\n"));
    String keepsAScanner =
        """
        static final Scanner IN = new Scanner(System.in);
        static int sum;
        public static void main(String[] a) {
          sum += Integer.parseInt(IN.nextLine()) + IN.nextInt();
          IN.close();
          System.out.println(sum);
        }""";
    assertThat(verdict(adds, keepsAScanner).passed()).isTrue();
    assertThat(
            verdict(
                    adds,
                    "void main() { System.out.println(new Scanner(System.in).nextInt() + new Scanner(System.in).nextInt()); }")
                .passed())
        .isTrue();
    assertThat(shown(adds, "void main() {}").call())
        .isEqualTo("main(new String[0]), typing \"3\\n4\\n\"");
  }

  @Test
  void recordsAndEnumsBecomeTheLearnersOwn() {
    String types = "enum Size { SMALL, LARGE } record Item(String name, Size size) {} ";
    Item[] items = {new Item("a", Size.SMALL), new Item("b", Size.LARGE)};
    Exercise last =
        question(
            types + "Item f(Item[] a, Deque<Size> b) { return a[b.pop().ordinal()]; }",
            Aspects.RETURNED,
            Input.of(items, List.of(Size.LARGE)));
    assertThat(
            verdict(
                    last,
                    types + "Item f(Item[] a, List<Size> b) { return new Item(\"b\", b.get(0)); }")
                .passed())
        .isTrue();
    Feedback.Example shown = shown(last, types + "Item f(Item[] a, List<Size> b) { return a[0]; }");
    assertThat(shown.expected()).isEqualTo("Item(\"b\", LARGE)");
    assertThat(
            verdict(
                    last,
                    "enum Size { BIG } record Item(String name, Size size) {} Item f(Item[] a, List<Size> b) { return null; }")
                .kind())
        .isEqualTo(Kind.NOT_STARTED);
  }

  @Test
  void aNotebooksVariablesAreSetUpAgainForEachTypedInput() throws Exception {
    Exercise shop =
        question(
            "void main() { System.out.println(5); }",
            VOID,
            Input.of().typing("tea\nmore\n"),
            Input.of().typing("tea\n"));
    try (TestMarker marker = new TestMarker()) {
      Feedback feedback =
          marker.feedback(
              shop,
              "Scanner in = new Scanner(System.in); int total = 0; var prices = new HashMap<String, Integer>();",
              "prices.put(\"tea\", 5);",
              "total += in.nextInt();",
              "void main() { total += prices.get(in.nextLine()); System.out.println(total); }");
      assertThat(feedback.kind()).isEqualTo(Kind.PASSED);
    }
  }

  @Test
  void theMachinesLanguageChangesNoNumber() {
    String halves =
        "void main() { System.out.printf(\"%.2f\", new Scanner(System.in).nextDouble() / 2); }";
    Locale before = Locale.getDefault(Locale.Category.FORMAT);
    Locale.setDefault(Locale.Category.FORMAT, Locale.GERMANY);
    try {
      assertThat(verdict(question(halves, VOID, Input.of().typing("2.5\n")), halves).passed())
          .isTrue();
    } finally {
      Locale.setDefault(Locale.Category.FORMAT, before);
    }
  }

  @Test
  void anArgumentOfAnotherKindFindsNoMethod() {
    Exercise sizes =
        question(
            "int f(Map<String, Integer> m) { return m.size(); }",
            Aspects.RETURNED,
            Input.of(Map.of()));
    assertThat(verdict(sizes, "int f(TreeMap<String, Integer> m) { return m.size(); }").passed())
        .isTrue();
    assertThat(verdict(sizes, "int f(List<String> m) { return m.size(); }").kind())
        .isEqualTo(Kind.NOT_STARTED);
  }

  private static Exercise question(String solution, Aspects aspects, Input... inputs) {
    String function = solution.contains("main(") ? "main" : "f";
    Callee right = Snippets.callee(solution, function, Snippets.localRunner());
    return Exercise.of("void " + function + "()")
        .observing(aspects)
        .inputs(1, random -> List.of(inputs))
        .shrinking(input -> List.of())
        .answers(
            input ->
                right.call(List.of(new Callee.Call(input, 1_000_000, aspects))).get(0).value());
  }

  private static Feedback.Example shown(Exercise exercise, String answer) {
    return Wording.example(
        exercise.function(),
        exercise.signature(),
        verdict(exercise, answer).failure().orElseThrow());
  }

  private static Verdict verdict(Exercise exercise, String answer) {
    List<Verdict> both =
        Stream.of(Snippets.localRunner(), child)
            .map(
                runner ->
                    Examiner.examine(
                        exercise, Snippets.callee(answer, exercise.function(), runner), 1))
            .toList();
    assertThat(both.get(0).kind()).isEqualTo(both.get(1).kind());
    return both.get(1);
  }

  @Test
  void chanceIsTheSameInEachStartOfTheMarkerAndRealElsewhere() {
    String draws =
        """
        static String draw() {
          List<Integer> cards = IntStream.range(0, 20).boxed().collect(Collectors.toList());
          Collections.shuffle(cards);
          boolean areTwoDice = new Random().nextLong() != new Random().nextLong();
          var local = java.util.concurrent.ThreadLocalRandom.current();
          Random byTheClock = new Random(System.nanoTime());
          return List.of(cards, Math.random(), new Random().nextLong(), local.nextInt(1, 99_999),
              byTheClock.nextLong(), java.util.stream.DoubleStream.generate(Math::random).limit(2).sum()) + " " + areTwoDice;
        }""";
    Function<Runner, Object> drawn =
        runner ->
            Snippets.callee(draws, "draw", runner)
                .callOnce(new Callee.Call(Input.of(), 100_000))
                .value();
    assertThat(drawn.apply(child)).isEqualTo(drawn.apply(child)).asString().endsWith("true");
    assertThat(drawn.apply(Snippets.localRunner()))
        .isNotEqualTo(drawn.apply(Snippets.localRunner()));
  }
}
