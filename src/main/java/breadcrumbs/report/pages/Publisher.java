package breadcrumbs.report.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import breadcrumbs.exercise.Assignment;
import breadcrumbs.report.adjust.AdjustedMarks;
import breadcrumbs.report.adjust.Adjustments;
import breadcrumbs.report.lms.FilledGradebook;
import breadcrumbs.report.store.MarkingSettings;
import breadcrumbs.report.store.Records;
import breadcrumbs.report.store.ResultsFolder;
import breadcrumbs.report.store.StudentRecord;
import breadcrumbs.submission.Student;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Writes every output from the records and the adjustments, grades.csv last. */
public final class Publisher {
  /** So that the same pages make the same zip. */
  private static final LocalDateTime ZIP_TIME = LocalDateTime.of(2026, 1, 1, 0, 0);

  private final ResultsFolder folder;
  private final Records records;
  private final Assignment assignment;
  private final MarkingSettings settings;
  private final Set<String> published = new HashSet<>();

  public Publisher(
      ResultsFolder folder, Records records, Assignment assignment, MarkingSettings settings) {
    this.folder = folder;
    this.records = records;
    this.assignment = assignment;
    this.settings = settings;
  }

  /** Returns a few lines on how the class stands. */
  public List<String> publish(
      List<AdjustedMarks> all, Optional<FilledGradebook> gradebook, List<String> news)
      throws IOException {
    publishStudents(all, gradebook.map(FilledGradebook::ids).orElse(Map.of()));
    if (!assignment.givenCode().isEmpty()) {
      publish(ResultsFolder.BASE_CODE + "/Handout.java", assignment.givenCode());
    }
    if (!settings.written().isEmpty()) {
      publish(ResultsFolder.WRITTEN, WrittenPage.of(assignment, all, records));
    }
    if (gradebook.isPresent()) {
      publish(ResultsFolder.GRADEBOOK, gradebook.get().csv());
    }
    List<String> aboutGradebook = gradebook.map(FilledGradebook::lines).orElse(List.of());
    publish(ResultsFolder.SUMMARY, SummaryPage.of(all, settings, records, news, aboutGradebook));
    publish(ResultsFolder.GRADES, GradesCsv.of(all, settings));
    folder.withdrawAllBut(published);
    if (Files.notExists(folder.resolve(ResultsFolder.ADJUSTMENTS))) {
      folder.write(
          folder.resolve(ResultsFolder.ADJUSTMENTS), (Adjustments.HEADER + "\r\n").getBytes(UTF_8));
    }

    List<String> lines = new ArrayList<>();
    lines.add(
        "Marked %s of %s; %s for a person to look at."
            .formatted(
                all.stream().filter(marks -> marks.soFar().isPresent()).count(),
                all.size(),
                all.stream().filter(marks -> !marks.doubts().isEmpty()).count()));
    lines.add(SummaryPage.conditions(all, settings));
    SummaryPage.incomplete(all).ifPresent(lines::add);
    lines.addAll(aboutGradebook);
    lines.addAll(news);
    return lines;
  }

  private void publishStudents(List<AdjustedMarks> all, Map<Student, String> confirmedIds)
      throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Set<String> zipped = new HashSet<>();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (AdjustedMarks marks : all) {
        StudentRecord record = records.of(marks.result());
        String page = FeedbackPage.of(marks, record);
        publish(FeedbackPage.path(marks.result()), page);
        for (var file : record.code().entrySet()) {
          publish(
              String.join("/", ResultsFolder.CODE, marks.result().page(), file.getKey()),
              file.getValue());
        }
        Map<String, String> returnNames = marks.result().origin().returnNames();
        String name =
            returnNames.getOrDefault(
                confirmedIds.getOrDefault(marks.student(), ""),
                returnNames.get(marks.student().id()));
        if (name != null && zipped.add(name)) {
          ZipEntry entry = new ZipEntry(name);
          entry.setTimeLocal(ZIP_TIME);
          zip.putNextEntry(entry);
          zip.write(page.getBytes(UTF_8));
        }
      }
    }
    if (!zipped.isEmpty()) {
      published.add(ResultsFolder.ZIP);
      folder.publish(ResultsFolder.ZIP, bytes.toByteArray());
    }
  }

  private void publish(String name, String text) throws IOException {
    published.add(name);
    folder.publish(name, text.getBytes(UTF_8));
  }
}
