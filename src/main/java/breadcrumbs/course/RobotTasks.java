package breadcrumbs.course;

import static breadcrumbs.course.Puzzle.HOUSE;
import static breadcrumbs.course.Puzzle.region;
import static breadcrumbs.course.Puzzle.size;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Mistake;
import breadcrumbs.exercise.Trial;
import breadcrumbs.grid.Forest;
import breadcrumbs.grid.Point;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;

/** The tasks of lesson 5: the robot. */
final class RobotTasks {
  private static final int AGE = 10;

  /** A forbidden goal, one that is cut off, and one that takes a way round. */
  private static final List<Input> TELLING =
      List.of(
          Input.of(HOUSE, new Point(6, 5)),
          Input.of(HOUSE, new Point(20, 20)),
          Input.of(new Point(10, 9), new Point(0, 9)));

  private RobotTasks() {}

  static List<Exercise> all() {
    return List.of(inBox(), route(), distance());
  }

  /** Whether a point lies between the robot's four walls. */
  private static Exercise inBox() {
    return Exercise.of("boolean inBox(Point p, int wall)")
        .inputs(0, random -> nearWalls())
        .answers(in -> Math.max(absX(in), absY(in)) < in.integer(1))
        .shrinking(in -> List.of())
        .hinting(
            "With the wall at 699, is (698, -698) inside? Is (699, 0)? Is (0, -700)?",
            "Math.abs gives a coordinate's distance from the middle, so one comparison covers two walls.",
            "Compare the Math.abs of x with the wall, do the same for y, and join the two with &&.")
        .knowing(
            Mistake.like(
                "Stands on the wall",
                "A point of the wall has a mine, so it is not inside.",
                in -> Math.max(absX(in), absY(in)) <= in.integer(1)),
            Mistake.like(
                "Only two walls",
                "There are walls on the negative sides too.",
                in -> Math.max(in.point(0).x(), in.point(0).y()) < in.integer(1)),
            Mistake.like(
                "One coordinate is enough",
                "Both x and y must lie between the walls.",
                in -> Math.min(absX(in), absY(in)) < in.integer(1)));
  }

  private static List<Input> nearWalls() {
    List<Input> inputs = new ArrayList<>();
    for (int wall : new int[] {2, 5, 19, 699}) {
      int[] places = {0, 1, wall - 1, wall, wall + 1, 1 - wall, -wall, -wall - 1};
      for (int x : places) {
        for (int y : places) {
          inputs.add(Input.of(new Point(x, y), wall));
        }
      }
    }
    return Samples.sorted(inputs.stream());
  }

  private static int absX(Input input) {
    return Math.abs(input.point(0).x());
  }

  private static int absY(Input input) {
    return Math.abs(input.point(0).y());
  }

  /** A path from the house, rebuilt from the point before each point. */
  private static Exercise route() {
    return Exercise.of("List<Point> route(Point goal, Map<Point, Point> cameFrom)")
        .inputs(0, RobotTasks::wanderings)
        .answers(RobotTasks::forwards)
        .work(in -> 50L * parents(in).size())
        .hinting(
            "The map leads only backwards, so start at the goal, as the loop above does.",
            "list.add(0, p) puts p at the front. Mind the ends: home belongs to the route, and a goal that the map does not have gets an empty list.",
            "If the map has no such goal, return an empty list. Otherwise, while p is not home: put p at the front, and look up the point before it. Last, put home at the front.")
        .knowing(
            Mistake.like(
                "Backwards",
                "The route should start at home and end at the goal.",
                RobotTasks::backwards),
            Mistake.like(
                "Home is left out",
                "The loop stops when it gets home, before home is added.",
                in -> forwards(in).stream().skip(1).toList()));
  }

  /** The maps are small, since a failing call is shown whole. */
  private static List<Input> wanderings(Random random) {
    List<Input> inputs = new ArrayList<>();
    for (int size : new int[] {1, 2, 3, 5, 8, 10, 25}) {
      Map<Point, Point> cameFrom = wander(size, random);
      cameFrom.keySet().forEach(goal -> inputs.add(Input.of(goal, cameFrom)));
      inputs.add(Input.of(new Point(size, 0), cameFrom));
    }
    return Samples.sorted(inputs.stream());
  }

  private static Map<Point, Point> wander(int size, Random random) {
    Map<Point, Point> cameFrom = new LinkedHashMap<>(Map.of(HOUSE, HOUSE));
    Point p = HOUSE;
    while (cameFrom.size() < size) {
      Point next = List.copyOf(Forest.neighbors(p)).get(random.nextInt(4));
      cameFrom.putIfAbsent(next, p);
      p = next;
    }
    return cameFrom;
  }

  private static Map<?, ?> parents(Input input) {
    return (Map<?, ?>) input.values().get(1);
  }

  private static List<Object> forwards(Input input) {
    List<Object> route = backwards(input);
    Collections.reverse(route);
    return route;
  }

  private static List<Object> backwards(Input input) {
    Map<?, ?> cameFrom = parents(input);
    List<Object> way = new ArrayList<>();
    for (Object p = input.point(0);
        cameFrom.containsKey(p) && !way.contains(HOUSE);
        p = cameFrom.get(p)) {
      way.add(p);
    }
    return way;
  }

  /** The fewest steps between two points at age 10, or -1. */
  private static Exercise distance() {
    return Exercise.of("int distance(Point from, Point to)")
        .inputs(0, RobotTasks::journeys)
        .answers(in -> fewestSteps(in, AGE))
        .work(in -> 50L * size(AGE))
        .probes(TELLING)
        .shrinking(Samples.smaller(in -> Forest.firstAge(in.point(0)) <= AGE))
        .hinting(
            "Which order, queue or stack, reaches the near points before the far ones?",
            "Keep a Map from each point seen to its number of steps. A neighbour seen for the first"
                + " time is one step further than the point it was seen from.",
            "Put the start in the map with 0, and in a queue. Take points from the front; give each"
                + " new allowed neighbour its number and add it at the back. At the end, look the goal"
                + " up in the map.")
        .knowing(
            Mistake.like(
                "Walks through forbidden points",
                "You give the distance across open ground. The robot has to go round the mines.",
                in ->
                    Math.abs(in.point(0).x() - in.point(1).x())
                        + Math.abs(in.point(0).y() - in.point(1).y())),
            Mistake.like(
                "Counts points, not steps",
                "Every distance is one too large. The start is 0 steps from itself.",
                in -> fewestSteps(in, AGE) < 0 ? -1 : fewestSteps(in, AGE) + 1),
            Mistake.like(
                    "Another limit",
                    "These are the distances at limit 11. The task asks for 10.",
                    in -> fewestSteps(in, 11))
                .madeAt("\\b11\\b"),
            Mistake.when(
                    "A way, but not the shortest",
                    "Your ways have detours. The near points must be numbered before the far ones,"
                        + " and each only once.",
                    e -> e.all(trial -> trial.passed() || isDetour(trial)))
                .madeAt("\\.(removeLast|pollLast)\\(", "\\.pop\\(", "\\.(push|addFirst)\\("));
  }

  private static List<Input> journeys(Random random) {
    List<Input> inputs = new ArrayList<>();
    Samples.pointsWithin(3).forEach(to -> inputs.add(Input.of(HOUSE, to)));
    inputs.addAll(TELLING);
    List<Point> region = List.copyOf(region(AGE));
    for (int i = 0; i < 60; i++) {
      inputs.add(
          Input.of(
              region.get(random.nextInt(region.size())),
              region.get(random.nextInt(region.size()))));
    }
    return Samples.sorted(inputs.stream());
  }

  private static int fewestSteps(Input input, int age) {
    Map<Point, Integer> steps = new HashMap<>(Map.of(input.point(0), 0));
    Queue<Point> waiting = new ArrayDeque<>(steps.keySet());
    while (!waiting.isEmpty() && !steps.containsKey(input.point(1))) {
      Point p = waiting.remove();
      for (Point next : Forest.neighbors(p)) {
        if (Forest.reachable(next, age) && steps.putIfAbsent(next, steps.get(p) + 1) == null) {
          waiting.add(next);
        }
      }
    }
    return steps.getOrDefault(input.point(1), -1);
  }

  /** A detour on a grid adds an even number of steps. */
  private static boolean isDetour(Trial trial) {
    int shortest = (Integer) trial.expected();
    return shortest > 1
        && trial.outcome().value() instanceof Integer steps
        && steps > shortest
        && (steps - shortest) % 2 == 0;
  }
}
