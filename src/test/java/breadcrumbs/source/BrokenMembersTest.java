package breadcrumbs.source;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.tutor.compile.CompileErrors;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BrokenMembersTest {
  @ParameterizedTest
  @CsvSource({"8, 4, a", "4, 4, a", "4, 0, a", "4, 0, b", "4, 4, c", "8, 4, c"})
  void aMissingBraceCostsOneMethodHoweverTheBodiesAreIndented(int body, int end, String broken) {
    StringBuilder file = new StringBuilder("class Work {\n");
    for (String name : List.of("a", "b", "c")) {
      file.append("    // Next\n    int " + name + "(int n) {\n")
          .append("int k = 0;\nif (n > 0) {\n    k++;\n}\nreturn k;".indent(body))
          .append(name.equals(broken) ? "\n" : "}".indent(end));
    }
    Map<String, List<CompileError>> uncompiled = new HashMap<>();
    String kept = BrokenMembers.takenOutOf("Work.java", file + "}\n", uncompiled);
    assertThat(uncompiled).containsKey("Work." + broken);
    assertThat(Syntax.ofFile(kept).methods()).containsExactly("a", "b", "c");
    assertThat(kept.split("return k;", -1)).hasSize(3);
  }

  @ParameterizedTest
  @CsvSource({"'k = 0;', 'k = 0'", "'(n > 0) {', '(n > 0)'", "'k++; }', 'k++;'"})
  void aSlipCostsOneMethodInAFileThatIsIndentedAnyhow(String right, String slip) {
    String body = "(int n) {\n   int k = 0;\nif (n > 0) {\n  k++; }\n// Done\n return k;\n}\n";
    String file =
        "class Work {\n  int a%s      int b%sint c%s}\n"
            .formatted(body, body.replace(right, slip), body);
    Map<String, List<CompileError>> uncompiled = new HashMap<>();
    String kept = BrokenMembers.takenOutOf("W", file, uncompiled);
    assertThat(uncompiled).containsOnlyKeys("Work.b");
    assertThat(CompileErrors.explain(uncompiled.get("Work.b").get(0)).number()).isBetween(9, 15);
    assertThat(kept.split("return k;", -1)).hasSize(3);
  }

  @Test
  void aStrayElseOutsideAnyClassDoesNotCrashTheParser() {
    assertThat(Syntax.ofFile("class A {}\nvoid f() { else {} }").isSound()).isFalse();
  }

  @Test
  void aBraceThatOneNestedClassLacksDoesNotSwallowTheNext() {
    String file =
        "class Work {\n    int n;\nstatic class A {\nvoid f() {\nif (true) {\nf();\n}\n}\nstatic class B {\n}\n}\n";
    assertThat(Syntax.ofFile(BrokenMembers.takenOutOf("W", file, new HashMap<>())).members())
        .map(Syntax::declaredBy)
        .containsExactly("n", "A", "B");
  }

  @Test
  void aLostOpeningBraceCostsOneMethod() {
    String file = "class Work {\n  int a()\n    return 1;\n  }\n  int b() { return 2; }\n}";
    Map<String, List<CompileError>> uncompiled = new HashMap<>();
    assertThat(BrokenMembers.takenOutOf("W", file, uncompiled)).contains("return 2;");
    assertThat(uncompiled).containsOnlyKeys("Work.a");
  }

  @Test
  void aNestedClassLosesOnlyItsBrokenMemberAndKeepsItsLines() {
    String file =
        """
        class Work {
            static class Inner {
                Inner() {}
                int a() { return 1 }
            }
            static class Short { int b() { return 2 } }
            int c() { return 3; }
        }
        """;
    Map<String, List<CompileError>> uncompiled = new HashMap<>();
    String kept = BrokenMembers.takenOutOf("W", file, uncompiled);
    assertThat(uncompiled).containsOnlyKeys("Work.Inner.a", "Work.Short", "Work.Short.b");
    assertThat(uncompiled.get("Work.Inner.a").get(0).line().number()).isEqualTo(4);
    assertThat(kept).contains("Inner() {}", "int a()").hasLineCount(8);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 4})
  void aMissingSemicolonSparesTheConstructorAndIsNoMissingBrace(int indent) {
    String members = "Work(int n) {\n    n++;\n}\nint a() {\n    return 1\n}".indent(indent);
    Map<String, List<CompileError>> uncompiled = new HashMap<>();
    String kept = BrokenMembers.takenOutOf("W", "class Work {\n" + members + "}\n", uncompiled);
    assertThat(kept).contains("n++;").doesNotContain("return 1");
    assertThat(uncompiled).containsOnlyKeys("Work.a");
    assertThat(CompileErrors.explain(uncompiled.get("Work.a").get(0)).text())
        .contains("line 6 of", "semicolon");
  }

  @Test
  void aMethodInsideAnotherIsNotTakenForABraceTooMany() {
    String file =
        "class Work {\n  int a() {\n    return b();\n  private int b() {\n    return 2;\n  }\n  }\n}";
    Map<String, List<CompileError>> uncompiled = new HashMap<>();
    BrokenMembers.takenOutOf("W", file, uncompiled);
    assertThat(uncompiled.values())
        .isNotEmpty()
        .allMatch(it -> CompileErrors.explain(it.get(0)).reason().contains("inside another"));
  }

  @ParameterizedTest
  @CsvSource({
    "class A { @SuppressWarnings(\"all\") A() {} }",
    "record A(int n) { A { Math.abs(n); } }"
  })
  void aConstructorIsKnownAsOne(String file) {
    assertThat(Syntax.ofFile(file).declarations()).containsExactly("A.<init>", "A");
  }

  @Test
  void anAnnotationsBraceDoesNotStartTheBody() {
    String file = "class Work {\n  @SuppressWarnings({\"all\"})\n  int a() {\n    return 1\n  }\n}";
    assertThat(BrokenMembers.takenOutOf("W", file, new HashMap<>()))
        .contains("int a() " + Uncompiled.BODY);
  }
}
