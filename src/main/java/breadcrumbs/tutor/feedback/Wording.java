package breadcrumbs.tutor.feedback;

import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Outcome;
import breadcrumbs.exercise.Trial;
import breadcrumbs.exercise.Verdict.Kind;
import breadcrumbs.exercise.value.Difference;
import breadcrumbs.exercise.value.Effects;
import breadcrumbs.exercise.value.ValueText;
import breadcrumbs.exercise.value.Values;
import breadcrumbs.grid.Point;
import breadcrumbs.run.jshell.ShellNames;
import breadcrumbs.run.limits.NoKeyboard;
import breadcrumbs.source.Syntax;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.EmptyStackException;
import java.util.IllegalFormatConversionException;
import java.util.IllegalFormatPrecisionException;
import java.util.InputMismatchException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.MissingFormatArgumentException;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Scanner;
import java.util.Set;
import java.util.UnknownFormatConversionException;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Puts what a call did into a beginner's words. */
public final class Wording {
  private static final int POINTS_NAMED = 4;
  private static final String OUTSIDE = "An index is negative, or past the end of ";
  private static final String EMPTY = "An element was taken from something that had none left.";
  private static final String FORMAT =
      "A format does not fit its values. Each %d needs a whole number, each %.2f a double and each"
          + " %s any value. The sign itself is written %%.";
  private static final Map<Class<? extends Throwable>, String> EXCEPTIONS =
      Map.ofEntries(
          Map.entry(
              NullPointerException.class,
              "Something was null when it was used: a variable that was never given a value, or what a"
                  + " collection gives for something that it does not have."),
          Map.entry(ArrayIndexOutOfBoundsException.class, OUTSIDE + "an array."),
          Map.entry(StringIndexOutOfBoundsException.class, OUTSIDE + "a string."),
          Map.entry(IndexOutOfBoundsException.class, OUTSIDE + "a list."),
          Map.entry(
              ConcurrentModificationException.class,
              "A collection was changed while a loop, or one of its own methods, was at work on it."),
          Map.entry(
              UnsupportedOperationException.class,
              "This collection cannot be changed. Those from Set.of and List.of never can."),
          Map.entry(NoSuchElementException.class, EMPTY),
          Map.entry(
              InputMismatchException.class,
              "The Scanner was asked for one kind of thing, such as a number, and found another."),
          Map.entry(EmptyStackException.class, EMPTY),
          Map.entry(
              NumberFormatException.class,
              "Some text was read as a number, and is none, or not a whole one, or too large."),
          Map.entry(IllegalFormatPrecisionException.class, FORMAT),
          Map.entry(IllegalFormatConversionException.class, FORMAT),
          Map.entry(UnknownFormatConversionException.class, FORMAT),
          Map.entry(MissingFormatArgumentException.class, FORMAT),
          Map.entry(
              ArithmeticException.class,
              "A calculation has no answer, as when / or % divides by 0."),
          Map.entry(
              NoSuchMethodException.class,
              "The method belongs to an object, and the check cannot make one. Write static in front of it."),
          Map.entry(
              NoKeyboard.class,
              "Nobody types during a check. The method gets all that it needs from its parameters."));

  private Wording() {}

  public static String call(String function, Trial trial) {
    return trial.input().call(function);
  }

  /** A new line on how to step through the call; nothing if it is too long to show. */
  public static String watchOffer(String function, Input input, Optional<Blame> blame) {
    String typing =
        input.isTyped()
            ? " When it asks, type: " + String.join(" ⏎ ", input.typed().lines().toList()) + " ⏎"
            : "";
    return input.isShort() ? watchOffer("call", input.code(function), blame) + typing : "";
  }

  /** It starts at the line's suspect step, which may lie past the last one that Watch keeps. */
  public static String watchOffer(String what, String code, Optional<Blame> blame) {
    String start =
        blame
            .flatMap(
                at ->
                    at.visit()
                        .map(
                            visit ->
                                ", \"%s\", %s, %s"
                                    .formatted(visit.method(), at.number(), visit.number())))
            .orElse("");
    return "\nTo step through that "
        + what
        + (start.isEmpty() ? "" : " from the suspect step")
        + ", run Watch.of(() -> "
        + code
        + start
        + ");";
  }

  public static Feedback.Example example(String function, String signature, Trial failure) {
    boolean isOneOfMany = !failure.objection().isEmpty() && failure.outcome().answered();
    Difference shown = isOneOfMany ? shown(failure).withoutCarets() : shown(failure);
    return new Feedback.Example(
        failure.input().declaredAs(Syntax.parameterTypes(signature)).call(function),
        (isOneOfMany ? "for example " : "") + shown.expected(),
        shown.given(),
        hasMap(failure) ? Values.points(failure.expected()) : Set.of(),
        failure.points(),
        failure.outcome().printed());
  }

  private static Difference shown(Trial trial) {
    Outcome outcome = trial.outcome();
    if (!outcome.answered()) {
      return new Difference(ValueText.brief(trial.expected()), noAnswer(outcome));
    }
    Difference shown = Difference.between(trial.expected(), outcome.value());
    return new Difference(shown.expected(), shown.given() + difference(trial));
  }

  private static String noAnswer(Outcome outcome) {
    return switch (outcome.ending()) {
      case ODD_VALUE -> outcome.message();
      case THREW -> exception(outcome);
      case OVERFLOWED -> "StackOverflowError";
      case OUT_OF_STEPS, OUT_OF_TIME -> "no answer: it was still running, so the check stopped it";
      case OUT_OF_MEMORY -> "no answer: it kept taking memory, so the check stopped it";
      case EXITED -> "no answer: the program ended";
      case RETURNED, MISSING, USED_THE_LIBRARY -> "no answer";
    };
  }

  /** Its simple name and its message. */
  public static String exception(Outcome outcome) {
    String message = ShellNames.hide(outcome.message().replaceAll(" \\([^()]* module .*", ""));
    return outcome.exceptionName() + (message.isEmpty() ? "" : ": " + message);
  }

  static String meaningOfException(Outcome outcome) {
    return meaningOf(outcome::threw);
  }

  /** What one of Java's own exceptions means, in plain words; empty if we have none for it. */
  public static String meaningOf(Predicate<Class<? extends Throwable>> isItsType) {
    return EXCEPTIONS.keySet().stream().filter(isItsType).map(EXCEPTIONS::get).findAny().orElse("");
  }

  private static boolean hasMap(Trial trial) {
    return trial.expected() instanceof Set
        && trial.outcome().value() instanceof Set
        && !trial.gaveNoRealPoints();
  }

  private static String difference(Trial trial) {
    if (!hasMap(trial)) {
      return "";
    }
    Set<Point> expected = Values.points(trial.expected());
    return nearest("missing", without(expected, trial.points()))
        + nearest("extra", without(trial.points(), expected));
  }

  /** The nearest to the house come first. */
  public static List<Point> without(Set<Point> these, Set<Point> those) {
    return these.stream()
        .filter(p -> !those.contains(p))
        .sorted(
            Comparator.comparingLong((Point p) -> Math.abs((long) p.x()) + Math.abs((long) p.y()))
                .thenComparing(
                    Comparator.comparingInt(Point::x).thenComparingInt(Point::y).reversed()))
        .toList();
  }

  private static String nearest(String label, List<Point> points) {
    String first =
        points.stream().limit(POINTS_NAMED).map(Point::toString).collect(Collectors.joining(", "));
    String more = points.size() > POINTS_NAMED ? ", …" : "";
    return points.isEmpty()
        ? ""
        : String.format(Locale.ROOT, "; %,d %s: %s%s", points.size(), label, first, more);
  }

  /** What can be said from the kind of failure alone. */
  public static String advice(Kind kind, Trial failure) {
    return switch (kind) {
      case WRONG ->
          failure.isOffByALastDigit()
              ? "Only a last digit differs. Look at how, and when, that number is rounded."
              : failure.isOnlyLaidOutWrongly()
                  ? "Only spaces, line ends, capitals or punctuation differ. Look at what prints the first difference, and at print and println."
                  : "Work this call out on paper, then follow your code line by line.";
      case ODD_VALUE ->
          failure.expected() instanceof Set && failure.outcome().value() instanceof List
              ? "The answer has to be a Set. Look at the return type."
              : failure.gaveNoRealPoints()
                  ? "The answer has to hold only the Point that you were given, and no type of your own."
                  : "Look at each return statement, and at what you put in the result.";
      case THREW ->
          failure.outcome().threw(NoSuchElementException.class)
                  && failure.outcome().frames().stream()
                      .anyMatch(at -> at.type().equals(Scanner.class.getName()))
              ? "The Scanner was asked for more than there was to read."
              : meaningOfException(failure.outcome());
      case OVERFLOWED ->
          "A method kept calling itself until Java ran out of room. Does every call get closer to"
              + " a case that returns without calling again?";
      case TOO_DEEP ->
          "Smaller inputs gave right answers. Each unfinished call takes room on the stack, and"
              + " here there are thousands. Keep the waiting work in a collection, and use a loop.";
      case NEVER_ENDS -> "Does every round of each loop change what the loop's condition tests?";
      case SLEEPS ->
          "It was in Thread.sleep when the check stopped it. A call may pause for about 2 seconds in all."
              + " Take the pause out and, if it is in a loop, see that the loop ends.";
      case TOO_SLOW ->
          "Smaller inputs gave right answers. "
              + (failure.outcome().wasRecursing()
                  ? "Does the recursion work out the same thing again and again? Keep each result once it is known, or build up from the smallest."
                  : "Look for work that is done many times, such as going through a whole collection in every round.");
      case EXITED -> "System.exit ends all of Java. Use return to leave a method.";
      default -> "";
    };
  }

  /** Empty unless a file was to be written, and got no text. */
  public static String unwrittenFile(Trial failure) {
    Set<String> written = Effects.of(failure.outcome().value()).texts().keySet();
    return Effects.of(failure.expected()).texts().keySet().stream()
        .filter(file -> failure.outcome().answered() && !file.isEmpty() && !written.contains(file))
        .findFirst()
        .map(
            "No text reached %s. Look at its name, and remember that a writer may hold its text back until it is closed."
                ::formatted)
        .orElse("");
  }

  public static String remark(String function, Trial extreme) {
    boolean lowest = extreme.input().values().contains(Integer.MIN_VALUE);
    return "For the curious: "
        + (lowest
            ? "it gets Integer.MIN_VALUE wrong, which is no fault here. That int has no positive"
                + " twin, so even Math.abs leaves it negative."
            : call(function, extreme)
                + (extreme.ending().hitALimit() ? " never ends" : " goes wrong")
                + ", which is no fault here. That is at the very end of int, where any result past"
                + " 2147483647 wraps round.");
  }
}
