package breadcrumbs.kernel;

import breadcrumbs.run.jshell.ShellNames;
import breadcrumbs.run.limits.OurFault;
import breadcrumbs.run.limits.StepLimit;
import breadcrumbs.source.Line;
import breadcrumbs.tutor.feedback.Blame;
import breadcrumbs.tutor.feedback.Wording;
import java.util.ArrayList;
import java.util.IllegalFormatException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Why a cell failed, in a few lines that a beginner can read. */
final class CellError extends Exception {
  private static final long serialVersionUID = 1;
  private static final int MAX_FRAMES = 6;
  private static final int MAX_LINES = 60;
  private static final String STOPPED = "Stopped";
  private static final String OUT_OF_MEMORY = "OutOfMemoryError";

  /** Clients other than JupyterLab show this as the kind of error. */
  private final String name;

  CellError(String name, String message) {
    super(ShellNames.hide(message), null, false, false);
    this.name = name;
  }

  static CellError notCompiled(String explanation) {
    return new CellError("CompileError", explanation);
  }

  /** An exception, with the learner's line that threw it and the calls that led there. */
  static CellError thrown(Throwable thrown, Function<StackTraceElement, Optional<Line>> lineOf) {
    String type = ShellNames.hide(thrown.getClass().getName()).replaceFirst(".*[.$]", "");
    StringBuilder text = new StringBuilder(type);
    if (thrown.getMessage() != null) {
      text.append(": ").append(Renderers.shorten(thrown.getMessage()));
    } else if (thrown instanceof StackOverflowError) {
      text.append(": too many calls were unfinished at once.\nDoes a method keep calling itself?");
    }
    List<StackTraceElement> stack = List.of(thrown.getStackTrace());
    boolean isInTheJdk = !stack.isEmpty() && stack.get(0).getClassName().startsWith("java.");
    // Java's own message for a bad format is just a piece of it.
    if ((thrown.getMessage() == null || thrown instanceof IllegalFormatException) && isInTheJdk) {
      String meaning = Wording.meaningOf(thrown.getClass()::equals);
      text.append(
          meaning.isEmpty()
              ? ""
              : (thrown.getMessage() == null ? ": " : "\n") + LineWrap.wrap(meaning));
    }
    // The call that found no room had not started, so its line is only a heading.
    int unstarted = thrown instanceof StackOverflowError && !isInTheJdk ? 1 : 0;
    stack.stream()
        .flatMap(frame -> lineOf.apply(frame).stream())
        .skip(unstarted)
        .findFirst()
        .ifPresent(line -> text.append('\n').append(Blame.place(line, "").text().strip()));
    List<String> calls =
        stack.stream()
            .filter(frame -> !frame.getMethodName().equals("do_it$"))
            .flatMap(frame -> lineOf.apply(frame).map(line -> describe(frame, line)).stream())
            .toList();
    calls.stream().limit(MAX_FRAMES).forEach(call -> text.append("\nin ").append(call));
    if (calls.size() > MAX_FRAMES) {
      text.append("\n… shortened: " + calls.size() + " calls in all");
    }
    return new CellError(type, text.toString());
  }

  static CellError ourFault(Throwable crash) {
    return new CellError("InternalError", OurFault.report(crash));
  }

  static CellError exit() {
    return new CellError("Exit", "System.exit would end the kernel, so it only ended this cell.");
  }

  static CellError stopped(boolean lostSome) {
    return new CellError(
        STOPPED,
        "Stopped. Your " + (lostSome ? "other " : "") + "variables and methods are still there.");
  }

  static CellError stillBusy() {
    return new CellError(
        STOPPED,
        "Stopped waiting, but the code is still busy inside one of Java's own methods.\nIf"
            + " the notebook stays slow, choose Kernel > Restart Kernel.");
  }

  static CellError outOfMemory(String recovery) {
    return new CellError(
        OUT_OF_MEMORY,
        "OutOfMemoryError: this cell ran out of memory, so it was stopped.\nLook for a loop that"
            + " never stops adding to a list or a set.\n"
            + recovery);
  }

  static boolean isOutOfMemory(Throwable failure) {
    return failure instanceof OutOfMemoryError || pulledFor(failure, StepLimit.Reason.MEMORY);
  }

  static boolean pulledFor(Throwable failure, StepLimit.Reason reason) {
    return failure instanceof StepLimit.Pulled && reason.name().equals(failure.getMessage());
  }

  CellError followedBy(Optional<String> paragraph) {
    return paragraph.map(more -> new CellError(name, getMessage() + "\n\n" + more)).orElse(this);
  }

  String name() {
    return name;
  }

  /** Whether the code would have gone on, and on printing. */
  boolean isRunaway() {
    return name.equals(STOPPED) || name.equals(OUT_OF_MEMORY);
  }

  List<String> lines() {
    List<String> lines = getMessage().lines().map(Renderers::shorten).toList();
    if (lines.size() <= MAX_LINES) {
      return lines;
    }
    List<String> first = new ArrayList<>(lines.subList(0, MAX_LINES));
    first.add("… shortened: " + lines.size() + " lines in all");
    return first;
  }

  Map<String, Object> asReply() {
    return Map.of("status", "error", "ename", name, "evalue", getMessage(), "traceback", lines());
  }

  private static String describe(StackTraceElement frame, Line line) {
    String method = frame.getMethodName();
    String what =
        switch (method) {
          case "<init>" -> "a constructor";
          case "<clinit>" -> "the setting of a static field";
          default -> method.startsWith("lambda$") ? "a lambda" : method;
        };
    return what + ", line " + line.number() + (line.place().isEmpty() ? "" : " of " + line.place());
  }
}
