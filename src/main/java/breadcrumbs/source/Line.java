package breadcrumbs.source;

/**
 * A line of a learner's code.
 *
 * @param place such as "cell 4" or a file's name; may be empty
 * @param number counted from 1 at the top of that cell or file
 */
public record Line(String place, int number, String text) {

  /** Such as "4 of cell 2". */
  public String numberAndPlace() {
    return number + (place.isEmpty() ? "" : " of " + place);
  }

  /** The line that holds this position of a cell or file. */
  public static Line at(String place, String source, int position) {
    int at = Math.max(0, Math.min(position, source.length()));
    int start = source.lastIndexOf('\n', at - 1) + 1;
    int end = source.indexOf('\n', at);
    int number = 1 + (int) source.substring(0, start).chars().filter(c -> c == '\n').count();
    return new Line(place, number, source.substring(start, end < 0 ? source.length() : end));
  }
}
