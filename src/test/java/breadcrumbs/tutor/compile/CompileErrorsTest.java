package breadcrumbs.tutor.compile;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.run.LocalRunner;
import breadcrumbs.run.jshell.CellRunner;
import breadcrumbs.source.BrokenMembers;
import breadcrumbs.source.CompileError;
import breadcrumbs.source.Javac;
import breadcrumbs.source.Line;
import breadcrumbs.source.Program;
import breadcrumbs.source.Syntax;
import breadcrumbs.source.Token;
import breadcrumbs.tutor.feedback.Blame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CompileErrorsTest {
  private static final String SOUND =
      """
      // Counts { and ( too.
      int count(int[] values,
                String word) {
          int total = 0;
          for (int value : values) {
              if (value > 0
                      && !word.equals("}")) {
                  total += Math.abs(value);
              } else {
                  total--;
              }
              while (total > '(') {
                  total /= 2;
              }
          }
          return total;
      }
      """;

  private static final String HELPERS =
      """
      import breadcrumbs.grid.*;
      int digitSum(int n) { return 0; }
      boolean reachable(Point p, int age) { return true; }
      Set<Point> neighbors(Point p) { return Set.of(); }
      """;

  private static CellRunner cells;

  @BeforeAll
  static void start() {
    cells = new CellRunner(new LocalRunner(CompileErrorsTest.class.getClassLoader(), 10));
    cells.run("cell 1", HELPERS, snippet -> true);
  }

  @AfterAll
  static void stop() {
    cells.close();
  }

  static Stream<Arguments> cases() throws IOException {
    String text = Files.readString(Path.of("src/test/resources/compile-errors.txt"));
    return Arrays.stream(text.replaceAll("(?m)^=== .*\n", "").split("(?m)^== "))
        .skip(1)
        .map(cell -> cell.replaceFirst(" ", "\n").split("\n", 3))
        .map(parts -> Arguments.of(parts[0], parts[1], parts[2]));
  }

  @ParameterizedTest
  @MethodSource("cases")
  void aCellIsExplainedAtItsLine(int line, String words, String cell) {
    Optional<CellRunner.Failure> failure = cells.run("cell 2", cell, snippet -> true);
    Program program = cells.replay(List.of()).program();
    // JShell accepts a method that has an unknown name in it.
    CompileError error =
        failure
            .map(it -> it.errors().stream())
            .orElseGet(() -> program.unresolved().values().stream().flatMap(List::stream))
            .filter(each -> each.source().strip().equals(cell.strip()))
            .findFirst()
            .orElseThrow();
    Blame blame = CompileErrors.explain(error, program);
    assertThat(blame.number() + " " + blame.reason())
        .as(cell)
        .startsWith(line + " ")
        .contains(words);
    assertThat(blame.reason()).as(cell).doesNotContain("«", "JShell");
  }

  @Test
  void aFileGetsTheSameWordsAsACell() {
    String file = "class A {\n  int most(int n) {\n    return Math.max(n % 10);\n  }\n}";
    Javac.Complaint complaint = Javac.compile(Map.of("A", file)).complaints().get(0);
    assertThat(
            CompileErrors.explain(
                    new CompileError("A.java", file, complaint.position(), complaint.message()))
                .text())
        .contains("line 3 of A.java", "No version of Math.max takes (int).");
  }

  @Test
  void eachBrokenMemberOfAFileGetsItsOwnReason() {
    String file =
        """
        class A {
          int one(int n) {
            return n
          }

          int two(int n) {
            if (n > 0) {
            return n;
          }
        }
        """;
    Map<String, List<CompileError>> errors = new HashMap<>();
    BrokenMembers.takenOutOf("A.java", file, errors);
    assertThat(CompileErrors.explain(errors.get("A.one").get(0)).text())
        .contains("line 3 of", "semicolon");
    assertThat(CompileErrors.explain(errors.get("A.two").get(0)).text())
        .contains("line 7 of", "never closed");
  }

  @Test
  void anyOneMissingSignIsBlamedOnItsLineOrItsBlock() {
    List<Token> tokens = Token.of(SOUND);
    for (Token token : tokens) {
      if (token.is("{", "}", ";", "[", "]")) {
        String broken = new StringBuilder(SOUND).deleteCharAt(token.start()).toString();
        int expected = token.is("}") ? partnerOf(token, tokens).line() : token.line();
        assertThat(CompileErrors.explain(errorsIn(broken).get(0)).number())
            .as(broken)
            .isEqualTo(expected);
      }
    }
  }

  @Test
  void anyDamageGetsALineOfTheCodeAndAReason() {
    Random random = new Random(23);
    String signs = "{}()[];\"'/*\\\n\t ,.=<";
    for (int round = 0; round < 500; round++) {
      StringBuilder code = new StringBuilder(SOUND);
      int at = random.nextInt(code.length());
      code.delete(at, at + random.nextInt(round % 2 == 0 ? 3 : 300));
      code.insert(random.nextInt(code.length() + 1), signs.charAt(random.nextInt(signs.length())));
      for (CompileError error : errorsIn(code.toString())) {
        Blame blame = CompileErrors.explain(error);
        Line line = blame.line();
        assertThat(code.toString().split("\n", -1)[line.number() - 1]).isEqualTo(line.text());
        assertThat(blame.reason()).isNotBlank();
      }
    }
  }

  private static List<CompileError> errorsIn(String code) {
    return Syntax.ofMembers(code).errors("", code, 0);
  }

  private static Token partnerOf(Token close, List<Token> tokens) {
    int end = tokens.indexOf(close) + 1;
    int start = end - 1;
    while (Token.surplus(tokens.subList(start, end), "{", "}") != 0) {
      start--;
    }
    return tokens.get(start);
  }
}
