package breadcrumbs.check;

import breadcrumbs.grid.Exploration;
import breadcrumbs.grid.Forest;
import breadcrumbs.grid.Point;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** {@code int distance(Point from, Point to)}: the fewest steps at age 10, or -1. */
final class DistanceTask implements Task {
  private static final int AGE = 10;

  @Override
  public List<List<int[]>> batches(Random random) {
    List<int[]> inputs = new ArrayList<>();
    Numbers.pointsWithin(3).forEach(to -> inputs.add(new int[] {0, 0, to[0], to[1]}));
    inputs.addAll(
        List.of(new int[] {0, 0, 6, 5}, new int[] {0, 0, 20, 20}, new int[] {10, 9, 0, 9}));
    List<Point> region = List.copyOf(Forest.breadcrumbs(AGE));
    for (int i = 0; i < 60; i++) {
      Point from = region.get(random.nextInt(region.size()));
      Point to = region.get(random.nextInt(region.size()));
      inputs.add(new int[] {from.x(), from.y(), to.x(), to.y()});
    }
    return Task.oneBatch(inputs);
  }

  @Override
  public List<int[]> smaller(int[] input) {
    return Task.oneArgumentSmaller(input).stream()
        .filter(in -> Forest.firstAge(Task.point(in)) <= AGE)
        .toList();
  }

  @Override
  public Object expected(int[] input) {
    return distance(input);
  }

  private static int distance(int[] input) {
    return distance(input, AGE);
  }

  private static int distance(int[] input, int age) {
    Point to = new Point(input[2], input[3]);
    Map<Point, Integer> steps = new HashMap<>(Map.of(Task.point(input), 0));
    Exploration walk =
        Exploration.atAge(age).from(Task.point(input)).order(Exploration.Order.QUEUE);
    while (!walk.isDone() && !steps.containsKey(to)) {
      Exploration.Step step = walk.step();
      step.neighbors()
          .forEach(
              (next, fate) -> {
                if (fate == Exploration.Fate.ADDED) {
                  steps.put(next, steps.get(step.taken()) + 1);
                }
              });
    }
    return steps.getOrDefault(to, -1);
  }

  @Override
  public String arguments(int[] input) {
    return "new Point" + Task.point(input) + ", new Point" + new Point(input[2], input[3]);
  }

  @Override
  public List<Mistake> mistakes() {
    return List.of(
        Mistake.KEEPS_STATE,
        Mistake.like(
            "Walks through forbidden points",
            "You give the distance across open ground. The robot has to go round the mines.",
            in -> Math.abs(in[0] - in[2]) + Math.abs(in[1] - in[3])),
        Mistake.like(
            "Counts points, not steps",
            "Every distance is one too large. The start is 0 steps from itself.",
            in -> distance(in) < 0 ? -1 : distance(in) + 1),
        Mistake.like(
            "Another limit",
            "These are the distances at limit 11. The task asks for 10.",
            in -> distance(in, 11)),
        new Mistake(
            "A way, but not the shortest",
            "Your ways have detours, as those of a stack do. Take points from the front of a queue,"
                + " and give a point its number only the first time you see it.",
            e -> e.all(trial -> trial.passed() || isDetour(trial))));
  }

  /** A detour on a grid adds an even number of steps. */
  private static boolean isDetour(Trial trial) {
    int shortest = (Integer) trial.expected();
    return shortest > 1
        && trial.outcome().value() instanceof Long steps
        && steps > shortest
        && (steps - shortest) % 2 == 0;
  }

  @Override
  public List<String> hints() {
    return List.of(
        "Which order, queue or stack, reaches the near points before the far ones?",
        "Keep a Map from each point seen to its number of steps. A neighbour seen for the first"
            + " time is one step further than the point it was seen from.",
        "Put the start in the map with 0, and in a queue. Take points from the front; give each"
            + " new allowed neighbour its number and add it at the back. At the end, look the goal"
            + " up in the map.");
  }
}
