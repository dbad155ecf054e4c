package breadcrumbs.view;

import static breadcrumbs.view.ChartPainter.HEIGHT;
import static breadcrumbs.view.ChartPainter.WIDTH;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.Color;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.knowm.xchart.BoxChart;
import org.knowm.xchart.BoxChartBuilder;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.CategorySeries.CategorySeriesRenderStyle;
import org.knowm.xchart.HeatMapChart;
import org.knowm.xchart.Histogram;
import org.knowm.xchart.PieChart;
import org.knowm.xchart.XYChart;
import org.knowm.xchart.XYSeries;
import org.knowm.xchart.style.lines.SeriesLines;
import org.knowm.xchart.style.markers.SeriesMarkers;

/** Chooses the XChart that is nearest to some plotly traces, and fills it with their data. */
final class ChartSeries {
  private ChartSeries() {}

  static org.knowm.xchart.internal.chartpart.Chart<?, ?> of(
      List<JsonNode> traces, JsonNode layout) {
    JsonNode first = traces.isEmpty() ? layout.path("none") : traces.get(0);
    var chart =
        switch (first.path("type").asText()) {
          case "bar" -> categories(traces, layout, CategorySeriesRenderStyle.Bar);
          case "histogram" -> histogram(traces);
          case "pie" -> pie(first);
          case "box", "violin" -> boxes(traces);
          case "heatmap", "contour" -> heatMap(first);
          default ->
              first.at("/x/0").isTextual()
                  ? categories(traces, layout, CategorySeriesRenderStyle.Line)
                  : points(traces, layout);
        };
    chart.setXAxisTitle(Chart.title(layout.path(isSideways(first) ? "yaxis" : "xaxis")));
    chart.setYAxisTitle(Chart.title(layout.path(isSideways(first) ? "xaxis" : "yaxis")));
    return chart;
  }

  private static XYChart points(List<JsonNode> traces, JsonNode layout) {
    XYChart chart = new XYChart(WIDTH, HEIGHT);
    boolean logX = isLog(layout, "xaxis");
    boolean logY = isLog(layout, "yaxis");
    chart.getStyler().setXAxisLogarithmic(logX).setYAxisLogarithmic(logY).setMarkerSize(6);
    for (JsonNode trace : traces) {
      List<Double> xs = new ArrayList<>();
      List<Double> ys = new ArrayList<>();
      for (int i = 0; i < trace.path("x").size(); i++) {
        JsonNode x = trace.path("x").path(i);
        JsonNode y = heights(trace).path(i);
        if (canPlot(x, logX) && canPlot(y, logY)) {
          xs.add(x.asDouble());
          ys.add(y.asDouble());
        }
      }
      XYSeries series = chart.addSeries(name(trace, chart.getSeriesMap()), xs, ys);
      String mode = trace.path("mode").asText("markers");
      series.setMarker(mode.contains("markers") ? SeriesMarkers.CIRCLE : SeriesMarkers.NONE);
      series.setLineStyle(mode.contains("line") ? SeriesLines.SOLID : SeriesLines.NONE);
    }
    return chart;
  }

  /** XChart has no sideways bars, so those stand upright. */
  private static CategoryChart categories(
      List<JsonNode> traces, JsonNode layout, CategorySeriesRenderStyle style) {
    CategoryChart chart = new CategoryChart(WIDTH, HEIGHT);
    List<String> names =
        traces.stream()
            .flatMap(trace -> texts(trace.path(isSideways(trace) ? "y" : "x")).stream())
            .distinct()
            .toList();
    for (JsonNode trace : traces) {
      List<String> own = texts(trace.path(isSideways(trace) ? "y" : "x"));
      JsonNode values = isSideways(trace) ? trace.path("x") : heights(trace);
      chart.addSeries(
          name(trace, chart.getSeriesMap()),
          names,
          names.stream().map(name -> values.path(own.indexOf(name)).asDouble()).toList());
    }
    chart
        .getStyler()
        .setDefaultSeriesRenderStyle(style)
        .setStacked(layout.path("barmode").asText().equals("stack"));
    chart.getStyler().setXAxisLabelRotation(String.join("  ", names).length() > 80 ? 40 : 0);
    chart.getStyler().setYAxisLogarithmic(isLog(layout, "yaxis"));
    if (style == CategorySeriesRenderStyle.Bar && !isLog(layout, "yaxis")) {
      chart
          .getStyler()
          .setYAxisMin(
              Math.min(
                  0,
                  chart.getSeriesMap().values().stream()
                      .mapToDouble(series -> series.getYMin())
                      .min()
                      .orElse(0)));
    }
    if (chart.getSeriesMap().values().stream()
        .flatMap(series -> series.getYData().stream())
        .allMatch(y -> y.doubleValue() % 1 == 0)) {
      // There is no such thing as half a student.
      chart
          .getStyler()
          .setyAxisTickLabelsFormattingFunction(
              y -> Math.abs(y - Math.rint(y)) < 1e-6 ? "" + Math.round(y) : " ");
    }
    if (names.size() > 30) {
      chart.getStyler().setXAxisMaxLabelCount(12);
    }
    return chart;
  }

  private static CategoryChart histogram(List<JsonNode> traces) {
    CategoryChart chart = new CategoryChart(WIDTH, HEIGHT);
    var range =
        traces.stream().flatMap(t -> samples(t).stream()).mapToDouble(n -> n).summaryStatistics();
    for (JsonNode trace : traces) {
      Histogram bins =
          new Histogram(
              samples(trace), 12, range.getMin(), Math.max(range.getMax(), range.getMin() + 1e-9));
      chart.addSeries(name(trace, chart.getSeriesMap()), bins.getxAxisData(), bins.getyAxisData());
    }
    chart.getStyler().setXAxisDecimalPattern("0.##");
    return chart;
  }

  private static PieChart pie(JsonNode trace) {
    PieChart chart = new PieChart(WIDTH, HEIGHT);
    Map<String, Double> slices = new LinkedHashMap<>();
    List<String> labels = texts(trace.path("labels"));
    for (int i = 0; i < labels.size(); i++) {
      slices.merge(labels.get(i), trace.path("values").path(i).asDouble(), Double::sum);
    }
    slices.forEach(chart::addSeries);
    return chart;
  }

  private static BoxChart boxes(List<JsonNode> traces) {
    BoxChart chart = new BoxChartBuilder().width(WIDTH).height(HEIGHT).build();
    Map<String, List<Double>> groups = new LinkedHashMap<>();
    for (JsonNode trace : traces) {
      for (int i = 0; i < trace.path("y").size(); i++) {
        if (trace.path("y").path(i).isNumber()) {
          groups
              .computeIfAbsent(trace.path("x").path(i).asText("all"), name -> new ArrayList<>())
              .add(trace.path("y").path(i).asDouble());
        }
      }
    }
    groups.forEach(chart::addSeries);
    return chart;
  }

  private static HeatMapChart heatMap(JsonNode trace) {
    HeatMapChart chart = new HeatMapChart(WIDTH, HEIGHT);
    chart.getStyler().setRangeColors(new Color[] {Color.WHITE, Scene.BLUE});
    List<Number[]> cells = new ArrayList<>();
    JsonNode rows = trace.path("z");
    for (int y = 0; y < rows.size(); y++) {
      for (int x = 0; x < rows.get(y).size(); x++) {
        cells.add(new Number[] {x, y, rows.get(y).get(x).asDouble()});
      }
    }
    chart.addSeries("values", texts(trace.path("x")), texts(trace.path("y")), cells);
    return chart;
  }

  private static JsonNode heights(JsonNode trace) {
    return trace.path(trace.has("close") ? "close" : "y");
  }

  private static List<Double> samples(JsonNode trace) {
    JsonNode values = Objects.requireNonNullElse(trace.get("x"), trace.path("y"));
    return values.valueStream().filter(JsonNode::isNumber).map(JsonNode::asDouble).toList();
  }

  private static List<String> texts(JsonNode array) {
    return array.valueStream().map(JsonNode::asText).toList();
  }

  private static String name(JsonNode trace, Map<String, ?> taken) {
    String name = Chart.plain(trace.path("name").asText());
    return name.isEmpty() || taken.containsKey(name) ? name + " trace " + taken.size() : name;
  }

  private static boolean canPlot(JsonNode value, boolean log) {
    return value.isNumber() && (!log || value.asDouble() > 0);
  }

  private static boolean isLog(JsonNode layout, String axis) {
    return layout.path(axis).path("type").asText().equals("log");
  }

  private static boolean isSideways(JsonNode trace) {
    return trace.path("orientation").asText().equals("h");
  }
}
