package breadcrumbs.check;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Internal: the functions that a learner is asked to write. */
public enum Exercise {
  DIGIT_SUM("digitSum", 2),
  REACHABLE("reachable", 2),
  NEIGHBORS("neighbors", 2),
  BREADCRUMBS("breadcrumbs", 4),
  DISTANCE("distance", 0),
  COUNT("count", 0),
  FIRST_AGE("firstAge", 0),
  BOUNDED_GRID("boundedGrid", 0);

  private final String function;
  private final int marks;

  Exercise(String function, int marks) {
    this.function = function;
    this.marks = marks;
  }

  /** The assignment's four, each after the helpers that it may call. */
  public static List<Exercise> graded() {
    return Arrays.stream(values()).filter(exercise -> exercise.marks > 0).toList();
  }

  /** The exercise that asks for a function of this name. */
  public static Optional<Exercise> named(String function) {
    return Arrays.stream(values()).filter(each -> each.function.equals(function)).findFirst();
  }

  /** The function's name in Java. */
  public String function() {
    return function;
  }

  /** What it is worth in the assignment. */
  public int marks() {
    return marks;
  }

  /** A nudge, the idea and an outline. */
  public List<String> hints() {
    return task().hints();
  }

  /** Tries the learner's function. The seed picks the random inputs. */
  public Verdict check(Subject subject, long seed) {
    return new Examiner(this, subject).examine(seed);
  }

  Task task() {
    return switch (this) {
      case DIGIT_SUM -> new DigitSumTask();
      case REACHABLE -> new ReachableTask();
      case NEIGHBORS -> new NeighborsTask();
      case BREADCRUMBS -> new BreadcrumbsTask();
      case DISTANCE -> new DistanceTask();
      case COUNT -> new CountTask();
      case FIRST_AGE -> new FirstAgeTask();
      case BOUNDED_GRID -> new BoundedGridTask();
    };
  }
}
