package breadcrumbs.view;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.knowm.xchart.BitmapEncoder;
import tech.tablesaw.api.DateColumn;
import tech.tablesaw.api.DoubleColumn;
import tech.tablesaw.api.IntColumn;
import tech.tablesaw.api.StringColumn;
import tech.tablesaw.api.Table;
import tech.tablesaw.plotly.api.AreaPlot;
import tech.tablesaw.plotly.api.BoxPlot;
import tech.tablesaw.plotly.api.BubblePlot;
import tech.tablesaw.plotly.api.CandlestickPlot;
import tech.tablesaw.plotly.api.Heatmap;
import tech.tablesaw.plotly.api.Histogram;
import tech.tablesaw.plotly.api.Histogram2D;
import tech.tablesaw.plotly.api.HorizontalBarPlot;
import tech.tablesaw.plotly.api.LinePlot;
import tech.tablesaw.plotly.api.OHLCPlot;
import tech.tablesaw.plotly.api.ParetoPlot;
import tech.tablesaw.plotly.api.PiePlot;
import tech.tablesaw.plotly.api.QQPlot;
import tech.tablesaw.plotly.api.Scatter3DPlot;
import tech.tablesaw.plotly.api.ScatterPlot;
import tech.tablesaw.plotly.api.TimeSeriesPlot;
import tech.tablesaw.plotly.api.VerticalBarPlot;
import tech.tablesaw.plotly.api.ViolinPlot;
import tech.tablesaw.plotly.components.Figure;

class ChartTest {
  private static final LocalDate DAY = LocalDate.of(2020, 1, 1);
  private static final Table TABLE =
      Table.create(
          "<data>",
          IntColumn.create("x", 1, 2, 3),
          DoubleColumn.create("y", 1.5, 4, 2),
          DoubleColumn.create("gaps", 1.5, Double.NaN, Double.POSITIVE_INFINITY),
          StringColumn.create("kind", "it's \\ \"a\"", "<b>", "<b>"),
          DateColumn.create("day", DAY, DAY.plusDays(1), DAY.plusDays(2)));

  static List<Figure> figures() {
    return List.of(
        LinePlot.create("T", TABLE, "x", "gaps"),
        ScatterPlot.create("T", TABLE, "x", "y", "kind"),
        AreaPlot.create("T", TABLE, "x", "y"),
        BubblePlot.create("T", TABLE, "x", "y", "y"),
        VerticalBarPlot.create("T", TABLE, "kind", "y"),
        HorizontalBarPlot.create("T", TABLE, "kind", "y"),
        ParetoPlot.createVertical("T", TABLE, "kind", "y"),
        Histogram.create("T", TABLE, "y"),
        Histogram2D.create("T", TABLE, "x", "y"),
        PiePlot.create("T", TABLE, "kind", "y"),
        BoxPlot.create("T", TABLE, "kind", "y"),
        ViolinPlot.create("T", TABLE, "kind", "y", true, true),
        Heatmap.create("T", TABLE, "kind", "kind"),
        QQPlot.create("T", TABLE, "x", "y"),
        Scatter3DPlot.create("T", TABLE, "x", "y", "y"),
        TimeSeriesPlot.create("T", TABLE, "day", "y"),
        CandlestickPlot.create("T", TABLE, "day", "y", "y", "y", "y"),
        OHLCPlot.create("T", TABLE, "day", "y", "y", "y", "y"));
  }

  @ParameterizedTest(name = "figure {index}")
  @MethodSource("figures")
  void everyKindOfFigureHasItsTitleAndAPictureOfItsData(Figure figure) {
    JsonNode json = json(figure);
    assertThat(json.at("/layout/title/text").asText()).isEqualTo("T");
    assertThat(json.get("layout").has("width")).isFalse();
    var still = ChartSeries.of(json.get("data").valueStream().toList(), json.get("layout"));
    assertThat(still.getSeriesMap()).isNotEmpty();
    assertThat(BitmapEncoder.getBufferedImage(still).getWidth()).isPositive();
  }

  @Test
  void awkwardTextAndMissingNumbersSurvive() {
    Figure figure = LinePlot.create("It's \"a\\d\" <b>", TABLE, "x", "gaps");
    assertThat(json(figure).at("/layout/title/text").asText()).isEqualTo("It's \"a\\d\" &lt;b&gt;");
    assertThat(json(figure).at("/data/0/y")).hasToString("[1.5,null,null]");
    assertThat(new Chart(figure).html()).contains("&lt;b&gt;. gaps against x");
  }

  @Test
  void aFigureWithoutDataOrLayoutStillShows() {
    assertThat(new Chart(LinePlot.create("T", TABLE.emptyCopy(), "x", "y")).html())
        .contains("<img");
    assertThat(new Chart(new Figure()).html()).contains("<img");
  }

  @Test
  void aTableIsEscapedAndShortened() {
    assertThat(Html.of(TABLE))
        .contains("<td>&lt;b&gt;</td>", "&lt;data&gt;")
        .doesNotContain("Shortened");
    assertThat(Html.of(Table.create(IntColumn.indexColumn("n", 5000, 0))))
        .contains("<td>4999</td>", "5,000 rows")
        .doesNotContain("<td>100</td>");
  }

  private static JsonNode json(Figure figure) {
    return new ObjectMapper().valueToTree(new Chart(figure).plotly());
  }
}
