package breadcrumbs.run.limits;

import breadcrumbs.exercise.value.Effects;
import breadcrumbs.exercise.value.Values;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/**
 * The files that are part of one call's answer. Each is put back as it was, since it may be the
 * learner's own, and the next call may add to it. Unlike channels, streams work after Stop.
 */
public final class WrittenFiles implements AutoCloseable {
  private static final int MOST_BYTES = 100_000;

  /** A time that no write gives a file, so that writing the same text again shows. */
  private static final long LONG_AGO = 86_400_000L * 4000;

  private static volatile List<String> watched = List.of();

  /** With null for a file that was not there. */
  @SuppressWarnings("ArrayRecordComponent") // Nothing compares it.
  private record Before(String name, File file, byte[] content, long time) {}

  private final List<Before> files;

  private WrittenFiles(List<Before> files) {
    this.files = files;
  }

  static WrittenFiles watch(List<String> names) throws IOException {
    List<Before> files = new ArrayList<>();
    for (String name : names) {
      File file = new File(name);
      files.add(
          new Before(name, file, file.exists() ? contentOf(file) : null, file.lastModified()));
    }
    files.forEach(it -> it.file().setLastModified(LONG_AGO));
    watched = names;
    return new WrittenFiles(files);
  }

  /** Whether the running call's answer is read from it, so that nobody else may put it back. */
  public static boolean has(File file) {
    return watched.stream().anyMatch(name -> isSame(new File(name), file));
  }

  private static boolean isSame(File one, File other) {
    return one.toURI().normalize().equals(other.toURI().normalize());
  }

  /** What was printed, and then each file that text was written to, under its heading. */
  String after(String printed) throws IOException {
    String all = printed;
    for (Before each : files) {
      String heading = Effects.headingOf(each.name());
      all = all.replace(heading, heading + " (only printed)");
      if (each.file().length() > 0 && each.file().lastModified() != LONG_AGO) {
        all += (all.isEmpty() || all.endsWith("\n") ? "" : "\n") + heading + "\n";
        all += new String(contentOf(each.file()), StandardCharsets.UTF_8);
      }
    }
    return all;
  }

  private static byte[] contentOf(File file) throws IOException {
    if (file.length() >= MOST_BYTES) {
      throw new Values.Odd("a file " + file + " of 100,000 bytes or more");
    }
    try (var in = new FileInputStream(file)) {
      return in.readAllBytes();
    }
  }

  @Override
  public void close() throws IOException {
    watched = List.of();
    for (Before each : files) {
      if (each.content() == null) {
        each.file().delete();
      } else {
        try (var out = new FileOutputStream(each.file())) {
          out.write(each.content());
        }
        each.file().setLastModified(each.time());
      }
    }
  }
}
