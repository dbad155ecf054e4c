package breadcrumbs.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Arrays;
import java.util.Map;
import java.util.function.Consumer;

/** Writes a file so that nobody sees half of it, and a program that has it open is unharmed. */
final class WholeFile {
  private WholeFile() {}

  /** Writes the files that are not there yet, and returns how many. It names any that differs. */
  static int addMissing(Path folder, Map<String, byte[]> files, Consumer<String> report)
      throws IOException {
    int written = 0;
    for (Map.Entry<String, byte[]> entry : files.entrySet()) {
      Path file = folder.resolve(entry.getKey());
      if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
        replace(file, entry.getValue());
        written++;
      } else if (!Files.isRegularFile(file)
          || !Arrays.equals(Files.readAllBytes(file), entry.getValue())) {
        report.accept(
            "Kept your " + entry.getKey() + ". For a fresh copy, rename it and run this again.");
      }
    }
    return written;
  }

  static void replace(Path file, byte[] content) throws IOException {
    Files.createDirectories(file.toAbsolutePath().getParent());
    Path part = file.resolveSibling("." + file.getFileName() + "." + ProcessHandle.current().pid());
    try {
      Files.write(part, content);
      Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(part);
    }
  }
}
