package breadcrumbs.check;

import breadcrumbs.check.Verdict.Kind;
import breadcrumbs.grid.Point;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Puts the evidence of a failed check into a beginner's words. */
record Explainer(Exercise exercise, Task task, Evidence evidence) {
  private static final Pattern STUB =
      Pattern.compile(
          "(?i)(UnsupportedOperationException|YourTurn): .*"
              + "(not started|your turn|todo|not implemented|unimplemented|not supported yet).*");

  private static final Map<String, String> EXCEPTIONS =
      Map.of(
          "NullPointer",
              "Something was null when you used it: a variable that was never given a value, or what a"
                  + " Map's get returns for a key that it does not have.",
          "IndexOutOfBounds", "An index is negative, or past the end of an array, list or string.",
          "ConcurrentModification",
              "A collection was changed while a for loop was going through it. Take one point out"
                  + " at a time, in a while loop.",
          "UnsupportedOperation",
              "A set from Set.of cannot be changed. Use new HashSet<>() for one that can.",
          "NoSuchElement", "You took an element from a collection that was empty.",
          "NumberFormat", "Some text that is not a number was read as one.",
          "duplicate element", "Set.of was given the same point twice. Look at each + and -.",
          "by zero", "A number was divided by 0.");

  Verdict verdict() {
    Trial failure = evidence.failure();
    Kind kind = kind();
    if (kind == Kind.NOT_STARTED) {
      return Verdict.of(exercise, kind, notStarted());
    }
    Optional<Verdict.Diagnosis> diagnosis =
        task.mistakes().stream()
            .filter(mistake -> mistake.shows().test(evidence))
            .map(mistake -> new Verdict.Diagnosis(mistake.name(), mistake.explanation()))
            .findFirst();
    boolean hasPoints = failure.outcome().value() instanceof PointBag;
    Verdict.Example example =
        new Verdict.Example(
            exercise.function() + "(" + task.arguments(failure.input()) + ")",
            describe(failure.expected()),
            actual(),
            hasPoints ? points(failure.expected()) : Set.of(),
            failure.points());
    String advice = diagnosis.isPresent() ? "" : advice(kind);
    return new Verdict(exercise, kind, Optional.of(example), diagnosis, advice);
  }

  private Kind kind() {
    Trial failure = evidence.failure();
    return switch (failure.ending()) {
      case RETURNED -> Kind.WRONG;
      case ODD_VALUE -> Kind.ODD_VALUE;
      case THREW ->
          STUB.matcher(failure.outcome().detail()).matches() ? Kind.NOT_STARTED : Kind.THREW;
      case OVERFLOWED -> Kind.OVERFLOWED;
      case EXITED -> Kind.EXITED;
      case OUT_OF_STEPS, OUT_OF_TIME, OUT_OF_MEMORY ->
          evidence.wasSlowingDown(task.stepLimit()) ? Kind.TOO_SLOW : Kind.NEVER_ENDS;
    };
  }

  private String notStarted() {
    return helperThatThrew()
        .map(helper -> "It calls " + helper + ", which is not written yet. Do that one first.")
        .orElse("Replace the line that throws with your own code, and run that cell again.");
  }

  private Optional<String> helperThatThrew() {
    return Exercise.named(evidence.failure().outcome().where())
        .filter(other -> other != exercise)
        .map(Exercise::function);
  }

  private String advice(Kind kind) {
    String helpers =
        switch (exercise) {
          case REACHABLE -> " If it calls a digitSum of yours, check that first.";
          case BREADCRUMBS ->
              " If it calls a digitSum, reachable or neighbors of yours, check those first.";
          default -> "";
        };
    return switch (kind) {
      case WRONG -> "Work this call out on paper, then follow your code line by line." + helpers;
      case ODD_VALUE -> "Look at each return statement, and at what you put in the result.";
      case THREW -> meaningOfException();
      case OVERFLOWED ->
          "A method kept calling itself until Java ran out of room. Does every call get closer to"
              + " a case that returns without calling again?"
              + helpers;
      case NEVER_ENDS ->
          "Does every round of each loop change what the loop's condition tests?" + helpers;
      case TOO_SLOW ->
          "Smaller inputs gave right answers. Look for work that is done many times,"
              + " such as going through a whole collection in every round.";
      case EXITED -> "System.exit ends all of Java. Use return to leave a method.";
      default -> "";
    };
  }

  private String meaningOfException() {
    String meaning =
        EXCEPTIONS.keySet().stream()
            .filter(evidence.failure()::threw)
            .sorted()
            .map(EXCEPTIONS::get)
            .findFirst()
            .orElse("Make this call in your own code to see where it happens.");
    return meaning
        + helperThatThrew()
            .map(h -> " It happened inside " + h + ": run that check first.")
            .orElse("");
  }

  private String actual() {
    Subject.Outcome outcome = evidence.failure().outcome();
    return switch (outcome.ending()) {
      case RETURNED -> describe(outcome.value()) + difference();
      case ODD_VALUE, THREW -> outcome.detail();
      case OVERFLOWED -> "StackOverflowError";
      case OUT_OF_STEPS, OUT_OF_TIME -> "no answer: it was still running, so the check stopped it";
      case OUT_OF_MEMORY -> "no answer: it kept taking memory, so the check stopped it";
      case EXITED -> "no answer: the program ended";
    };
  }

  private String difference() {
    if (!(evidence.failure().outcome().value() instanceof PointBag actual)) {
      return "";
    }
    Set<Point> expected = points(evidence.failure().expected());
    return nearest("missing", expected, actual)
        + nearest("extra", actual, expected)
        + (actual.entries() > actual.size() ? ", in " + actual.entries() + " entries" : "");
  }

  private static String nearest(String label, Set<Point> these, Set<Point> without) {
    List<Point> points =
        these.stream()
            .filter(p -> !without.contains(p))
            .sorted(Comparator.comparing(p -> new int[] {p.x(), p.y()}, Task.SMALLEST_FIRST))
            .toList();
    String first = points.stream().limit(4).map(Point::toString).collect(Collectors.joining(", "));
    return points.isEmpty()
        ? ""
        : String.format(
            Locale.ROOT,
            "; %,d %s: %s%s",
            points.size(),
            label,
            first,
            points.size() > 4 ? ", …" : "");
  }

  private static String describe(Object value) {
    return value instanceof Set<?> set
        ? String.format(Locale.ROOT, set.size() == 1 ? "%,d point" : "%,d points", set.size())
        : String.valueOf(value);
  }

  @SuppressWarnings("unchecked") // The only sets that a task expects are sets of points.
  private static Set<Point> points(Object expected) {
    return expected instanceof Set ? (Set<Point>) expected : Set.of();
  }
}
