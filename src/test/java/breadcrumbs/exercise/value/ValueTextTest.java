package breadcrumbs.exercise.value;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.exercise.Input;
import breadcrumbs.source.Javac;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ValueTextTest {
  @Test
  void aNumberIsWrittenSoThatAParameterOfItsTypeTakesIt() {
    assertThat(Arrays.asList((byte) -1, (short) 2, 3, 4L, 0.5f, Float.NaN, -1 / 0.0))
        .map(ValueText::code)
        .containsExactly(
            "(byte) -1", "(short) 2", "3", "4L", "0.5f", "Float.NaN", "Double.NEGATIVE_INFINITY");
  }

  @Test
  void aCallIsJavaThatFitsItsParameters() {
    List<String> types =
        List.of(
            "Stack<Integer>",
            "Stack<String>",
            "Deque<Integer>",
            "PriorityQueue<Integer>",
            "SortedSet<Integer>",
            "TreeMap<String, Integer>",
            "Map<String, String>",
            "int[]");
    List<Integer> two = List.of(1, 2);
    String call =
        Input.of(
                two,
                List.of(),
                two,
                two,
                Set.of(1),
                Map.of("a", 1),
                Collections.singletonMap("a", null),
                new int[] {1})
            .declaredAs(types)
            .code("f");
    assertThat(call).startsWith("f(new Stack<>() {{ push(1); push(2); }}, new Stack<>(), ");
    String parameters =
        IntStream.range(0, types.size())
            .mapToObj(i -> types.get(i) + " p" + i)
            .collect(Collectors.joining(", "));
    String code = "import java.util.*; class A { void f(%s) { %s; } }".formatted(parameters, call);
    assertThat(Javac.analyze("A", code).complaints()).as(call).isEmpty();
    assertThat(call).contains("{{ put(\"a\", null); }}");
  }

  @Test
  void keysThatCannotBeSortedOnceFrozenAreShownAsTheyAre() {
    Input input = Input.of(Map.of(Thread.State.NEW, 1));
    assertThat(input.declaredAs(List.of("TreeMap<State, Integer>"))).isEqualTo(input);
  }

  @Test
  void aListThatHoldsNullCanBeMade() {
    assertThat(ValueText.code(Arrays.asList("a", null)))
        .isEqualTo("new ArrayList<>(Arrays.asList(\"a\", null))");
  }

  @Test
  void aLoneArrayOrNullIsOneElement() {
    assertThat(ValueText.code(List.<Object>of(new String[] {"a"}, 1).subList(0, 1)))
        .isEqualTo("new ArrayList<>(Collections.singletonList(new String[] {\"a\"}))");
    assertThat(ValueText.code(Collections.singletonList(null))).contains("singletonList(null)");
  }
}
