package breadcrumbs.master.question;

import breadcrumbs.exercise.Outcome;
import breadcrumbs.source.Program;
import java.io.FileNotFoundException;
import java.nio.file.NoSuchFileException;

/** Something in a master that its author has to mend. The message gives the cause and the cure. */
public final class MasterFlaw extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  public MasterFlaw(String message) {
    super(message);
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
  public static MasterFlaw of(String format, Object... parts) {
    return new MasterFlaw(format.formatted(parts));
  }

  /** The same, under the name of a cell unless it names one already. */
  public MasterFlaw in(String place) {
    if (getMessage().matches("(?s)cell \\S+: .*")) {
      return this;
    }
    return new MasterFlaw(place + ": " + getMessage());
  }

  /** What code did in place of returning, to follow the words that name that code. */
  public static String what(Outcome outcome, Program program) {
    String line =
        outcome.frames().stream()
            .flatMap(frame -> program.lineOf(frame).stream())
            .findFirst()
            .map(at -> " (line " + at.numberAndPlace() + ")")
            .orElse("");
    return switch (outcome.ending()) {
          case THREW ->
              "throws "
                  + outcome.exceptionName()
                  + (outcome.message().isEmpty() ? "" : ": " + outcome.message())
                  + missingFile(outcome);
          case ODD_VALUE -> "gives " + odd(outcome.message());
          case OVERFLOWED -> "overflows the stack";
          case OUT_OF_STEPS -> "never ends, or takes over 100,000,000 steps";
          case OUT_OF_TIME -> "never ends, or waits for something";
          case OUT_OF_MEMORY -> "takes over 256 MB of memory";
          case EXITED -> "calls System.exit";
          case MISSING, USED_THE_LIBRARY, RETURNED -> "cannot be called";
        }
        + line;
  }

  private static String missingFile(Outcome outcome) {
    return outcome.threw(NoSuchFileException.class) || outcome.threw(FileNotFoundException.class)
        ? " (a data file must be beside the master, and some cell must spell out its whole name)"
        : "";
  }

  static String odd(String what) {
    return what
        + ". Arguments and answers can be numbers, booleans, characters, strings, records, enums, and"
        + " arrays, lists, sets and maps of them. For other objects, let JUnit tests judge the answer, with .testedBy(...)";
  }
}
