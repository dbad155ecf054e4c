package breadcrumbs.master;

import static breadcrumbs.master.Samples.solution;
import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.grade.Marksheet;
import breadcrumbs.grade.UntidyNotebooks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Questions about classes as courses set them, with answers written for testing. */
class EverydayClassesIT {
  @TempDir Path folder;

  private SetAssignment set(String... cells) throws IOException {
    return SetAssignment.of(Samples.write(folder.resolve("work.ipynb"), cells));
  }

  private static String asking(String name, String assertion) {
    return """
        import org.junit.jupiter.api.*;
        class %1$sTest { @Test void holds() { Assertions.assertTrue(%3$s); } }
        Question.about("%2$s").testedBy("%1$sTest").check();"""
        .formatted(name.replace(".", ""), name, assertion);
  }

  private static void assertMarks(SetAssignment set, Map<String, String> cells, String marks)
      throws Exception {
    Marksheet sheet = set.mark("work.ipynb", set.answered(cells));
    assertThat(UntidyNotebooks.marks(sheet)).as(UntidyNotebooks.feedback(sheet)).isEqualTo(marks);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Shape  | interface Shape {[double area();]} | ((Shape) () -> 2).area() == 2
          Coin   | enum Coin { DIME(10);[final int cents; Coin(int c) { cents = c; }]} | Coin.DIME.cents == 10
          Sign   | enum Sign {[MINUS { int of(int n) { return -n; } }; abstract int of(int n);]} | Sign.MINUS.of(1) < 0
          Dog    | class Pet {[int age; Pet(int a) { age = a; }]} class Dog extends Pet {[Dog(int a) { super(a); }]} | new Dog(3).age == 3
          """)
  void aTypeOfAnyKindCanBeAskedFor(String name, String code, String assertion) throws Exception {
    String master = code.replace("[", "\n// BEGIN SOLUTION\n").replace("]", "\n// END SOLUTION\n");
    try (SetAssignment set = set(master, asking(name, assertion))) {
      assertMarks(set, Map.of(), "0");
      assertMarks(set, Map.of(name, code.replaceAll("[\\[\\]]", " ")), "1");
    }
  }

  @Test
  void javasOwnClassIsNotTestedInPlaceOfOneThatDoesNotCompile() throws Exception {
    try (SetAssignment set =
        set(
            solution("class Stack { boolean isEmpty() { return true; } }"),
            asking("Stack", "new Stack().isEmpty()"))) {
      assertMarks(set, Map.of("Stack", "class Stack implements Runnable {}"), "0");
    }
  }

  @Test
  void tryingOutAnEarlierClassCostsNothing() throws Exception {
    String ticket =
        "class Ticket { static int made; int number = ++made; void tear() { int n = 1 / 0; } }";
    String desk = "class Desk { int sell() { return new Ticket().number; } }";
    try (SetAssignment set =
        set(
            solution(ticket),
            asking("Ticket", "new Ticket().number == 1"),
            solution(desk),
            asking("Desk", "new Desk().sell() == 1"))) {
      assertMarks(
          set,
          Map.of("Ticket", ticket + "\nTicket mine = new Ticket();\nmine.tear();", "Desk", desk),
          "1 1");
    }
  }

  @Test
  void aStandInCallsTheStudentsCopyOfAGivenMethod() throws Exception {
    String pay =
        """
        abstract class Pay {
          abstract int month();
          int year() {
        %s
          }
          int decade() {
        %s
          }
        }""";
    String object = "new Pay() { int month() { return 1; } }";
    try (SetAssignment set =
        set(
            pay.formatted(solution("return 12 * month();"), solution("return 10 * year();")),
            asking("Pay.year", object + ".year() == 12"),
            asking("Pay.decade", object + ".decade() == 120"))) {
      assertMarks(
          set, Map.of("Pay-year", pay.formatted("return 0;", "return 10 * year();")), "0 1");
    }
  }

  @Test
  void aSlipInOneAnonymousClassCostsOnlyItsMethod() throws Exception {
    String job = "Runnable %s() { return new Runnable() { public void run() { %s } }; }";
    String jobs =
        "class Jobs { " + job.formatted("first", "") + job.formatted("second", "%s") + "}";
    try (SetAssignment set =
        set(solution(jobs.formatted("")), asking("Jobs", "new Jobs().first() != null"))) {
      assertThat(UntidyNotebooks.marks(set.mark("Jobs.java", jobs.formatted("oops();"))))
          .isEqualTo("1");
    }
  }
}
