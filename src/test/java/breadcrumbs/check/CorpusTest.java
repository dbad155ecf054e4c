package breadcrumbs.check;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.grid.Forest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compiles the solutions in corpus.txt, fits the brake, and expects each heading's verdict. */
class CorpusTest {
  private static final String HEAD =
      """
      import breadcrumbs.grid.*; import java.util.*;
      import java.util.function.*; import java.util.stream.*;
      public class Corpus {
        public static abstract class Base implements Function<int[], Object> {}
      """;

  @TempDir static Path classes;

  @TestFactory
  List<DynamicTest> everySolutionGetsItsVerdict() throws IOException {
    String[] entries = Files.readString(Path.of("src/test/resources/corpus.txt")).split("\n=== ");
    StringBuilder source = new StringBuilder(HEAD);
    List<DynamicTest> tests = new ArrayList<>();
    for (int i = 1; i < entries.length; i++) {
      String[] parts = (entries[i] + "\n").split("\n", 2);
      String[] heading = parts[0].split("\\s*\\|\\s*", -1);
      Exercise exercise = Exercise.named(heading[0]).orElseThrow();
      source.append(
          "public static class S%s extends %s { public Object apply(int[] in) { return %s(%s); }\n%s}\n"
              .formatted(i, i == 1 ? "Base" : "S1", heading[0], arguments(exercise), parts[1]));
      String name = "Corpus$S" + i;
      tests.add(DynamicTest.dynamicTest(i + " " + parts[0], () -> expect(exercise, name, heading)));
    }
    Path file = Files.writeString(classes.resolve("Corpus.java"), source + "}");
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", file.toString()))
        .isZero();
    return tests;
  }

  @Test
  void theTextbookDigitSumPassesWithARemark() {
    Verdict textbook =
        Exercise.DIGIT_SUM.check(Subject.of(in -> Numbers.signedDigitSum(Math.abs(in[0])), 60), 1);
    assertThat(textbook.passed()).isTrue();
    assertThat(textbook.text()).contains("Integer.MIN_VALUE");
    Verdict perfect =
        Exercise.DIGIT_SUM.check(Subject.of(in -> Math.abs(Numbers.signedDigitSum(in[0])), 60), 1);
    assertThat(perfect.text()).isEqualTo("✓ digitSum passes every test.");
  }

  @Test
  void theSeedPicksTheInputs() {
    Function<Long, String> inputs =
        seed ->
            new DigitSumTask()
                .batches(new Random(seed)).get(0).stream().map(in -> in[0]).toList().toString();
    assertThat(inputs.apply(1L)).isEqualTo(inputs.apply(1L)).isNotEqualTo(inputs.apply(2L));
  }

  @ParameterizedTest
  @CsvSource({"2, 9, TOO_SLOW", "2, 11, TOO_SLOW", "1, 9, NEVER_ENDS", "1, 11, NEVER_ENDS"})
  void theVerdictIsTheSameWhereverTimeRunsOut(double growth, int lastAge, Verdict.Kind kind) {
    Subject slowMachine =
        (inputs, stepLimit, millis) -> {
          int age = inputs.get(0)[0];
          PointBag points = new PointBag(Forest.breadcrumbs(age));
          long steps = (long) (points.size() * Math.pow(growth, age));
          return List.of(
              age < lastAge
                  ? new Subject.Outcome(Subject.Ending.RETURNED, points, "", "", steps, 1, false)
                  : new Subject.Outcome(Subject.Ending.OUT_OF_TIME, null, "", "", steps, 0, true));
        };
    assertThat(Exercise.BREADCRUMBS.check(slowMachine, 1).kind()).isEqualTo(kind);
  }

  @ParameterizedTest
  @CsvSource({
    "a queue, 4, 60, 160, true, 23",
    "a queue with a slow digitSum, 22, 260, 600, true, 23",
    "a queue timed by a coarse clock, 0, 63, 172, true, 23",
    "a queue that remembers its answers, 1, 90, 220, false, 23",
    "quick enough whatever its growth, 1, 20, 100, true, 23",
    "a plain HashSet on a fast machine, 2, 45, 250, true, 19",
    "a plain HashSet, 4, 100, 560, true, 19",
    "slow throughout, 28, 290, 700, true, 19",
    "a plain HashSet on a slow machine, 14, 400, 2000, true, 18"
  })
  void aSearchThatSlowsDownIsSparedTheLargestAges(
      String search,
      long millisAt14,
      long millisAt18,
      long millisAt19,
      boolean searchesAgain,
      int largest) {
    Map<Integer, Long> times = Map.of(14, millisAt14, 18, millisAt18, 19, millisAt19);
    for (Exercise exercise : List.of(Exercise.BREADCRUMBS, Exercise.COUNT)) {
      var asked = new IntSummaryStatistics();
      Subject timed =
          (inputs, stepLimit, millis) -> {
            int age = inputs.get(0)[0];
            Object value = Values.copy(exercise.task().expected(inputs.get(0)));
            long steps =
                searchesAgain || age > asked.getMax() ? 40L * BreadcrumbsTask.size(age) : 3;
            long nanos = 1_000_000 * times.getOrDefault(age, 1L);
            asked.accept(age);
            return List.of(
                new Subject.Outcome(Subject.Ending.RETURNED, value, "", "", steps, nanos, false));
          };
      assertThat(exercise.check(timed, 1).passed()).isTrue();
      assertThat(asked.getMax()).as(search).isEqualTo(largest);
    }
  }

  private static void expect(Exercise exercise, String name, String[] heading) throws Exception {
    Verdict verdict = exercise.check(Subject.of(load(name), 60), 5);
    assertThat(verdict.kind()).as(verdict.text()).hasToString(heading[1]);
    assertThat(verdict.diagnosis().map(Verdict.Diagnosis::name).orElse(""))
        .as(verdict.text())
        .isEqualTo(heading[2]);
    if (heading.length > 3) {
      assertThat(verdict.example().orElseThrow().call()).isEqualTo(heading[3]);
    }
  }

  @SuppressWarnings("unchecked")
  private static Function<int[], Object> load(String name) throws ReflectiveOperationException {
    ClassLoader braking =
        new ClassLoader(CorpusTest.class.getClassLoader()) {
          @Override
          protected Class<?> findClass(String wanted) throws ClassNotFoundException {
            try {
              byte[] bytes = Brake.fit(Files.readAllBytes(classes.resolve(wanted + ".class")));
              return defineClass(wanted, bytes, 0, bytes.length);
            } catch (IOException e) {
              throw new ClassNotFoundException(wanted, e);
            }
          }
        };
    return (Function<int[], Object>) braking.loadClass(name).getConstructor().newInstance();
  }

  private static String arguments(Exercise exercise) {
    return switch (exercise) {
      case REACHABLE -> "new Point(in[0], in[1]), in[2]";
      case NEIGHBORS, FIRST_AGE -> "new Point(in[0], in[1])";
      case DISTANCE -> "new Point(in[0], in[1]), new Point(in[2], in[3])";
      case BOUNDED_GRID -> "in[0], in[1], in[2]";
      default -> "in[0]";
    };
  }
}
