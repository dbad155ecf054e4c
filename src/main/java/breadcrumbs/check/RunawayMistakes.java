package breadcrumbs.check;

import breadcrumbs.check.Subject.Ending;
import java.util.List;

/** The known mistakes in a search that show in how it fails to finish. */
final class RunawayMistakes {
  static final String TOO_DEEP = "Recursion goes too deep";
  static final String QUEUED_TWICE =
      "A point goes into R again while it is still waiting there, and the copies multiply. Make R"
          + " a set, or mark a point as seen when it goes into R, not when it comes out.";

  private RunawayMistakes() {}

  static List<Mistake> all() {
    return List.of(
        new Mistake(
            "Forbidden points get in without end",
            "At age 0 only the house is allowed, yet your search keeps piling up points. The usual"
                + " cause is a digitSum with no absolute value, which lets in every negative"
                + " coordinate. Run the checks for digitSum and reachable first, and make sure"
                + " that you call reachable.",
            e -> age(e) == 0 && e.failure().outcome().hoarded() && steps(e, 0) > 1_000_000),
        new Mistake(
            "Does not remember where it has been",
            "Age 0 ends, but with just five points to find your search does not. It is going back"
                + " and forth between them. Skip a neighbour that you have already seen.",
            e -> age(e) == 1 && (hitALimit(e) || overflowed(e))),
        new Mistake(
            TOO_DEEP,
            "Your answers are right until the region gets large. Each unfinished call takes room on"
                + " the stack, and the walk is thousands of calls deep. Keep the waiting points in"
                + " a collection, R, and use a loop.",
            e -> age(e) >= 9 && overflowed(e)),
        new Mistake(
            "A point is queued more than once",
            QUEUED_TWICE,
            e -> age(e) >= 9 && hitALimit(e) && workDoublesWithEachAge(e)),
        new Mistake(
            "Looks through all the points to find one",
            "Each point takes longer the more you have found, as it does with contains on a List."
                + " A HashSet finds a Point at once, however many it holds.",
            e -> age(e) >= 14 && hitALimit(e) && eachPointCostsMore(e)));
  }

  /** There are about twice as many shortest ways to the edge of each next diamond. */
  private static boolean workDoublesWithEachAge(Evidence evidence) {
    for (int age = 6; age <= 8; age++) {
      double growth = steps(evidence, age) / steps(evidence, age - 1);
      if (!(growth > 1.9 && growth < 2.25)) {
        return false;
      }
    }
    return true;
  }

  /** A List's own loop takes no steps of the learner's, so this has to go by time. */
  private static boolean eachPointCostsMore(Evidence evidence) {
    List<Trial> large =
        evidence.trials().stream().filter(t -> t.passed() && t.points().size() > 1000).toList();
    double cheapest = large.stream().mapToDouble(RunawayMistakes::nanosEach).min().orElseThrow();
    return evidence.failure().ending() != Ending.OUT_OF_MEMORY
        && nanosEach(large.get(large.size() - 1)) > Math.max(10_000, 3 * cheapest);
  }

  private static double nanosEach(Trial trial) {
    return (double) trial.outcome().nanos() / trial.points().size();
  }

  private static double steps(Evidence evidence, int age) {
    return (double) evidence.trials().get(age).outcome().steps();
  }

  private static int age(Evidence evidence) {
    return evidence.failure().input()[0];
  }

  private static boolean overflowed(Evidence evidence) {
    return evidence.failure().ending() == Ending.OVERFLOWED;
  }

  private static boolean hitALimit(Evidence evidence) {
    Ending ending = evidence.failure().ending();
    return ending.ranAway() && ending != Ending.OVERFLOWED && ending != Ending.EXITED;
  }
}
