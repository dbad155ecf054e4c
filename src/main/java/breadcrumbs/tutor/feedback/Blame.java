package breadcrumbs.tutor.feedback;

import breadcrumbs.source.Line;
import java.util.Optional;

/**
 * A line of the learner's, and what went wrong there.
 *
 * @param visit the step of the failing call at which to open Watch, unless that is its start
 */
public record Blame(Line line, String reason, Claim claim, Optional<Visit> visit) {
  private static final int MAX_LENGTH = 200;

  /** How much the evidence lets us say of the line. */
  public enum Claim {
    CAUSE("Look at line "),
    DOUBT("No line is sure. A place to start is line "),
    PLACE("It stopped at line ");

    private final String words;

    Claim(String words) {
      this.words = words;
    }
  }

  /** One run of the line, counted from 1, and the method that holds the line. */
  public record Visit(String method, int number) {}

  /** The line that is at fault. */
  public Blame(Line line, String reason) {
    this(line, reason, Claim.CAUSE, Optional.empty());
  }

  /** The line where the code stopped, which need not be at fault. */
  public static Blame place(Line line, String reason) {
    return new Blame(line, reason, Claim.PLACE, Optional.empty());
  }

  /** Whether the line is said to be at fault. */
  public boolean isCause() {
    return claim == Claim.CAUSE;
  }

  /** The line's number in its cell or file. */
  public int number() {
    return line.number();
  }

  /** Such as "Look at line 4", and where that line is if it has a place. */
  public String heading() {
    return claim.words + line.numberAndPlace();
  }

  /** The line itself, cut short if it is very long. */
  public String code() {
    String code = line.text().strip();
    return code.length() > MAX_LENGTH ? code.substring(0, MAX_LENGTH) + "…" : code;
  }

  /** All of it as plain text. */
  public String text() {
    return heading() + ":\n    " + code() + "\n" + reason;
  }
}
