package breadcrumbs.submission;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.apache.commons.io.input.BoundedInputStream;

/** A zip among the files that were handed in. */
final class InnerZip {
  private static final int MAX_INNER_ENTRIES = 1000;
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

  /** From a copy on disk, as only a zip's own index says where an uncompressed entry ends. */
  private static List<Upload> entries(Upload archive) throws IOException {
    Path copy = Files.createTempFile("breadcrumbs-", ".zip");
    try (InputStream in = open(archive);
        OutputStream out = Files.newOutputStream(copy)) {
      requireRoom(in.transferTo(out) < MAX_BYTES);
      try (ZipFile zip = Inbox.openZip(copy)) {
        return entries(zip);
      }
    } catch (IllegalArgumentException | ZipException | EOFException e) {
      throw new IOException("it is a zip that is cut short, empty or locked" + HAND_IN_THE_FILE, e);
    } finally {
      Files.delete(copy);
    }
  }

  private static List<Upload> entries(ZipFile zip) throws IOException {
    if (zip.size() == 0) {
      throw new ZipException("no entries");
    }
    requireRoom(zip.size() <= MAX_INNER_ENTRIES);
    List<Upload> files = new ArrayList<>();
    int room = 3 * Upload.MAX_BYTES;
    for (ZipEntry entry : Collections.list(zip.entries())) {
      String path = Inbox.tidy(entry.getName());
      // A project has our own jar in it.
      byte[] bytes = zip.getInputStream(entry).readNBytes(path.endsWith(".jar") ? 0 : room + 1);
      room -= bytes.length;
      requireRoom(room >= 0);
      if (!Upload.isLitter(path)) {
        files.add(new Upload(path, () -> new ByteArrayInputStream(bytes)));
      }
    }
    return files;
  }

  private static void requireRoom(boolean fits) throws IOException {
    if (!fits) {
      throw new IOException(
          "it is over 300 MB, or unpacks to over 60 MB or 1,000 entries" + HAND_IN_THE_FILE);
    }
  }
}
