package breadcrumbs.tutor.locate;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.course.Course;
import breadcrumbs.exercise.Aspects;
import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Mistake;
import breadcrumbs.exercise.value.Effects;
import breadcrumbs.grid.Point;
import breadcrumbs.run.LocalRunner;
import breadcrumbs.run.Runner;
import breadcrumbs.source.JavaFileProgram;
import breadcrumbs.source.Javac;
import breadcrumbs.source.Program;
import breadcrumbs.tutor.Assessor;
import breadcrumbs.tutor.feedback.Blame;
import breadcrumbs.tutor.feedback.Feedback;
import java.lang.reflect.Proxy;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FaultLocatorTest {
  private static final List<Input> ARRAYS =
      Stream.of(
              new int[] {3, 9, 4},
              new int[] {7},
              new int[] {8, 2, 5, 1},
              new int[] {-4, -2, -7},
              new int[] {1, 2, 3, 10},
              new int[] {5, 5, 0})
          .map(Input::of)
          .toList();
  private static final Exercise LARGEST = onArrays(IntStream::max).shrinking(input -> List.of());
  static final Exercise SUM = onArrays(all -> OptionalInt.of(all.sum()));

  private final Runner runner = new LocalRunner(getClass().getClassLoader(), 60);

  static Exercise onArrays(Function<IntStream, OptionalInt> answer) {
    return Exercise.of("int f(int[] a)")
        .inputs(1, random -> ARRAYS)
        .answers(input -> answer.apply(IntStream.of((int[]) input.values().get(0))).orElseThrow());
  }

  static Feedback feedback(Exercise exercise, String members, Runner forCopies) {
    Runner runner = new LocalRunner(FaultLocatorTest.class.getClassLoader(), 60);
    String file =
        "import breadcrumbs.grid.Point; import java.util.Set; class Work { " + members + "}";
    Program program = JavaFileProgram.of(Map.of("Work.java", file), List.of("f"), Map.of());
    runner.load(Javac.compile(Map.of("Work", file)).classes());
    Assessor assessor = Assessor.of(exercise, "f", program, forCopies, List.of(), 1);
    return assessor.feedback(
        assessor.verdict(() -> runner.callee(new Runner.Target(List.of("Work"), "f", false))));
  }

  private Blame blame(Exercise exercise, String members) {
    return feedback(exercise, members, runner).blame().orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "void f(int[] a) {\n System.out.println(a[0]); }",
        "String f(int[] a) {\n return \"\" + a[0]; }"
      })
  void aTypeThatCannotHoldTheAnswerIsTheCause(String method) {
    assertThat(blame(SUM, "static " + method).text())
        .contains("Look at line 1", "asks for `int f(int[] a)`");
  }

  @Test
  void anIntCannotHoldALargeLong() {
    Exercise large =
        Exercise.of("long f(int n)")
            .inputs(1, random -> List.of(Input.of(2), Input.of(100_000)))
            .shrinking(input -> List.of())
            .answers(in -> (long) in.integer(0) * in.integer(0));
    assertThat(blame(large, "static int f(int n) {\n return n * n; }").text())
        .contains("Look at line 1", "`int` cannot return");
  }

  @Test
  void aNewArrayIsNoChangeToTheOneThatWasGiven() {
    Exercise inPlace =
        Exercise.of("void f(int[] a)")
            .inputs(1, random -> ARRAYS)
            .observing(new Aspects(false, false, true, List.of()))
            .answers(
                in ->
                    Effects.answer(
                        null, "", List.of(new int[((int[]) in.values().get(0)).length]), ""));
    assertThat(blame(inPlace, "static int[] f(int[] a) {\n return new int[a.length]; }").text())
        .contains("Look at line 1", "change what it is given");
  }

  @Test
  void aRightGuardIsNotBlamedForWhatIsMissingBelowIt() {
    Exercise prime =
        Exercise.of("boolean f(int n)")
            .inputs(
                1,
                random -> IntStream.of(1, 2, 3, 4, 9, 15, 17, 25, 49).mapToObj(Input::of).toList())
            .shrinking(input -> List.of())
            .answers(in -> BigInteger.valueOf(in.integer(0)).isProbablePrime(20));
    String code =
        "static boolean f(int n) {\n if (n < 2) return false;\n return n == 2 || n % 2 != 0; }";
    assertThat(feedback(prime, code, runner).text()).doesNotContain("Look at line 2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "int n = a.length;\n int twice = n * n;\n return twice;",
        "Object in = new java.util.Scanner(System.in);\n int n = 0;\n n = n * n;\n return n;"
      })
  void thatALineRanIsNoReasonToStartThere(String body) {
    assertThat(feedback(LARGEST, "static int f(int[] a) {\n" + body + " }", runner).blame())
        .isEmpty();
  }

  @Test
  void oneOfTwoSlipsIsNotSaidToBeAll() {
    String code =
        "static int f(int[] a) {\n int sum = 1;\n for (int n : a) sum -= n;\n return sum; }";
    assertThat(blame(SUM, code).text()).contains("not the only change");
  }

  @Test
  void aWiderTypeIsNoFault() {
    assertThat(
            blame(
                    SUM,
                    "static long f(int[] a) {\n long sum = 1;\n for (int n : a) sum += n;\n return sum; }")
                .number())
        .isEqualTo(2);
  }

  @Test
  void aRepairNamesTheCauseAndItsFirstWrongStepButNotTheCure() {
    Blame blame =
        blame(
            SUM.shrinking(input -> List.of()),
            """
        static int f(int[] a) {
          int sum = 0;
          for (int i = 0; i <= a.length; i++) {
            sum += a[i];
          }
          return sum;
        }""");
    assertThat(blame.text())
        .contains("Look at line 3", "When i was 3, it came to true", "(line 4)")
        .doesNotContain("i < a");
    assertThat(blame.visit()).contains(new Blame.Visit("f", 4));
  }

  @Test
  void aValueThatIsWrittenNowhereIsFoundFromWhatIsInScope() {
    assertThat(
            blame(
                    LARGEST,
                    """
        static int f(int[] a) {
          int best = 0;
          for (int n : a) if (n > best) best = n;
          return best;
        }""")
                .heading())
        .startsWith("Look at line 2");
  }

  @Test
  void oneSlipThatIsMadeTwiceInAStatementIsMendedWhole() {
    Blame blame =
        blame(
            Course.assignment().exercise("neighbors").orElseThrow(),
            """
        static Set<Point> f(Point p) {
          return Set.of(
              new Point(p.x() - 1, p.y()),
              new Point(p.x() + 1, p.y()),
              new Point(p.y() - 1, p.x()),
              new Point(p.y() + 1, p.x()));
        }""");
    assertThat(blame.text()).contains("Look at line 5", "The order of the parts");
  }

  @Test
  void aRepairIsFoundAndConfirmedWhenEveryCallIsDear() {
    Exercise dear =
        Exercise.of("int f(int n)")
            .inputs(1, random -> IntStream.range(0, 200).mapToObj(Input::of).toList())
            .answers(input -> 50_000 + input.integer(0))
            .work(input -> 50_000L);
    Blame blame =
        blame(
            dear,
            """
        static int f(int n) {
          int count = n;
          for (int i = 0; i <= 50_000; i++) count += Math.max(1, i % 2);
          return count;
        }""");
    assertThat(blame.text()).contains("Look at line 3", "decides the wrong way");
  }

  @Test
  void anIfAndItsOnlyStepAreOneSuspect() {
    Blame blame =
        blame(
            SUM,
            """
        static int f(int[] a) {
          if (a.length <= 1) {
            return 0;
          }
          return java.util.Arrays.stream(a).sum();
        }""");
    assertThat(blame.heading()).startsWith("Look at line 2");
  }

  @Test
  void aVariableAndItsOnlyUseAreOneSuspect() {
    String code =
        """
        static int f(int[] a) {
          int all = java.util.Arrays.stream(a).sum();
          boolean isEmpty = a.length > 0;
          if (isEmpty) return 0;
          return all;
        }""";
    assertThat(blame(SUM, code).heading()).startsWith("Look at line 3");
  }

  @Test
  void aChainOfCallsIsBlamedWhereItGoesWrong() {
    Blame blame =
        blame(
            SUM,
            """
        static int f(int[] a) {
          return java.util.Arrays.stream(a)
              .map(n -> n - 1)
              .sum();
        }""");
    assertThat(blame.heading()).startsWith("Look at line 3");
  }

  @Test
  void theLineThatThrewIsOnlyAPlace() {
    assertThat(
            blame(
                    SUM,
                    """
        static int f(int[] a) {
          String text = java.util.Arrays.toString(a);
          return Integer.parseInt(text);
        }""")
                .heading())
        .startsWith("It stopped at line 3");
  }

  @Test
  void aChangeToACopyIsTheCauseWhereNoEditHelps() {
    assertThat(
            blame(
                    SUM,
                    """
        static void add(int total, int n) {
          total += n;
        }
        static int f(int[] a) {
          final int total = 0;
          java.util.Arrays.stream(a).forEach(n -> add(total, n));
          return total;
        }""")
                .text())
        .contains("Look at line 2", "`total` changes only that variable");
  }

  @Test
  void aConstructorThatDropsItsParameterIsTheCause() {
    String wrong =
        """
        static class Total extends Exception {
          int[] all = {};
          Total(String why, int[] all) { super(why); }
          int sum() { return java.util.Arrays.stream(all).sum(); }
        }
        static int f(int[] a) { return new Total("", a).sum(); }""";
    assertThat(blame(SUM, wrong).text()).contains("Look at line 3", "is given `all`");
  }

  @Test
  void aMissingBaseCaseIsFound() {
    Exercise fib =
        Exercise.of("int f(int n)")
            .inputs(1, random -> IntStream.range(0, 7).mapToObj(Input::of).toList())
            .answers(input -> List.of(0, 1, 1, 2, 3, 5, 8).get(input.integer(0)));
    assertThat(blame(fib, "static int f(int n) {\n return f(n - 1) + f(n - 2); }").text())
        .contains("Look at line 2", "a case of its own");
  }

  @Test
  void aMinusForAPlusIsNotLaidOnTheNumberAfterIt() {
    Exercise next = onArrays(all -> OptionalInt.of(all.sum() + 1));
    String wrong = "static int f(int[] a) { return java.util.Arrays.stream(a).sum() - 1; }";
    assertThat(blame(next, wrong).reason()).contains("does not work out the value");
  }

  @Test
  void aKnownMistakeNamesItsUsualLine() {
    String wrong =
        """
        static int f(int[] a) {
          String text = java.util.Arrays.toString(a);
          String[] parts = text.split(",");
          return parts.length;
        }""";
    Mistake counts =
        Mistake.like(
            "Counts", "Add them up.", in -> Math.max(1, ((int[]) in.values().get(0)).length));
    assertThat(feedback(SUM.knowing(counts), wrong, runner).text()).doesNotContain("Look at");
    assertThat(feedback(SUM.knowing(counts.madeAt("size", "length")), wrong, runner).text())
        .contains("Look at line 4", "Add them up.");
  }

  @Test
  void aCrashInTheSearchLeavesTheVerdictAndIsOwnedUpTo() {
    Runner broken =
        (Runner)
            Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {Runner.class},
                (proxy, method, arguments) -> {
                  throw new IllegalStateException("broken");
                });
    assertThat(feedback(SUM, "static int f(int[] a) { return 1; }", broken).text())
        .contains("gives a wrong answer", "The fault is in Breadcrumbs", "broken");
  }

  @Test
  void anIntIsNoPoint() {
    Exercise above =
        Exercise.of("Point f(int n)")
            .inputs(1, random -> List.of(Input.of(1)))
            .answers(in -> new Point(0, 2));
    assertThat(blame(above, "int f(int n) { return n + 1; }").reason()).contains("cannot return");
  }
}
