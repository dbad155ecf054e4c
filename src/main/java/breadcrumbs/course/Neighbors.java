package breadcrumbs.course;

import static breadcrumbs.course.Puzzle.HOUSE;

import breadcrumbs.exercise.Evidence;
import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Mistake;
import breadcrumbs.grid.Forest;
import breadcrumbs.grid.Point;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The four points next to a point. */
final class Neighbors {
  static final Set<Point> STRAIGHT = Forest.neighbors(HOUSE);
  static final Set<Point> DIAGONAL =
      Set.of(new Point(1, 1), new Point(-1, 1), new Point(1, -1), new Point(-1, -1));

  static final Exercise EXERCISE =
      Exercise.of("Set<Point> neighbors(Point p)")
          .inputs(2, Samples.eachPoint(11))
          .answers(in -> Forest.neighbors(in.point(0)))
          .extremes(Samples.onAxesAndDiagonal(Samples.ENDS_OF_INT).map(Input::of).toList())
          .solvedBy(Puzzle.solution("neighbors"))
          .hinting(
              "Draw (4, 3) on squared paper. Which points are one step away, and how many are there?",
              "A step changes one coordinate by 1 and leaves the other alone. The age plays no part.",
              "Make a new Point for each of right, left, up and down, from p.x() and p.y(). Return the"
                  + " four in a set; Set.of can make one.")
          .knowing(mistakes());

  private Neighbors() {}

  private static Mistake[] mistakes() {
    return new Mistake[] {
      Mistake.when(
              "Diagonal neighbours",
              "The twins never walk diagonally. A step changes x or y, but not both.",
              movesBy(moves -> moves.stream().anyMatch(DIAGONAL::contains)))
          .madeAt("if *\\(", "[+-] *1.*,.*[+-] *1\\)", "1, *-?1"),
      Mistake.when(
          "A point is its own neighbour",
          "Your set holds p itself. A neighbour is exactly one step away.",
          movesBy(
              moves -> moves.size() == 5 && moves.containsAll(STRAIGHT) && moves.contains(HOUSE))),
      Mistake.when(
          "A missing neighbour",
          "One direction or more is never taken.",
          movesBy(moves -> !moves.isEmpty() && moves.size() < 4 && STRAIGHT.containsAll(moves))),
      Mistake.like(
              "One quadrant only",
              "You leave out points with a negative coordinate, but the forest goes on in every"
                  + " direction.",
              in ->
                  moved(in.point(0), STRAIGHT).stream()
                      .filter(p -> p.x() >= 0 && p.y() >= 0)
                      .collect(Collectors.toSet()))
          .madeAt("[<>]=? *[01]"),
      Mistake.like(
              "Ignores p",
              "You always return the neighbours of the house, wherever p is.",
              in -> STRAIGHT)
          .madeAt("new Point")
    };
  }

  /** The same moves from every point, and those pass a test. */
  private static Predicate<Evidence> movesBy(Predicate<Set<Point>> test) {
    return evidence -> {
      Set<Point> fromTheHouse = evidence.trials().get(0).points();
      return test.test(fromTheHouse) && evidence.matches(in -> moved(in.point(0), fromTheHouse));
    };
  }

  private static Set<Point> moved(Point from, Set<Point> moves) {
    Set<Point> points = new HashSet<>();
    moves.forEach(move -> points.add(new Point(from.x() + move.x(), from.y() + move.y())));
    return points;
  }
}
