package breadcrumbs.submission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is read from a submission's code without running it. */
class CodeTest {

  @Test
  void namesLayoutAndCommentsDoNotHideALikeness() throws IOException {
    String right = sample("right");
    String disguised =
        right
            .replace("seen", "x")
            .replace("work", "queue")
            .replace("int sum = 0;", "final  int\n sum=0; // mine")
            .replace("sum", "total");
    assertThat(likeness(disguised)).isNotEmpty().isEqualTo(likeness(right));
    assertThat(likeness(sample("five-steps"))).isNotEmpty().isNotEqualTo(likeness(right));
    assertThat(likeness(sample("less-than"))).isNotEqualTo(likeness(right));
  }

  @Test
  void shortFunctionsAloneMakeNoLikeness() throws IOException {
    assertThat(likeness(sample("untouched"))).isEmpty();
    assertThat(likeness(sample("right").replace("breadcrumbs(int", "other(int"))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
"""
Math.max(a, b)                  | Math.min(a, b)
new TreeSet<>(all)              | new HashSet<>(all)
twice(a)                        | thrice(a)
LOW                             | HIGH
a; if (a > 0) { a++; b++; }     | a; if (a > 0) { a++; } b++
all.stream().map(Math::abs)     | all.stream().map(Math::negateExact)
""")
  void codeThatMeansSomethingElseIsNotTheSame(String one, String other) {
    String code =
        "class A { int LOW = 1; int HIGH = 2; int twice(int n) { return 2 * n; } int thrice(int n) { return 3 * n; }"
            + " void digitSum(int a, int b, List<Integer> all) { "
            + "while (a > b) { a -= b + 1; } ".repeat(8)
            + "var it = %s; } }";
    assertThat(likeness(code.formatted(one)))
        .isNotEmpty()
        .isNotEqualTo(likeness(code.formatted(other)));
  }

  private static String likeness(String code) {
    return Likeness.of(Map.of("A.java", code), InboxTest.STOCK.questions());
  }

  private static String sample(String name) throws IOException {
    return choose("a.ipynb", Files.readString(Path.of("examples/class", name + ".ipynb")))
        .sources()
        .stream()
        .filter(cell -> InboxTest.STOCK.questions().contains(cell.gradeId()))
        .map(Source::text)
        .collect(Collectors.joining("\n", "class A {\n", "\n}"));
  }

  private static Submission choose(String name, String text) throws IOException {
    return Submission.choose(
        List.of(InboxTest.upload(name, text.getBytes(UTF_8))), InboxTest.STOCK);
  }
}
