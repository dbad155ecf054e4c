package breadcrumbs.view.html;

import java.awt.image.BufferedImage;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.Locale;
import java.util.stream.IntStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import tech.tablesaw.api.Table;
import tech.tablesaw.columns.Column;

/** Fragments of HTML that need no other file, for notebooks and for feedback pages. */
public final class Html {
  public static final String BLUE = "background-color:#e8f3fa;border-left:5px solid #0072b2";

  private static final int MAX_ROWS = 50;
  private static final int MAX_COLUMNS = 30;
  private static final int MAX_CELL = 200;

  private Html() {}

  /** Text that stays text, in an element or in a quoted attribute. */
  public static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replace("'", "&#39;");
  }

  /** A table, with only its first and last rows if it is long. */
  public static String of(Table table) {
    int rows = table.rowCount();
    var columns = table.columns().subList(0, Math.min(MAX_COLUMNS, table.columnCount()));
    StringBuilder html = new StringBuilder("<table>");
    if (table.name() != null) {
      html.append("<caption>").append(escape(table.name())).append("</caption>");
    }
    html.append("<thead><tr>");
    columns.forEach(column -> html.append("<th>").append(escape(column.name())).append("</th>"));
    html.append("</tr></thead><tbody>");
    IntStream shown =
        rows <= MAX_ROWS
            ? IntStream.range(0, rows)
            : IntStream.concat(IntStream.rangeClosed(0, 10), IntStream.range(rows - 10, rows));
    for (int row : shown.toArray()) {
      html.append("<tr>");
      for (Column<?> column : columns) {
        String cell = rows > MAX_ROWS && row == 10 ? "…" : column.getString(row);
        String cut =
            cell.length() > MAX_CELL ? cell.substring(0, MAX_CELL) + "… (shortened)" : cell;
        html.append("<td>").append(escape(cut)).append("</td>");
      }
      html.append("</tr>");
    }
    html.append("</tbody></table>");
    if (rows > MAX_ROWS || table.columnCount() > MAX_COLUMNS) {
      html.append(
          String.format(
              Locale.ROOT,
              "<p>Shortened: the table has %,d rows and %,d columns.</p>",
              rows,
              table.columnCount()));
    }
    return html.toString();
  }

  /** A calm note, such as a hint. */
  public static String note(String heading, String text) {
    return box(BLUE, "<b>" + escape(heading) + "</b> " + escape(text));
  }

  /** A box sets both its colours, so that it reads in any theme. */
  public static String box(String colours, String html) {
    return "<div style=\"%s;color:#1a1a1a;padding:6px 12px;max-width:760px;line-height:1.5\">%s</div>"
        .formatted(colours, html);
  }

  public static String image(BufferedImage image, int width, String alt) {
    return "<img alt=\"%s\" width=\"%s\" style=\"max-width:100%%;height:auto\" src=\"data:image/png;base64,%s\">"
        .formatted(escape(alt), width, Base64.getEncoder().encodeToString(Png.of(image)));
  }

  static String resource(String name) {
    return Uncheck.get(
        () -> IOUtils.toString(Html.class.getResource(name), StandardCharsets.UTF_8));
  }
}
