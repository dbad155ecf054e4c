package breadcrumbs.exercise.value;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Outcome;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EqualityTest {
  @ParameterizedTest
  @CsvSource({"98.6, true", "98.60, false", "98.7, false", "98.59999999999999, true"})
  void aPrintedDoubleMayBeOffInItsLastBits(String printed, boolean isTheSame) {
    assertThat(Values.same("It is " + printed + " F", "It is 98.60000000000001 F"))
        .isEqualTo(isTheSame);
  }

  @Test
  void aLongFormatIsStillAFormat() {
    assertThat(Values.same("0.500000000000", "0.5")).isFalse();
  }

  @Test
  void howACollectionWasMadeDoesNotCount() {
    Queue<Integer> oneByOne = new PriorityQueue<>();
    List.of(3, 2, 1).forEach(oneByOne::add);
    assertThat(Values.freeze(oneByOne)).isEqualTo(List.of(1, 2, 3));
    assertThat(
            Values.same(
                Values.freeze(new List<?>[] {List.of(1)}),
                Values.freeze(new ArrayList<?>[] {new ArrayList<>(List.of(1))})))
        .isTrue();
  }

  private record Pair(int[] numbers, double weight) {}

  @Test
  void setsAndKeysGoByTheirContents() {
    assertThat(
            same(
                Set.of(new int[] {1, 2}, new int[] {2, 1}),
                Set.of(new int[] {2, 1}, new int[] {1, 2})))
        .isTrue();
    assertThat(same(Set.of(new int[] {1}, new int[] {2}), Set.of(new int[] {1}, new int[] {1})))
        .isFalse();
    assertThat(same(Map.of(new int[] {1}, 0.3), Map.of(new int[] {1}, 0.1 + 0.2))).isTrue();
    assertThat(same(Map.of(1, "a", 2, "b"), Map.of(1L, "a", 2L, "b"))).isTrue();
    assertThat(same(Map.of(1, "a", 2, "b"), Map.of(1, "b", 2, "a"))).isFalse();
    assertThat(
            same(Set.of(new Pair(new int[] {1}, 0.3)), Set.of(new Pair(new int[] {1}, 0.1 + 0.2))))
        .isTrue();
    assertThat(same(Set.of(1), List.of(1))).isFalse();
  }

  @Test
  void nanEqualsOnlyNanAndZeroHasNoSign() {
    assertThat(same(Set.of(Double.NaN), Set.of(0.0 / 0))).isTrue();
    assertThat(same(Double.NaN, Float.NaN)).isTrue();
    assertThat(same(Double.NaN, 0.0)).isFalse();
    assertThat(same(Set.of(0.0), Set.of(-0.0))).isTrue();
    assertThat(same(Double.POSITIVE_INFINITY, Double.MAX_VALUE)).isFalse();
  }

  @Test
  void aTinyNumberIsARoundingErrorOnlyAmongOrdinaryAnswers() {
    assertThat(passes(List.of(0.0, 2.5), 0.1 + 0.2 - 0.3)).isTrue();
    assertThat(passes(List.of(Math.sin(Math.PI), 1.0), 0.0)).isTrue();
    assertThat(passes(List.of(6.67e-11, 1e20), 0.0)).isFalse();
    assertThat(passes(List.of(1.6e-19, 4.8e-19), 0.0)).isFalse();
    assertThat(passes(List.of(1.6e-19, 4.8e-19), 4.8e-19 / 3)).isTrue();
  }

  @Test
  void aRandomValueEqualsItsShuffledCopyAndItsTextShowsAnyChange() {
    for (int seed = 0; seed < 300; seed++) {
      Object value = value(new Random(seed), 3, new int[] {-1}, new Random(1));
      assertThat(same(value, value(new Random(seed), 3, new int[] {-1}, new Random(2)))).isTrue();
      int[] leaves = {-1};
      value(new Random(seed), 3, leaves, new Random(1));
      Object changed =
          value(
              new Random(seed),
              3,
              new int[] {new Random(seed).nextInt(-leaves[0] - 1)},
              new Random(2));
      assertThat(same(value, changed)).isFalse();
      Difference shown = Difference.between(Values.freeze(value), Values.freeze(changed));
      assertThat(shown.given())
          .as("seed " + seed)
          .isNotEqualTo(shown.expected())
          .hasSizeLessThan(1000);
    }
  }

  @Test
  void longValuesShowWhereTheyDiffer() {
    int[] other = new int[5000];
    other[4321] = 7;
    assertThat(Difference.between(new int[5000], other).given()).endsWith("[4321] is 7");
    assertThat(Difference.between(new int[5000], new int[4999]).given())
        .endsWith("has length 4999");
    assertThat(Difference.between("a".repeat(900) + "b", "a".repeat(900) + "c").given())
        .endsWith("aac\"");
    assertThat(Input.of(other, 3).call("f")).hasSizeLessThan(150).endsWith("(5000 in all), 3)");
  }

  @Test
  void aSetAndAListThatReadAlikeAreNamed() {
    assertThat(Difference.between(Map.of(1, List.of(2)), Map.of(1, Set.of(2))))
        .isEqualTo(new Difference("{1=[2]}; [1] is a list", "{1=[2]}; [1] is a set"));
  }

  /** The leaf at which the countdown reaches 0 is made different. */
  private static Object value(Random random, int depth, int[] countdown, Random order) {
    int kind = random.nextInt(depth == 0 ? 3 : 6);
    if (kind < 3) {
      int n = random.nextInt(1000) + (countdown[0]-- == 0 ? 1000 : 0);
      return kind == 0
          ? (Object) n
          : kind == 1 ? new double[] {n / 7.0} : "x".repeat(random.nextInt(400)) + n;
    }
    List<Object> parts = new ArrayList<>();
    for (int i = random.nextInt(12); i >= 0; i--) {
      parts.add(List.of(i, value(random, depth - 1, countdown, order)));
    }
    if (kind == 3) {
      return parts;
    }
    Collections.shuffle(parts, order);
    Map<Object, Object> map = new LinkedHashMap<>();
    parts.forEach(pair -> map.put(((List<?>) pair).get(0), pair));
    return kind == 4 ? map : new LinkedHashSet<>(parts);
  }

  /** Whether this is right in place of the first of a question's answers. */
  private static boolean passes(List<Double> answers, double given) {
    return Exercise.of("double f(int i)")
        .inputs(1, random -> List.of(Input.of(0), Input.of(1)))
        .answers(input -> answers.get(input.integer(0)))
        .judge(Input.of(0), new Outcome(Outcome.Ending.RETURNED, given, "", "", List.of(), 0, ""))
        .passed();
  }

  private static boolean same(Object a, Object b) {
    boolean same = Values.same(Values.freeze(a), Values.freeze(b));
    assertThat(Values.same(Values.freeze(b), Values.freeze(a))).isEqualTo(same);
    return same;
  }
}
