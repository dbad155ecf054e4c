package breadcrumbs.cli;

import breadcrumbs.ipynb.BlankExercise;
import breadcrumbs.master.Master;
import java.io.IOException;
import java.io.PrintWriter;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "share",
    description = "Add what Binder and Codespaces need to a handout or course.")
final class ShareCommand implements Callable<Integer> {
  private static final List<String> FILES =
      List.of(
          "breadcrumbs",
          "environment.yml",
          ".binder/postBuild",
          ".binder/start",
          ".devcontainer/devcontainer.json",
          ".devcontainer/open");

  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "DIR", description = "A folder that init or release has written.")
  private Path folder;

  @Override
  public Integer call() throws IOException {
    List<String> notebooks =
        CourseFiles.namesIn(folder).stream().filter(name -> name.endsWith(".ipynb")).toList();
    if (notebooks.isEmpty()) {
      throw new IllegalArgumentException(folder + " has no notebook. Run init or release first.");
    }
    for (String name : notebooks) {
      if (BlankExercise.isAMaster(Master.open(folder.resolve(name)))) {
        throw new IllegalArgumentException(
            name + " is a master, and the folder will be public. Move it out first.");
      }
    }
    Map<String, byte[]> files = new LinkedHashMap<>();
    for (String name : FILES) {
      files.put(name, CourseFiles.resource("/course/" + name));
    }
    files.put(".gitignore", "/.conda/\n.ipynb_checkpoints/\n".getBytes(StandardCharsets.UTF_8));
    // Git on Windows would give the scripts line ends that bash cannot read.
    files.put(
        ".gitattributes",
        "/breadcrumbs eol=lf\n/.binder/* eol=lf\n/.devcontainer/* eol=lf\n"
            .getBytes(StandardCharsets.UTF_8));
    if (!Files.exists(folder.resolve("breadcrumbs.jar"))) {
      files.put("breadcrumbs.jar", CourseFiles.studentsJar());
    }
    PrintWriter out = spec.commandLine().getOut();
    WholeFile.addMissing(folder, files, out::println);
    String first =
        notebooks.stream().min(Comparator.comparing(name -> name.contains("/"))).orElseThrow();
    out.printf(
        """
        Push %s to a public repository on GitHub, say OWNER/NAME. Then give the class one of these:
          https://mybinder.org/v2/gh/OWNER/NAME/HEAD?urlpath=%s
          https://codespaces.new/OWNER/NAME
        """,
        folder, URLEncoder.encode("lab/tree/" + first, StandardCharsets.UTF_8).replace("+", "%20"));
    return 0;
  }
}
