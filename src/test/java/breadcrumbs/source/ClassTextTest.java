package breadcrumbs.source;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.exercise.Input;
import breadcrumbs.run.LocalRunner;
import breadcrumbs.run.Runner;
import breadcrumbs.run.limits.Callee;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ClassTextTest {
  private static final Program PROGRAM =
      Programs.of(
          """
          import java.time.*;
          // A table, kept in C:\\users
          final var table = new int[3];
          int low = 1, high = 2; var text = new String(java.nio.file.Files.readAllBytes(new File("pom.xml").toPath()));
          table[1] = low
          ;
          System.out.println(table[1]);
          int sum(Random random) { return 0; }
          private enum Unit { DAY }
          int f(int n) {
            int sum = table[n] + text.length() + Unit.DAY.ordinal();
            return sum + (int) Stream.of(Duration.ZERO).count();
          }
          f(1);
          """);

  private static List<Fragment> needed() {
    return PROGRAM.withSetUp(PROGRAM.definitionsOf("f"), List.of("f"));
  }

  @Test
  void aMethodNeedsWhatItUsesAndWhatFillsThat() {
    assertThat(needed())
        .map(each -> String.join("", each.names()))
        .containsExactly("table", "low", "high", "text", "", "Unit", "f");
  }

  @Test
  void theClassCompilesAndLeadsBackToTheCell() {
    ClassText copy = new ClassText("Copy", PROGRAM, needed());
    assertThat(Javac.compile(Map.of("Copy", copy.text())).complaints()).isEmpty();
    assertThat(copy.lineAt(copy.text().indexOf("new int[3]")).number()).isEqualTo(3);
    int line = Line.at("", copy.text(), copy.text().indexOf("return sum")).number();
    assertThat(copy.lines().get(line).number()).isEqualTo(12);
  }

  @Test
  void aMemberThatDoesNotCompileCostsOnlyWhatNeedsIt() {
    Map<String, String> files =
        Map.of(
            "A",
            "class A {\n Gone field;\n int f() {\n return field.size();\n }\n int g() { return 1; }\n}");
    PartialBuild build = new PartialBuild(files, files, Map.of());
    assertThat(build.classes()).containsOnlyKeys("A");
    assertThat(build.files().get("A")).contains("return 1;").hasLineCount(7);
    assertThat(build.removals())
        .allMatch(each -> each.cause().line().number() == 2)
        .flatMap(PartialBuild.Removal::names)
        .contains("A.field", "A.f")
        .doesNotContain("A.g");
  }

  @Test
  void aVariableHidesTheNotebooksOnlyWhereItReaches() {
    Program program =
        Programs.of(
            """
            int rate = 2; int size = 3;
            class Tax { int of(int rate) { int size = rate; return size; } int usual() { return rate; } }
            """);
    assertThat(program.neededBy("Tax")).flatMap(Fragment::names).containsExactly("rate", "Tax");
  }

  @Test
  void aClassCountsBeforeOneThatHoldsACopyOfIt() {
    Program program = Programs.of("class Box {} class Tests { class Box { Box() {} } }");
    assertThat(program.definitionsOf("Box")).flatMap(Fragment::names).containsExactly("Box");
  }

  @Test
  void aStatementThatThrowsDoesNotStopTheClass() {
    Program program =
        Programs.of(
            "final int[] table; table = new int[] {7}; int f() { return table[0]; } table[0]++; table[1] = 0;");
    ClassText copy =
        new ClassText("Copy", program, program.withSetUp(program.definitionsOf("f"), List.of("f")));
    Runner runner = new LocalRunner(getClass().getClassLoader(), 10);
    runner.load(Javac.compile(Map.of("Copy", copy.text())).classes());
    Callee function = runner.callee(new Runner.Target(List.of("Copy"), "f", false));
    assertThat(function.callOnce(new Callee.Call(Input.of(), 1000)).value()).isEqualTo(8);
  }

  @Test
  void aStatementDoesNotSetAConstantUp() {
    Program program =
        Programs.of("final int LOW = -4; int f() { return LOW; } int g() { return LOW; } g();");
    assertThat(program.withSetUp(program.definitionsOf("f"), List.of("f"))).hasSize(2);
  }
}
