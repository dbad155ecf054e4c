package breadcrumbs.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Where things are in a conda environment, in its Unix and Windows layouts. */
record Conda(Path prefix) {

  /** The environment at a prefix, or the active one if that is null. */
  static Conda at(Path prefix) throws IOException {
    String active = System.getenv("CONDA_PREFIX");
    if (prefix == null && (active == null || active.isEmpty())) {
      throw new IOException(
          "No conda environment is active. In the course folder, run: conda env create -f"
              + " environment.yml, then: conda activate breadcrumbs");
    }
    Path folder = (prefix == null ? Path.of(active) : prefix).toAbsolutePath().normalize();
    if (!Files.isDirectory(folder)) {
      throw new IOException("There is no conda environment at " + folder + ". Create it first.");
    }
    return new Conda(folder);
  }

  /** The environment's own Java, or failing that the one that is running. */
  Path java() {
    Path running = Path.of(System.getProperty("java.home"));
    return Stream.of(
            prefix,
            prefix.resolve(Path.of("Library", "lib", "jvm")),
            prefix.resolve("Library"),
            running)
        .flatMap(home -> program(home.resolve("bin"), "java").stream())
        .findFirst()
        .orElseThrow();
  }

  Path python() throws IOException {
    return program(prefix.resolve("bin"), "python")
        .or(() -> program(prefix, "python"))
        .orElseThrow(() -> new IOException(lacks("JupyterLab", "jupyterlab")));
  }

  Path jupyterData(String... names) {
    return prefix.resolve(Path.of("share", "jupyter")).resolve(Path.of("", names));
  }

  Optional<Path> ijava() throws IOException {
    Path folder = jupyterData("kernels", "java");
    if (!Files.isDirectory(folder)) {
      return Optional.empty();
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files.filter(file -> file.getFileName().toString().matches("ijava.*\\.jar")).findAny();
    }
  }

  /** The plotly.js that comes in the plotly package. */
  Optional<Path> plotlyScript() throws IOException {
    List<Path> libraries = new ArrayList<>(List.of(prefix.resolve("Lib")));
    if (Files.isDirectory(prefix.resolve("lib"))) {
      try (var pythons = Files.newDirectoryStream(prefix.resolve("lib"), "python3*")) {
        pythons.forEach(libraries::add);
      }
    }
    return libraries.stream()
        .map(library -> library.resolve("site-packages/plotly/package_data/plotly.min.js"))
        .filter(Files::isRegularFile)
        .findFirst();
  }

  String lacks(String what, String condaPackage) {
    return "%s is not in %s. Run: conda install -p \"%2$s\" -c conda-forge %3$s"
        .formatted(what, prefix, condaPackage);
  }

  private static Optional<Path> program(Path folder, String name) {
    return Stream.of(name, name + ".exe")
        .map(folder::resolve)
        .filter(Files::isRegularFile)
        .findFirst();
  }
}
