package breadcrumbs.grade;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.run.CompiledProgram;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The states of a submission in which its functions are tried.
 *
 * @param atChecks for each function, the state at each place where its check stands
 * @param endForTests the end, as a teacher's tests need to see it
 */
record Checkpoints(Map<String, List<Moment>> atChecks, Moment end, Moment endForTests) {
  private static final int MAX_CHECKS = 10;

  /** The count of changes is the same for two moments between which nothing could matter. */
  record Moment(CompiledProgram build, int changes) {}

  /** At its checks and then at the end, leaving out any that is the same as the one before. */
  List<CompiledProgram> of(Exercise exercise) {
    String function = exercise.function();
    Map<List<Object>, CompiledProgram> distinct = new LinkedHashMap<>();
    List<Moment> checks = atChecks.getOrDefault(function, List.of());
    Moment last = exercise.suite().isPresent() ? endForTests : end;
    for (Moment each : Stream.concat(checks.stream().limit(MAX_CHECKS), Stream.of(last)).toList()) {
      CompiledProgram build = each.build();
      boolean broken = build.program().isBroken(function);
      // A teacher's tests run on a copy, which no statement of the notebook can change.
      Object state =
          exercise.suite().isPresent() ? build.program().neededBy(function) : each.changes();
      distinct.putIfAbsent(List.of(state, build.homes().get(function), broken), build);
    }
    return List.copyOf(distinct.values());
  }
}
