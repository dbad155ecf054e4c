package breadcrumbs.report.store;

import breadcrumbs.report.store.StudentResult.MarkedBy;
import breadcrumbs.submission.Origin;
import breadcrumbs.submission.Student;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Reads back a results folder that has no records: grades.csv, the summary and the pages. */
final class OldResults {
  private static final Pattern SEED = Pattern.compile("Seed (-?\\d+)\\.");
  private static final Pattern LISTED =
      Pattern.compile(
          "<a href=\"feedback/([\\w-]+)\\.html\">(.*?)</a></td><td>.*?</td><td>(.*?)</td>");
  private static final Pattern FILE = Pattern.compile("<p>Marked from (.*)\\.</p>");

  private final Path folder;
  private final String summary;

  /** The summary's rows by student. Its last list has everyone, with their mistakes. */
  private final Map<String, MatchResult> listed = new HashMap<>();

  OldResults(Path folder) throws IOException {
    this.folder = folder;
    this.summary = text(folder.resolve(ResultsFolder.SUMMARY));
    LISTED.matcher(summary).results().forEach(row -> listed.put(unescape(row.group(2)), row));
  }

  Optional<Long> seed() {
    return SEED.matcher(summary).results().findFirst().map(seed -> Long.valueOf(seed.group(1)));
  }

  List<StudentRecord> records(MarkingSettings settings) throws IOException {
    List<String> headings = new ArrayList<>(List.of("student", "id"));
    headings.addAll(settings.functions());
    headings.addAll(List.of("total", "status"));
    Spreadsheet grades =
        Spreadsheet.read(
            folder.resolve(ResultsFolder.GRADES),
            row -> headings.stream().allMatch(heading -> Spreadsheet.column(row, heading) >= 0),
            "the columns " + String.join(", ", headings) + ". Is it for another assignment?");
    PageNames pages = new PageNames(listed.values().stream().map(row -> row.group(1)).toList());
    List<StudentRecord> records = new ArrayList<>();
    for (Spreadsheet.Row row : grades.rows()) {
      if (!row.get(grades.column("student")).isEmpty()) {
        records.add(record(grades, row, settings, pages));
      }
    }
    return records;
  }

  private StudentRecord record(
      Spreadsheet grades, Spreadsheet.Row row, MarkingSettings settings, PageNames pages)
      throws IOException {
    Student student =
        new Student(Csv.unguarded(row.get(grades.column("student"))), row.get(grades.column("id")));
    Optional<MatchResult> listing = Optional.ofNullable(listed.remove(student.toString()));
    String page = listing.map(found -> found.group(1)).orElseGet(() -> pages.take(student));
    String html = text(folder.resolve(ResultsFolder.FEEDBACK).resolve(page + ".html"));
    List<String> parts =
        List.of(html.replaceAll("(?s)^.*?</h1>\\s*|</body>.*", "").split("<h2>.*?</h2>\\s*", -1));
    String file =
        FILE.matcher(html).results().findFirst().map(path -> unescape(path.group(1))).orElse("");
    List<BigDecimal> marks = new ArrayList<>();
    settings
        .functions()
        .forEach(name -> grades.number(row, grades.column(name)).ifPresent(marks::add));
    String status = row.get(grades.column("status"));
    Optional<BigDecimal> total = grades.number(row, grades.column("total"));
    Origin named = Origin.of(file);
    Origin origin =
        file.isEmpty() || (!student.id().isEmpty() && !named.student().equals(student))
            ? Origin.plain(student)
            : named.as(student, "");
    List<String> doubts = new ArrayList<>();
    if (!status.equals("ok") && !status.isEmpty()) {
      doubts.add(status.replaceFirst("^(look|not marked): ", ""));
    }
    if (!row.get(grades.column("adjusted")).isEmpty()) {
      doubts.add("read back from grades.csv, where it was adjusted already. Give the work again");
    }
    StudentResult result =
        new StudentResult(
            origin,
            page,
            file,
            "",
            marks.size() == settings.functions().size() ? marks : List.of(),
            total.orElse(null),
            listing.stream()
                .flatMap(found -> List.of(unescape(found.group(3)).split("; ", 0)).stream())
                .filter(mistake -> settings.functions().contains(mistake.split(": ", 2)[0]))
                .toList(),
            List.of(),
            doubts,
            MarkedBy.EARLIER_VERSION,
            settings);
    return new StudentRecord(
        result,
        Optional.empty(),
        List.of(),
        "",
        Map.of(),
        List.of(),
        parts.get(0),
        parts.subList(1, parts.size()));
  }

  private static String text(Path file) throws IOException {
    return Files.exists(file) ? new String(Files.readAllBytes(file), StandardCharsets.UTF_8) : "";
  }

  private static String unescape(String html) {
    return html.replace("&lt;", "<")
        .replace("&gt;", ">")
        .replace("&quot;", "\"")
        .replace("&#39;", "'")
        .replace("&amp;", "&");
  }
}
