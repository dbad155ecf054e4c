package breadcrumbs.report.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import breadcrumbs.submission.Digest;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * The folder that --out names. A kill at any moment loses nothing: every file and every copy is
 * written aside and moved into place whole, and what we did not write is copied before it goes.
 */
public final class ResultsFolder implements AutoCloseable {
  public static final String GRADES = "grades.csv";
  public static final String SUMMARY = "summary.html";
  public static final String GRADEBOOK = "gradebook.csv";
  public static final String ZIP = "feedback.zip";
  public static final String FEEDBACK = "feedback";
  public static final String CODE = "code";
  public static final String BASE_CODE = "base-code";
  public static final String WRITTEN = "written.html";
  public static final String ADJUSTMENTS = "adjustments.csv";
  static final String RECORDS = "grade-records";

  /** In every page of ours. */
  public static final String SIGNATURE = "<meta name=\"generator\" content=\"Breadcrumbs\">";

  private static final List<String> PARTS =
      List.of(
          GRADES,
          SUMMARY,
          GRADEBOOK,
          ZIP,
          ADJUSTMENTS,
          WRITTEN,
          FEEDBACK,
          CODE,
          BASE_CODE,
          RECORDS);
  private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss");

  private final Path root;
  private final Path aside;
  private final FileChannel lock;

  /** "digest path" for each version of an output that may be replaced without a copy. */
  private final Set<String> expendable = new HashSet<>();

  private final List<Path> copies = new ArrayList<>();

  public ResultsFolder(Path root) throws IOException {
    this.root = Files.createDirectories(root);
    this.aside = Files.createDirectories(root.resolve(".writing"));
    this.lock =
        FileChannel.open(
            aside.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    if (lock.tryLock() == null) {
      lock.close();
      throw new IOException("Another run is writing to " + root + ". Wait for it to end.");
    }
    // What a killed run of an earlier version left.
    try (var leftovers = Files.newDirectoryStream(root, ".marking-*")) {
      leftovers.forEach(leftover -> FileUtils.deleteQuietly(leftover.toFile()));
    }
    if (Files.exists(log())) {
      expendable.addAll(Files.readAllLines(log(), ISO_8859_1));
    }
  }

  public static void requireOutside(Path folder, Path submissions) throws IOException {
    Path existing = folder.toAbsolutePath().normalize();
    while (!Files.exists(existing)) {
      existing = existing.getParent();
    }
    Path real = existing.toRealPath();
    Path source = submissions.toRealPath();
    if (real.startsWith(source)
        || (Files.exists(folder)
            && PARTS.stream().anyMatch(part -> source.startsWith(real.resolve(part))))) {
      throw new IllegalArgumentException(
          "--out would write among the submissions. Choose a folder outside them.");
    }
  }

  /** Whether a run has ended here. */
  public static boolean holdsResults(Path folder) {
    return Stream.of(GRADES, SUMMARY, FEEDBACK).map(folder::resolve).anyMatch(Files::exists);
  }

  public Path resolve(String name) {
    return root.resolve(name);
  }

  /** The copies that this run made. */
  public List<Path> copies() {
    return copies;
  }

  public boolean wasEdited(String name) throws IOException {
    return Files.exists(resolve(name))
        && !expendable.contains(version(name, Files.readAllBytes(resolve(name))));
  }

  /** Copies all the results into earlier/. After that, they may be replaced. */
  public synchronized void keepCopy() throws IOException {
    requireOpen();
    // It is out of sight until it is moved.
    Path draft = Files.createDirectory(Files.createTempDirectory(aside, "draft").resolve("folder"));
    Set<String> ours = new HashSet<>(outputs());
    ours.addAll(List.of(GRADES, SUMMARY));
    List<String> copied = new ArrayList<>();
    for (Path file : files()) {
      String name = root.relativize(file).toString().replace('\\', '/');
      Path copy = draft.resolve(root.relativize(file));
      Files.createDirectories(copy.getParent());
      Files.copy(file, copy, StandardCopyOption.COPY_ATTRIBUTES);
      // A teacher may keep notes of their own among the pages.
      if (ours.contains(name)
          || (name.matches(FEEDBACK + "/[\\w-]+\\.html")
              && Files.readString(copy, ISO_8859_1).contains(SIGNATURE))) {
        copied.add(version(name, Files.readAllBytes(copy)));
      }
    }
    String time = LocalDateTime.now(ZoneId.systemDefault()).format(TIME);
    Path copy = Files.createDirectories(resolve("earlier")).resolve(time);
    for (int number = 2; Files.exists(copy); number++) {
      copy = copy.resolveSibling(time + "-" + number);
    }
    copies.add(Files.move(draft, copy));
    remember(copied);
  }

  /** Writes an output, unless it is there already. */
  public synchronized void publish(String name, byte[] bytes) throws IOException {
    if (Files.exists(resolve(name)) && Arrays.equals(bytes, Files.readAllBytes(resolve(name)))) {
      return;
    }
    if (wasEdited(name)) {
      keepCopy();
    }
    remember(List.of(version(name, bytes)));
    write(resolve(name), bytes);
  }

  /** Takes away the outputs of earlier runs that are not among these. */
  public synchronized void withdrawAllBut(Set<String> current) throws IOException {
    for (String name : outputs()) {
      if (!current.contains(name) && Files.exists(resolve(name))) {
        if (wasEdited(name)) {
          keepCopy();
        }
        Files.delete(resolve(name));
        if (name.startsWith(CODE + "/")
            && FileUtils.isEmptyDirectory(resolve(name).getParent().toFile())) {
          Files.delete(resolve(name).getParent());
        }
      }
    }
  }

  public synchronized void write(Path file, byte[] bytes) throws IOException {
    requireOpen();
    Files.createDirectories(file.getParent());
    Path draft = Files.write(aside.resolve("file"), bytes);
    try {
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (FileSystemException e) {
      throw new IOException(
          file + " cannot be replaced. If a program has it open, close it. Then use --update.", e);
    }
  }

  private List<Path> files() throws IOException {
    List<Path> files = new ArrayList<>();
    for (Path part : PARTS.stream().map(root::resolve).filter(Files::exists).toList()) {
      try (Stream<Path> all = Files.walk(part, FileVisitOption.FOLLOW_LINKS)) {
        all.filter(Files::isRegularFile).forEach(files::add);
      }
    }
    return files;
  }

  private List<String> outputs() {
    return expendable.stream()
        .filter(line -> line.matches("\\w+ [\\w-]+(/[\\w-]+)*\\.\\w+"))
        .map(line -> line.substring(line.indexOf(' ') + 1))
        .distinct()
        .toList();
  }

  private void remember(List<String> versions) throws IOException {
    requireOpen();
    List<String> unknown = versions.stream().filter(expendable::add).toList();
    Files.createDirectories(log().getParent());
    Files.write(log(), unknown, UTF_8, StandardOpenOption.CREATE, StandardOpenOption.APPEND);
  }

  private Path log() {
    return resolve(RECORDS).resolve("written.txt");
  }

  private static String version(String name, byte[] bytes) {
    return Digest.of(bytes) + " " + name;
  }

  private void requireOpen() throws IOException {
    if (!lock.isOpen()) {
      throw new IOException("The run was stopped.");
    }
  }

  @Override
  public synchronized void close() throws IOException {
    if (lock.isOpen()) {
      lock.close();
      FileUtils.deleteDirectory(aside.toFile());
    }
  }
}
