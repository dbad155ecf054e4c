package breadcrumbs.cli;

import breadcrumbs.grade.sandbox.TempFolder;
import breadcrumbs.ipynb.BlankExercise;
import breadcrumbs.ipynb.NotebookFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "refresh",
    description =
        "Run the lessons to renew their outputs, and make the exercises from the masters.")
final class RefreshCommand implements Callable<Integer> {
  @Parameters(paramLabel = "NAME", description = "Only names that start like this: 03, assignment.")
  private List<String> names = new ArrayList<>();

  @Override
  public Integer call() throws IOException, InterruptedException {
    Path notebooks =
        CourseFiles.checkout()
            .orElseThrow(
                () -> new IOException("This needs a checkout. There, run: ./breadcrumbs refresh"));
    Jupyter jupyter = new Jupyter(Conda.at(null));
    List<Path> lessons =
        CourseFiles.lessonsIn(notebooks).stream()
            .filter(file -> isWanted(file.getFileName().toString()))
            .toList();
    List<String> exercises = CourseFiles.EXERCISES.stream().filter(this::isWanted).toList();
    if (lessons.isEmpty() && exercises.isEmpty()) {
      throw new IllegalArgumentException("No notebook's name starts with " + names + ". Try 01.");
    }
    for (Path lesson : lessons) {
      System.out.println("Running " + lesson.getFileName());
      NotebookFile run = NotebookFile.read(execute(jupyter, lesson));
      Predictions.hide(run);
      LessonGaps.remember(run);
      WholeFile.replace(lesson, run.bytes());
    }
    int kept = 0;
    for (String name : exercises) {
      Path exercise = notebooks.resolve("exercises").resolve(name);
      if (Files.exists(exercise) && BlankExercise.wasEdited(Files.readAllBytes(exercise))) {
        System.err.println(
            "Kept " + exercise + ", which has been worked in. Rename it to get a new one.");
        kept++;
      } else {
        System.out.println("Generating " + name);
        WholeFile.replace(exercise, blank(notebooks.resolve("solutions").resolve(name)));
      }
    }
    return kept == 0 ? 0 : 1;
  }

  private static byte[] blank(Path master) throws IOException {
    byte[] content = Files.readAllBytes(master);
    try {
      return BlankExercise.from(content);
    } catch (IOException e) {
      throw new IOException(master + " " + e.getMessage(), e);
    }
  }

  private boolean isWanted(String name) {
    return names.isEmpty() || names.stream().anyMatch(name::startsWith);
  }

  /** The notebook after a run on the real kernel. */
  static byte[] execute(Jupyter jupyter, Path notebook, String... options)
      throws IOException, InterruptedException {
    try (TempFolder scratch = new TempFolder()) {
      Path copy = Files.copy(notebook, scratch.folder().resolve("run.ipynb"));
      List<String> arguments =
          new ArrayList<>(
              List.of(
                  "run.ipynb",
                  "--execute",
                  "--inplace",
                  "--ExecutePreprocessor.timeout=300",
                  "--ExecutePreprocessor.record_timing=False",
                  "--ExecutePreprocessor.coalesce_streams=True"));
      arguments.addAll(List.of(options));
      jupyter.run(scratch.folder(), "nbconvert", arguments.toArray(String[]::new));
      return Files.readAllBytes(copy);
    }
  }
}
