package breadcrumbs.run.jshell;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.exercise.Input;
import breadcrumbs.run.CompiledProgram;
import breadcrumbs.run.LocalRunner;
import breadcrumbs.run.Runner;
import breadcrumbs.run.limits.Callee;
import breadcrumbs.source.CompileError;
import breadcrumbs.source.Program;
import breadcrumbs.tutor.compile.CompileErrors;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CellOrderTest {
  private final Runner runner = new LocalRunner(getClass().getClassLoader(), 60);

  /** In each, f(3) is 6. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        """
        int f(int n) { return f(n, 0); } // the way in
        int f(int n, int sum) { return n == 0 ? sum : f(less(n), sum + n); }
        int less(int n) { return minus(n, 1); }
        int minus(int a, int b) { return a - b; }""",
        """
        int f(int n) { return f(List.of(n, n)); }
        int f(List<Integer> two) { return two.get(0) + two.get(1); }""",
        """
        int f(int n) { try { return new Box().open(); } catch (Empty e) { return 2 * n; } }
        class Box { int open() throws Empty { throw new Empty(); } }
        class Empty extends Exception {}""",
        """
        int f(int n) { return new Hen().egg == null ? 2 * n : 0; }
        class Hen { Egg egg; }
        class Egg { Hen hen; }""",
        """
        int f(int n) { return new Bug().hops(() -> Bug.Cell.FREE) ? 2 * n : 0; }
        class Bug { enum Cell { WALL, FREE } boolean hops(View v) { return v.ahead() == Cell.FREE; } }
        interface View { Bug.Cell ahead(); }""",
        """
        int f(int n) { return new Pile<Integer>(2 * n).iterator().next(); }
        class Pile<T> implements Iterable<T> { static class Link<T> { T item; } Link<T> top = new Link<>(); Pile(T item) { top.item = item; } public Iterator<T> iterator() { return new Walk<>(top); } }
        class Walk<T> implements Iterator<T> { Pile.Link<T> at; Walk(Pile.Link<T> top) { at = top; } public boolean hasNext() { return true; } public T next() { return at.item; } }"""
      })
  void declarationsMayStandInAnyOrder(String cell) {
    List<String> lines = new ArrayList<>(cell.lines().toList());
    Random random = new Random(1);
    for (int round = 0; round < 8; round++, Collections.shuffle(lines, random)) {
      String text = String.join("\n", lines) + "\n// the end";
      try (CellRunner cells = new CellRunner(runner)) {
        assertThat(cells.run("cell 1", text, snippet -> true)).as(text).isEmpty();
        CompiledProgram build = cells.replay(List.of("f"));
        Callee.Call call = new Callee.Call(Input.of(3), 10_000);
        assertThat(build.restoredIn(runner, "f").call(List.of(call)).get(0).value())
            .as(text)
            .isEqualTo(6);
        assertThat(build.program().fragments()).allMatch(it -> it.syntax().isSound());
        assertThat(build.program().definitionsOf("f"))
            .allMatch(
                it ->
                    lines
                        .get(it.lineAt(it.text().indexOf("int f(")).number() - 1)
                        .startsWith("int f("));
      }
    }
  }

  @Test
  void anErrorIsAtTheLineWhereItWasTyped() {
    try (CellRunner cells = new CellRunner(runner)) {
      cells.run(
          "cell 1",
          """
          int f(int n) { return f(n, 0); }
          int f(int n, int m) { return g(n); }
          int other() { return 1; }
          int g(int n) { return "n"; }""",
          snippet -> true);
      Program program = cells.replay(List.of()).program();
      assertThat(program.uncompiled()).containsKeys("f", "g").doesNotContainKey("other");
      assertThat(program.uncompiled().get("f").get(0).line().number()).isEqualTo(4);
    }
  }

  @Test
  void overloadsWhoseHelperIsInALaterCellAreToldToMoveItUp() {
    try (CellRunner cells = new CellRunner(runner)) {
      cells.run(
          "cell 1",
          """
          int f(int n) { return f(n, 0); }
          int f(int n, int sum) { return n == 0 ? sum : f(less(n), sum + n); }""",
          snippet -> true);
      var failure = cells.run("cell 2", "int less(int n) { return n - 1; }", snippet -> true);
      CompileError error = failure.orElseThrow().errors().get(0);
      assertThat(CompileErrors.explain(error, cells.replay(List.of()).program()).reason())
          .contains("after overloaded methods", "Move it above them");
    }
  }

  @Test
  void nothingMovesPastAStatementOrItsOwnReplacement() {
    Stream.of(
            "int f(A a) { return 1; }\nint n = 1;\nclass A {}",
            "int f() { return g(); }\nint f() { return 2; }\nint g() { return 1; }")
        .forEach(cell -> assertThat(new CellOrder(cell).text()).isEqualTo(cell));
  }
}
