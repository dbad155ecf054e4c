package breadcrumbs.grade;

import breadcrumbs.course.Course;
import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Verdict;
import breadcrumbs.grade.sandbox.Bubblewrap;
import breadcrumbs.grade.sandbox.ChildRunner;
import breadcrumbs.grade.sandbox.Sandbox;
import breadcrumbs.submission.Source;
import breadcrumbs.tutor.Assessor;
import breadcrumbs.tutor.feedback.Feedback;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Marks cells given as text, in one child JVM for a whole test class. */
public final class TestMarker implements AutoCloseable {
  private final Sandbox sandbox = new Sandbox(Bubblewrap.tryOut(), Map.of(), false);
  private final ChildRunner runner = new ChildRunner(sandbox, true, 1);

  public TestMarker() throws IOException {}

  public static List<Source> cells(List<String> texts) {
    return IntStream.range(0, texts.size())
        .mapToObj(i -> new Source("cell " + (i + 1), Source.Kind.CODE_CELL, "", texts.get(i)))
        .toList();
  }

  /** An answer that has been tried. */
  public record Tried(Assessor assessor, Verdict verdict) {}

  /** Tries the answer to one exercise, which may use the library. */
  public Tried tryOut(Exercise exercise, List<String> cells) throws Exception {
    String name = exercise.function();
    List<Exercise> all = new ArrayList<>(Course.exercises());
    all.add(exercise);
    var build = NotebookRun.of(cells(cells), List.of(name), new HashSet<>(), runner).end().build();
    Assessor assessor = Assessor.of(exercise, name, build.program(), runner, all, 5);
    return new Tried(assessor, assessor.verdict(() -> build.restoredIn(runner, name)));
  }

  /** The feedback on it. */
  public Feedback feedback(Exercise exercise, String... cells) throws Exception {
    Tried tried = tryOut(exercise, List.of(cells));
    Feedback feedback = tried.assessor().feedback(tried.verdict());
    if (feedback.advice().contains("The fault is in Breadcrumbs")) {
      throw new AssertionError(feedback.advice());
    }
    return feedback;
  }

  @Override
  public void close() {
    runner.close();
    sandbox.close();
  }
}
