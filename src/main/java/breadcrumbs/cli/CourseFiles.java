package breadcrumbs.cli;

import breadcrumbs.grade.sandbox.TempFolder;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The course's files: in the checkout, if the launcher named one, and in the jar. */
final class CourseFiles {
  static final List<String> EXERCISES = List.of("assignment.ipynb", "find-the-bug.ipynb");

  /** Puts 9 between 08 and 10. */
  static final Comparator<String> READING_ORDER =
      Comparator.comparing(name -> name.matches("\\d\\D.*") ? "0" + name : name);

  private CourseFiles() {}

  /** The checkout's notebooks folder. */
  static Optional<Path> checkout() {
    return Optional.ofNullable(System.getProperty("breadcrumbs.home"))
        .map(home -> Path.of(home, "notebooks"));
  }

  /** A number of one or two digits, then any name. The course list in pom.xml has the same rule. */
  static boolean isLesson(String name) {
    return name.matches("\\d\\d?(?!\\d)[^/]*\\.ipynb") && !isCopy(name);
  }

  /** The name that JupyterLab's Duplicate gives. */
  static boolean isCopy(String name) {
    return name.matches(".*-Copy\\d+\\.ipynb");
  }

  static List<Path> lessonsIn(Path folder) throws IOException {
    return namesIn(folder.toRealPath()).stream()
        .filter(CourseFiles::isLesson)
        .sorted(READING_ORDER)
        .map(folder::resolve)
        .toList();
  }

  /** The names of the files in a folder and below it, but for hidden ones such as checkpoints. */
  static List<String> namesIn(Path folder) throws IOException {
    try (Stream<Path> walk = Files.walk(folder)) {
      return walk.filter(Files::isRegularFile)
          .map(file -> folder.relativize(file).toString().replace('\\', '/'))
          .filter(name -> !name.startsWith(".") && !name.contains("/."))
          .sorted()
          .toList();
    }
  }

  /** What the jar carries, by names such as solutions/assignment.ipynb. */
  static Map<String, byte[]> packed() throws IOException {
    if (Files.isDirectory(ownJar())) {
      return filesUnder(ownJar().resolve("course"));
    }
    try (FileSystem jar = FileSystems.newFileSystem(ownJar())) {
      if (!Files.exists(jar.getPath("course/solutions/assignment.ipynb"))) {
        throw new IOException(
            "This is the students' jar, which has no lessons or masters. Use the teacher's.");
      }
      return filesUnder(jar.getPath("course"));
    }
  }

  static byte[] resource(String name) throws IOException {
    try (InputStream in = CourseFiles.class.getResourceAsStream(name)) {
      return in.readAllBytes();
    }
  }

  /** The stock assignment as a Java file, for an IDE. */
  static byte[] starter() throws IOException {
    return resource("Assignment.java.txt");
  }

  static Path ownJar() throws IOException {
    try {
      return Path.of(CourseFiles.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    } catch (URISyntaxException e) {
      throw new IOException("Cannot tell where breadcrumbs.jar is. Move it to a local folder.", e);
    }
  }

  /** A student needs the jar, but not the lessons and masters in it, which have solutions. */
  static byte[] studentsJar() throws IOException {
    try (TempFolder scratch = new TempFolder()) {
      Path copy = Files.copy(ownJar(), scratch.folder().resolve("copy.jar"));
      try (FileSystem jar = FileSystems.newFileSystem(copy);
          Stream<Path> course = Files.walk(jar.getPath("course"))) {
        for (Path file : course.filter(Files::isRegularFile).toList()) {
          if (file.startsWith("course/solutions")
              || file.startsWith("course/stand-ins")
              || file.toString().endsWith(".ipynb")) {
            Files.delete(file);
          }
        }
      }
      return Files.readAllBytes(copy);
    }
  }

  private static Map<String, byte[]> filesUnder(Path root) throws IOException {
    Map<String, byte[]> files = new TreeMap<>();
    for (String name : namesIn(root)) {
      files.put(name, Files.readAllBytes(root.resolve(name)));
    }
    return files;
  }
}
