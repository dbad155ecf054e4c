package breadcrumbs.view.chart;

import static breadcrumbs.view.chart.ChartLimits.require;

import breadcrumbs.exercise.value.ValueText;
import breadcrumbs.view.chart.ChartLimits.NoStill;
import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.knowm.xchart.CategoryChart;
import org.knowm.xchart.style.AxesChartStyler;
import org.knowm.xchart.style.CategoryStyler;

/** Fills an XChart with upright bars, placed and added up as plotly does it. */
final class ChartBars {
  private static final int MAX_PLACES = 300;
  private static final int MAX_LABEL = 30;

  private ChartBars() {}

  static CategoryChart of(List<JsonNode> traces, JsonNode layout) throws NoStill {
    require(
        !ChartAxis.isLog(layout, "xaxis") && !ChartAxis.isLog(layout, "yaxis"),
        "bars on a log axis");
    List<JsonNode> xs =
        traces.stream().flatMap(t -> t.path("x").valueStream()).filter(x -> !x.isNull()).toList();
    require(!xs.isEmpty(), "bars that have no place");
    boolean numeric = xs.stream().allMatch(JsonNode::isNumber);
    List<String> places = numeric ? numberLine(xs) : categories(xs);
    boolean stacked = layout.path("barmode").asText().equals("stack");

    CategoryChart chart = new CategoryChart(ChartPainter.WIDTH, ChartPainter.HEIGHT);
    List<String> labels = labels(places, numeric ? 20 : 40);
    double[] tops = new double[places.size()];
    List<Double> all = new ArrayList<>();
    for (JsonNode trace : traces) {
      List<Double> heights = heights(trace, places);
      for (int i = 0; i < tops.length; i++) {
        require(!stacked || heights.get(i) >= 0, "a stack with negative bars");
        tops[i] = stacked ? tops[i] + heights.get(i) : 0;
      }
      all.addAll(heights);
      chart.addSeries(ChartSeries.name(trace, chart.getSeriesMap()), labels, heights);
    }
    DoubleStream ends = DoubleStream.concat(DoubleStream.of(0), DoubleStream.of(tops));
    ChartAxis y =
        ChartAxis.over(DoubleStream.concat(ends, all.stream().mapToDouble(h -> h)), false);

    CategoryStyler style = chart.getStyler().setStacked(stacked);
    style.setYAxisMin(y.min()).setYAxisMax(y.end()).setYAxisDecimalPattern(y.pattern());
    int longest = labels.stream().mapToInt(String::length).max().orElseThrow();
    long shown = labels.stream().filter(label -> !label.isBlank()).count();
    if ((longest + 1) * shown > 90) {
      style.setXAxisLabelRotation(40).setXAxisLabelAlignment(AxesChartStyler.TextAlignment.Right);
    }
    style.setPlotGridVerticalLinesVisible(false);
    if (y.max() - y.min() < 20 && all.stream().allMatch(height -> height % 1 == 0)) {
      // There is no such thing as half a student.
      style.setyAxisTickLabelsFormattingFunction(
          tick -> Math.abs(tick - Math.rint(tick)) < 1e-6 ? "" + Math.round(tick) : " ");
    }
    return chart;
  }

  /** Bars of one trace at one place stand on each other. */
  private static List<Double> heights(JsonNode trace, List<String> places) throws NoStill {
    Map<String, Double> sums = new HashMap<>();
    for (int i = 0; i < trace.path("x").size(); i++) {
      JsonNode x = trace.get("x").get(i);
      JsonNode y = trace.path("y").path(i);
      require(!y.isTextual(), "bars whose heights are text");
      if (!x.isNull()) {
        double below = sums.getOrDefault(place(x), 0.0);
        require(below * y.asDouble() >= 0, "a stack with negative bars");
        sums.put(place(x), below + y.asDouble());
      }
    }
    return places.stream().map(place -> sums.getOrDefault(place, 0.0)).toList();
  }

  private static List<String> categories(List<JsonNode> xs) throws NoStill {
    List<String> names = xs.stream().map(ChartBars::place).distinct().toList();
    require(names.stream().noneMatch(name -> name.matches("\\d{4}-\\d\\d?([- T].*)?")), "dates");
    require(names.size() <= MAX_PLACES, "so many bars");
    return names;
  }

  /** Numbers stand in order, with an empty place for each that is missing. */
  private static List<String> numberLine(List<JsonNode> xs) throws NoStill {
    TreeSet<BigDecimal> numbers = new TreeSet<>(xs.stream().map(JsonNode::decimalValue).toList());
    int scale = numbers.stream().mapToInt(BigDecimal::scale).max().orElseThrow();
    BigDecimal step =
        numbers.stream()
            .map(number -> number.subtract(numbers.first()).setScale(scale))
            .reduce((a, b) -> new BigDecimal(a.unscaledValue().gcd(b.unscaledValue()), scale))
            .filter(divisor -> divisor.signum() > 0)
            .orElse(BigDecimal.ONE);
    List<String> places = new ArrayList<>();
    for (var at = numbers.first(); at.compareTo(numbers.last()) <= 0; at = at.add(step)) {
      require(places.size() < MAX_PLACES, "bars so many or so unevenly spaced");
      places.add(text(at));
    }
    return places;
  }

  /** Blanks some labels of many. XChart's own thinning moves labels away from their bars. */
  private static List<String> labels(List<String> places, int most) {
    int every =
        IntStream.of(1, 2, 5, 10, 20)
            .filter(n -> places.size() <= n * most + 1)
            .findFirst()
            .orElseThrow();
    return IntStream.range(0, places.size())
        .mapToObj(i -> i % every != 0 || places.get(i).isEmpty() ? " " : Chart.plain(places.get(i)))
        .map(label -> ValueText.cut(label, MAX_LABEL))
        .toList();
  }

  private static String place(JsonNode x) {
    return x.isNumber() ? text(x.decimalValue()) : x.asText();
  }

  private static String text(BigDecimal number) {
    return number.stripTrailingZeros().toPlainString();
  }
}
