package breadcrumbs.tutor.compile;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.MethodRules;
import breadcrumbs.exercise.Outcome;
import breadcrumbs.exercise.Verdict.Kind;
import breadcrumbs.source.CompileError;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Line;
import breadcrumbs.source.Program;
import breadcrumbs.source.RuleChecker;
import breadcrumbs.tutor.feedback.Blame;
import breadcrumbs.tutor.feedback.Feedback;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Feedback on code that cannot be tried, or may not be. */
public final class Refusals {
  private Refusals() {}

  /** If the newest version of the function, or of something that it calls, did not compile. */
  public static Optional<Feedback> uncompiled(String function, Program program) {
    return program.brokenFor(function).stream()
        .findFirst()
        .map(
            name ->
                Feedback.of(
                    function,
                    Kind.DID_NOT_COMPILE,
                    program.errorsOf(name).stream()
                        .findFirst()
                        .map(error -> CompileErrors.explain(error, program)),
                    "The newest version of " + name + " did not compile, so it cannot be tried."));
  }

  /** A notebook accepts a method with a misspelt name in it, and objects only when it is called. */
  public static Optional<Feedback> unresolved(String function, Program program) {
    Stream<String> homes =
        program.definitionsOf(function).stream().flatMap(it -> it.names().stream());
    return Stream.of(Stream.of(function), homes, program.namesUsedBy(function).stream().sorted())
        .flatMap(names -> names)
        .flatMap(name -> program.unresolved().getOrDefault(name, program.errorsOf(name)).stream())
        .findFirst()
        .map(error -> CompileErrors.explain(error, program))
        .map(at -> Feedback.of(function, Kind.DID_NOT_COMPILE, Optional.of(at), ""));
  }

  /** The error in a member of a class that the function needs, or an unknown name there. */
  public static Optional<Blame> brokenMember(String function, Program program) {
    Stream<CompileError> unknownNames =
        program.neededBy(function).stream()
            .filter(it -> it.kind() == Fragment.Kind.TYPE)
            .flatMap(
                it -> program.unresolved().getOrDefault(it.names().get(0), List.of()).stream());
    return program
        .brokenMemberFor(function)
        .map(name -> program.errorsOf(name).get(0))
        .or(unknownNames::findFirst)
        .map(error -> CompileErrors.explain(error, program));
  }

  /** For a call that met code which did not compile. */
  public static Feedback behind(Outcome outcome, String function, Program program) {
    Optional<Blame> blame =
        program.errorsBehind(outcome).stream()
            .findFirst()
            .map(error -> CompileErrors.explain(error, program))
            .or(() -> unresolved(function, program).flatMap(Feedback::blame));
    return Feedback.of(function, Kind.DID_NOT_COMPILE, blame, "");
  }

  /** If the function uses something that the question bars. */
  public static Optional<Feedback> barredUse(String function, Program program, Exercise exercise) {
    return new RuleChecker(program, function, exercise.signature(), exercise.rules())
        .barredUse()
        .map(
            breach ->
                MethodRules.LIBRARY.contains(breach.barred())
                    ? usesTheLibrary(function, Optional.of(breach.line()))
                    : Feedback.of(
                        function,
                        Kind.BREAKS_A_RULE,
                        Optional.of(
                            new Blame(
                                breach.line(),
                                "This line uses `"
                                    + breach.barred()
                                    + "`, which this question bars.")),
                        "An answer that uses it earns no marks. Find a way to do without it."));
  }

  /** If tests that marks rest on look at the clock. */
  public static Optional<Feedback> clockIn(String testClass, Program program) {
    return program.definitionsOf(testClass).stream()
        .flatMap(
            tests ->
                Stream.of("Timeout", "assertTimeout", "assertTimeoutPreemptively")
                    .filter(tests.mentions()::containsKey))
        .findFirst()
        .map(
            name ->
                Feedback.of(
                    testClass,
                    Kind.BREAKS_A_RULE,
                    Optional.empty(),
                    "%s uses %s, and a mark must not depend on how fast a machine is. Take it out: code that never ends is stopped anyway, by a count of its steps."
                        .formatted(testClass, name.equals("Timeout") ? "@Timeout" : name)));
  }

  public static Feedback usesTheLibrary(String function, Optional<Line> line) {
    return Feedback.of(
        function,
        Kind.USES_THE_LIBRARY,
        line.map(at -> new Blame(at, "This line uses the library, which already has the answers.")),
        "An answer that uses Forest or Exploration earns no marks. Call your own methods.");
  }
}
