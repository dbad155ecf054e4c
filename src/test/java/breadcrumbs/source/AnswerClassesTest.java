package breadcrumbs.source;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnswerClassesTest {
  private static final List<String> QUESTIONS = List.of("f", "g", "Box");
  private static final String STUB = "throw new UnsupportedOperationException(\"Not started\");";

  private static JavaFileProgram parsed(String code) {
    return new JavaFileProgram(
        Map.of("A.java", code.replace("STUB", STUB)), QUESTIONS, Set.of(), true);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      class Work { void f() {} void g() {} }            | class Old { void f() {} }
      class Work extends Base { void f() {} }           | public class Base { void f() {} }
      class Work { void f() {} }                        | class Box { void f() {} }
      class Work { void f() {} void runTheChecks() {} } | public class Tester { void f() {} }
      public class Work { void f() {} }                 | class Tester { void f() {} }
      class Work { void f() { new Node<>().f(); } }     | class Node<T> { void f() {} }
      class Work { void f() {} }                        | public class Starter { void f() { STUB } void g() {} }
      class Work { void f() {} }                        | public class Generated { void f() { throw new UnsupportedOperationException(); } }
      class Work { void f() {} }                        | class WorkTest { @Test void f() {} @Test void g() {} }
      """)
  void theAnswerIsFoundWhicheverClassComesFirst(String work, String other) {
    for (String code : List.of(work + other, other + work)) {
      assertThat(parsed(code).classesFor("f")).as(code).startsWith("Work");
      assertThat(parsed(code).program(Map.of()).definitionsOf("f")).as(code).hasSize(1);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"STUB", "int old;"})
  void aClassOfItsOwnStandsForTheOneInTheStarter(String body) {
    Program program =
        parsed(
                "class Starter { void f() {} static class Box { Box() { %s } void given() {} } } class Box { Box() {} }"
                    .formatted(body))
            .program(Map.of());
    assertThat(program.definitionsOf("Box"))
        .map(Fragment::text)
        .containsExactly("class Box { Box() {} }");
  }
}
