package breadcrumbs.master;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.master.release.Release;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Markers round a part of a method. */
class GapsTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "GAP",
        "if (n > 2) {GAP} else {GAP}",
        "do {GAP} while (all < 0);",
        "try {GAP} catch (Error e) {GAP}"
      })
  void aGapMayGiveAVariableItsFirstValue(String code, @TempDir Path folder) throws IOException {
    String gaps = code.replace("GAP", "\n" + Samples.solution("all = 2 * n;") + "\n");
    Path file =
        Samples.write(
            folder.resolve("words.ipynb"),
            "int twice(int n) {\nint all;" + gaps + "\nreturn all;\n}",
            "Question.about(\"twice\").example(1).example(5).check();");
    Release release = Release.of(Master.read(file, (done, total) -> {}), (done, total) -> {});
    assertThat(new String(release.files().get("Words.java"), UTF_8))
        .contains("return all;")
        .doesNotContain("2 * n");
  }
}
