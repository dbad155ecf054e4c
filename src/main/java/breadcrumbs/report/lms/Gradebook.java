package breadcrumbs.report.lms;

import breadcrumbs.report.adjust.AdjustedMarks;
import breadcrumbs.report.store.Csv;
import breadcrumbs.report.store.Spreadsheet;
import breadcrumbs.submission.Platform;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A platform's export, and the one column of it that takes the totals. It is stored under these
 * names.
 */
public record Gradebook(Platform platform, Spreadsheet sheet, int column) {
  private static final Pattern POINTS = Pattern.compile("(?i)(?:MaxPoints:|Pts: )([\\d.,]*\\d)");

  static Optional<BigDecimal> number(String cell) {
    return Optional.of(cell)
        .filter(text -> text.matches("\\d+([.,]\\d+)?"))
        .map(text -> new BigDecimal(text.replace(',', '.')));
  }

  /** A letter or a percentage is a mark too. These are what platforms write in place of one. */
  static boolean isAMark(String cell) {
    return !cell.matches("(?i)|-|EX|N/A|Needs Grading|In Progress|Manual Posting.*");
  }

  static boolean isPointsPossible(Spreadsheet.Row row) {
    return Spreadsheet.column(row.cells(), "Points Possible") >= 0;
  }

  public String heading() {
    return sheet.header().get(column);
  }

  /** What the column is out of. Refuses one that these marks do not fit. */
  public BigDecimal points(int total, boolean mayScale) {
    String said = pointsAsWritten();
    Optional<BigDecimal> points = number(said);
    String name = "The column \"%s\" of %s".formatted(heading(), sheet.name());
    if (points.isEmpty() ? mayScale || !said.isEmpty() : points.get().signum() == 0) {
      throw new IllegalArgumentException(
          name
              + " is a scale of words, or gives no points (\""
              + said.replace('\n', '/')
              + "\"). Make it out of "
              + total
              + " points on the platform, and export again.");
    }
    if (!mayScale && points.filter(it -> it.doubleValue() != total).isPresent()) {
      throw new IllegalArgumentException(
          "%s is out of %s, and these marks are out of %s. Add --scale to convert them, or choose another with --column."
              .formatted(name, AdjustedMarks.text(points), total));
    }
    return points.orElse(BigDecimal.valueOf(total));
  }

  private String pointsAsWritten() {
    Stream<String> said =
        switch (platform) {
          case CANVAS ->
              sheet.rows().stream().filter(Gradebook::isPointsPossible).map(row -> row.get(column));
          case MOODLE -> sheet.rows().stream().map(row -> row.get(Worksheet.of(sheet).maximum()));
          default -> POINTS.matcher(heading()).results().map(each -> each.group(1));
        };
    return said.findFirst().orElse("");
  }

  /** In the platform's own form, whatever a spreadsheet made of the export. */
  String csv(Map<Spreadsheet.Row, BigDecimal> marks) {
    boolean isBlackboard = platform == Platform.BLACKBOARD;
    char decimalMark = hasDecimalCommas() ? ',' : '.';
    StringBuilder csv =
        new StringBuilder(isBlackboard || platform == Platform.MOODLE ? "\uFEFF" : "");
    csv.append(Csv.line(sheet.header(), isBlackboard));
    for (Spreadsheet.Row row : sheet.rows()) {
      List<String> cells = new ArrayList<>(row.cells());
      cells.addAll(Collections.nCopies(sheet.header().size() - cells.size(), ""));
      if (marks.containsKey(row)) {
        cells.set(
            column, AdjustedMarks.text(Optional.of(marks.get(row))).replace('.', decimalMark));
      }
      csv.append(Csv.line(cells, isBlackboard));
    }
    return csv.toString();
  }

  /** Only marks are asked, this column's first: a section may be called 1,2. */
  private boolean hasDecimalCommas() {
    Stream<String> marks =
        Stream.concat(Stream.of(column), GradebookExport.columnsOfMarks(sheet, platform).stream())
            .flatMap(each -> sheet.rows().stream().map(row -> row.get(each)));
    return Stream.concat(Stream.of(pointsAsWritten()), marks)
        .filter(cell -> cell.matches("\\d+[.,]\\d\\d?"))
        .limit(1)
        .anyMatch(cell -> cell.contains(","));
  }
}
