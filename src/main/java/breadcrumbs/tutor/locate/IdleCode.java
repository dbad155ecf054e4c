package breadcrumbs.tutor.locate;

import breadcrumbs.source.Shapes;
import breadcrumbs.source.Syntax;
import breadcrumbs.tutor.rules.TypedCode;
import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.BaseStream;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;

/** A step whose effect is lost. That is a fault in any exercise. */
record IdleCode(TypedCode code) {
  /** The methods of these classes change nothing. */
  private static final String ONLY_ANSWER =
      "java.(math.*|lang.(String|Math|Character|Integer|Double))";

  /** The first that a test accepts, since the later ones often follow from it. */
  Stream<Suspect> first(IntPredicate isReached) {
    Stream<Suspect> steps =
        code.suspects(ExpressionStatementTree.class).stream()
            // Outside a method, it is there to be looked at.
            .filter(step -> code.enclosing(MethodTree.class, step).isPresent())
            .flatMap(step -> suspect(step.getExpression()).stream());
    return Stream.concat(steps, code.suspects(MethodTree.class).stream().flatMap(this::dropped))
        .filter(it -> isReached.test(it.at()))
        .limit(1);
  }

  /** A record's constructor keeps its parameters unasked. */
  private Stream<Suspect> dropped(MethodTree method) {
    return method.getParameters().stream()
        .filter(
            it ->
                method.getReturnType() == null && code.parent(method).getKind() != Tree.Kind.RECORD)
        .filter(it -> code.usesOf(it).isEmpty())
        .map(
            it ->
                suspect(
                    it,
                    Signs.PLAIN_FAULT,
                    "The constructor is given `" + it.getName() + "`, and never uses it."));
  }

  private Optional<Suspect> suspect(Tree action) {
    if (action instanceof NewClassTree || action instanceof MethodInvocationTree) {
      return Optional.of(action)
          // In a try, it may be there for what it throws.
          .filter(it -> hasOnlyAResult(it) && code.enclosing(TryTree.class, it).isEmpty())
          .map(
              call ->
                  suspect(
                      call,
                      Signs.PLAIN_FAULT,
                      code.quote(call)
                          + (call instanceof NewClassTree
                              ? " makes an object, and nothing is done with it."
                              : " gives back a value, and this line throws it away.")));
    }
    return code.all(VariableTree.class).stream()
        .filter(it -> code.usesOf(it).contains(Shapes.changed(action)) && isACopy(it, action))
        .findFirst()
        .map(
            it ->
                suspect(
                    isExchanged(it) ? it : action,
                    "changes a copy",
                    "A new value for `%s` changes only that variable, and not %s."
                        .formatted(
                            it.getName(),
                            hidesAField(it)
                                ? "the field of the same name"
                                : "the one that it was copied from")));
  }

  private Suspect suspect(Tree action, String sign, String reason) {
    // In a chain of calls, it is the last whose result is lost.
    int at =
        action instanceof MethodInvocationTree call
            ? code.end(call.getMethodSelect()) - 1
            : code.start(action);
    return Suspect.of(Clue.IDLE_CODE, sign, at, reason);
  }

  /** The variable of a for-each loop, or one whose new value can only be meant for its original. */
  private boolean isACopy(VariableTree variable, Tree action) {
    boolean isRead = isReadAfter(variable, code.parent(action));
    Tree given = action instanceof AssignmentTree step ? step.getExpression() : null;
    if (code.parent(variable) instanceof MethodTree method) {
      boolean walksOn =
          given != null
              && Syntax.all(IdentifierTree.class, given).stream()
                  .anyMatch(code.usesOf(variable)::contains)
              && code.around(action).anyMatch(Shapes::isLoop);
      return !isRead
          || code.usesOf(variable).stream()
              .allMatch(it -> !code.isRead(it) || handsItOn(it, variable, method))
          || (code.type(method.getReturnType()).getKind() == TypeKind.VOID
              && !walksOn
              && !code.type(variable).getKind().isPrimitive()
              && !code.isA(code.type(variable), String.class));
    }
    boolean holdsAPart =
        Stream.of(variable.getInitializer(), given)
            .filter(it -> it instanceof MemberSelectTree || it instanceof ArrayAccessTree)
            .map(code::element)
            // Nobody means to change Integer.MIN_VALUE, or the length of an array.
            .anyMatch(it -> it == null || !it.getModifiers().contains(Modifier.FINAL));
    boolean isLostInTheEnd =
        code.usesOf(variable).stream()
            .anyMatch(use -> !code.isRead(use) && !isReadAfter(variable, code.parent(use)));
    return code.parent(variable) instanceof EnhancedForLoopTree
        ? !isRead || isLostInTheEnd
        : code.parent(variable) instanceof BlockTree && holdsAPart && !isRead;
  }

  /** Whether the use only gives a parameter to the method's next call of itself. */
  private boolean handsItOn(Tree use, VariableTree parameter, MethodTree method) {
    return code.parent(use) instanceof MethodInvocationTree call
        && code.element(call).equals(code.element(method))
        && call.getArguments().indexOf(use) == method.getParameters().indexOf(parameter);
  }

  private boolean hidesAField(VariableTree variable) {
    return code.enclosing(ClassTree.class, variable).stream()
        .flatMap(type -> type.getMembers().stream())
        .anyMatch(
            it -> it instanceof VariableTree field && field.getName().equals(variable.getName()));
  }

  /** No line of swap(int a, int b) could be mended: the fault is in its heading. */
  private boolean isExchanged(VariableTree parameter) {
    return code.parent(parameter) instanceof MethodTree method
        && method.getParameters().stream()
                .filter(it -> code.usesOf(it).stream().anyMatch(use -> !code.isRead(use)))
                .count()
            > 1;
  }

  private boolean hasOnlyAResult(Tree call) {
    return call instanceof NewClassTree
        || code.isA(code.type(call), BaseStream.class)
        || (code.type(call).getKind() != TypeKind.VOID
            && (code.element(call).getEnclosingElement().toString().matches(ONLY_ANSWER)
                || code.all(MethodTree.class).stream()
                    .anyMatch(
                        it -> code.element(call).equals(code.element(it)) && onlyAnswers(it))));
  }

  /** Whether it changes only its own variables, and has no call but of itself as a step. */
  private boolean onlyAnswers(MethodTree method) {
    return method.getBody() != null
        && Syntax.all(ThrowTree.class, method).isEmpty()
        && Syntax.all(Tree.class, method).stream()
            .allMatch(
                step ->
                    (step instanceof MethodInvocationTree
                            && (code.parent(step) instanceof ExpressionStatementTree
                                || Shapes.changed(step) != null))
                        ? code.element(method).equals(code.element(step))
                        : Shapes.changed(step) == null
                            || (Shapes.changed(step) instanceof IdentifierTree name
                                && !code.element(name).getKind().isField()));
  }

  /** Further down, or in the next round of a loop that the variable outlives. */
  private boolean isReadAfter(VariableTree variable, Tree statement) {
    int from =
        code.around(statement)
            .filter(
                tree ->
                    (Shapes.isLoop(tree) && code.start(tree) > code.start(variable))
                        || tree instanceof ForLoopTree)
            .mapToInt(code::start)
            .min()
            .orElse(code.end(statement));
    return code.usesOf(variable).stream()
        .anyMatch(use -> code.start(use) >= from && code.isRead(use));
  }
}
