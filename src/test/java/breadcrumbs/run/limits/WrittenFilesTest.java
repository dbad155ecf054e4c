package breadcrumbs.run.limits;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WrittenFilesTest {
  @Test
  void aFileStartsAsGivenCountsOnlyIfWrittenAndIsPutBack(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("log.txt"), "mine\n");
    long time = file.toFile().lastModified();
    try (WrittenFiles files = WrittenFiles.watch(Map.of(file.toString(), "given\n"))) {
      assertThat(file).hasContent("given\n");
      assertThat(files.after("done")).isEqualTo("done");
      Files.writeString(file, "given\n");
      assertThat(files.after("done")).startsWith("done\n--- ").endsWith("log.txt ---\ngiven\n");
      Files.writeString(file, "more", APPEND);
    }
    assertThat(file).hasContent("mine\n");
    assertThat(file.toFile().lastModified()).isEqualTo(time);
  }
}
