package breadcrumbs.master;

import static breadcrumbs.master.Samples.solution;
import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.grade.Marker;
import breadcrumbs.grade.Marksheet;
import breadcrumbs.grade.UntidyNotebooks;
import breadcrumbs.grade.sandbox.Bubblewrap;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Programs that print numbers, on a master and answers that were written for testing. */
class PrintingIT {
  @TempDir static Path folder;
  private static Marker marker;

  @BeforeAll
  static void start() throws IOException {
    Path file =
        Samples.write(
            folder.resolve("bank.ipynb"),
            solution("void show(double sum) { System.out.printf(\"%.2f%n\", sum); }"),
            "Question.about(\"show\").example(1.5).example(2.0).check();",
            solution("void grow(double sum, double rate) { show(sum * (1 + rate / 100)); }"),
            "Question.about(\"grow\").example(100.0, 2.0).example(865.0, 1.3).check();",
            solution(
                "void main(String[] a) { System.out.println(Math.sqrt(new Scanner(System.in).nextInt())); }"),
            "Question.about(\"main\").typing(\"2\").typing(\"9\").check();");
    marker =
        new Marker(Master.read(file, (done, total) -> {}).assignment(1), 1, Bubblewrap.tryOut());
  }

  @AfterAll
  static void stop() {
    marker.close();
  }

  @Test
  void aStandInThatPrintsLeavesTheUsualImportsInForce() throws Exception {
    Marksheet sheet =
        mark(
            "void show(double sum) { System.out.println(sum); }",
            "void grow(double sum, double rate) { for (double all : List.of(new BigDecimal(sum * (1 + rate / 100)).doubleValue())) show(all); }");
    assertThat(UntidyNotebooks.marks(sheet)).isEqualTo("0 1 0");
  }

  @Test
  void anAnswerMayUseAnImportOfALaterCell() throws Exception {
    Marksheet sheet =
        mark(
            "void show(double sum) { try { Files.size(Path.of(\"none\")); } catch (IOException e) { System.out.printf(\"%.2f\", sum); } }",
            "import java.nio.file.*;");
    assertThat(UntidyNotebooks.marks(sheet)).isEqualTo("1 0 0");
  }

  @Test
  void aHalfThatIsRoundedTheOtherWayIsFlagged() throws Exception {
    Marksheet sheet =
        mark(
            "void grow(double sum, double rate) { System.out.printf(\"%.2f\", sum + sum * rate / 100); }");
    assertThat(sheet.doubts()).anyMatch(it -> it.startsWith("grow is off by a last digit"));
    assertThat(
            mark("void grow(double sum, double rate) { System.out.printf(\"%.2f\", sum); }")
                .doubts())
        .noneMatch(it -> it.contains("last digit"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      0 0 1 | Math.sqrt(n)
      0 0 1 | n / Math.sqrt(n)
      0 0 0 | (float) Math.sqrt(n)
      0 0 0 | Math.sqrt(n) + 1e-8
      """)
  void anInstanceMainBesideTheStartersMayDifferInItsLastDigits(String marks, String root)
      throws Exception {
    String code =
        """
        class CheckBank { public static void main(String[] a) { Bank.runTheChecks(); } }
        public class Bank {
          void main() { int n = new java.util.Scanner(System.in).nextInt(); System.out.println(%s); }
          static void runTheChecks() {}
        }"""
            .formatted(root);
    Marksheet sheet = marker.mark(Samples.handedIn("Bank.java", code, List.of("main")));

    assertThat(UntidyNotebooks.marks(sheet)).as(UntidyNotebooks.feedback(sheet)).isEqualTo(marks);
    assertThat(sheet.doubts()).noneMatch(it -> it.contains("more than one class"));
  }

  private static Marksheet mark(String... cells) throws Exception {
    return marker.mark(Samples.handedIn(Samples.write(folder.resolve("a.ipynb"), cells), "show"));
  }
}
