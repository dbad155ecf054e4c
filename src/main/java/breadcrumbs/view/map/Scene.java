package breadcrumbs.view.map;

import breadcrumbs.grid.Forest;
import breadcrumbs.grid.Point;
import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/**
 * What a map shows, whatever the window and the medium.
 *
 * @param keys the legend of the ground
 * @param isScale whether those keys are the steps of one colour scale
 * @param ground the key of any point, or null; asked only about the points that are drawn
 * @param layers sets drawn over the ground, the last on top
 * @param label the text in a point's square, when there is room
 */
public record Scene(
    List<Key> keys,
    boolean isScale,
    Function<Point, Key> ground,
    List<Layer> layers,
    Function<Point, String> label,
    String labelMeaning) {

  // From Okabe and Ito's palette for colour-blind readers.
  public static final Color BLUE = new Color(0x0072B2);
  public static final Color SKY = new Color(0x56B4E9);
  public static final Color ORANGE = new Color(0xE69F00);
  public static final Color YELLOW = new Color(0xF0E442);
  public static final Color DARK = new Color(0x222222);

  private static final Key REGION = new Key("in the region", BLUE, '#', false);
  private static final Key CUT_OFF = new Key("allowed, but cut off", ORANGE, 'o', true);

  /** Five stops of the viridis scale, which also reads in grey. */
  private static final int[] VIRIDIS = {0x440154, 0x3B528B, 0x21918C, 0x5EC962, 0xFDE725};

  /** One entry of a legend. A detail is left out when points are too small to see singly. */
  record Key(String name, Color color, char symbol, boolean isDetail) {}

  /** A colour of the legend, and the character that stands for it in text. */
  record Layer(Key key, Set<Point> points) {}

  public static Scene empty() {
    return withDigitSums(List.of(), point -> null);
  }

  public static Scene region(int age) {
    return withDigitSums(
        List.of(REGION, CUT_OFF),
        p -> !Forest.reachable(p, age) ? null : Forest.firstAge(p) <= age ? REGION : CUT_OFF);
  }

  public static Scene firstAges(int maxAge) {
    List<Key> keys = new ArrayList<>();
    for (int age = 0; age <= maxAge; age++) {
      // Most of the map is the last few ages, so they get most of the scale.
      double position = Math.pow(age / Math.max(1.0, maxAge), 1 + maxAge / 12.0);
      keys.add(new Key("" + age, viridis(position), '#', false));
    }
    return new Scene(
        keys,
        true,
        p -> {
          int age = Forest.firstAge(p);
          return age <= maxAge ? keys.get(age) : null;
        },
        List.of(),
        p -> Forest.firstAge(p) <= maxAge ? "" + Forest.firstAge(p) : "",
        "numbers are first ages");
  }

  private static Scene withDigitSums(List<Key> keys, Function<Point, Key> ground) {
    return new Scene(
        keys,
        false,
        ground,
        List.of(),
        p -> String.valueOf(Forest.digitSum(p.x()) + Forest.digitSum(p.y())),
        "numbers are digit sums");
  }

  public Scene with(String name, Color color, char symbol, Set<Point> points) {
    List<Layer> more = new ArrayList<>(layers);
    more.add(new Layer(new Key(name, color, symbol, false), points));
    return new Scene(keys, isScale, ground, more, label, labelMeaning);
  }

  /** The first set that is marked looks one way, and all later ones another. */
  public Scene marked(String name, Set<Point> points) {
    boolean first = layers.stream().noneMatch(layer -> layer.key().symbol() == '*');
    return with(name, first ? YELLOW : DARK, first ? '*' : '@', points);
  }

  public Scene labelled(Function<Point, String> newLabel, String meaning) {
    return new Scene(keys, isScale, ground, layers, newLabel, meaning);
  }

  /** The topmost key at a point, or null. */
  Key keyAt(Point point) {
    Key key = ground.apply(point);
    for (Layer layer : layers) {
      key = layer.points().contains(point) ? layer.key() : key;
    }
    return key;
  }

  List<Key> legend(boolean withDetails) {
    List<Key> legend = new ArrayList<>(isScale ? List.of() : keys);
    layers.forEach(layer -> legend.add(layer.key()));
    legend.removeIf(key -> key.isDetail() && !withDetails);
    return legend;
  }

  static Color mix(Color from, Color to, double share) {
    return new Color(
        (int) Math.round(from.getRed() + share * (to.getRed() - from.getRed())),
        (int) Math.round(from.getGreen() + share * (to.getGreen() - from.getGreen())),
        (int) Math.round(from.getBlue() + share * (to.getBlue() - from.getBlue())));
  }

  private static Color viridis(double position) {
    int stop = Math.min(3, (int) (position * 4));
    return mix(new Color(VIRIDIS[stop]), new Color(VIRIDIS[stop + 1]), position * 4 - stop);
  }
}
