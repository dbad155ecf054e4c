package breadcrumbs.tutor.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RulesTest {
  private static final Symptom SYMPTOM =
      new Symptom(
          "Sum: 3", "Sum 3", Optional.empty(), Optional.of("IllegalStateException"), "", "");

  private static String inAMethod(String statements) {
    return """
        import java.util.*;
        class Code {
          static int total = 0;
          static void f(int[] v, List<Integer> list, Map<String, Integer> map, String s, char c, boolean t, int a, int b) {
            %s
          }
        }
        """
        .formatted(statements);
  }

  private static List<String> offered(List<Rule<?>> rules, String slip) {
    TypedCode code = new TypedCode(inAMethod(slip), position -> true);
    assertThat(code.compiles()).as(slip).isTrue();
    return Rules.edits(rules, code, SYMPTOM).stream()
        .map(edit -> squeezed(edit.madeIn(code.text(), 0, code.text().length())))
        .toList();
  }

  private static String squeezed(String code) {
    return code.substring(code.indexOf("int b)")).replaceAll("\\s", "");
  }

  static List<Named<Rule<?>>> rules() {
    return Rules.ALL.stream().map(rule -> Named.<Rule<?>>of(rule.name(), rule)).toList();
  }

  @ParameterizedTest
  @MethodSource("rules")
  void eachRuleUndoesItsSlip(Rule<?> rule) throws IOException {
    List<String> lines = Files.readAllLines(Path.of("src/test/resources/rules.txt"));
    assertThat(lines).contains(rule.name());
    int name = lines.indexOf(rule.name());
    assertThat(offered(List.of(rule), lines.get(name + 1)))
        .contains(squeezed(inAMethod(lines.get(name + 2))));
  }

  @Test
  void aSlipThatIsRepeatedInALineIsOneEdit() {
    assertThat(offered(Rules.ALL, "total = a + b;"))
        .contains(squeezed(inAMethod("total = (Math.abs(a)) + (Math.abs(b));")));
  }

  @Test
  void aLastRoundMayUseTheLoopsOwnCounter() {
    String loop = "for (int i = 1; i < b; i++) { a++; if (t) { s += v[i - 1] + a; a = 0; } }";
    assertThat(offered(Rules.ALL, loop))
        .contains(squeezed(inAMethod(loop + "{ int i = b; s += v[i - 1] + a; }")));
  }

  @Test
  void aTableThatCannotChangeIsNoKeptState() {
    String fields = "static List<Integer> fixed = List.of(1), open = new ArrayList<>();";
    assertThat(
            new TypedCode("import java.util.*; class A { " + fields + "}", at -> true)
                .lastingVariables())
        .map(it -> it.getName().toString())
        .containsExactly("open");
  }

  @Test
  void aSetOfArraysMayGoByTheirContentsAndAMissingFlagBeFalse() {
    assertThat(offered(Rules.ALL, "Set<int[]> seen = new HashSet<>();"))
        .contains(squeezed(inAMethod("Set<int[]> seen = new TreeSet<>(Arrays::compare);")));
    assertThat(offered(Rules.ALL, "t = Map.of(s, t).get(s);"))
        .anyMatch(it -> it.contains(".get(s),false)"));
  }

  @Test
  void aCastMayBeMeantForMoreThanItsOperand() {
    assertThat(offered(Rules.ALL, "a = (int) Math.random() * 6 + 1;"))
        .contains(squeezed(inAMethod("a = (int) (Math.random() * 6) + 1;")));
  }

  @Test
  void aClassWithEqualsNeedsAHashCodeWhereverItsObjectsAreKept() {
    String type = "class C { int x; public boolean equals(Object o) { return true; } %s}";
    String hashCode = "public int hashCode() { return Arrays.asList(this.x).hashCode(); }";
    assertThat(offered(Rules.ALL, type.formatted("")))
        .contains(squeezed(inAMethod(type.formatted(hashCode))));
  }
}
