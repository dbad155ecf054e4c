package breadcrumbs.tutor.repair;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.source.JavaFileProgram;
import breadcrumbs.source.Program;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CodeCopyTest {
  @Test
  void anEditMayCallAForgottenHelperButNothingThatStartsACheck() {
    String file =
        """
        import breadcrumbs.notebook.*;
        class Shapes {
          static void triangle(int rows) { System.out.print("*"); }
          static void endTheLine() { System.out.println(); }
          static void runTheChecks() { Handout.checkAll("triangle"); }
          static void tryEverything() { runTheChecks(); }
          static void tryOne() { breadcrumbs.notebook.Check.task("triangle"); }
        }
        """;
    Program program =
        JavaFileProgram.of(Map.of("Shapes.java", file), List.of("triangle"), Map.of());

    assertThat(new CodeCopy(program, "triangle", List.of()).text())
        .contains("triangle", "endTheLine")
        .doesNotContain("runTheChecks", "tryEverything", "tryOne");
  }
}
