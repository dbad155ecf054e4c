package breadcrumbs.view;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Locale;
import org.knowm.xchart.internal.series.AxesChartSeries;
import org.knowm.xchart.style.AxesChartStyler;
import org.knowm.xchart.style.Styler;

/** Paints a plotly figure with XChart, for exports and viewers that run no scripts. */
final class ChartPainter {
  static final int WIDTH = 700;
  static final int HEIGHT = 400;
  private static final double SHARPNESS = 1.5;

  private ChartPainter() {}

  static BufferedImage paint(JsonNode figure) {
    JsonNode layout = figure.get("layout");
    List<JsonNode> traces = figure.get("data").valueStream().toList();
    try {
      return paint(ChartSeries.of(traces, layout), layout);
    } catch (RuntimeException e) {
      // XChart refuses some data, such as an empty series. The live chart must still be shown.
      var note = ChartSeries.of(List.of(), layout);
      note.setXAxisTitle("This chart has no still picture. Open it in JupyterLab.");
      return paint(note, layout);
    }
  }

  private static boolean hasEverydayNumbers(Object series) {
    return series instanceof AxesChartSeries values
        && values.getYMax() >= 1
        && values.getYMax() < 1e12
        && values.getYMin() > -1e12;
  }

  private static BufferedImage paint(
      org.knowm.xchart.internal.chartpart.Chart<?, ?> chart, JsonNode layout) {
    Font font = new Font(Font.SANS_SERIF, Font.PLAIN, 13);
    Styler style = chart.getStyler();
    chart.setTitle(Chart.title(layout));
    style.setChartTitleFont(font.deriveFont(Font.BOLD, 15)).setLegendFont(font);
    style.setChartBackgroundColor(Color.WHITE).setLegendBorderColor(Color.WHITE);
    style.setSeriesColors(Chart.COLOURS.stream().map(Color::decode).toArray(Color[]::new));
    style.setLegendVisible(chart.getSeriesMap().size() > 1);
    if (style instanceof AxesChartStyler axes) {
      axes.setAxisTitleFont(font).setAxisTickLabelsFont(font.deriveFont(12f));
      axes.setPlotGridLinesColor(new Color(0xE4E4E4)).setLocale(Locale.ROOT);
      // XChart writes 180,000 as 1.8E5. A formatting function would spoil a log axis's ticks.
      if (chart.getSeriesMap().values().stream().allMatch(ChartPainter::hasEverydayNumbers)) {
        axes.setYAxisDecimalPattern("#,##0.######");
      }
    }
    BufferedImage image =
        new BufferedImage(
            (int) (SHARPNESS * WIDTH), (int) (SHARPNESS * HEIGHT), BufferedImage.TYPE_INT_RGB);
    Graphics2D pen = image.createGraphics();
    pen.scale(SHARPNESS, SHARPNESS);
    chart.paint(pen, WIDTH, HEIGHT);
    pen.dispose();
    return image;
  }
}
