package breadcrumbs.grade;

import breadcrumbs.exercise.Assignment;
import breadcrumbs.exercise.Exercise;
import breadcrumbs.run.CompiledProgram;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Program;
import breadcrumbs.source.Syntax;
import com.sun.source.tree.Tree;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Tells an answer that nobody has worked on. An outline, or code to mend, may pass some tests. */
record HandedOutCode(Assignment assignment) {
  /** With all that it needs, but for other answers. */
  boolean isUntouched(Exercise exercise, List<CompiledProgram> states) {
    Syntax handout = Syntax.ofFile(assignment.givenCode());
    List<Integer> digests =
        handout.all(Tree.class).stream()
            .filter(it -> !Syntax.declaredBy(it).isEmpty())
            .map(handout::digest)
            .toList();
    return states.stream()
        .map(state -> digestsOf(exercise, state.program()))
        .allMatch(own -> !own.isEmpty() && digests.containsAll(own));
  }

  /** None if some of the work did not compile, nor for a given class, which tries other answers. */
  private List<Integer> digestsOf(Exercise exercise, Program program) {
    String function = exercise.function();
    List<Fragment> answer = program.definitionsOf(function);
    if (program.isBroken(function)
        || program.brokenMemberFor(function).isPresent()
        || answer.stream().allMatch(it -> exercise.wasHandedOut(it.digest()))) {
      return List.of();
    }
    if (function.contains(".")) {
      String name = Program.lastName(function);
      return answer.stream()
          .flatMap(type -> type.methodsCalled(name).map(type.syntax()::digest))
          .toList();
    }
    Stream<Fragment> helpers =
        program.neededBy(answer).stream()
            .filter(it -> it.kind() != Fragment.Kind.IMPORT)
            .filter(it -> Collections.disjoint(it.names(), assignment.functions()));
    return Stream.concat(answer.stream(), helpers).map(Fragment::digest).toList();
  }
}
