package breadcrumbs.cli;

import breadcrumbs.grade.sandbox.TempFolder;
import breadcrumbs.master.DataFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;

/** The zip from which Gradescope builds an autograder. It holds the master. */
final class AutograderZip {
  private AutograderZip() {}

  static byte[] of(Path master, long seed) throws IOException {
    try (TempFolder scratch = new TempFolder()) {
      Path zip = scratch.folder().resolve("autograder.zip");
      write(zip, master, seed);
      return Files.readAllBytes(zip);
    }
  }

  private static void write(Path zip, Path master, long seed) throws IOException {
    try (FileSystem files =
        FileSystems.newFileSystem(zip, Map.of("create", true, "enablePosixFileAttributes", true))) {
      for (String name : List.of("setup.sh", "run_autograder")) {
        String script = new String(CourseFiles.resource(name), StandardCharsets.UTF_8);
        Files.setPosixFilePermissions(
            Files.writeString(files.getPath(name), script.replace("seed=1", "seed=" + seed)),
            PosixFilePermissions.fromString("rwxr-xr-x"));
      }
      Files.copy(master, files.getPath("master.ipynb"));
      Files.copy(CourseFiles.ownJar(), files.getPath("breadcrumbs.jar"));
      for (var data : DataFiles.of(master).files().entrySet()) {
        Path copy = files.getPath("/" + data.getKey());
        Files.createDirectories(copy.getParent());
        Files.write(copy, data.getValue(), StandardOpenOption.CREATE_NEW);
      }
    }
  }
}
