package breadcrumbs.report.lms;

import breadcrumbs.report.store.MarkingSettings;
import breadcrumbs.report.store.Spreadsheet;
import breadcrumbs.submission.Platform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Recognises a platform's export of its gradebook, and finds the column that is to be filled. */
public final class GradebookExport {
  /** What each platform writes after the title of a column of marks. */
  private static final Pattern AFTER_TITLE =
      Pattern.compile("(?i)\\s*(\\(\\d+\\)|(\\[.*\\]\\s*)?\\|\\d+|Points Grade\\s*(<.*>)?)\\s*$");

  private GradebookExport() {}

  /** With no column named, it takes the one that was filled before, or else the assignment's. */
  public static Gradebook read(
      Path file, Optional<String> column, Optional<String> earlier, MarkingSettings settings)
      throws IOException {
    Spreadsheet sheet =
        Spreadsheet.read(
            file,
            row -> platform(row) != Platform.NONE,
            "the headings of a Canvas, Moodle, Blackboard or Brightspace export. Give the file as"
                + " the platform exports it; Moodle's is the assignment's grading worksheet.");
    Platform platform = platform(sheet.header());
    for (Spreadsheet.Row row : sheet.rows()) {
      if (row.cells().size() > sheet.header().size()) {
        throw sheet.refusal(row, "it has more cells than there are headings. Export it again");
      }
    }
    if (platform == Platform.BRIGHTSPACE && sheet.column("Last Name") < 0) {
      throw new IllegalArgumentException(
          file + " has no names, and a download has no other key. Export it with both names.");
    }
    Roster.requireWholeIds(platform, sheet);
    Optional<String> wanted = column.or(() -> earlier.filter(sheet.header()::contains));
    return new Gradebook(platform, sheet, choose(sheet, platform, wanted, settings));
  }

  /** What only one platform writes is asked first: any of them may have a Username column. */
  private static Platform platform(List<String> header) {
    if (header.size() < 2) {
      return Platform.NONE;
    }
    boolean hasUsername = Spreadsheet.column(header, "OrgDefinedId", "Username") >= 0;
    if (hasUsername
        && header.stream()
            .anyMatch(
                it -> it.matches("(?i)OrgDefinedId|End-of-Line Indicator|.* Points Grade.*"))) {
      return Platform.BRIGHTSPACE;
    }
    if (hasUsername && header.stream().anyMatch(it -> it.matches(".*\\|\\d+\\s*"))) {
      return Platform.BLACKBOARD;
    }
    if (Spreadsheet.column(header, "ID") >= 0
        && Spreadsheet.column(header, "Student", "LastName", "SIS Login ID") >= 0
        && Spreadsheet.column(header, "Section", "SIS Login ID") >= 0) {
      return Platform.CANVAS;
    }
    return Worksheet.isHeader(header)
        ? Platform.MOODLE
        : hasUsername ? Platform.BLACKBOARD : Platform.NONE;
  }

  static List<Integer> columnsOfMarks(Spreadsheet sheet, Platform platform) {
    int grade = platform == Platform.MOODLE ? Worksheet.of(sheet).grade() : -1;
    return grade >= 0
        ? List.of(grade)
        : IntStream.range(0, sheet.header().size())
            .filter(
                i ->
                    platform == Platform.MOODLE
                        ? i > 0
                        : AFTER_TITLE.matcher(sheet.header().get(i)).find())
            .boxed()
            .toList();
  }

  private static List<Integer> called(
      List<String> names, List<Integer> columns, Spreadsheet sheet) {
    return columns.stream()
        .filter(
            i -> {
              String heading = sheet.header().get(i);
              return Spreadsheet.column(
                      names, heading, AFTER_TITLE.matcher(heading).replaceFirst(""))
                  >= 0;
            })
        .toList();
  }

  private static int choose(
      Spreadsheet sheet, Platform platform, Optional<String> name, MarkingSettings settings) {
    List<String> header = sheet.header();
    boolean isMoodle = platform == Platform.MOODLE;
    List<Integer> columns = columnsOfMarks(sheet, platform);
    List<Integer> found = called(List.of(name.orElse(settings.title())), columns, sheet);
    if (found.isEmpty() && name.isEmpty()) {
      // A question may be called "total" or "essay" by chance, so such a column must be blank.
      found =
          called(settings.functions(), columns, sheet).stream()
              .filter(i -> isBlank(sheet, i) && !header.get(i).contains("Pts: up to"))
              .toList();
    }
    if (found.size() == 1) {
      return found.get(0);
    }
    // A worksheet is for one assignment, whatever that is called. A lone column elsewhere may be
    // another assignment's, so it is taken only if there is nothing in it to lose.
    if (columns.size() == 1 && (isMoodle || (name.isEmpty() && isBlank(sheet, columns.get(0))))) {
      return columns.get(0);
    }
    if (columns.isEmpty()) {
      throw new IllegalArgumentException(
          sheet.name() + " has no column of marks. Make one on the platform, and export again.");
    }
    String count = found.isEmpty() ? "no column of marks" : "several columns";
    throw new IllegalArgumentException(
        name.map(given -> "%s has %s called \"%s\". ".formatted(sheet.name(), count, given))
                .orElse("")
            + "Say which column to fill, with --column and one of: "
            + String.join(", ", columns.stream().map(i -> '"' + header.get(i) + '"').toList()));
  }

  private static boolean isBlank(Spreadsheet sheet, int column) {
    return sheet.rows().stream()
        .filter(row -> !Gradebook.isPointsPossible(row))
        .noneMatch(row -> Gradebook.isAMark(row.get(column)));
  }
}
