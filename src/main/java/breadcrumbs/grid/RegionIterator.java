package breadcrumbs.grid;

import java.util.Iterator;
import java.util.NoSuchElementException;

/**
 * Lists a region by x and then by y. In a 10 by 10 block whose corner is in the region, every
 * allowed point is in it too, so a column is a row of unbroken runs, at most one to a block.
 */
final class RegionIterator implements Iterator<Point> {
  private final int age;
  private final int reach;

  /** For each block above the x axis in this strip: what the two last digits may add up to. */
  private final int[] room;

  private int x;
  private int y;
  private int lastOfRun;

  /** Counts up the column: -1 - b is block b's mirror image below the axis. */
  private int block;

  RegionIterator(int age) {
    this.age = age;
    this.reach = DigitWalk.firstWall(age).intValueExact() - 1;
    this.room = new int[reach / 10 + 1];
    this.x = -reach;
    measureStrip();
    this.block = -room.length - 1;
    nextRun();
  }

  @Override
  public boolean hasNext() {
    return x <= reach;
  }

  @Override
  public Point next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    Point point = new Point(x, y);
    if (y++ == lastOfRun) {
      nextRun();
    }
    return point;
  }

  private void nextRun() {
    while (hasNext()) {
      int lastDigit = Math.abs(x % 10);
      while (++block < room.length) {
        int above = block < 0 ? -1 - block : block;
        int height = Math.min(9, room[above] - lastDigit);
        y = block < 0 ? -10 * above - height : 10 * above;
        // The axis itself belongs to the upper half.
        lastOfRun = block < 0 ? Math.min(-1, -10 * above) : y + height;
        if (height >= 0 && y <= lastOfRun) {
          return;
        }
      }
      Interrupts.check();
      block = -room.length - 1;
      x++;
      if (x / 10 != (x - 1) / 10) {
        measureStrip();
      }
    }
  }

  private void measureStrip() {
    int cornerX = x / 10 * 10;
    for (int b = 0; b < room.length; b++) {
      boolean entered = Forest.firstAge(new Point(cornerX, 10 * b)) <= age;
      room[b] = entered ? age - Forest.digitSum(cornerX) - Forest.digitSum(b) : -1;
    }
  }
}
