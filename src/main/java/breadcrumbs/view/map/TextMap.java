package breadcrumbs.view.map;

import breadcrumbs.grid.Point;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.stream.Collectors;

/** A map in characters, two to a square because characters are tall. */
final class TextMap {
  private static final int MAX_SQUARES = 59;

  private TextMap() {}

  static String of(Scene scene, Window window, String title) {
    StringBuilder text = new StringBuilder(title).append('\n');
    text.append(
        "x from %s to %s, y from %s (top) to %s\n"
            .formatted(window.left(), window.right(), window.top(), window.bottom()));
    return window.side() <= MAX_SQUARES ? exact(scene, window, text) : shrunk(scene, window, text);
  }

  private static String exact(Scene scene, Window window, StringBuilder text) {
    for (int row = 0; row < window.side(); row++) {
      for (int column = 0; column < window.side(); column++) {
        Point point = window.at(column, row);
        Scene.Key key = point == null ? null : scene.keyAt(point);
        text.append(new Point(0, 0).equals(point) ? 'H' : key == null ? '.' : key.symbol());
        text.append(column + 1 < window.side() ? ' ' : '\n');
      }
    }
    return text
        + scene.legend(true).stream()
            .map(key -> key.symbol() + " " + key.name() + "   ")
            .collect(Collectors.joining())
        + "H house\n";
  }

  private static String shrunk(Scene scene, Window window, StringBuilder text) {
    BufferedImage overview = Overview.of(scene, window, MAX_SQUARES);
    for (int row = 0; row < MAX_SQUARES; row++) {
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < MAX_SQUARES; column++) {
        Color color = new Color(overview.getRGB(column, row));
        int darkness = Math.round((255 - Math.min(color.getRed(), color.getBlue())) / 85f);
        line.append(" .+#".charAt(darkness)).append(' ');
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    long points = Math.round((double) window.side() / MAX_SQUARES);
    return text
        + "Each character is about %s by %s points: . few   + many   # most\n"
            .formatted(points, points);
  }
}
