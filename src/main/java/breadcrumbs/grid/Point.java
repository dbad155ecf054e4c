package breadcrumbs.grid;

/**
 * A tree in the forest: a point of the integer grid, printed as {@code (x, y)}.
 *
 * @param x steps to the right of the house; negative to the left
 * @param y steps up from the house; negative downwards
 */
public record Point(int x, int y) {

  @Override
  public boolean equals(Object other) {
    return other instanceof Point p && x == p.x && y == p.y;
  }

  /**
   * A record's own hash, 31x + y, gives the same number to many points of a grid. This one scatters
   * tiles of 8 by 8 points and keeps each together, so a search finds a neighbour close by in
   * memory.
   */
  @Override
  public int hashCode() {
    long tile = (((long) (x >> 3) << 32) | ((y >> 3) & 0xFFFFFFFFL)) * 0x9E3779B97F4A7C15L;
    tile = (tile ^ (tile >>> 32)) * 0x9E3779B97F4A7C15L;
    return (int) (tile >>> 32) ^ ((x & 7) << 3) ^ (y & 7);
  }

  @Override
  public String toString() {
    return "(" + x + ", " + y + ")";
  }
}
