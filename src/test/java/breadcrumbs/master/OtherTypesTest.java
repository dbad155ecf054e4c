package breadcrumbs.master;

import static breadcrumbs.master.Samples.solution;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.grade.Marker;
import breadcrumbs.grade.UntidyNotebooks;
import breadcrumbs.grade.sandbox.Bubblewrap;
import breadcrumbs.master.release.Release;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Types that a question needs and is not about, all written for testing. */
class OtherTypesTest {
  @TempDir Path folder;

  private Master master(String... cells) throws Exception {
    return Master.read(Samples.write(folder.resolve("types.ipynb"), cells), (done, total) -> {});
  }

  @Test
  void aClassThatOnlyAnothersTestsUseGetsItsOutline() throws Exception {
    Master master =
        master(
            "abstract class Staff { abstract int pay(); }",
            "class Hourly extends Staff {\n" + solution("int pay() { return 40 * 12; }") + "\n}",
            "class Salaried extends Staff {\n" + solution("int pay() { return 777; }") + "\n}",
            """
            import org.junit.jupiter.api.*;
            class PayTest { @Test void sum() { Assertions.assertEquals(1257, new Hourly().pay() + new Salaried().pay()); } }
            Question.about("Hourly").testedBy("PayTest").check();""");
    assertThat(new String(Release.of(master, (done, total) -> {}).files().get("Types.java"), UTF_8))
        .containsPattern("class Salaried[^}]*Your code goes here[^}]*int pay")
        .doesNotContain("return 777");
  }

  @Test
  void aMethodIsNotCalledMissingWhenAConstantIs() throws Exception {
    Master master =
        master(
            "enum Coin { PENNY, POUND }",
            solution("int worth(Coin c) { return c == Coin.POUND ? 100 : 1; }"),
            "Question.about(\"worth\").example(Coin.PENNY).example(Coin.POUND).check();");
    String work = "enum Coin { PENY, POUND } class Work { static int worth(Coin c) { return 1; } }";
    try (Marker marker = new Marker(master.assignment(1), 1, Bubblewrap.tryOut())) {
      assertThat(
              UntidyNotebooks.feedback(
                  marker.mark(Samples.handedIn("Work.java", work, List.of("worth")))))
          .contains("worth(Coin.PENNY)", "constants")
          .doesNotContain("not started");
    }
  }
}
