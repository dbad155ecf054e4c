package breadcrumbs.grid;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** The set R: points that wait their turn, and the choice of which comes out next. */
final class Frontier {
  private final Exploration.Order order;
  private final Random random;
  private final Set<Point> members = new LinkedHashSet<>();
  private final Deque<Point> line = new ArrayDeque<>();
  private final List<Point> hat = new ArrayList<>();

  Frontier(Exploration.Order order, long seed) {
    this.order = order;
    this.random = new Random(seed);
  }

  /** False if the point was waiting already. */
  boolean add(Point point) {
    return members.add(point) && (order == Exploration.Order.RANDOM ? hat : line).add(point);
  }

  Point take() {
    Point point =
        switch (order) {
          case QUEUE -> line.removeFirst();
          case STACK -> line.removeLast();
          case RANDOM -> {
            Collections.swap(hat, random.nextInt(hat.size()), hat.size() - 1);
            yield hat.remove(hat.size() - 1);
          }
        };
    members.remove(point);
    return point;
  }

  Set<Point> points() {
    return members;
  }
}
