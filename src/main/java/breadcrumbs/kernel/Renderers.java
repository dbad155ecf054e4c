package breadcrumbs.kernel;

import breadcrumbs.run.jshell.ShellNames;
import breadcrumbs.view.ForestMap;
import breadcrumbs.view.Player;
import breadcrumbs.view.chart.Chart;
import breadcrumbs.view.html.Html;
import io.github.spencerpark.jupyter.kernel.display.DisplayData;
import io.github.spencerpark.jupyter.kernel.display.Renderer;
import io.github.spencerpark.jupyter.kernel.display.mime.MIMEType;
import java.math.BigInteger;
import java.util.Locale;
import java.util.function.BiConsumer;
import tech.tablesaw.api.Table;
import tech.tablesaw.plotly.components.Figure;

/** How a cell's value is shown. */
final class Renderers {
  private static final int MAX_DIGITS = 200;
  private static final int MAX_CHARACTERS = 10_000;

  private Renderers() {}

  static void register(Renderer renderer) {
    add(renderer, ForestMap.class, (map, data) -> put(data, map.toString(), map.html()));
    add(renderer, Player.class, (player, data) -> put(data, player.toString(), player.html()));
    add(renderer, Table.class, (table, data) -> put(data, table.print(), Html.of(table)));
    add(
        renderer,
        Figure.class,
        (figure, data) -> {
          // The still picture goes in as HTML: as image/png it would hide the live chart.
          Chart chart = new Chart(figure);
          put(data, chart.toString(), chart.html());
          data.putData("application/vnd.plotly.v1+json", chart.plotly());
        });
    // Any other value, arrays and collections among them.
    add(renderer, Object.class, (value, data) -> data.putText(shorten(CellValueText.of(value))));
    add(renderer, BigInteger.class, (number, data) -> data.putText(digits(number)));
  }

  static DisplayData shorten(DisplayData data) {
    if (data.getData(MIMEType.TEXT_PLAIN) instanceof String text) {
      data.putText(shorten(ShellNames.hide(text)));
    }
    return data;
  }

  static String shorten(String text) {
    return text.length() <= MAX_CHARACTERS
        ? text
        : text.substring(0, MAX_CHARACTERS / 5) + inAll(text.length(), "characters");
  }

  private static String digits(BigInteger number) {
    String text = number.toString();
    return text.length() <= MAX_DIGITS
        ? text
        : text.substring(0, 30)
            + "…"
            + text.substring(text.length() - 30)
            + inAll(text.length() - (number.signum() < 0 ? 1 : 0), "digits");
  }

  static String inAll(int count, String things) {
    return "\n" + String.format(Locale.ROOT, "(shortened: %,d %s in all)", count, things);
  }

  private static void put(DisplayData data, String text, String html) {
    data.putText(text);
    data.putHTML(html);
  }

  private static <T> void add(Renderer renderer, Class<T> type, BiConsumer<T, DisplayData> show) {
    renderer
        .createRegistration(type)
        .preferring(MIMEType.TEXT_HTML)
        .supporting(MIMEType.TEXT_PLAIN)
        .register((value, context) -> show.accept(value, context.getOutputContainer()));
  }
}
