package breadcrumbs.tutor.locate;

/** The ways in which a line is found. */
public enum Clue {
  /** The stack trace of the failing call. */
  STACK,
  /** The method's type cannot hold the answer. */
  RETURN_TYPE,
  /** Edits that make every input pass. */
  REPAIR,
  /** Edits that make more inputs pass. */
  PARTIAL_REPAIR,
  /** A static variable, when the answer depends on the calls before. */
  KEPT_STATE,
  /** A step whose effect is lost. */
  IDLE_CODE,
  /** Text that is close to the right one, and that no right answer has. */
  MISPRINT,
  /** A failing call runs the line. */
  LINE_RAN,
  /** The answers are those of a mistake that the exercise declares. */
  KNOWN_MISTAKE,
  /** A right answer, where there is one to compare with. */
  SOLUTION,
  /** Where a slow call spends its steps. */
  HOT_SPOT
}
