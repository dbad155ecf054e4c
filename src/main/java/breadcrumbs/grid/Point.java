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

  /** A record's own hash, 31x + y, gives the same number to many points of a grid. */
  @Override
  public int hashCode() {
    long mixed = (((long) x << 32) | (y & 0xFFFFFFFFL)) * 0x9E3779B97F4A7C15L;
    mixed = (mixed ^ (mixed >>> 32)) * 0x9E3779B97F4A7C15L;
    return (int) (mixed >>> 32);
  }

  @Override
  public String toString() {
    return "(" + x + ", " + y + ")";
  }
}
