package breadcrumbs.kernel;

import breadcrumbs.course.Course;
import breadcrumbs.exercise.Exercise;
import io.github.spencerpark.jupyter.messages.Message;
import io.github.spencerpark.jupyter.messages.request.ExecuteRequest;
import java.util.List;
import java.util.Map;

/** A kernel's first moments, with no network, run at set-up so that its classes can be archived. */
final class WarmUp {
  private static final String CONNECTION =
      """
      {"transport": "inproc", "ip": "rehearsal", "signature_scheme": "hmac-sha256", "key": "unused",
       "control_port": 1, "shell_port": 2, "stdin_port": 3, "hb_port": 4, "iopub_port": 5}""";

  /** It gets a wrong answer, so that the tutor's classes are loaded too. */
  private static final Exercise CHECKED = Course.assignment().exercises().get(0);

  private static final List<String> CELLS =
      List.of(
          "1 + 1",
          "import breadcrumbs.grid.*;",
          "record Pair(int a, int b) {}",
          "int twice(int n) { for (Point p : Forest.neighbors(new Point(n, n))) { n++; } return n; }",
          "var pairs = Stream.of(1).map(n -> \"\" + new Pair(n, twice(n))).toList(); pairs",
          CHECKED.signature() + " { int sum = 0; while (sum < 3) sum++; return sum; }",
          "breadcrumbs.notebook.Check.task(\"" + CHECKED.function() + "\");");

  private WarmUp() {}

  public static void main(String[] arguments) throws Exception {
    // The kernel's own threads would keep a failed rehearsal alive.
    Thread.currentThread()
        .setUncaughtExceptionHandler(
            (thread, failure) -> {
              failure.printStackTrace();
              System.exit(1);
            });
    LessonConnection kernel = LessonKernel.start(CONNECTION);
    for (String cell : CELLS) {
      ExecuteRequest request = new ExecuteRequest(cell, false, true, Map.of(), false, false);
      kernel.answer(new Message<>(null, request.getType(), request));
    }
    System.exit(0);
  }
}
