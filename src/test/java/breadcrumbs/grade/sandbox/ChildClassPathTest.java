package breadcrumbs.grade.sandbox;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChildClassPathTest {
  @Test
  void itHoldsJunitAndNothingThatKnowsAnAnswer(@TempDir Path folder) throws IOException {
    ChildClassPath.write(folder.resolve("child.jar"), true);
    try (JarFile jar = new JarFile(folder.resolve("child.jar").toFile())) {
      assertThat(jar.stream().map(JarEntry::getName))
          .contains("org/junit/jupiter/api/Assertions.class")
          .filteredOn(name -> name.startsWith("breadcrumbs/"))
          .allMatch(
              name ->
                  name.matches(
                      "breadcrumbs/(exercise/|run/|grade/sandbox/|grid/Point|source/Uncompiled|tutor/repair/(Switches|FileChanges)).*"));
    }
  }
}
