package breadcrumbs.notebook;

import breadcrumbs.course.Course;
import breadcrumbs.exercise.Exercise;
import breadcrumbs.grid.Point;
import breadcrumbs.notebook.check.Caller;
import breadcrumbs.notebook.check.Checker;
import breadcrumbs.notebook.check.Screen;
import breadcrumbs.notebook.check.TaskProgress;
import breadcrumbs.source.Spelling;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * The tutor. {@code Check.digitSum(n -> digitSum(n));} tries a learner's function on many inputs. A
 * pass shows one green line. A failure shows the smallest call that fails, what it printed and,
 * when the evidence singles them out, the line and the mistake; then it throws {@link
 * AssertionError}. Outside a notebook the feedback goes to standard output.
 */
public final class Check {
  private static final Map<String, Integer> HINTS_GIVEN = new HashMap<>();

  /**
   * Copies of the assignment from before {@link #begin} are known by this text of their first cell.
   */
  private static final String OLD_OPENING =
      "import breadcrumbs.grid.* /* Error? Use Kernel > Change Kernel > Breadcrumbs */;"
          + " import breadcrumbs.notebook.Check; import java.util.*;";

  private static volatile String notebook = "";

  /** A count of the squares that can be walked to from the corner of a grid. */
  @FunctionalInterface
  public interface BoundedGrid {
    /** The count for one grid and one limit on the digit sum. */
    int count(int rows, int columns, int limit);
  }

  private Check() {}

  /**
   * Says which notebook this is, where one has its own rules or hints: {@code
   * Check.begin("assignment");}.
   */
  public static void begin(String name) {
    notebook = Objects.requireNonNull(name, "Write Check.begin(\"assignment\");");
  }

  /** Checks {@code n -> digitSum(n)}. */
  public static void digitSum(IntUnaryOperator digitSum) {
    checker("digitSum").check(in -> digitSum.applyAsInt((int) in[0]));
  }

  /** Checks {@code (p, age) -> reachable(p, age)}. */
  public static void reachable(BiPredicate<Point, Integer> reachable) {
    checker("reachable").check(in -> reachable.test((Point) in[0], (int) in[1]));
  }

  /** Checks {@code p -> neighbors(p)}. */
  public static void neighbors(Function<Point, ? extends Collection<Point>> neighbors) {
    checker("neighbors").check(in -> neighbors.apply((Point) in[0]));
  }

  /** Checks {@code age -> breadcrumbs(age)}, up to age 21. */
  public static void breadcrumbs(IntFunction<? extends Collection<Point>> breadcrumbs) {
    checker("breadcrumbs").check(in -> breadcrumbs.apply((int) in[0]));
  }

  /** Checks {@code (from, to) -> distance(from, to)}: the fewest steps at age 10, or -1. */
  public static void distance(ToIntBiFunction<Point, Point> distance) {
    checker("distance").check(in -> distance.applyAsInt((Point) in[0], (Point) in[1]));
  }

  /** Checks {@code age -> count(age)}: the size of the region, up to age 21. */
  public static void count(IntToLongFunction count) {
    checker("count").check(in -> count.applyAsLong((int) in[0]));
  }

  /** Checks {@code p -> firstAge(p)}. */
  public static void firstAge(ToIntFunction<Point> firstAge) {
    checker("firstAge").check(in -> firstAge.applyAsInt((Point) in[0]));
  }

  /** Checks {@code (rows, columns, limit) -> boundedGrid(rows, columns, limit)}. */
  public static void boundedGrid(BoundedGrid boundedGrid) {
    checker("boundedGrid").check(in -> boundedGrid.count((int) in[0], (int) in[1], (int) in[2]));
  }

  /** Checks the method of this name: {@code Check.task("digitSum");}. */
  public static void task(String function) {
    Handout.checker(function).orElseGet(() -> checker(function)).check();
  }

  /**
   * Shows which of these functions have passed a check as they are now: {@code
   * Check.progress("above", "neighbors");}. Any other name is shown as still to do.
   */
  public static void progress(String... functions) {
    TaskProgress.show(Arrays.stream(functions).map(String::valueOf).toList());
  }

  /** Shows the next of an exercise's hints: {@code Check.hint("digitSum");}. */
  public static synchronized void hint(String function) {
    List<String> hints = Handout.hints(function).orElseGet(() -> exercise(function).hints());
    if (hints.isEmpty()) {
      Screen.note("No hints.", "There are none for " + function + ".");
      return;
    }
    int index = (HINTS_GIVEN.merge(function, 1, Integer::sum) - 1) % hints.size();
    String more = index + 1 < hints.size() ? " (Run this again for the next hint.)" : "";
    Screen.note("Hint " + (index + 1) + " of " + hints.size() + ".", hints.get(index) + more);
  }

  /**
   * Marks a gap in a lesson: {@code return Check.yourTurn();}. It throws when called. A check that
   * meets it says that it is waiting and does not fail, so that the rest of the lesson still runs.
   */
  @SuppressWarnings({"TypeParameterUnusedInFormals", "DoNotCallSuggester"}) // It fits any return.
  public static <T> T yourTurn() {
    throw Checker.gap();
  }

  private static Checker checker(String function) {
    return new Checker(exercise(function), Course.exercises());
  }

  private static Exercise exercise(String function) {
    return Course.named(
            String.valueOf(function),
            notebook.isEmpty() && isAnOldAssignment() ? "assignment" : notebook)
        .orElseThrow(() -> unknown(function));
  }

  private static boolean isAnOldAssignment() {
    return Screen.history()
        .map(
            history ->
                history.cells().stream()
                    .anyMatch(cell -> cell.replaceAll("\\s+", " ").contains(OLD_OPENING)))
        .orElseGet(() -> Caller.className().equals("Assignment"));
  }

  /**
   * A kernel is not told which notebook it runs, so a handout that was not opened looks like a
   * lesson.
   */
  private static IllegalArgumentException unknown(String function) {
    Stream<String> names = Course.exercises().stream().map(Exercise::function);
    return Screen.untraced(
        new IllegalArgumentException(
            Handout.functions().isEmpty()
                ? "No check is set up for "
                    + function
                    + Spelling.nearest(String.valueOf(function), names)
                        .map(". Did you mean %s?"::formatted)
                        .orElse(".")
                    + "\nIf this notebook has a folded cell at the top, run that first, and again after each restart.\nOtherwise look at the spelling of the name, and at its capital letters."
                : "This notebook has no task called "
                    + function
                    + ". Choose from "
                    + String.join(", ", Handout.functions())
                    + "."));
  }
}
