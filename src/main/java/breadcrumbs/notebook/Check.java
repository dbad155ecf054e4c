package breadcrumbs.notebook;

import breadcrumbs.check.Exercise;
import breadcrumbs.check.Subject;
import breadcrumbs.check.Verdict;
import breadcrumbs.grid.Point;
import breadcrumbs.view.Html;
import java.util.Arrays;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;

/**
 * The tutor. {@code Check.digitSum(n -> digitSum(n));} tries a learner's function on many inputs. A
 * pass shows one green line. A failure shows the smallest call that fails and, if it is a known
 * one, the mistake; then it throws {@link AssertionError}. A check ends within ten seconds, and
 * hides what the function prints. Outside a notebook the feedback goes to standard output.
 */
public final class Check {
  private static final int SECONDS = 8;
  private static final long SEED = 23;
  private static final Map<Exercise, Integer> HINTS_GIVEN = new EnumMap<>(Exercise.class);

  /** A count of the squares that can be walked to from the corner of a grid. */
  @FunctionalInterface
  public interface BoundedGrid {
    /** The count for one grid and one limit on the digit sum. */
    int count(int rows, int columns, int limit);
  }

  private static final class YourTurn extends UnsupportedOperationException {
    private static final long serialVersionUID = 1;

    YourTurn() {
      super("Your turn: replace Check.yourTurn() with your own code.");
    }
  }

  private Check() {}

  /** Checks {@code n -> digitSum(n)}. */
  public static void digitSum(IntUnaryOperator digitSum) {
    check(Exercise.DIGIT_SUM, in -> digitSum.applyAsInt(in[0]));
  }

  /** Checks {@code (p, age) -> reachable(p, age)}. */
  public static void reachable(BiPredicate<Point, Integer> reachable) {
    check(Exercise.REACHABLE, in -> reachable.test(new Point(in[0], in[1]), in[2]));
  }

  /** Checks {@code p -> neighbors(p)}. */
  public static void neighbors(Function<Point, ? extends Collection<Point>> neighbors) {
    check(Exercise.NEIGHBORS, in -> neighbors.apply(new Point(in[0], in[1])));
  }

  /** Checks {@code age -> breadcrumbs(age)}, up to age 23. */
  public static void breadcrumbs(IntFunction<? extends Collection<Point>> breadcrumbs) {
    check(Exercise.BREADCRUMBS, in -> breadcrumbs.apply(in[0]));
  }

  /** Checks {@code (from, to) -> distance(from, to)}: the fewest steps at age 10, or -1. */
  public static void distance(ToIntBiFunction<Point, Point> distance) {
    check(
        Exercise.DISTANCE,
        in -> distance.applyAsInt(new Point(in[0], in[1]), new Point(in[2], in[3])));
  }

  /** Checks {@code age -> count(age)}: the size of the region, up to age 23. */
  public static void count(IntToLongFunction count) {
    check(Exercise.COUNT, in -> count.applyAsLong(in[0]));
  }

  /** Checks {@code p -> firstAge(p)}. */
  public static void firstAge(ToIntFunction<Point> firstAge) {
    check(Exercise.FIRST_AGE, in -> firstAge.applyAsInt(new Point(in[0], in[1])));
  }

  /** Checks {@code (rows, columns, limit) -> boundedGrid(rows, columns, limit)}. */
  public static void boundedGrid(BoundedGrid boundedGrid) {
    check(Exercise.BOUNDED_GRID, in -> boundedGrid.count(in[0], in[1], in[2]));
  }

  /** Shows the next of an exercise's three hints: {@code Check.hint("digitSum");}. */
  public static synchronized void hint(String function) {
    List<String> names = Arrays.stream(Exercise.values()).map(Exercise::function).toList();
    Exercise exercise =
        Exercise.named(function)
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "There is no exercise called "
                            + function
                            + ". Choose from "
                            + names
                            + "."));
    List<String> hints = exercise.hints();
    int index = (HINTS_GIVEN.merge(exercise, 1, Integer::sum) - 1) % hints.size();
    String more = index + 1 < hints.size() ? " (Run this again for the next hint.)" : "";
    note("Hint " + (index + 1) + " of " + hints.size() + ".", hints.get(index) + more);
  }

  /**
   * Marks a gap in a lesson: {@code return Check.yourTurn();}. It throws when called. A check that
   * meets it says that it is waiting and does not fail, so that the rest of the lesson still runs.
   */
  @SuppressWarnings({"TypeParameterUnusedInFormals", "DoNotCallSuggester"}) // It fits any return.
  public static <T> T yourTurn() {
    throw new YourTurn();
  }

  private static void check(Exercise exercise, Function<int[], Object> function) {
    AtomicBoolean waiting = new AtomicBoolean();
    Function<int[], Object> watched =
        input -> {
          try {
            return function.apply(input);
          } catch (YourTurn gap) {
            waiting.set(true);
            throw gap;
          }
        };
    Verdict verdict = explainUnknownNames(exercise.check(Subject.of(watched, SECONDS), SEED));
    if (verdict.kind() == Verdict.Kind.NOT_STARTED && waiting.get()) {
      note(
          "Your turn.",
          "Replace Check.yourTurn() with your own code and run the cell again. For a hint, run"
              + " Check.hint(\""
              + exercise.function()
              + "\"); in a new cell.");
      return;
    }
    Screen.show(verdict.text(), () -> Html.of(verdict));
    if (!verdict.passed()) {
      AssertionError failure =
          new AssertionError(
              verdict.headline()
                  + "\nFor a hint, run Check.hint(\""
                  + exercise.function()
                  + "\");");
      failure.setStackTrace(new StackTraceElement[0]);
      throw failure;
    }
  }

  /** A notebook accepts a method with a misspelt name in it, and objects only when it is called. */
  private static Verdict explainUnknownNames(Verdict verdict) {
    if (verdict.example().filter(e -> e.actual().startsWith("SPIResolutionException")).isEmpty()) {
      return verdict;
    }
    return Verdict.of(verdict.exercise(), Verdict.Kind.DID_NOT_COMPILE, Screen.unknownNames());
  }

  private static void note(String heading, String text) {
    Screen.show(heading + " " + text, () -> Html.note(heading, text));
  }
}
