package breadcrumbs.submission;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;
import org.apache.commons.io.input.BoundedInputStream;

/** A zip among the files that were handed in. */
final class InnerZip {
  private static final int MAX_INNER_ENTRIES = 1000;
  private static final long MAX_JARS = 200L << 20;

  /** Room for all that a zip may unpack to, stored as it is, and for its headers. */
  private static final long MAX_BYTES = 300L << 20;

  private static final String HAND_IN_THE_FILE =
      ". The notebook or Java file itself must be handed in";

  private InnerZip() {}

  /**
   * Marking and the digest both read through this, so nothing is marked that the digest missed. It
   * has an end because a zip within a zip can unpack to almost any size.
   */
  static InputStream open(Upload archive) throws IOException {
    return BoundedInputStream.builder()
        .setInputStream(archive.opener().open())
        .setMaxCount(MAX_BYTES)
        .get();
  }

  static List<Upload> entriesIfReadable(Upload archive) {
    try {
      return entries(archive);
    } catch (IOException unreadable) {
      // Its row of the results will give the reason.
      return List.of();
    }
  }

  /** The files in a zip that one student handed in. */
  static List<Upload> files(Upload archive) throws IOException {
    List<Upload> files = entries(archive);
    if (HandIn.group(files).stream().filter(HandIn::isFromAPlatform).count() > 1) {
      throw new IOException("it holds several students' work. That zip must be marked by itself");
    }
    if (files.stream().anyMatch(Upload::isZip)
        && files.stream().noneMatch(file -> file.isNotebook() || file.isJava())) {
      throw new IOException("it holds another zip, which is not opened" + HAND_IN_THE_FILE);
    }
    return files.stream().map(file -> file.renamed(archive.path() + "/" + file.path())).toList();
  }

  private static List<Upload> entries(Upload archive) throws IOException {
    List<Upload> files = new ArrayList<>();
    long room = 3L * Upload.MAX_BYTES;
    long roomForJars = MAX_JARS;
    try (var in = new ZipInputStream(new BufferedInputStream(open(archive)), Inbox.OLD_ZIP_NAMES)) {
      int entries = 0;
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        // A project has our own jar in it.
        roomForJars -= entry.getName().endsWith(".jar") ? in.skip(roomForJars + 1) : 0;
        byte[] bytes = in.readNBytes((int) room + 1);
        room -= bytes.length;
        if (room < 0 || roomForJars < 0 || ++entries > MAX_INNER_ENTRIES) {
          throw new IOException(
              "it unpacks to over 60 MB, 200 MB of jars or 1,000 entries" + HAND_IN_THE_FILE);
        }
        String path = Inbox.tidy(entry.getName());
        if (!Upload.isLitter(path)) {
          files.add(new Upload(path, () -> new ByteArrayInputStream(bytes)));
        }
      }
      if (entries == 0) {
        throw new ZipException("no entries");
      }
    } catch (IllegalArgumentException | ZipException | EOFException e) {
      throw new IOException("it is a zip that is cut short, empty or locked" + HAND_IN_THE_FILE, e);
    }
    return files;
  }
}
