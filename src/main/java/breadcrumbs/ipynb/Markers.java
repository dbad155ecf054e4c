package breadcrumbs.ipynb;

import breadcrumbs.source.Spelling;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * nbgrader's markers in a cell. One counts only where it starts a line or a comment, so that a
 * teacher's sentences can use the same words.
 */
public final class Markers {
  private static final String LEAD = "(?:[^`\\n]*(?://|/\\*))?[^\\p{L}`\"\\n]*";
  private static final Pattern SOLUTION = region("SOLUTION");
  private static final Pattern HIDDEN = region("HIDDEN TESTS|MARK SCHEME");
  private static final Pattern ANY =
      Pattern.compile("(?m)^" + LEAD + "(BEGIN|END) (SOLUTION|HIDDEN TESTS|MARK SCHEME)\\b");
  private static final List<String> LOOKALIKES =
      Stream.of("BEGIN", "END")
          .flatMap(
              edge ->
                  Stream.of("SOLUTION", "HIDDEN", "HIDDENTESTS", "MARKSCHEME").map(edge::concat))
          .toList();

  /** A stretch of a cell between two markers, with their lines. */
  public record Region(int start, int end) {
    public boolean overlaps(int from, int to) {
      return start < to && from < end;
    }

    public boolean holds(int position) {
      return overlaps(position, position + 1);
    }
  }

  private Markers() {}

  public static List<Region> solutions(String cell) {
    return regions(SOLUTION, cell);
  }

  public static List<Region> hiddenTests(String cell) {
    return regions(HIDDEN, cell);
  }

  /** Whether either kind of marker keeps a position of a cell from the students. */
  public static boolean hides(String cell, int position) {
    return Stream.concat(solutions(cell).stream(), hiddenTests(cell).stream())
        .anyMatch(it -> it.holds(position));
  }

  /** The cell with a line in place of each solution, and without hidden tests. */
  public static String blanked(String cell, String stub) {
    String blank =
        SOLUTION.matcher(cell + "\n").replaceAll(stub.isEmpty() ? "" : "$1" + stub + "\n");
    return HIDDEN.matcher(blank).replaceAll("").replaceFirst("\n\\z", "");
  }

  /** Whether a cell has one that is spelt rightly. */
  static boolean areIn(String cell) {
    return ANY.matcher(cell).find();
  }

  /** The first line that is a marker, or is nothing but a misspelt one. */
  static Optional<String> firstIn(String cell) {
    return cell.lines().filter(line -> ANY.matcher(line).find() || isMisspelt(line)).findFirst();
  }

  private static boolean isMisspelt(String line) {
    String letters = line.replaceFirst("^[^`]*//", "").replaceAll("[^\\p{L}(;]", "");
    return line.strip().matches("(.*//|[^\\p{L}]).*|[^a-z]*")
        && LOOKALIKES.stream().anyMatch(it -> Spelling.distance(letters, it) <= it.length() / 5);
  }

  private static Pattern region(String names) {
    return Pattern.compile(
        "(?m)^(\\h*)"
            + LEAD
            + "BEGIN ("
            + names
            + ")(?s:(?!BEGIN \\2).)*?(?:^|//|/\\*)[^\\p{L}\\n]*END \\2.*\n");
  }

  private static List<Region> regions(Pattern markers, String cell) {
    return markers
        .matcher(cell + "\n")
        .results()
        .map(found -> new Region(found.start(), Math.min(found.end(), cell.length())))
        .toList();
  }
}
