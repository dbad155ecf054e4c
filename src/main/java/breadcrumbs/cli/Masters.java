package breadcrumbs.cli;

import breadcrumbs.course.Course;
import breadcrumbs.exercise.Assignment;
import breadcrumbs.ipynb.NotebookFile;
import breadcrumbs.master.Master;
import breadcrumbs.master.release.Release;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;

/** A master that a command was given: a teacher's own, or the stock one, which is compiled in. */
final class Masters {
  /** A teacher's older copy of the stock master lacks this line. */
  private static final String OPENING = "Check.begin(\"assignment\");";

  private Masters() {}

  static Assignment assignment(Path file, long seed) throws IOException {
    return isStock(file) ? stock() : Master.read(file, (done, total) -> {}).assignment(seed);
  }

  /** It is compiled in without its handout. */
  static Assignment stock() throws IOException {
    Assignment stock = Course.assignment();
    return new Assignment(
        stock.title(),
        stock.exercises(),
        stock.fingerprint(),
        stock.allowsLibrary(),
        stock.mismatch(),
        stock.files(),
        new String(CourseFiles.starter(), StandardCharsets.UTF_8));
  }

  static Release release(Path file, ProgressLine progress) throws IOException {
    if (isStock(file)) {
      return Release.ofStock(file, CourseFiles.starter());
    }
    Master master = Master.read(file, (done, total) -> progress.bar(30 * done / total, 100));
    return Release.of(master, (done, total) -> progress.bar(40 + 60 * done / total, 100));
  }

  /** With other code or other points it is not, as marking would ignore the change. */
  private static boolean isStock(Path file) throws IOException {
    byte[] stock = CourseFiles.packed().get("solutions/assignment.ipynb");
    return code(Master.open(file)).equals(code(NotebookFile.read(stock)));
  }

  private static List<String> code(NotebookFile notebook) {
    return notebook.codeCells().stream()
        .filter(cell -> !NotebookFile.source(cell).isBlank())
        .map(
            cell ->
                NotebookFile.source(cell).replace(OPENING, "").strip()
                    + cell.at("/metadata/nbgrader/points").asDouble())
        .toList();
  }
}
