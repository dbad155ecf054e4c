package breadcrumbs.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WholeFileTest {
  @Test
  void aFailureLeavesNoHiddenCopy(@TempDir Path folder) throws IOException {
    Path inTheWay = Files.createDirectory(folder.resolve("given-autograder.zip"));
    assertThatIOException().isThrownBy(() -> WholeFile.replace(inTheWay, new byte[1]));
    assertThat(folder.toFile().list()).containsExactly("given-autograder.zip");
  }
}
