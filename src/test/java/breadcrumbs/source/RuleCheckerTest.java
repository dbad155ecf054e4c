package breadcrumbs.source;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.exercise.MethodRules;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RuleCheckerTest {
  private static RuleChecker checker(String members, MethodRules rules) {
    String file =
        "import java.util.*; import static java.util.Collections.*; import breadcrumbs.grid.*; class A { "
            + members
            + " }";
    return new RuleChecker(
        JavaFileProgram.of(Map.of("A.java", file), List.of("f"), Map.of()),
        "f",
        "void f(int[] a)",
        rules);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Arrays.sort      | true  | void f(int[] a) { java.util.Arrays.sort(a); }
      Arrays.sort      | true  | void f(int[] a) { g(a); } void g(int[] a) { List.of(a).forEach(Arrays::sort); }
      Arrays.sort      | false | void f(int[] a) { sort(a); /* Arrays.sort */ } void sort(int[] a) { Arrays.fill(a, 0); }
      Arrays.sort      | false | void f(int[] a) {} void test(int[] a) { Arrays.sort(a); }
      Arrays.sort      | false | void f(int[] a) {} void f(String[] a) { Arrays.sort(a); }
      Arrays.sort      | true  | void f(int[] a) { f(a, 0); } void f(int[] a, int n) { Arrays.sort(a); }
      Collections.sort | true  | void f(List<String> a) { sort(a); }
      List.sort        | true  | void f(ArrayList<String> a) { a.sort(null); }
      sort             | true  | void f(ArrayList<String> a) { a.sort(null); }
      sort()           | true  | void f(int[] a) { Arrays.sort(a); }
      sort()           | true  | void f(int[] a) { sort(a); } void sort(int[] a) {}
      f()              | false | int f(int n) { return n == 0 ? 0 : f(n - 1); }
      StringBuilder    | true  | Object f() { return new StringBuilder(); }
      LinkedList       | true  | Object f() { return new Pile(); } static class Pile extends LinkedList<String> {}
      StringBuilder    | false | Object f() { return new Pile(); } static class Pile { private void dump() { new StringBuilder(); } }
      StringBuilder    | true  | Object f() { return new Pile(); } static class Pile { public String toString() { return dump(); } private String dump() { return "" + new StringBuilder(); } }
      for              | true  | void f(int[] a) { g(a); } void g(int[] a) { for (int n : a) {} }
      while            | true  | void f(int[] a) { do {} while (a == null); }
      while            | false | void f(int[] a) { for (int n : a) {} } void unused() { while (true) {} }
      for              | false | void f(int[] a) { new Given(); } static class Given { void show() { for (;;) {} } }
      for              | false | void f(int[] a) { List.of(a).forEach(null); /* for */ }
      for              | true  | void f(Job j) { j.run(); Job k = new Loop(); } interface Job { void run(); } static class Loop implements Job { public void run() { for (;;) {} } }
      Forest           | true  | int f() { return Forest.digitSum(1); }
      Forest           | false | Object f(Point p) { return Forest.neighbors(p); }
      Forest           | true  | static int[] t = {0}; static { t[0] = Forest.digitSum(1); } int f() { return t[0]; }
      Forest           | true  | static int[] t = {0}; static { t[0] += Forest.digitSum(1); } int f() { return t[0]; }
      Forest           | false | static int[] t = {0}; static { assert t[0] == Forest.digitSum(0); } int f() { return t[0]; }
      """)
  void aBarGoesByWhatIsCalled(String name, boolean isBreached, String members) {
    MethodRules rules =
        MethodRules.NONE.without(List.of(name)).allowing(List.of("Forest.neighbors"));
    assertThat(checker(members, rules).barredUse().isPresent()).isEqualTo(isBreached);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      true  | int f(int n) { return n == 0 ? 0 : f(n - 1); }
      true  | int f(int n) { return g(n); } int g(int n) { return h(n); } int h(int n) { return n == 0 ? 0 : g(n - 1); }
      false | int f(int n) { return f(n, 0); } int f(int n, int m) { while (n > 0) n--; return m; }
      true  | void f(int[] a) { new Link(null).size(); } interface Chain { int size(); } record Link(Chain rest) implements Chain { public int size() { return 1 + rest.size(); } }
      false | void f(int[] a) {} int f(int n) { return n == 0 ? 0 : f(n - 1); }
      false | int f(int n) { return n; } int unused(int n) { return unused(n); }
      """)
  void recursionIsACycleThatTheAnswerReaches(boolean isRecursive, String members) {
    assertThat(checker(members, MethodRules.NONE.recursive()).lacksRecursion())
        .isEqualTo(!isRecursive);
  }
}
