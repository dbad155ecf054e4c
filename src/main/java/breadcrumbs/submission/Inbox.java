package breadcrumbs.submission;

import java.io.Closeable;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/** Lists what is in a folder, a zip or a single file. No zip is ever unpacked onto the disk. */
public final class Inbox implements Closeable {
  private static final long MAX_ARCHIVE_BYTES = 1L << 30;
  private static final int MAX_ENTRIES = 20_000;
  private static final Charset OLD_ZIP_NAMES = Charset.forName("IBM437");

  private final List<Upload> uploads = new ArrayList<>();
  private final Path real;
  private final String name;
  private ZipFile zip;

  /** A folder that holds the results too is the teacher's own, and names no student. */
  public Inbox(Path source, Path results) throws IOException {
    if (!Files.exists(source)) {
      throw new IllegalArgumentException(
          source + " does not exist. Give a folder, a zip or a file.");
    }
    real = source.toRealPath();
    Upload whole = file(parent(real), real);
    if (Files.isDirectory(real)) {
      listFolder(real);
    } else if (whole.isZip()) {
      listZip(real);
    } else {
      uploads.add(whole);
    }
    if (!isOneFile()) {
      name = DownloadNames.plainName(whole.path());
    } else {
      boolean isTeachers =
          results
              .toAbsolutePath()
              .normalize()
              .startsWith(parent(source.toAbsolutePath().normalize()));
      name = isTeachers ? "" : file(parent(parent(real)), parent(real)).top();
    }
  }

  public List<Upload> uploads() {
    return uploads;
  }

  /** Of the folder or zip; for one file, of the folder that it is in. */
  String name() {
    return name;
  }

  boolean isOneFile() {
    return zip == null && !Files.isDirectory(real);
  }

  private static Path parent(Path path) {
    return Objects.requireNonNullElse(path.getParent(), path);
  }

  /** The same files as a download of the whole class would have them. */
  List<Upload> underItsName() {
    return zip != null
        ? List.of(file(real.getParent(), real))
        : name.isEmpty()
            ? uploads
            : uploads.stream().map(file -> file.renamed(name + "/" + file.path())).toList();
  }

  private void listZip(Path file) throws IOException {
    if (Files.size(file) > MAX_ARCHIVE_BYTES) {
      throw new IllegalArgumentException(file + " is over the limit of 1 GB. Mark it in parts.");
    }
    try {
      zip = openZip(file);
    } catch (ZipException e) {
      throw new IllegalArgumentException(
          file + " is not a whole zip (" + e.getMessage() + "). Download it again.", e);
    }
    if (zip.size() > MAX_ENTRIES) {
      zip.close();
      throw tooMany();
    }
    zip.stream()
        .map(entry -> new Upload(tidy(entry.getName()), () -> zip.getInputStream(entry)))
        .filter(upload -> !upload.path().isEmpty() && !Upload.isLitter(upload.path()))
        .forEach(uploads::add);
  }

  static ZipFile openZip(Path file) throws IOException {
    try {
      return new ZipFile(file.toFile());
    } catch (ZipException namesAreNotUtf8) {
      return new ZipFile(file.toFile(), OLD_ZIP_NAMES);
    }
  }

  private void listFolder(Path root) throws IOException {
    Files.walkFileTree(
        root,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return folder.equals(root) || add(file(root, folder))
                ? FileVisitResult.CONTINUE
                : FileVisitResult.SKIP_SUBTREE;
          }

          @Override
          public FileVisitResult visitFile(Path path, BasicFileAttributes attributes) {
            Upload upload = file(root, path);
            add(attributes.isRegularFile() ? upload : failing(upload, "it is a link, not a file"));
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path path, IOException failure) {
            add(failing(file(root, path), "there is no permission to read it"));
            return FileVisitResult.CONTINUE;
          }
        });
  }

  private boolean add(Upload upload) {
    if (uploads.size() == MAX_ENTRIES) {
      throw tooMany();
    }
    return !Upload.isLitter(upload.path()) && uploads.add(upload);
  }

  /** Named through its URI, which keeps accents whatever the locale. */
  private static Upload file(Path root, Path path) {
    String name = root.toUri().relativize(path.toUri()).getPath();
    return new Upload(
        Normalizer.normalize(name, Normalizer.Form.NFC), () -> Files.newInputStream(path));
  }

  private static Upload failing(Upload upload, String reason) {
    return new Upload(
        upload.path(),
        () -> {
          throw new IOException(reason);
        });
  }

  static String tidy(String entryName) {
    String path = Normalizer.normalize(entryName, Normalizer.Form.NFC).replace('\\', '/');
    return path.replaceAll("(?<=^|/)\\.{0,2}/", "");
  }

  private static IllegalArgumentException tooMany() {
    return new IllegalArgumentException(
        "There are over 20,000 files and folders. Mark them in parts.");
  }

  @Override
  public void close() throws IOException {
    if (zip != null) {
      zip.close();
    }
  }
}
