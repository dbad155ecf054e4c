package breadcrumbs.grade.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.source.Javac;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SelfContainedTest {
  private static final SelfContained CHILD =
      new SelfContained(
          Set.of("breadcrumbs.run.limits.HeapWatch", "breadcrumbs.tutor.repair.Switches"));

  private static boolean accepts(String statements) {
    String imports = "import java.util.*; import java.util.stream.*; import breadcrumbs.grid.*;";
    Javac.Output output =
        Javac.compile(
            Map.of(
                "A", imports + "class A { void f(int n) throws Exception {" + statements + "} }"));
    assertThat(output.complaints()).isEmpty();
    return output.classes().values().stream()
        .allMatch(each -> CHILD.accepts(each, output.classes().keySet()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "System.out.printf(\"%d%n\", Math.abs(new Scanner(System.in).nextInt()));",
        "record P(int x) implements Comparable<P> { public int compareTo(P p) { return x; } } new TreeSet<P>();",
        "enum E { A } switch (E.values()[n]) { case A -> throw new IllegalStateException(\"\" + n); }",
        "Stream.of(new Point(1, 2)).map(Point::x).collect(Collectors.groupingBy(x -> x)).entrySet().forEach(Map.Entry::getKey);",
        "assert new int[n].clone().length > 0;",
        "breadcrumbs.notebook.Check.hint(\"digitSum\");"
      })
  void ordinaryAnswersAre(String statements) {
    assertThat(accepts(statements)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "System.setProperty(\"a\", \"b\");",
        "Runnable r = System::gc;",
        "Locale.setDefault(Locale.GERMANY);",
        "class T extends Thread {} new T().start();",
        "new Timer();",
        "class L extends ArrayList<String> {} new L().parallelStream();",
        "StreamSupport.stream(null, true);",
        "new Object() { protected void finalize() {} };",
        "new java.io.PrintStream(\"left.txt\");",
        "new Formatter(\"left.txt\");",
        "new Scanner(new java.io.File(\"left.txt\"));",
        "abstract class P implements java.nio.file.Path {}",
        "\"\".getClass().getDeclaredFields();",
        "breadcrumbs.run.limits.HeapWatch.tidy();",
        "breadcrumbs.tutor.repair.Switches.seen();",
        "org.junit.jupiter.api.Assertions.fail();"
      })
  void whatCouldLeaveOrFindSomethingIsNot(String statements) {
    assertThat(accepts(statements)).isFalse();
  }
}
