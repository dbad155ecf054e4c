package breadcrumbs.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import breadcrumbs.grid.Exploration;
import breadcrumbs.grid.Forest;
import breadcrumbs.grid.Point;
import breadcrumbs.view.map.Scene;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class ForestMapTest {
  @Test
  void textShowsTheRegionAndTheCutOffPoints() {
    String grid =
        String.join(
            "", ForestMap.of(4).text().lines().filter(line -> line.matches("[.#oH ]+")).toList());
    assertThat(grid.chars().filter(c -> c == '#' || c == 'H').count()).isEqualTo(41);
    assertThat(grid.chars().filter(c -> c == 'o').count()).isEqualTo(4 * 16 + 4 * 6);
  }

  @Test
  void thePictureHasOneSizeAtEveryAge() throws IOException {
    BufferedImage small = picture(ForestMap.of(0));
    for (ForestMap map :
        List.of(ForestMap.of(38), ForestMap.of(Forest.breadcrumbs(38)), ForestMap.firstAges(23))) {
      assertThat(picture(map).getRaster().getBounds()).isEqualTo(small.getRaster().getBounds());
    }
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ForestMap.of(39))
        .withMessageContaining("0 to 38");
  }

  @Test
  void anySetCanBeDrawnAndNoPointIsLost() throws IOException {
    Point far = new Point(Integer.MIN_VALUE, Integer.MAX_VALUE);
    int legendOnly = bluePixels(ForestMap.of(Set.of()));
    for (Set<Point> points : List.of(Set.of(far), Set.of(far, new Point(Integer.MAX_VALUE, 7)))) {
      assertThat(bluePixels(ForestMap.of(points))).isGreaterThan(legendOnly + 30);
    }
    assertThatIllegalArgumentException().isThrownBy(() -> ForestMap.of(Arrays.asList(far, null)));
  }

  @Test
  void titlesStayText() {
    String title = "</script><b>\"";
    assertThat(ForestMap.of(1).title(title).html())
        .contains("alt=\"Map. &lt;/script&gt;&lt;b&gt;&quot;");
    Exploration walk = Exploration.atAge(1);
    assertThat(Player.sideBySide(title, walk, "", walk).html())
        .contains("\\u003c/script")
        .doesNotContain("<b>");
  }

  @Test
  void thePlayerRecordsACopyAndCopesWithAnEndlessRegion() {
    Exploration endless = Exploration.where(point -> true);
    assertThat(Player.of(endless)).hasToString("Step player: 1200 rounds");
    assertThat(Player.of(endless.budget(7))).hasToString("Step player: 7 rounds");
    assertThat(endless.found()).isEmpty();
  }

  private static int bluePixels(ForestMap map) throws IOException {
    BufferedImage image = picture(map);
    int[] pixels =
        image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    return (int) Arrays.stream(pixels).filter(rgb -> rgb == Scene.BLUE.getRGB()).count();
  }

  private static BufferedImage picture(ForestMap map) throws IOException {
    return ImageIO.read(new ByteArrayInputStream(map.png()));
  }

  @Test
  void aMarkShowsInShrunkText() {
    ForestMap map = ForestMap.of(20);
    assertThat(map.mark("far", Set.of(new Point(250, 250))).text()).isNotEqualTo(map.text());
  }
}
