package breadcrumbs.cli;

import breadcrumbs.grade.sandbox.TempFolder;
import breadcrumbs.ipynb.NotebookFile;
import breadcrumbs.view.html.Html;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Turns notebooks into the files of a web site, and reports what a reader would trip over. */
record Site(Conda conda, Consumer<String> report) {
  static final String INDEX = "index.html";

  /** Every file of an export has this in it, and only such a file is overwritten. */
  static final String SIGNATURE = "content=\"Breadcrumbs\"";

  private static final String PLOTLY = "plotly.min.js";
  private static final String CHART = "application/vnd.plotly.v1+json";
  private static final Pattern HEADING = Pattern.compile("(?m)^# +(\\S.*)");
  private static final String INDEX_PAGE =
      """
      <!DOCTYPE html>
      <html lang="en"><head><meta charset="utf-8"><title>Breadcrumbs</title>
      <meta name="generator" %s><meta name="viewport" content="width=device-width">
      <body style="font:18px/1.8 system-ui,sans-serif;max-width:40em;margin:2em auto;padding:0 1em;overflow-wrap:anywhere">
      <h1>Breadcrumbs</h1><p>Grid search in Java, one step at a time.</p><ul>%s</ul></body></html>
      """;

  /** The text of each file, by its name in the site. */
  Map<String, String> build(Map<String, byte[]> course) throws IOException, InterruptedException {
    Map<String, NotebookFile> notebooks = new LinkedHashMap<>();
    for (String name : course.keySet()) {
      if (name.endsWith(".ipynb")) {
        notebooks.put(name, NotebookFile.read(course.get(name)));
        reportOutputs(name, notebooks.get(name));
      }
    }
    Map<String, String> files = new LinkedHashMap<>();
    StringBuilder links = new StringBuilder();
    Map<String, String> pages = convert(notebooks);
    for (String name : pages.keySet()) {
      SitePage page = new SitePage(name, pages.keySet(), report);
      files.put(page.fileName(), page.finish(pages.get(name)));
      links.append(
          "<li><a href=\"%s\">%s</a></li>"
              .formatted(page.address(), Html.escape(title(name, notebooks.get(name)))));
    }
    if (notebooks.values().stream().anyMatch(Site::hasCharts)) {
      Optional<Path> plotly = conda.plotlyScript();
      if (plotly.isPresent()) {
        files.put(PLOTLY, Files.readString(plotly.get()) + "\n// " + SIGNATURE + "\n");
      } else {
        report.accept("The charts are still pictures. " + conda.lacks("plotly", "plotly"));
      }
    }
    files.put(INDEX, INDEX_PAGE.formatted(SIGNATURE, links));
    return files;
  }

  private void reportOutputs(String name, NotebookFile notebook) {
    List<ObjectNode> cells = notebook.cells();
    for (int i = 0; i < cells.size(); i++) {
      ObjectNode cell = cells.get(i);
      boolean meant = NotebookFile.hasTag(cell, "raises-exception");
      for (JsonNode output : cell.path("outputs")) {
        if (!meant && output.path("output_type").asText().equals("error")) {
          report.accept(
              "%s shows a saved error in cell %d (%s). Mend the cell and run it, or tag it raises-exception."
                  .formatted(
                      name,
                      i + 1,
                      NotebookFile.source(cell).strip().lines().findFirst().orElse("")));
        }
      }
    }
    List<ObjectNode> code = notebook.codeCells();
    if (CourseFiles.isLesson(name)
        && !code.isEmpty()
        && code.stream().allMatch(cell -> cell.path("outputs").isEmpty())) {
      report.accept(name + " has no saved outputs. For some, run ./breadcrumbs refresh first.");
    }
  }

  /** nbconvert's page for each notebook that it can read. */
  private Map<String, String> convert(Map<String, NotebookFile> notebooks)
      throws IOException, InterruptedException {
    Map<String, String> pages = new LinkedHashMap<>();
    try (TempFolder scratch = new TempFolder()) {
      Path work = scratch.folder();
      for (String template : List.of("offline.html.j2", "site.css", "site.js")) {
        Files.write(work.resolve(template), CourseFiles.resource(template));
      }
      // The copies are numbered, because nbconvert takes a name as a pattern.
      List<String> names = List.copyOf(notebooks.keySet());
      List<String> copies = new ArrayList<>();
      for (String name : names) {
        NotebookFile notebook = notebooks.get(name);
        Predictions.dropCovers(notebook);
        String title = title(name, notebook);
        String language = notebook.json().at("/metadata/language_info/name").asText("java");
        ObjectNode metadata = notebook.json().putObject("metadata").put("title", title);
        metadata.putObject("language_info").put("name", language);
        metadata.put("root", name.contains("/") ? "../" : "").put("charts", hasCharts(notebook));
        copies.add(copies.size() + ".ipynb");
        Files.write(work.resolve(copies.get(copies.size() - 1)), notebook.bytes());
      }
      for (int next = 0; next < names.size(); ) {
        Optional<IOException> failure = nbconvert(work, copies.subList(next, copies.size()));
        for (; Files.exists(work.resolve(next + ".html")); next++) {
          pages.put(names.get(next), Files.readString(work.resolve(next + ".html")));
        }
        if (next < names.size()) {
          // It stops at the first notebook that it cannot convert. Ours convert, unless it is
          // broken.
          if (!CourseFiles.isLesson(names.get(next))) {
            throw failure.orElseThrow();
          }
          String lastLine =
              failure.orElseThrow().getMessage().strip().replaceFirst("(?s).*\\R", "");
          report.accept(
              "Left out " + names.get(next++) + ": nbconvert cannot read it (" + lastLine + ").");
        }
      }
    }
    return pages;
  }

  private Optional<IOException> nbconvert(Path work, List<String> notebooks)
      throws InterruptedException {
    List<String> arguments =
        new ArrayList<>(List.of("--to=html", "--template-file=offline.html.j2"));
    arguments.addAll(notebooks);
    try {
      new Jupyter(conda).run(work, "nbconvert", arguments.toArray(String[]::new));
      return Optional.empty();
    } catch (IOException e) {
      return Optional.of(e);
    }
  }

  private static boolean hasCharts(NotebookFile notebook) {
    return notebook.json().get("cells").findValue(CHART) != null;
  }

  /** The first heading, which a lesson made from a copy of another has changed. */
  private static String title(String name, NotebookFile notebook) {
    return notebook.cells().stream()
        .filter(cell -> !NotebookFile.isCode(cell))
        .flatMap(cell -> HEADING.matcher(NotebookFile.source(cell)).results())
        .map(heading -> heading.group(1).replace("`", "").strip())
        .findFirst()
        .orElse(notebook.json().at("/metadata/title").asText(name.replace(".ipynb", "")));
  }
}
