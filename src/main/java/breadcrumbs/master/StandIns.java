package breadcrumbs.master;

import breadcrumbs.exercise.Input;
import breadcrumbs.master.question.CodeQuestion;
import breadcrumbs.master.question.DeclaredMethod;
import breadcrumbs.master.question.MethodQuestion;
import breadcrumbs.run.Examiner;
import breadcrumbs.run.Runner;
import breadcrumbs.run.limits.Callee;
import breadcrumbs.source.ClassText;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Javac;
import breadcrumbs.source.Program;
import breadcrumbs.source.Token;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Makes a solution self-contained, so that it can take the place of a student's wrong helper. */
final class StandIns {
  private static final String NAME = "StandIn";

  private StandIns() {}

  /** Nothing unless the copy compiles and gives the solution's answers. */
  static Optional<String> of(CodeQuestion question, List<String> functions) {
    Fragment solution = question.solution();
    if (solution.kind() != Fragment.Kind.METHOD
        || !((MethodQuestion) question).method().tree().getTypeParameters().isEmpty()) {
      return Optional.empty();
    }
    List<Fragment> needed =
        new ArrayList<>(question.program().withSetUp(List.of(solution), functions));

    needed.sort(Comparator.comparing(each -> each != solution));
    Map<String, byte[]> classes =
        Javac.compile(Map.of(NAME, new ClassText(NAME, question.program(), needed).text()))
            .classes();
    Runner runner = MasterRunner.newRunner();
    runner.load(classes);
    if (classes.isEmpty()
        || !passes(
            runner.callee(new Runner.Target(List.of(NAME), question.name(), false)), question)) {
      return Optional.empty();
    }
    // The student's own records and exceptions are the ones that their other methods expect.
    needed.removeAll(typesThatPassThrough((MethodQuestion) question));
    return Optional.of(
        ClassText.imports(question.program(), needed)
            + ClassText.once(needed).stream()
                .map(ClassText::member)
                .collect(Collectors.joining("\n")));
  }

  private static List<Fragment> typesThatPassThrough(MethodQuestion question) {
    Set<String> names = new HashSet<>(question.task().aspects().exceptions());
    Token.of(question.method().signature()).forEach(token -> names.add(token.text()));
    List<Fragment> types = question.program().of(Fragment.Kind.TYPE);
    return Program.of(types)
        .neededBy(types.stream().filter(it -> names.containsAll(it.names())).toList());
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
