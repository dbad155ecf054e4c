package breadcrumbs.source;

import breadcrumbs.exercise.Outcome;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * Which of a learner's classes holds the answer to a question. Others may have a method of that
 * name: a helper, an old copy, a main that tries something out.
 */
public record AnswerClasses(List<ClassTree> classes, List<String> functions) {

  /** What a handout has in place of a class's members. */
  public static final String TO_DO = "// Your code goes here.";

  /** How the exception that a handout has in place of a method's body begins. */
  public static final String STUB_START =
      "new UnsupportedOperationException(\"" + Outcome.NOT_STARTED;

  /** The best first and, among equals, the later one. */
  List<ClassTree> rankedFor(String function) {
    List<ClassTree> ranked = new ArrayList<>(classes);
    Collections.reverse(ranked);
    ranked.sort(claimTo(function).reversed());
    return ranked;
  }

  /** Whether it has a member of this name, and no class has a better claim. */
  boolean holds(ClassTree type, String function) {
    return answersIn(type, function).anyMatch(it -> !it.equals(type))
        && classes.stream().allMatch(other -> claimTo(function).compare(other, type) <= 0);
  }

  /** Whether this member is a stub, or a class, for which another class stands. */
  boolean isSuperseded(Tree member, ClassTree type) {
    String name = Syntax.declaredBy(member);
    return functions.contains(name)
        ? !holds(type, name) && (member instanceof ClassTree || !isStarted(member))
        : member instanceof ClassTree
            && classes.stream().anyMatch(other -> Syntax.declaredBy(other).equals(name));
  }

  private Comparator<ClassTree> claimTo(String function) {
    return Comparator.comparing((ClassTree it) -> hasStarted(it, function))
        .thenComparing(it -> Syntax.declaredBy(it).equals(function) || !Syntax.hasTests(it))
        .thenComparing(it -> answersIn(it, function).anyMatch(each -> !hasAStub(each)))
        .thenComparing(it -> answersIn(it, function).findAny().isPresent())
        .thenComparing(it -> Syntax.declaredBy(it).equals(function))
        .thenComparing(
            it ->
                classes.stream()
                    .filter(other -> hasStarted(other, function))
                    .flatMap(Syntax::parentsIn)
                    .noneMatch(Syntax.declaredBy(it)::equals))
        .thenComparing(it -> functions.stream().filter(each -> hasStarted(it, each)).count())
        .thenComparing(
            it ->
                it.getMembers().stream()
                    .map(Syntax::declaredBy)
                    .anyMatch(JavaFileProgram.RUN_THE_CHECKS::equals))
        .thenComparing(it -> it.getModifiers().getFlags().contains(Modifier.PUBLIC))
        .thenComparing(it -> !isMadeByAnother(it));
  }

  private boolean hasStarted(ClassTree type, String function) {
    return answersIn(type, function).anyMatch(AnswerClasses::isStarted);
  }

  /** A class that is asked for answers nothing else. */
  private Stream<? extends Tree> answersIn(ClassTree type, String function) {
    String name = Syntax.declaredBy(type);
    return functions.contains(name)
        ? Stream.of(type).filter(unused -> name.equals(function))
        : type.getMembers().stream()
            .filter(it -> !(it instanceof VariableTree) && Syntax.declaredBy(it).equals(function))
            .filter(it -> !JavaFileProgram.runsTheChecks(it) && !Syntax.isATest(it));
  }

  private static boolean isStarted(Tree answer) {
    List<MethodTree> methods = Syntax.all(MethodTree.class, answer);
    return methods.isEmpty() || methods.stream().anyMatch(it -> !hasAStub(it));
  }

  /**
   * Whether it holds the handout's stub, or is a method that only throws as an IDE's stub does. An
   * answer may throw the same exception for a case that it refuses.
   */
  public static boolean hasAStub(Tree code) {
    return code.toString().contains(STUB_START)
        || (code instanceof MethodTree method
            && String.valueOf(method.getBody())
                .matches("\\{\\s*throw new UnsupportedOperationException.*\\s*}"));
  }

  private boolean isMadeByAnother(ClassTree type) {
    return classes.stream()
        .filter(other -> !other.equals(type))
        .flatMap(other -> Syntax.all(NewClassTree.class, other).stream())
        .anyMatch(made -> Syntax.madeBy(made).equals(Syntax.declaredBy(type)));
  }
}
