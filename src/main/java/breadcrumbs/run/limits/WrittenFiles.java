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
import java.util.Map;
import java.util.Set;

/**
 * The files that are part of one call's answer. They start as the teacher's did, whatever the
 * learner has tried out, and are put back afterwards. Unlike channels, streams work after Stop.
 */
public final class WrittenFiles implements AutoCloseable {
  private static final int MOST_BYTES = 100_000;

  /** A time that no write gives a file, so that writing the same text again shows. */
  private static final long LONG_AGO = 86_400_000L * 4000;

  private static volatile Set<String> watched = Set.of();

  /** With null for a file that was not there. */
  @SuppressWarnings("ArrayRecordComponent") // Nothing compares it.
  private record Before(String name, File file, byte[] content, long time) {}

  private final List<Before> files;

  private WrittenFiles(List<Before> files) {
    this.files = files;
  }

  /** Each file starts with its text, or is not there if that is empty. */
  static WrittenFiles watch(Map<String, String> starts) throws IOException {
    List<Before> files = new ArrayList<>();
    for (String name : starts.keySet()) {
      File file = new File(name);
      files.add(
          new Before(name, file, file.exists() ? contentOf(file) : null, file.lastModified()));
    }
    for (Before each : files) {
      String start = starts.get(each.name());
      put(each.file(), start.isEmpty() ? null : start.getBytes(StandardCharsets.UTF_8), LONG_AGO);
    }
    watched = starts.keySet();
    return new WrittenFiles(files);
  }

  /** Empty if it is not there. */
  public static String textOf(File file) throws IOException {
    return file.exists() ? new String(contentOf(file), StandardCharsets.UTF_8) : "";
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
        all += textOf(each.file());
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
    watched = Set.of();
    for (Before each : files) {
      put(each.file(), each.content(), each.time());
    }
  }

  private static void put(File file, byte[] content, long time) throws IOException {
    if (content == null) {
      file.delete();
    } else {
      try (var out = new FileOutputStream(file)) {
        out.write(content);
      }
      file.setLastModified(time);
    }
  }
}
