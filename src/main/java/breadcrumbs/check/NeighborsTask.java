package breadcrumbs.check;

import breadcrumbs.grid.Forest;
import breadcrumbs.grid.Point;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** {@code Set<Point> neighbors(Point p)}. */
final class NeighborsTask implements Task {
  static final Set<Point> STRAIGHT = Forest.neighbors(new Point(0, 0));
  static final Set<Point> DIAGONAL =
      Set.of(new Point(1, 1), new Point(-1, 1), new Point(1, -1), new Point(-1, -1));

  @Override
  public List<List<int[]>> batches(Random random) {
    return Task.oneBatch(Numbers.points(11, random));
  }

  @Override
  public Object expected(int[] input) {
    return Forest.neighbors(Task.point(input));
  }

  @Override
  public String arguments(int[] input) {
    return "new Point" + Task.point(input);
  }

  @Override
  public List<Mistake> mistakes() {
    return List.of(
        Mistake.KEEPS_STATE,
        new Mistake(
            "Diagonal neighbours",
            "The twins never walk diagonally. A step changes x or y, but not both.",
            movesBy(moves -> moves.stream().anyMatch(DIAGONAL::contains))),
        new Mistake(
            "A point is its own neighbour",
            "Your set holds p itself. A neighbour is exactly one step away.",
            movesBy(
                moves ->
                    moves.size() == 5
                        && moves.containsAll(STRAIGHT)
                        && moves.contains(new Point(0, 0)))),
        new Mistake(
            "A missing neighbour",
            "One direction or more is never taken. If you wrote four points, two may be the same:"
                + " look at each + and -.",
            movesBy(moves -> !moves.isEmpty() && moves.size() < 4 && STRAIGHT.containsAll(moves))),
        Mistake.like(
            "One quadrant only",
            "You leave out points with a negative coordinate, but the forest goes on in every"
                + " direction.",
            in ->
                moved(Task.point(in), STRAIGHT).stream()
                    .filter(p -> p.x() >= 0 && p.y() >= 0)
                    .collect(Collectors.toSet())),
        Mistake.like(
            "Ignores p",
            "You always return the neighbours of the house. Add each step to p.x() and p.y().",
            in -> STRAIGHT));
  }

  /** The same moves from every point, and those pass a test. */
  private static Predicate<Evidence> movesBy(Predicate<Set<Point>> test) {
    return evidence -> {
      Set<Point> fromTheHouse = evidence.trials().get(0).points();
      return test.test(fromTheHouse) && evidence.matches(in -> moved(Task.point(in), fromTheHouse));
    };
  }

  static Set<Point> moved(Point from, Set<Point> moves) {
    Set<Point> points = new HashSet<>();
    moves.forEach(move -> points.add(new Point(from.x() + move.x(), from.y() + move.y())));
    return points;
  }

  @Override
  public List<String> hints() {
    return List.of(
        "Draw (4, 3) on squared paper. Which points are one step away, and how many are there?",
        "A step changes one coordinate by 1 and leaves the other alone. The age plays no part.",
        "Make a new Point for each of right, left, up and down, from p.x() and p.y(). Return the"
            + " four in a set; Set.of can make one.");
  }
}
