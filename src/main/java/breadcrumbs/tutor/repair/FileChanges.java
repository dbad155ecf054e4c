package breadcrumbs.tutor.repair;

import breadcrumbs.run.limits.StepLimit;
import breadcrumbs.run.limits.WrittenFiles;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;

/**
 * What a copy of the learner's code does to their files. It is undone after each call. As a killed
 * kernel undoes nothing, an edit may also do only what the unedited code did.
 */
public final class FileChanges {
  private static final int LARGEST_FILE = 1 << 20;

  /** A temporary file has another such number in its name each time. */
  private static final String BY_CHANCE = "\\d{9,}";

  private static final Set<String> UNEDITED = new HashSet<>();
  private static final Deque<Before> TO_UNDO = new ArrayDeque<>();

  /** With null for a file that was not there. */
  @SuppressWarnings("ArrayRecordComponent") // Nothing compares it.
  private record Before(File file, byte[] content) {}

  private FileChanges() {}

  /** Ends an edited call that is about to make some other change. */
  public static void allow(String whichAndHow) {
    String change = whichAndHow.replaceAll(BY_CHANCE, "");
    if (!Switches.isEdited()) {
      UNEDITED.add(change);
    } else if (!UNEDITED.contains(change)) {
      throw new StepLimit.Pulled(StepLimit.Reason.STOP);
    }
  }

  /** Notes a name, File or Path as it is before a change. */
  public static void keep(Object name) throws IOException {
    File file = new File(String.valueOf(name));
    if (file.length() > LARGEST_FILE) {
      throw new StepLimit.Pulled(StepLimit.Reason.STOP);
    }
    if ((file.isFile() || !file.exists())
        && !WrittenFiles.has(file)
        && !(file.length() == 0 && file.getName().matches(".*" + BY_CHANCE + ".*"))
        && TO_UNDO.stream().noneMatch(it -> it.file().equals(file))) {
      TO_UNDO.push(new Before(file, file.exists() ? contentOf(file) : null));
    }
  }

  /** A call has ended. */
  public static void undo() throws IOException {
    while (!TO_UNDO.isEmpty()) {
      Before before = TO_UNDO.pop();
      if (before.content() == null) {
        before.file().delete();
      } else if (needsWriting(before)) {
        // Unlike a channel, this stream also writes after Stop has interrupted the thread.
        try (var out = new FileOutputStream(before.file())) {
          out.write(before.content());
        }
      }
    }
  }

  /** Not if it was only read, or if JUnit has deleted its whole temporary folder. */
  private static boolean needsWriting(Before before) throws IOException {
    return before.file().exists()
        ? !Arrays.equals(before.content(), contentOf(before.file()))
        : before.file().getAbsoluteFile().getParentFile().exists();
  }

  private static byte[] contentOf(File file) throws IOException {
    try (var in = new FileInputStream(file)) {
      return in.readNBytes(LARGEST_FILE + 1);
    }
  }

  /** Other code is about to be tried, and the learner may have written to any file since. */
  static void forget() {
    UNEDITED.clear();
    TO_UNDO.clear();
  }
}
