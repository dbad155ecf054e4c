package breadcrumbs.tutor;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;

/** Edits to calls: another method, other arguments, a bracket moved, or a result put to use. */
record CallEdits(Edits edits) {
  private static final String WRONG = "%s spoils the value here.";

  /** Methods that beginners take for one another. */
  private static final List<List<String>> ALIKE =
      List.of(
          List.of("x", "y"),
          List.of("min", "max"),
          List.of("floorMod", "floorDiv"),
          List.of("floor", "ceil", "round"),
          List.of("indexOf", "lastIndexOf"),
          List.of("startsWith", "endsWith", "contains"),
          List.of("toLowerCase", "toUpperCase"),
          List.of("add", "remove", "contains", "push"),
          List.of("addFirst", "addLast"),
          List.of("push", "addLast"),
          List.of("addAll", "removeAll", "retainAll"),
          List.of("peek", "poll", "pop", "pollLast"),
          List.of("getFirst", "peekFirst", "removeFirst", "pollFirst", "removeLast", "pollLast"),
          List.of("get", "remove"),
          List.of("put", "putIfAbsent"),
          List.of("containsKey", "containsValue"),
          List.of("anyMatch", "allMatch", "noneMatch"),
          List.of("range", "rangeClosed"),
          List.of("filter", "takeWhile"),
          List.of("peek", "forEach"),
          List.of("toSet", "toList"),
          List.of("sum", "count"));

  void collect() {
    TypedCode code = edits.code;
    for (MethodInvocationTree call : code.all(MethodInvocationTree.class)) {
      rename(call);
      arguments(call.getArguments(), namesAreCrossed(call) ? 9 : 12);
      unwrap(call);
      if (code.parent(call) instanceof ExpressionStatementTree statement
          && code.type(call).getKind() != TypeKind.VOID
          && TypedCode.changed(call) == null) {
        useResult(statement, call);
      }
    }
    code.all(NewClassTree.class).forEach(made -> arguments(made.getArguments(), 12));
    code.all(NewArrayTree.class).forEach(made -> arguments(made.getDimensions(), 11));
    code.all(ExpressionTree.class).forEach(this::wrap);
  }

  private void rename(MethodInvocationTree call) {
    TypedCode code = edits.code;
    String name = TypedCode.name(call);
    int end = code.end(call.getMethodSelect());
    Stream<String> others =
        ALIKE.stream()
            .filter(group -> group.contains(name))
            .flatMap(List::stream)
            .filter(other -> has(call, other));
    boolean isCoordinate = name.length() == 1;
    String reason =
        isCoordinate
            ? code.quote(call) + " is not the coordinate that is needed here."
            : name + " does not do what is needed here.";
    others.forEach(
        other ->
            edits.splice(end - name.length(), end, other, end - 1, isCoordinate ? 11 : 14, reason));
    List<String> arguments = call.getArguments().stream().map(code::operand).toList();
    if (name.equals("substring") && arguments.size() == 1) {
      edits.splice(
          code.end(call) - 1,
          code.end(call),
          ", " + arguments.get(0) + " + 1)",
          call,
          14,
          code.quote(call) + " takes everything from there to the end.");
    }
    if (name.equals("substring") && arguments.size() == 2) {
      edits.swap(
          call.getArguments().get(1),
          String.join(" + ", arguments),
          14,
          "substring takes %s for the position to stop at, and not for a length.");
    }
    if ((name.equals("max") || name.equals("min")) && arguments.size() == 2) {
      edits.swap(call, String.join(" + ", arguments), 17, "%s keeps only one of the two values.");
    }
    if (name.equals("get") && code.isA(code.type(TypedCode.receiver(call)), Map.class)) {
      edits.swap(
          call,
          code.text(TypedCode.receiver(call))
              + ".getOrDefault("
              + code.text(call.getArguments().get(0))
              + ", 0)",
          24,
          "%s is null for a key that the map does not have.");
    }
  }

  /** Whether an argument has the name of a parameter, but stands in another's place. */
  private boolean namesAreCrossed(MethodInvocationTree call) {
    if (!(edits.code.element(call.getMethodSelect()) instanceof ExecutableElement method)) {
      return false;
    }
    List<String> parameters =
        method.getParameters().stream().map(each -> each.getSimpleName().toString()).toList();
    List<String> given = call.getArguments().stream().map(edits.code::text).toList();
    return given.stream()
        .anyMatch(
            name -> parameters.contains(name) && parameters.indexOf(name) != given.indexOf(name));
  }

  /** Whether the class has another method of this name and as many parameters. */
  private boolean has(MethodInvocationTree call, String other) {
    Element method = edits.code.element(call.getMethodSelect());
    Element receiver = edits.code.types().asElement(edits.code.type(TypedCode.receiver(call)));
    return method != null
        && Stream.of(method.getEnclosingElement(), receiver)
            .filter(Objects::nonNull)
            .flatMap(type -> type.getEnclosedElements().stream())
            .anyMatch(
                each ->
                    each instanceof ExecutableElement found
                        && found.getSimpleName().contentEquals(other)
                        && found.getParameters().size() == call.getArguments().size());
  }

  private void arguments(List<? extends ExpressionTree> arguments, int swapCost) {
    TypedCode code = edits.code;
    for (int i = 0; i + 1 < arguments.size(); i++) {
      Tree first = arguments.get(i);
      Tree second = arguments.get(i + 1);
      if (code.fits(code.type(first), code.type(second))) {
        String swapped = code.text(second) + code.between(first, second) + code.text(first);
        edits.splice(
            code.start(first),
            code.end(second),
            swapped,
            first,
            swapCost,
            "Look at the order of " + code.quote(first) + " and " + code.quote(second) + ".");
      }
      if (arguments.size() > 2) {
        edits.splice(
            code.start(first),
            code.start(second),
            "",
            first,
            18,
            code.quote(first) + " does not belong here.");
        edits.splice(
            code.end(first),
            code.end(second),
            "",
            second,
            18,
            code.quote(second) + " does not belong here.");
      }
    }
  }

  /** A call that should not be there, or whose closing bracket is in the wrong place. */
  private void unwrap(MethodInvocationTree call) {
    TypedCode code = edits.code;
    if (code.parent(call) instanceof ExpressionStatementTree) {
      return;
    }
    for (Tree inner :
        Stream.concat(call.getArguments().stream(), Stream.ofNullable(TypedCode.receiver(call)))
            .toList()) {
      if (code.fits(code.type(inner), code.type(call))
          && !(code.element(inner) instanceof javax.lang.model.element.TypeElement)) {
        // A chain of calls starts lines above the one that is taken out.
        edits.swap(
            call,
            code.text(inner),
            code.end(call.getMethodSelect()) - 1,
            17,
            WRONG.replace("%s", "The call of " + TypedCode.name(call)));
      }
    }
    if (call.getArguments().size() == 1
        && code.inlined(call.getArguments().get(0)) instanceof BinaryTree sum
        && TypedCode.isNumber(code.type(call))
        && TypedCode.isNumber(code.type(sum))) {
      String method = code.text(call.getMethodSelect());
      String sign = code.between(sum.getLeftOperand(), sum.getRightOperand());
      String left = method + "(" + code.text(sum.getLeftOperand()) + ")";
      String right = method + "(" + code.text(sum.getRightOperand()) + ")";
      String reason = "In %s, the call takes in more than it should.";
      edits.swap(call, left + sign + code.text(sum.getRightOperand()), 14, reason);
      edits.swap(call, code.text(sum.getLeftOperand()) + sign + right, 14, reason);
      edits.swap(call, left + sign + right, 14, reason);
    }
  }

  /** A value that should have gone through one of the learner's own methods. */
  private void wrap(ExpressionTree tree) {
    TypedCode code = edits.code;
    boolean isValue =
        tree instanceof MethodInvocationTree
            || tree instanceof BinaryTree
            || code.element(tree) instanceof VariableElement;
    if (!isValue
        || code.parent(tree) instanceof ExpressionStatementTree
        || TypedCode.changed(code.parent(tree)) == tree) {
      return;
    }
    for (MethodTree method : code.methods()) {
      if (method.getParameters().size() == 1
          && code.fits(code.type(tree), code.type(method.getParameters().get(0)))
          && code.fits(code.type(method.getReturnType()), code.type(tree))) {
        edits.swap(
            tree,
            method.getName() + "(" + code.text(tree) + ")",
            edits.isCalledNear(method.getName().toString(), tree)
                ? 21
                : code.parent(tree) instanceof VariableTree ? 23 : 22,
            "%s is not yet the value that is needed here.");
      }
    }
  }

  private void useResult(ExpressionStatementTree statement, MethodInvocationTree call) {
    TypedCode code = edits.code;
    String reason = code.quote(call) + " gives back a value, and this line throws it away.";
    edits.replace(statement, "return " + code.text(statement), 9, reason);
    for (VariableTree variable : code.visibleAt(statement)) {
      if (code.fits(code.type(call), code.type(variable))) {
        edits.replace(statement, variable.getName() + " = " + code.text(statement), 8, reason);
        if (TypedCode.isNumber(code.type(call))) {
          edits.replace(statement, variable.getName() + " += " + code.text(statement), 8, reason);
        } else if (code.isA(code.type(call), Collection.class)) {
          edits.replace(
              statement, variable.getName() + ".addAll(" + code.text(call) + ");", 8, reason);
        }
      }
    }
  }
}
