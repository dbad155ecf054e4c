package breadcrumbs.master.release;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Trial;
import breadcrumbs.run.Runner;
import breadcrumbs.source.Line;
import breadcrumbs.source.Program;
import breadcrumbs.tutor.repair.CodeCopy;
import breadcrumbs.tutor.repair.MutantRunner;
import breadcrumbs.tutor.repair.Mutants;
import breadcrumbs.tutor.repair.Slots;
import breadcrumbs.tutor.rules.Edit;
import breadcrumbs.tutor.rules.Rules;
import breadcrumbs.tutor.rules.TypedCode;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The small edits of a right answer that a student's own check would let through. */
final class Survivors {
  /** The rules for slips of one token, and for a statement that is left out. */
  private static final Set<String> SLIPS =
      Set.of(
          "boundary",
          "comparison",
          "and or",
          "negation",
          "arithmetic",
          "assignment",
          "step",
          "near constant",
          "other variable",
          "other method",
          "other jump",
          "needless part",
          "needless statement");

  private static final int MAX_EDITS = 250;
  private static final int FIRST_FEW = 3;

  /** How many times the solution's steps an edit may take, roughly. */
  private static final int SLOWER = 5;

  /** An edit that no visible input catches. */
  record Survivor(Line line, String before, String after, boolean caughtByHidden) {}

  private Survivors() {}

  /** The other exercises' functions are left alone. This replaces whatever the runner held. */
  static List<Survivor> of(
      Exercise exercise,
      String function,
      Program program,
      Runner runner,
      List<Input> visible,
      List<Input> hidden) {
    CodeCopy copy = new CodeCopy(program, function, List.of());
    TypedCode code = copy.typed(exercise.helpers(), exercise);
    if (!code.compiles()) {
      throw new IllegalArgumentException(
          function + " does not compile outside the notebook, so no edits of it were tried.");
    }
    List<Tree> unseen = outsideTheAnswer(code, exercise);
    List<Edit> edits =
        Rules.singleEdits(
                Rules.ALL.stream().filter(rule -> SLIPS.contains(rule.name())).toList(), code)
            .stream()
            .filter(edit -> !code.text(edit.start(), edit.end()).contains("\n"))
            .filter(
                edit ->
                    !plain(edit.replacement()).equals(plain(code.text(edit.start(), edit.end()))))
            .filter(
                edit ->
                    unseen.stream()
                        .noneMatch(
                            tree ->
                                code.start(tree) <= edit.start() && edit.end() <= code.end(tree)))
            .limit(MAX_EDITS)
            .toList();
    Mutants mutants = Mutants.of(new Slots(code), function, edits);
    MutantRunner calls = new MutantRunner(exercise, runner, SLOWER);
    // This shows which files an edit may change.
    calls.run(mutants, List.of(), Stream.concat(visible.stream(), hidden.stream()).toList());
    return mutants.edits().stream()
        .filter(edit -> !isCaught(edit, visible, mutants, calls))
        .sorted(Comparator.comparingInt(Edit::start))
        .map(
            edit ->
                new Survivor(
                    copy.lineAt(edit.start()),
                    code.text(edit.start(), edit.end()),
                    after(edit),
                    isCaught(edit, hidden, mutants, calls)))
        .toList();
  }

  /**
   * An exception's message never counts, nor does printing unless the question is about it. An
   * enum's constants are made only once, so an edit there could not be tried.
   */
  private static List<Tree> outsideTheAnswer(TypedCode code, Exercise exercise) {
    Stream<Tree> printing =
        code.suspects(ExpressionStatementTree.class).stream()
            .filter(
                statement ->
                    !exercise.aspects().printed()
                        && code.text(statement).matches("(?s)System\\.(out|err)\\..*"))
            .map(Tree.class::cast);
    Stream<? extends Tree> enumSetUp =
        code.all(ClassTree.class).stream()
            .filter(type -> type.getKind() == Tree.Kind.ENUM)
            .flatMap(type -> type.getMembers().stream())
            .filter(it -> !(it instanceof MethodTree method) || method.getReturnType() == null);
    return Stream.of(
            printing,
            enumSetUp,
            code.suspects(ThrowTree.class).stream().map(ThrowTree::getExpression))
        .<Tree>flatMap(each -> each)
        .toList();
  }

  private static String plain(String code) {
    return code.replaceAll("[()\\s]", "");
  }

  /** Without the brackets that only fit it into its place. */
  private static String after(Edit edit) {
    String text = edit.replacement();
    return text.equals("{}")
        ? ""
        : edit.value() == null
            ? text
            : text.replaceFirst("^\\(([^()]*(?:\\([^()]*\\)[^()]*)*)\\)$", "$1");
  }

  /** With a budget of its own, as running out of one is not being caught. */
  private static boolean isCaught(
      Edit edit, List<Input> inputs, Mutants mutants, MutantRunner calls) {
    calls.renew();
    return Stream.of(inputs.stream().limit(FIRST_FEW).toList(), inputs)
        .anyMatch(
            some -> !calls.run(mutants, List.of(edit), some).stream().allMatch(Trial::passed));
  }
}
