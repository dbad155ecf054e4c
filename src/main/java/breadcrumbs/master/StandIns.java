package breadcrumbs.master;

import breadcrumbs.exercise.Input;
import breadcrumbs.master.question.CodeQuestion;
import breadcrumbs.master.question.DeclaredMethod;
import breadcrumbs.master.question.MethodQuestion;
import breadcrumbs.run.Examiner;
import breadcrumbs.run.limits.Callee;
import breadcrumbs.source.ClassText;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Program;
import java.util.List;

/** A solution as it takes the place of a student's wrong helper. */
final class StandIns {
  private static final String NAME = "Solution";

  private StandIns() {}

  /** A class with the solution and all that it needs. */
  static String of(CodeQuestion question, List<String> functions) {
    Program program = question.program();
    return new ClassText(NAME, program, program.withSetUp(List.of(question.solution()), functions))
        .text();
  }

  /**
   * Whether a helper's solution holds the other's, or is as good as it: calling it would then do.
   */
  static boolean wouldAnswer(MethodQuestion helper, MethodQuestion question) {
    // A part of a class stands in without the others.
    return (helper.solution().kind() == Fragment.Kind.METHOD
            && helper.program().neededBy(List.of(helper.solution())).stream()
                .anyMatch(it -> !DeclaredMethod.in(it, question.name()).isEmpty()))
        || (helper.method().types().equals(question.method().types())
            && passes(helper.callee(helper.name()), question));
  }

  private static boolean passes(Callee callee, CodeQuestion question) {
    List<Input> inputs = question.visible();
    return Examiner.examine(question.marked(1).inputs(1, random -> inputs), callee, 1).passed();
  }
}
