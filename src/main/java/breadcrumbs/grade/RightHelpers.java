package breadcrumbs.grade;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Verdict.Kind;
import breadcrumbs.grade.FunctionMarker.Result;
import breadcrumbs.run.CompiledProgram;
import breadcrumbs.source.ClassText;
import breadcrumbs.source.Javac;
import breadcrumbs.source.PartialBuild;
import breadcrumbs.source.Program;
import breadcrumbs.source.RejectedClasses;
import breadcrumbs.source.Syntax;
import breadcrumbs.tutor.Assessor;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Marks a copy of an answer with the teacher's versions of the earlier methods that went wrong. It
 * serves where no {@link StandIn} does: within a class, and where tests are the judge.
 */
final class RightHelpers {
  private static final String COPY = "Helped$";

  /** These may be the teacher's code's own trouble, and to tell of it would show that code. */
  private static final Set<Kind> DID_NOT_RUN =
      Set.of(
          Kind.NOT_STARTED,
          Kind.WRONG_HEADING,
          Kind.DID_NOT_COMPILE,
          Kind.LACKS_A_MEMBER,
          Kind.BREAKS_A_RULE,
          Kind.USES_THE_LIBRARY);

  private final Result own;
  private final Assessor assessor;
  private final List<String> names = new ArrayList<>();
  private Program program;

  /** The last goes in first, since the teacher's version may call an earlier one. */
  RightHelpers(Result own, List<Exercise> wrong) {
    this.own = own;
    assessor = own.marker().assessor();
    program = RejectedClasses.restoredIn(assessor.program());
    List<String> questions = assessor.others().stream().map(Exercise::function).toList();
    for (int at = wrong.size() - 1; at >= 0; at--) {
      Optional.of(wrong.get(at))
          .filter(this::mayStandIn)
          .map(it -> new TeachersMethod(it, questions))
          .filter(TeachersMethod::exists)
          .ifPresent(this::putIn);
    }
  }

  private void putIn(TeachersMethod helper) {
    program = helper.putInto(program);
    names.add(0, helper.fullName);
  }

  private boolean mayStandIn(Exercise helper) {
    Exercise asked = assessor.exercise();
    String name = Program.lastName(helper.function());
    boolean isUsed =
        program.neededBy(assessor.function()).stream()
                .anyMatch(it -> it.mentions().containsKey(name))
            || asked.suite().filter(it -> it.source().contains(name)).isPresent();
    return isUsed
        && !callsBack(helper)
        && (asked.suite().isPresent()
            || helper.suite().isPresent()
            || (asked.helpers().contains(helper.function()) && helper.standIn().isEmpty()));
  }

  /** A right helper would then do the work that the student wrote in neither. */
  private boolean callsBack(Exercise helper) {
    return program.definitionsOf(helper.function()).stream()
        .flatMap(it -> it.syntax().all(MethodTree.class).stream())
        .filter(it -> it.getName().contentEquals(Program.lastName(helper.function())))
        .flatMap(it -> Syntax.all(MethodInvocationTree.class, it).stream())
        .anyMatch(
            call ->
                call.getMethodSelect().toString().equals(Program.lastName(assessor.function())));
  }

  List<String> names() {
    return names;
  }

  /** Nothing unless it earns more, or is the first to run the answer at all. */
  Optional<Result> result() {
    if (names.isEmpty()) {
      return Optional.empty();
    }
    // Tests make their own copy.
    CompiledProgram build =
        assessor.exercise().suite().isPresent()
            ? new CompiledProgram(program, Map.of(), List.of(), Map.of())
            : compiled();
    Assessor again =
        new Assessor(
            assessor.exercise(),
            assessor.function(),
            build.program(),
            assessor.runner(),
            assessor.others(),
            assessor.seed());
    return Optional.of(new FunctionMarker(again, build).mark())
        .filter(it -> !DID_NOT_RUN.contains(it.verdict().kind()) && !own.earnsMoreThan(it))
        .filter(it -> it.earnsMoreThan(own) || DID_NOT_RUN.contains(own.verdict().kind()));
  }

  private CompiledProgram compiled() {
    String function = assessor.function();
    ClassText copy =
        new ClassText(
            COPY, program, program.withSetUp(program.definitionsOf(function), List.of(function)));
    Map<String, String> file = Map.of(COPY, copy.text());
    return new CompiledProgram(
        new Program(
            program.fragments(),
            program.uncompiled(),
            program.unresolved(),
            Map.of(COPY, copy.lines())),
        Javac.uninterrupted(() -> new PartialBuild(file, file, Map.of())).classes(),
        List.of(),
        Map.of(function, List.of(COPY)));
  }
}
