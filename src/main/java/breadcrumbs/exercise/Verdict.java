package breadcrumbs.exercise;

import java.util.Optional;
import jdk.jshell.spi.SPIResolutionException;

/**
 * What trying a function found. A mark rests on this alone.
 *
 * @param evidence absent if it passed, or was never called
 * @param extreme a call at the very ends of int that went wrong, which earns only a remark
 */
public record Verdict(Kind kind, Optional<Evidence> evidence, Optional<Trial> extreme) {

  /** The verdicts, each with the words that follow the function's name. */
  public enum Kind {
    PASSED("passes every test"),
    NOT_STARTED("is not started yet"),
    WRONG_HEADING("does not have the heading that is asked for"),
    WRONG("gives a wrong answer"),
    ODD_VALUE("returns something it should not"),
    THREW("stopped with an exception"),
    OVERFLOWED("overflowed the stack"),
    NEVER_ENDS("never ends"),
    SLEEPS("pauses for too long"),
    TOO_SLOW("is right so far, but too slow"),
    TOO_DEEP("is right so far, but overflowed the stack"),
    EXITED("tried to end the whole program"),
    REJECTS_THE_RIGHT("fails on the right function"),
    MISSES_A_MISTAKE("lets a wrong function through"),
    DID_NOT_COMPILE("does not compile"),
    USES_THE_LIBRARY("uses the library's answer"),
    BREAKS_A_RULE("is not written as the question asks"),
    FAILS_A_TEST("fails a test"),
    LACKS_A_MEMBER("lacks something that the tests need"),
    AWAITS_THE_TEACHER("is marked by your teacher");

    private final String words;

    Kind(String words) {
      this.words = words;
    }

    /** What a failing call's ending says by itself, whether an input or a test made the call. */
    public static Kind of(Outcome outcome) {
      return switch (outcome.ending()) {
        case RETURNED -> WRONG;
        case ODD_VALUE -> ODD_VALUE;
        case MISSING -> NOT_STARTED;
        case USED_THE_LIBRARY -> USES_THE_LIBRARY;
        case THREW ->
            outcome.metAStub()
                ? NOT_STARTED
                : outcome.threw(SPIResolutionException.class) ? DID_NOT_COMPILE : THREW;
        case OVERFLOWED -> OVERFLOWED;
        case EXITED -> EXITED;
        case OUT_OF_STEPS, OUT_OF_MEMORY, OUT_OF_TIME -> outcome.wasAsleep() ? SLEEPS : NEVER_ENDS;
      };
    }

    /** For example "never ends". */
    public String words() {
      return words;
    }

    /** Whether every answer was right until the input got too large for the method used. */
    public boolean isRightButDoesNotScale() {
      return this == TOO_SLOW || this == TOO_DEEP;
    }
  }

  /** A verdict that no call led to. */
  public static Verdict of(Kind kind) {
    return new Verdict(kind, Optional.empty(), Optional.empty());
  }

  /** Whether the function is right. */
  public boolean passed() {
    return kind == Kind.PASSED;
  }

  /** The smallest call that failed. */
  public Optional<Trial> failure() {
    return evidence.map(Evidence::failure);
  }
}
