package breadcrumbs.master;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.support.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The files that go out with a handout. */
class DataFilesIT {
  @TempDir Path folder;

  private String release(String shown, String hidden) throws Exception {
    Samples.write(
        folder.resolve("sizes.ipynb"),
        "String shown = \"" + shown + "\";",
        "long size(String name) {\n" + Samples.solution("return new File(name).length();") + "\n}",
        "Question.about(\"size\").example(\"none\").hiddenExample(\"" + hidden + "\").check();");
    return Shell.run(folder, Shell.LAUNCHER, "release", "sizes.ipynb", "--out", "given")
        .succeeded();
  }

  @Test
  void aShownFileMayBeAHiddenInputAndOneThatIsHiddenLaterIsPointedOut() throws Exception {
    Files.writeString(folder.resolve("first.txt"), "one");
    Files.writeString(folder.resolve("second.txt"), "three");
    assertThat(release("first.txt", "first.txt")).doesNotContain("earlier release");
    assertThat(folder.resolve("given/first.txt")).hasContent("one");
    assertThat(release("second.txt", "first.txt"))
        .contains("first.txt is left from an earlier release");
  }
}
