package breadcrumbs.report.adjust;

import static breadcrumbs.report.adjust.Adjustment.TOTAL;

import breadcrumbs.report.store.Csv;
import breadcrumbs.report.store.MarkingSettings;
import breadcrumbs.report.store.Spreadsheet;
import breadcrumbs.report.store.Spreadsheet.Row;
import breadcrumbs.submission.Student;
import breadcrumbs.submission.Times;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the teacher's own decisions from adjustments.csv. */
public final class Adjustments {
  public static final String HEADER = "student,function,marks,comment";

  private static final String[] STUDENT = {"student", "name", "student name", "id", "student id"};
  private static final String[] PART = {"function", "question", "function or total", "exercise"};
  private static final String[] MARKS = {"marks", "mark", "points", "score"};
  private static final String[] CHANGE = {"change", "changes"};
  private static final String[] EXTENSION = {"extension", "extensions", "extension days"};
  private static final String[] COMMENT = {"comment", "comments", "comment for the student"};

  private final Spreadsheet sheet;
  private final MarkingSettings settings;

  private Adjustments(Spreadsheet sheet, MarkingSettings settings) {
    this.sheet = sheet;
    this.settings = settings;
  }

  /**
   * Refuses the first row that is wrong.
   *
   * @param inGradebook for a name that the gradebook has, those whose work is from that person
   */
  public static Map<Student, List<Adjustment>> read(
      Path file,
      Collection<Student> students,
      Function<String, Optional<List<Student>>> inGradebook,
      MarkingSettings settings)
      throws IOException {
    Map<Student, List<Adjustment>> all = new HashMap<>();
    if (!Files.exists(file)) {
      return all;
    }
    Spreadsheet sheet =
        Spreadsheet.read(
            file, Adjustments::isHeader, "the headings. Make its first row: " + HEADER);
    Adjustments reader = new Adjustments(sheet, settings);
    for (Row row : sheet.rows()) {
      Optional<BigDecimal> marks = sheet.number(row, sheet.column(MARKS));
      String name = reader.name(row);
      Optional<List<Student>> listed =
          matching(name, students, Student::spellings).isEmpty()
              ? inGradebook.apply(name)
              : Optional.empty();
      try {
        if (listed.filter(List::isEmpty).isPresent()) {
          List<Adjustment> waiting = new ArrayList<>();
          reader.add(row, marks, waiting);
          require(
              waiting.stream().noneMatch(Adjustment::moves),
              "\"%s\" has handed nothing in. Mark the blank handout for them first, with --student"
                  .formatted(name));
        } else {
          Student student =
              listed.isPresent() ? theOne(name, listed.get()) : reader.student(row, students);
          reader.add(row, marks, all.computeIfAbsent(student, first -> new ArrayList<>()));
        }
      } catch (IllegalArgumentException e) {
        throw sheet.refusal(row, e.getMessage());
      }
    }
    return all;
  }

  /** The one student of this name or id. */
  public static Student called(String name, Collection<Student> students) {
    String written = Normalizer.normalize(name, Normalizer.Form.NFC);
    List<Student> labelled = students.stream().filter(it -> it.toString().equals(written)).toList();
    return theOne(
        written, labelled.isEmpty() ? matching(written, students, Student::spellings) : labelled);
  }

  private static Student theOne(String written, List<Student> found) {
    require(
        !found.isEmpty(),
        "\"%s\" is not among those being marked. Use a name or an id from grades.csv"
            .formatted(written));
    require(
        found.size() == 1,
        "\"%s\" could be any of %s. Write one"
            .formatted(written, found.stream().sorted().toList()));
    return found.get(0);
  }

  private static boolean isHeader(List<String> row) {
    return row.isEmpty()
        || (Spreadsheet.column(row, STUDENT) >= 0
            && Stream.of(MARKS, CHANGE, EXTENSION)
                .anyMatch(it -> Spreadsheet.column(row, it) >= 0));
  }

  private String name(Row row) {
    String name = Csv.unguarded(row.get(sheet.column(STUDENT)));
    return name.isEmpty() ? row.get(sheet.column("id")) : name;
  }

  private Student student(Row row, Collection<Student> students) {
    String id = row.get(sheet.column("id"));
    return called(
        name(row), students.stream().filter(each -> id.isEmpty() || each.id().equals(id)).toList());
  }

  private void add(Row row, Optional<BigDecimal> marks, List<Adjustment> own) {
    String comment = comment(row);
    for (int column = 0; column < sheet.header().size(); column++) {
      require(
          column == sheet.column(CHANGE)
              || column == sheet.column(STUDENT)
              || !row.get(column).matches("[+-][\\d.,]+ ?%?|[\\d.,]+ ?%"),
          row.get(column) + " counts only in a column headed change. Put it there");
    }

    String changeCell = row.get(sheet.column(CHANGE));
    Optional<Change> change = Change.parse(changeCell);
    Optional<String> extension =
        Optional.of(row.get(sheet.column(EXTENSION))).filter(it -> !it.isEmpty());
    require(
        change.isPresent() || changeCell.isEmpty(),
        "\"%s\" is not a change. Write -2, 1.5 or -10%%".formatted(changeCell));
    require(marks.isEmpty() || change.isEmpty(), "it has both a mark and a change. Keep one");
    require(
        extension.stream().allMatch(it -> it.matches("\\d{1,3}") || Times.parse(it).isPresent()),
        "\"%s\" is not an extension. Write a whole number of days, or a date as 2026-03-05. If a spreadsheet respells that as 05/03/2026, which could be March or May, write the number"
            .formatted(extension.orElse("")));
    String part =
        part(Csv.unguarded(row.get(sheet.column(PART))), marks.isPresent() || change.isPresent());
    Adjustment adjustment = new Adjustment(part, marks, change, extension, comment);
    if (!adjustment.moves() && extension.isEmpty() && comment.isEmpty()) {
      // A row for a written answer may wait for its mark.
      require(
          settings.written().contains(part),
          "it has neither a mark nor a comment. Give one, or delete the row");
    } else if (own.contains(adjustment)) {
      require(
          change.isEmpty(),
          "an earlier row is the same. Keep one, or give each a comment of its own");
    } else {
      int most = settings.outOf(part);
      String heading = Adjustment.heading(part);
      require(
          marks.orElse(BigDecimal.ZERO).doubleValue() <= most,
          "%s is above the maximum for %s, which is %s"
              .formatted(AdjustedMarks.text(marks), heading, most));
      require(
          marks.isEmpty()
              || own.stream().noneMatch(it -> it.part().equals(part) && it.marks().isPresent()),
          "an earlier row sets %s for this student too. Keep one".formatted(heading));
      require(
          extension.isEmpty() || own.stream().allMatch(it -> it.extension().isEmpty()),
          "an earlier row gives this student an extension too. Keep one");
      own.add(adjustment);
    }
  }

  private String part(String written, boolean isNeeded) {
    if (written.isEmpty() && !isNeeded) {
      return TOTAL;
    }
    List<String> parts = Stream.concat(settings.functions().stream(), Stream.of(TOTAL)).toList();
    List<String> found =
        matching(
            written,
            parts,
            part -> Stream.of(Adjustment.heading(part), part.equals(TOTAL) ? "total (all)" : part));
    // A spreadsheet adds capitals unasked, so they do not tell a question called Total from the
    // total.
    require(
        !written.equalsIgnoreCase("total") || parts.stream().noneMatch(written::equalsIgnoreCase),
        "a question is called %s too. Write \"%1$s (question)\" or \"total (all)\""
            .formatted(written));
    require(
        found.size() == 1,
        "\"%s\" is not one of %s"
            .formatted(
                written,
                parts.stream().map(Adjustment::heading).collect(Collectors.joining(", "))));
    return found.get(0);
  }

  /** Commas that were typed without quotation marks split a comment, or a mark such as 7,5. */
  private String comment(Row row) {
    int column = sheet.column(COMMENT);
    int width = sheet.header().size();
    require(
        !row.get(column).matches("\\d+%?") || !row.get(column - 1).matches("[+-]?\\d+"),
        "the comment is only a number. For a part of a mark, write 7.5");
    if (row.cells().size() <= width) {
      return row.get(column);
    }
    require(
        column == width - 1,
        "it has more cells than there are headings. Put quotation marks round a cell with a comma");
    return String.join(",", row.cells().subList(column, row.cells().size())).strip();
  }

  /** Those that are spelt so or, if there are none, spelt so but for letter case. */
  private static <T> List<T> matching(
      String written, Collection<T> all, Function<T, Stream<String>> spellings) {
    List<T> exact =
        all.stream().filter(it -> spellings.apply(it).anyMatch(written::equals)).toList();
    return exact.isEmpty()
        ? all.stream()
            .filter(it -> spellings.apply(it).anyMatch(written::equalsIgnoreCase))
            .toList()
        : exact;
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new IllegalArgumentException(otherwise);
    }
  }
}
