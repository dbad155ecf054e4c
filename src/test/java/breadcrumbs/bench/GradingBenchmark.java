package breadcrumbs.bench;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.grade.Scratch;
import breadcrumbs.support.Notebooks;
import breadcrumbs.support.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** Our marker and nbgrader on the same 40 right notebooks, then ours on 400. */
final class GradingBenchmark {
  private GradingBenchmark() {}

  static void run() throws Exception {
    try (Scratch scratch = new Scratch()) {
      Path course = scratch.folder();
      Files.copy(Path.of("config/nbgrader_config.py"), course.resolve("nbgrader_config.py"));
      put(
          course.resolve("source"),
          Files.readString(Path.of("notebooks/solutions/assignment.ipynb")));
      nbgrader(course, "generate_assignment");
      handIn(course, 40);
      double theirs = Measure.seconds(() -> nbgrader(course, "autograde"));
      System.out.printf("nbgrader autograde, 40: %.1f s%n", theirs);
      double forty = grade(course, 40);
      handIn(course, 400);
      double fourHundred = grade(course, 400);
      System.out.printf(
          "40: %.1f times faster than nbgrader. 400: %.1f times the time of 40.%n",
          theirs / forty, fourHundred / forty);
    }
  }

  private static double grade(Path course, int students) throws Exception {
    long start = System.nanoTime();
    Process grade =
        Shell.command(course, Shell.LAUNCHER, "grade", "submitted", "--out", "out" + students)
            .start();
    double peak = 0;
    while (!grade.waitFor(250, TimeUnit.MILLISECONDS)) {
      peak =
          Math.max(
              peak,
              Measure.megabytes(grade.toHandle())
                  + grade.descendants().mapToDouble(Measure::megabytes).sum());
    }
    double seconds = (System.nanoTime() - start) / 1e9;
    assertThat(Files.readAllLines(course.resolve("out" + students + "/grades.csv")))
        .filteredOn(row -> row.endsWith(",10,10,ok"))
        .hasSize(students);
    System.out.printf(
        "breadcrumbs grade, %d: %.1f s, at most %.0f MB with its children%n",
        students, seconds, peak);
    return seconds;
  }

  private static void handIn(Path course, int students) throws Exception {
    for (int i = 0; i < students; i++) {
      put(
          course.resolve("submitted/sample" + i),
          Notebooks.solvedAssignment("int sample = " + i + ";").toString());
    }
  }

  private static void put(Path folder, String notebook) throws Exception {
    Files.writeString(
        Files.createDirectories(folder.resolve("forest")).resolve("assignment.ipynb"), notebook);
  }

  private static String nbgrader(Path course, String step) throws Exception {
    ProcessBuilder command = Shell.command(course, Shell.PYTHON, "-m", "nbgrader", step, "forest");
    command.environment().merge("PATH", Shell.PYTHON.getParent() + ":", (old, ours) -> ours + old);
    return Shell.run(command).succeeded();
  }
}
