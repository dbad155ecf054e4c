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
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RulesTest {
  private static final Symptom SYMPTOM =
      new Symptom(
          "Sum: 3",
          "Sum 3",
          Optional.empty(),
          Optional.of("IllegalStateException"),
          "",
          "java.lang.NumberFormatException");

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

  private static List<Edit> edits(List<Rule<?>> rules, String slip) {
    TypedCode code = new TypedCode(inAMethod(slip), position -> true);
    assertThat(code.compiles()).as(slip).isTrue();
    return Rules.edits(rules, code, SYMPTOM);
  }

  private static List<String> offered(List<Rule<?>> rules, String slip) {
    String text = inAMethod(slip);
    return edits(rules, slip).stream()
        .map(edit -> squeezed(edit.madeIn(text, 0, text.length())))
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

  @Test
  void aMissingCallMayTurnRoundOrCutShort() {
    assertThat(offered(Rules.ALL, "s = new StringBuilder(s).toString();"))
        .anyMatch(it -> it.contains("StringBuilder(s).reverse()"));
    assertThat(offered(Rules.ALL, "list.sort(Comparator.<Integer>naturalOrder());"))
        .anyMatch(it -> it.contains(".reversed()"));
    assertThat(offered(Rules.ALL, "class C { int[] g(int[] w, int used) { return w; } }"))
        .anyMatch(it -> it.contains("returnArrays.copyOf(w,used);"));
  }

  @Test
  void noEditIsOfferedThatOnlySwitchesAStepOff() {
    assertThat(offered(Rules.ALL, "t = map.containsKey(s);"))
        .noneMatch(it -> it.contains("containsValue"));
    assertThat(offered(Rules.ALL, "t = Map.of(a, b).containsKey(b);"))
        .anyMatch(it -> it.contains("containsValue"));
    assertThat(edits(Rules.ALL, "Collections.sort(list);"))
        .noneMatch(it -> it.rule().equals("stored alias"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      near constant | -1     | n++;   | int n = 0; while (t) n++;
      overwritten   | old$   | b = a; | int kept = a; a = b; b = a;
      fall through  | break; | } case | switch (a) { case 1: while (t) { b++; } case 2: return; }
      """)
  void anEditBlamesWhereItsSlipWasMade(String rule, String text, String place, String slip) {
    assertThat(edits(Rules.ALL, slip))
        .filteredOn(it -> it.rule().equals(rule) && it.replacement().contains(text))
        .map(it -> inAMethod(slip).substring(it.at()))
        .anyMatch(rest -> rest.startsWith(place));
  }
}
