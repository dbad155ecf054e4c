package breadcrumbs.course;

import static breadcrumbs.course.Puzzle.HOUSE;
import static breadcrumbs.course.Puzzle.region;

import breadcrumbs.exercise.Aspects;
import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Mistake;
import breadcrumbs.exercise.value.Effects;
import breadcrumbs.exercise.value.Values;
import breadcrumbs.grid.Exploration;
import breadcrumbs.grid.Forest;
import breadcrumbs.grid.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The tasks of lesson 3: the algorithm. */
final class SearchTasks {

  private SearchTasks() {}

  static List<Exercise> all() {
    return List.of(belongsInR(), remaining());
  }

  /** The test of step 4. */
  private static Exercise belongsInR() {
    return Exercise.of("boolean belongsInR(Point next, int age, Set<Point> B)")
        .inputs(0, random -> candidates())
        .observing(new Aspects(true, false, true, List.of()))
        .answers(leavingB(in -> isAllowed(in) && !isInB(in)))
        .hinting(
            "Read step 4 again. It asks two things of a neighbour.",
            "Forest.reachable(next, age) says whether it is allowed, and B.contains(next) whether it is in B. ! means not.",
            "Join the two with &&: allowed, and not in B.")
        .knowing(
            Mistake.like(
                "Forgets B",
                "A point that has a breadcrumb must stay out of R, or the search never ends.",
                leavingB(SearchTasks::isAllowed)),
            Mistake.when(
                "Changes B",
                "This method only asks. contains looks in a set, and add puts something into it.",
                e ->
                    e.failure().outcome().value() instanceof Effects did
                        && !Values.same(did.arguments(), e.failure().input().values())),
            Mistake.like(
                "Forgets the rule",
                "A point that is not allowed must stay out of R.",
                leavingB(in -> !isInB(in))),
            Mistake.like(
                "One of the two is enough",
                "Both must hold: allowed, and not in B.",
                leavingB(in -> isAllowed(in) || !isInB(in))));
  }

  /** A test that added to B would upset the search that calls it. */
  private static Function<Input, Object> leavingB(Predicate<Input> answer) {
    return in -> Effects.answer(answer.test(in), "", in.values(), "");
  }

  private static List<Input> candidates() {
    List<Input> inputs = new ArrayList<>();
    for (int age = 0; age <= 4; age++) {
      inputs.add(Input.of(new Point(10, 1), age, Set.of(HOUSE)));
      for (Point next : Samples.pointsWithin(5)) {
        inputs.add(Input.of(next, age, Set.of(HOUSE)));
        inputs.add(Input.of(next, age, region(age / 2)));
      }
    }
    return Samples.sorted(inputs.stream());
  }

  private static boolean isAllowed(Input input) {
    return Forest.reachable(input.point(0), input.integer(1));
  }

  private static boolean isInB(Input input) {
    return Values.points(input.values().get(2)).contains(input.point(0));
  }

  /** R, worked out from B. */
  private static Exercise remaining() {
    return Exercise.of("Set<Point> remaining(Set<Point> B, int age)")
        .inputs(0, random -> partialSearches())
        .answers(
            in -> around(in, p -> Puzzle.isAllowed(p, in.integer(1)) && !found(in).contains(p)))
        .work(in -> 50L * found(in).size())
        .shrinking(in -> List.of())
        .hinting(
            "Let B hold (0, 0) and (1, 0), at age 1. Which three trees remain?",
            "Do step 4 for every point of B. That takes one loop inside another.",
            "Make a new set. For each p in B, and each neighbour of p: if the neighbour is allowed and not in B, add it. Return the set.")
        .knowing(
            Mistake.like(
                "Forgets B",
                "A tree that has a breadcrumb does not remain to be visited.",
                in -> around(in, p -> Puzzle.isAllowed(p, in.integer(1)))),
            Mistake.like(
                "Forgets the rule",
                "Only allowed trees go into R.",
                in -> around(in, p -> !found(in).contains(p))));
  }

  /** Each B is one that a search could really have. */
  private static List<Input> partialSearches() {
    List<Input> inputs = new ArrayList<>();
    for (int age : new int[] {0, 1, 2, 3, 9}) {
      Exploration search = Exploration.atAge(age).order(Exploration.Order.STACK);
      for (int round = 0; round < 30 && !search.isDone(); round++) {
        search.step();
        inputs.add(Input.of(search.found(), age));
      }
    }
    return Samples.sorted(inputs.stream());
  }

  private static Set<Point> found(Input input) {
    return Values.points(input.values().get(0));
  }

  private static Set<Point> around(Input input, Predicate<Point> keep) {
    return found(input).stream()
        .flatMap(p -> Forest.neighbors(p).stream())
        .filter(keep)
        .collect(Collectors.toSet());
  }
}
