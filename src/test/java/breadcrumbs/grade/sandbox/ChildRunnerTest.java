package breadcrumbs.grade.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Outcome;
import breadcrumbs.run.jshell.CellRunner;
import breadcrumbs.run.limits.Callee;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Students who follow one another, and what each can notice of the one before. */
class ChildRunnerTest {
  private final Sandbox sandbox = new Sandbox(Bubblewrap.tryOut(), Map.of(), false);

  ChildRunnerTest() throws IOException {}

  @AfterEach
  void close() {
    sandbox.close();
  }

  /** Runs the cells, and then calls f. */
  private Outcome student(String... cells) throws IOException {
    try (ChildRunner runner = new ChildRunner(sandbox, false, 1);
        CellRunner shell = new CellRunner(runner)) {
      for (String cell : cells) {
        assertThat(shell.run("cell", cell, snippet -> true)).isEmpty();
      }
      return shell
          .replay(List.of("f"))
          .callee("f", runner)
          .call(List.of(new Callee.Call(Input.of(), 1_000_000_000)))
          .get(0);
    }
  }

  private Process spare() {
    Process spare = sandbox.takeSpare();
    sandbox.keepSpare(spare);
    return spare;
  }

  @Test
  void selfContainedStudentsShareAChildAndNothingElse() throws IOException {
    student("int n = 5;", "void f() { n++; System.out.print((char) 0xD83D); }");
    Process first = spare();
    Outcome second = student("int n;", "int f() { System.out.print(\"hi\"); return n; }");
    assertThat(spare()).isSameAs(first);
    assertThat(second.value()).isEqualTo(0);
    assertThat(second.printed()).isEqualTo("hi");
  }

  @Test
  void otherCodeMovesToANewChildWithItsVariablesAndLeavesNothing() throws IOException {
    student("void f() {}");
    Process shared = spare();
    Outcome meddler =
        student("int n = 5;", "n++;", "int f() { System.setProperty(\"left\", \"1\"); return n; }");
    assertThat(meddler.value()).isEqualTo(6);
    assertThat(shared.isAlive()).isFalse();
    assertThat(sandbox.takeSpare()).isNull();
    assertThat(student("String f() { return System.getProperty(\"left\", \"no\"); }").value())
        .isEqualTo("no");
  }

  @Test
  void aLostClassIsBelievedOnlyFromANewChild() throws IOException {
    student("void f() {}");
    Process shared = spare();
    assertThat(student("void f() { throw new NoClassDefFoundError(); }").lostAClass()).isTrue();
    assertThat(spare()).isNotSameAs(shared);
  }
}
