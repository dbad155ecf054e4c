package breadcrumbs.cli;

import breadcrumbs.ipynb.BlankExercise;
import breadcrumbs.master.release.Release;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "release",
    description = "Check your own master notebook, and write what the students get.")
final class ReleaseCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "MASTER", description = "A notebook with solutions and Questions.")
  private Path file;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description = "For the students' notebook and the IDE starter.")
  private Path out;

  @Option(names = "--gradescope", description = "Also write DIR-autograder.zip, beside DIR.")
  private boolean gradescope;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Picks the autograder's hidden inputs. Default: 1.")
  private long seed = 1;

  @Override
  public Integer call() throws IOException {
    requireAnotherFolder();
    ProgressLine progress = new ProgressLine();

    Release release;
    try {
      release = Masters.release(file, progress);
      if (seed != 1) {
        // Shows now any flaw that only this seed's inputs meet.
        Masters.assignment(file, seed);
      }
    } finally {
      progress.clear();
    }
    String earlier = release.requireRoomIn(out);
    Map<String, byte[]> files = new LinkedHashMap<>(release.files());
    if (files.keySet().stream().anyMatch(name -> name.endsWith(".java"))
        && Files.isRegularFile(CourseFiles.ownJar())) {
      files.put("breadcrumbs.jar", CourseFiles.studentsJar());
    }
    for (var entry : files.entrySet()) {
      WholeFile.replace(out.resolve(entry.getKey()), entry.getValue());
    }
    PrintWriter printer = spec.commandLine().getOut();
    release.report().forEach(printer::println);
    printer.printf("Wrote %s to %s, for the students.%n", String.join(", ", files.keySet()), out);
    for (String name : earlier.isEmpty() ? List.<String>of() : CourseFiles.namesIn(out)) {
      if (!files.containsKey(name)
          && earlier.contains(BlankExercise.md5(Files.readAllBytes(out.resolve(name))))) {
        printer.printf(
            "%s is left from an earlier release, and students no longer get it. Take it out.%n",
            out.resolve(name));
      }
    }
    if (gradescope) {
      Path folder = out.toAbsolutePath().normalize();
      Path zip = folder.resolveSibling(folder.getFileName() + "-autograder.zip");
      WholeFile.replace(zip, AutograderZip.of(file, seed));
      printer.printf("Wrote %s, for Gradescope alone: it holds the master.%n", zip);
    }
    return 0;
  }

  private void requireAnotherFolder() throws IOException {
    if (Files.exists(out) && !Files.isDirectory(out)) {
      throw new IllegalArgumentException(out + " is a file. Give --out a folder.");
    }
    if (Files.exists(out) && Files.exists(file) && file.toRealPath().startsWith(out.toRealPath())) {
      throw new IllegalArgumentException(
          out + " holds the master, and is for the students. Give --out a folder of its own.");
    }
  }
}
