package breadcrumbs.view;

import breadcrumbs.grid.Forest;
import breadcrumbs.grid.Point;
import breadcrumbs.view.map.MapPicture;
import breadcrumbs.view.map.Scene;
import breadcrumbs.view.map.Window;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;

/**
 * A picture of the forest. As the value of a cell, {@code ForestMap.of(10)} draws the region at age
 * 10. A map is immutable, and its size in pixels is the same at every age.
 */
public final class ForestMap {
  private static final int PLOT = 560;
  private static final int MAX_AGE = 38;
  private static final int MAX_POINTS = 5_000_000;

  private final Scene scene;
  private final Window window;
  private final String title;
  private final int plot;

  private ForestMap(Scene scene, Window window, String title, int plot) {
    this.scene = scene;
    this.window = window;
    this.title = title;
    this.plot = plot;
  }

  /** The region at an age from 0 to 38, with the points that are allowed but cut off. */
  public static ForestMap of(int age) {
    // Up to age 8 the window takes in the nearest islands.
    Window window = Window.aroundTheHouse(reach(age) + (age <= 8 ? 11 : 1));
    String title = "Age " + age + ": " + points(Forest.breadcrumbs(age).size());
    return new ForestMap(Scene.region(age), window, title, PLOT);
  }

  /** Any points: up to 5,000,000 of them, or a region from {@link Forest#breadcrumbs}. */
  public static ForestMap of(Collection<Point> points) {
    Objects.requireNonNull(points, "The set to draw is null. Did your method return one?");
    for (int age = 27; age <= MAX_AGE; age++) {
      if (points instanceof Set<Point> set && Forest.breadcrumbs(age).equals(set)) {
        return of(age);
      }
    }
    Set<Point> copy = copy(points);
    Scene scene = Scene.empty().with("in the set", Scene.BLUE, '#', copy);
    Window window = Window.holding(copy, 2);
    return new ForestMap(scene, window, points(copy.size()), window.side() < 12 ? 360 : PLOT);
  }

  /** The region at an age from 0 to 38, each point coloured by {@link Forest#firstAge}. */
  public static ForestMap firstAges(int maxAge) {
    Window window = Window.aroundTheHouse(reach(maxAge) + 1);
    return new ForestMap(Scene.firstAges(maxAge), window, "First ages up to " + maxAge, PLOT);
  }

  /** Zooms to the smallest square that holds two opposite corners. */
  public ForestMap window(Point corner, Point opposite) {
    return new ForestMap(scene, Window.holding(List.of(corner, opposite), 0), title, PLOT);
  }

  /** Draws some points, such as a path, on top, under a name in the legend. */
  public ForestMap mark(String name, Collection<Point> points) {
    return new ForestMap(scene.marked(name, copy(points)), window, title, plot);
  }

  /** Replaces the title. */
  public ForestMap title(String newTitle) {
    return new ForestMap(scene, window, Objects.requireNonNull(newTitle), plot);
  }

  /** The picture as a PNG file's bytes. */
  public byte[] png() {
    return picture().png();
  }

  /** The picture as an HTML image that needs no other file, with alt text. */
  public String html() {
    return picture().html();
  }

  /** The picture in characters, shrunk if it is more than 59 points wide. */
  public String text() {
    return picture().text();
  }

  /** The alt text. */
  @Override
  public String toString() {
    return picture().altText();
  }

  private MapPicture picture() {
    return new MapPicture(scene, window, title, plot);
  }

  private static int reach(int age) {
    if (age < 0 || age > MAX_AGE) {
      throw new IllegalArgumentException(
          "There is no map of age " + age + ". Choose an age from 0 to " + MAX_AGE + ".");
    }
    int x = 0;
    while (Forest.digitSum(x + 1) <= age) {
      x++;
    }
    return x;
  }

  private static Set<Point> copy(Collection<Point> points) {
    if (points.size() > MAX_POINTS) {
      throw new IllegalArgumentException(
          "A map holds up to 5,000,000 points, not " + points(points.size()) + ". Draw a part.");
    }
    Set<Point> copy = new HashSet<>(points);
    if (copy.contains(null)) {
      throw new IllegalArgumentException("The set has null in it. Only Points can be drawn.");
    }
    return copy;
  }

  private static String points(int count) {
    return String.format(Locale.ROOT, count == 1 ? "%,d point" : "%,d points", count);
  }
}
