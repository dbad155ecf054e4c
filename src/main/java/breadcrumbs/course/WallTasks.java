package breadcrumbs.course;

import static breadcrumbs.grid.Forest.digitSum;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Mistake;
import breadcrumbs.grid.Forest;
import breadcrumbs.grid.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** The tasks of lesson 7: counting without walking. */
final class WallTasks {

  private WallTasks() {}

  static List<Exercise> all() {
    return List.of(wallCost(), firstAge(), walks());
  }

  /** The age that it takes to cross a wall of nines. */
  private static Exercise wallCost() {
    return Exercise.of("int wallCost(int left, int nines)")
        .inputs(
            0,
            random ->
                Samples.sorted(
                    IntStream.range(0, 100).mapToObj(i -> Input.of(1 + i / 5, 1 + i % 5))))
        .answers(in -> in.integer(0) + 9 * in.integer(1) - 1)
        .shrinking(in -> List.of())
        .hinting(
            "Going home, 20 steps to 19, 200 to 199 and 2000 to 1999. What are the digit sums of those three walls?",
            "Each nine adds 9. The digit in front of the nines drops by 1, however many nines there are.",
            "Start from left, add 9 for each nine, and take 1 off.")
        .knowing(
            Mistake.like(
                "A wall costs one too much",
                "Stepping from 20 to 19 gains a 9, but the digit in front of it drops by 1.",
                in -> in.integer(0) + 9 * in.integer(1)),
            Mistake.like(
                "Drops 1 for every nine",
                "From 200 to 199, only the 2 drops.",
                in -> in.integer(0) + 8 * in.integer(1)));
  }

  /** The age from which a point can be walked to. */
  private static Exercise firstAge() {
    return Exercise.of("int firstAge(Point p)")
        .inputs(0, Samples.eachPoint(31))
        .answers(in -> Forest.firstAge(in.point(0)))
        .extremes(Samples.onAxesAndDiagonal(Samples.ENDS_OF_INT).map(Input::of).toList())
        .uses("digitSum")
        .hinting(
            "Walk home from (120, 0) on paper. Which points on the way have the largest digit sums?",
            "Cut j digits off both coordinates. If anything is left, there is a wall of j nines to"
                + " cross. The point and all its walls must be allowed.",
            "Start with the point's own digit sum. For j = 1, 2, 3 and on: divide x and y by 10, stop"
                + " if both are 0, work out what this wall costs, and keep the largest age so far.")
        .knowing(
            Mistake.like(
                "Allowed, but not connected",
                "You give the age at which the point is allowed. The walls on the way may need more.",
                in -> withWalls(in, 0, -1)),
            Mistake.like(
                "Only the first walls",
                "You cross the walls that end in 9, but not all those that end in 99, 999 and so on.",
                in -> withWalls(in, 1, -1),
                in -> withWalls(in, 2, -1)),
            Mistake.like(
                "A wall costs one too much",
                "Stepping from 20 to 19 gains a 9, but the digit in front of it drops by 1.",
                in -> withWalls(in, 9, 0)),
            Mistake.like(
                    "Only the walls",
                    "The point itself has to be allowed too, so start from its own digit sum.",
                    in -> withWalls(in, 0, 9, -1))
                .madeAt("int \\w+ *= *0 *;"));
  }

  private static int withWalls(Input input, int walls, int change) {
    return withWalls(
        input, digitSum(input.point(0).x()) + digitSum(input.point(0).y()), walls, change);
  }

  private static int withWalls(Input input, int start, int walls, int change) {
    int x = input.point(0).x();
    int y = input.point(0).y();
    int age = start;
    for (int j = 1; j <= walls && (x / 10 != 0 || y / 10 != 0); j++) {
      x /= 10;
      y /= 10;
      age = Math.max(age, digitSum(x) + digitSum(y) + 9 * j + change);
    }
    return age;
  }

  /** The walks to a point that go only right and up: a small table of dynamic programming. */
  private static Exercise walks() {
    return Exercise.of("long walks(Point goal, int age)")
        .inputs(0, WallTasks::goals)
        .answers(in -> walksTo(in.point(0), in.integer(1)))
        .work(in -> 50L * (in.point(0).x() + 1) * (in.point(0).y() + 1))
        .hinting(
            "Draw the trees from (0, 0) to (2, 2), and write on each how many walks end there. How does a number follow from those beside it?",
            "A walk arrives from the left or from below, so a tree's number is the sum of those two. The house has 1, and a forbidden tree has 0.",
            "Make a long[goal.x() + 1][goal.y() + 1] with 1 for the house. Go through x and y with two loops. At an allowed tree, add the entry to the left if x > 0, and the entry below if y > 0. Return the goal's entry.")
        .knowing(
            Mistake.like(
                "Walks through forbidden trees",
                "No walk ends at a forbidden tree, so its entry stays 0.",
                in -> walksTo(in.point(0), Integer.MAX_VALUE)),
            Mistake.like(
                    "An int overflows",
                    "These counts pass 2.1 billion. Keep them as long.",
                    in -> (int) walksTo(in.point(0), in.integer(1)))
                .madeAt("\\bint *\\[", "new int"),
            Mistake.when(
                    "Walks through a wall on an axis",
                    "A tree on an axis has a walk only if the tree before it has one.",
                    e ->
                        e.failure().input().point(0).x() * e.failure().input().point(0).y() == 0
                            && e.failure().gave(1L)
                            && Forest.reachable(
                                e.failure().input().point(0), e.failure().input().integer(1)))
                .madeAt("== *0 *\\|\\|.*= *1", "(\\[[a-z]\\w*]\\[0]|\\[0]\\[[a-z]\\w*]) *= *1"),
            Mistake.like(
                "No walk starts",
                "Every answer is 0. The house has one walk, of no steps, and must keep it.",
                in -> 0L));
  }

  private static List<Input> goals(Random random) {
    List<Input> inputs = new ArrayList<>(List.of(Input.of(new Point(30, 30), 30)));
    // Allowed points on an axis, behind a wall.
    inputs.addAll(List.of(Input.of(new Point(10, 0), 1), Input.of(new Point(0, 10), 1)));
    for (int i = 0; i < 96; i++) {
      inputs.add(Input.of(new Point(i % 4, i / 4 % 4), i / 16));
      inputs.add(
          Input.of(new Point(random.nextInt(25), random.nextInt(25)), 9 + random.nextInt(10)));
    }
    return Samples.sorted(inputs.stream());
  }

  private static long walksTo(Point goal, int age) {
    long[] column = new long[goal.y() + 1];
    column[0] = 1;
    for (int x = 0; x <= goal.x(); x++) {
      for (int y = 0; y <= goal.y(); y++) {
        long below = y > 0 ? column[y - 1] : 0;
        column[y] = Forest.reachable(new Point(x, y), age) ? column[y] + below : 0;
      }
    }
    return column[goal.y()];
  }
}
