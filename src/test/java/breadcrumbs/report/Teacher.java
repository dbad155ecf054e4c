package breadcrumbs.report;

import breadcrumbs.course.Course;
import breadcrumbs.exercise.Assignment;
import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Verdict;
import breadcrumbs.grade.Mark;
import breadcrumbs.grade.Marksheet;
import breadcrumbs.grade.sandbox.Bubblewrap;
import breadcrumbs.report.Request.Mode;
import breadcrumbs.report.adjust.Adjustments;
import breadcrumbs.report.store.ResultsFolder;
import breadcrumbs.source.Program;
import breadcrumbs.submission.Source;
import breadcrumbs.submission.Submission;
import breadcrumbs.tutor.feedback.Feedback;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntBinaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Does for the tests what a teacher does, in a folder that holds download/ and out/. */
public final class Teacher {
  static final Path WORKSHEET = Path.of("src/test/resources/platforms/moodle-worksheet.csv");

  private static final Pattern EARNS = Pattern.compile("earns (\\d+)");

  private final Path home;
  private final Map<String, String> options = new HashMap<>();
  Assignment assignment = Course.assignment();

  /** Null for the real marker. */
  Marking.Judge judge;

  /** Hears each step of a run, and may throw to end it there. */
  Runnable onStep = () -> {};

  Teacher(Path home) {
    this.home = home;
  }

  /** One whose marker starts no JVM, and gives each question what the work says that it earns. */
  static Teacher quick(Path home) {
    Teacher teacher = new Teacher(home);
    teacher.judge = work -> teacher.marks(work, (earns, outOf) -> Math.min(earns, outOf));
    return teacher;
  }

  static String earning(int marks) {
    return "class Work { int digitSum(int n) { return 0; } } // earns " + marks;
  }

  /** Each question is worth 4. One whose name ends in a question mark is answered in prose. */
  static Assignment master(String version, String... questions) {
    return new Assignment(
        "Homework",
        Stream.of(questions)
            .map(name -> Exercise.of(name).inputs(4, random -> List.of()))
            .map(it -> it.function().endsWith("?") ? it.asking("Say <why>.") : it)
            .toList(),
        version,
        false);
  }

  Marksheet marks(Submission work, IntBinaryOperator earned) {
    String text = work.sources().stream().map(Source::text).collect(Collectors.joining());
    int earns =
        EARNS
            .matcher(text)
            .results()
            .mapToInt(it -> Integer.parseInt(it.group(1)))
            .findFirst()
            .orElse(0);
    List<Mark> marks = new ArrayList<>();
    for (Exercise each : assignment.exercises()) {
      int mark = each.prompt().isPresent() ? 0 : earned.applyAsInt(earns, each.marks());
      Feedback feedback =
          Feedback.of(
              each.function(),
              mark == each.marks() ? Verdict.Kind.PASSED : Verdict.Kind.WRONG,
              Optional.empty(),
              "");
      marks.add(
          new Mark(
              each.function(),
              BigDecimal.valueOf(mark),
              each.marks(),
              feedback,
              List.of(),
              each.prompt().map(it -> "<b>" + text)));
    }
    return new Marksheet(marks, List.of(), Program.NONE);
  }

  public static List<CSVRecord> csv(String text) throws IOException {
    CSVFormat format = CSVFormat.RFC4180.builder().setHeader().get();
    return CSVParser.parse(text.replace("\uFEFF", ""), format).getRecords();
  }

  Path download() {
    return home.resolve("download");
  }

  Path out() {
    return home.resolve("out");
  }

  /** Puts a notebook of the sample class into the download. */
  Path receive(String path, String sample) throws IOException {
    return put(path, Files.readString(Path.of("examples/class", sample + ".ipynb")));
  }

  Path put(String path, String text) throws IOException {
    Path file = download().resolve(path).normalize();
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  /** Work that earns so much for each question. */
  Path put(String path, int earns) {
    try {
      return put(path, earning(earns));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Gives an option to the next run only. */
  Teacher with(String option, Object value) {
    options.put(option, value.toString());
    return this;
  }

  String grade(Path submissions, Mode mode) throws IOException, InterruptedException {
    var policy =
        new Request.Policy(
            take("late"),
            take("scale").map(Boolean::valueOf),
            take("zero-missing").map(Boolean::valueOf));
    Request request =
        new Request(
            Optional.ofNullable(submissions),
            take("student"),
            take("out").map(Path::of).orElse(out()),
            mode,
            Optional.of(Path.of("homework.ipynb"))
                .filter(it -> assignment.title().equals("Homework")),
            take("seed").map(Long::valueOf),
            take("gradebook").map(Path::of),
            take("column"),
            policy,
            take("confirm").stream().toList(),
            false);
    List<String> said = new ArrayList<>();
    Grader.Listener listener =
        new Grader.Listener() {
          @Override
          public void progress(int done, int total) {
            onStep.run();
          }

          @Override
          public void warn(String message) {
            said.add(message);
          }

          @Override
          public void report(List<String> lines) {
            onStep.run();
            said.addAll(lines);
          }
        };
    if (judge == null) {
      Grader.grade(assignment, request, Bubblewrap.tryOut(), listener);
    } else {
      try (Marking marking = new Marking(judge, () -> {}, Optional.empty(), Duration.ZERO)) {
        Grader.grade(assignment, request, marking, listener);
      }
    }
    return String.join("\n", said);
  }

  private Optional<String> take(String option) {
    return Optional.ofNullable(options.remove(option));
  }

  void adjust(String rows) throws IOException {
    adjust(Adjustments.HEADER, rows);
  }

  void adjust(String header, String rows) throws IOException {
    Files.writeString(out().resolve(ResultsFolder.ADJUSTMENTS), header + "\n" + rows + "\n");
  }

  String read(String name) throws IOException {
    return Files.readString(out().resolve(name));
  }

  /** A column of grades.csv, by student. */
  Map<String, String> column(String heading) throws IOException {
    Map<String, String> cells = new TreeMap<>();
    csv(read("grades.csv")).forEach(row -> cells.put(row.get("student"), row.get(heading)));
    return cells;
  }

  List<Path> copies() throws IOException {
    if (Files.notExists(out().resolve("earlier"))) {
      return List.of();
    }
    try (Stream<Path> copies = Files.list(out().resolve("earlier"))) {
      return copies.sorted().toList();
    }
  }
}
