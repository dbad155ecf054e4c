package breadcrumbs.tutor;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.Tree.Kind;
import com.sun.source.tree.VariableTree;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;

/** Edits to single values: another constant, another variable, one more or less, or no sign. */
record OperandEdits(Edits edits) {
  private static final int MAX_SWAPS = 6;

  void collect() {
    TypedCode code = edits.code;
    code.all(LiteralTree.class).stream()
        .filter(each -> !(code.parent(each) instanceof CaseTree))
        .forEach(this::literal);
    code.all(IdentifierTree.class).stream()
        .filter(each -> code.element(each) instanceof VariableElement)
        .forEach(this::variable);
    code.all(ExpressionTree.class).stream().filter(this::isReadValue).forEach(this::value);
  }

  private void literal(LiteralTree tree) {
    TypedCode code = edits.code;
    String reason = "The " + code.text(tree) + " here is not the value that is needed.";
    if (tree.getValue() instanceof Boolean truth) {
      edits.swap(tree, "" + !truth, 12, reason);
    } else if (tree.getValue() instanceof Integer || tree.getValue() instanceof Long) {
      long n = ((Number) tree.getValue()).longValue();
      if (n > 2
          && code.parent(tree) instanceof VariableTree constant
          && code.parent(constant) instanceof ClassTree) {
        // As 1, a constant does nothing, so the fault is that it is used at all.
        code.usesOf(constant).stream()
            .limit(1)
            .forEach(
                use ->
                    edits.swap(
                        tree,
                        "1",
                        code.start(use),
                        11,
                        constant.getName() + " spoils the value here."));
      }
      Stream.of(0L, 1L, -n).forEach(other -> edits.swap(tree, "" + other, 12, reason));
      Stream.of(n - 1, n + 1)
          .forEach(other -> edits.swap(tree, "" + other, other == 10 ? 12 : 16, reason));
      if (n == 0 && code.parent(tree).getKind() == Kind.MINUS) {
        edits.swap(
            tree, "'0'", 12, "The number 0 is not the same as the character for that digit.");
      }
      Stream.of(10L, -1L, 2L, 10 * n).forEach(other -> edits.swap(tree, "" + other, 22, reason));
      others(tree).forEach(name -> edits.swap(tree, name, 23, reason));
      others(tree).stream().limit(2).forEach(name -> edits.swap(tree, name + " % 10", 30, reason));
    } else if (tree.getValue() instanceof Character) {
      edits.swap(tree, "'0'", 12, reason);
    } else if (tree.getValue() instanceof String) {
      Stream.of("\"\"", "\",\"").forEach(other -> edits.swap(tree, other, 16, reason));
    } else if (tree.getKind() == Kind.NULL_LITERAL
        && code.parent(tree) instanceof VariableTree variable) {
      creations(variable)
          .forEach(
              made ->
                  edits.swap(
                      tree,
                      made,
                      10,
                      variable.getName()
                          + " is null from here on, so nothing can be put in it or asked of it."));
    }
  }

  /** The ways to make an empty collection that this variable could hold. */
  private Stream<String> creations(VariableTree variable) {
    Types types = edits.code.types();
    String raw = types.erasure(edits.code.type(variable)).toString();
    return Stream.of(HashSet.class, ArrayList.class, ArrayDeque.class, HashMap.class)
        .filter(
            kind ->
                Stream.concat(
                        Stream.of(kind),
                        Stream.of(
                            Set.class,
                            List.class,
                            Queue.class,
                            Deque.class,
                            Map.class,
                            Collection.class))
                    .anyMatch(face -> face.getName().equals(raw) && face.isAssignableFrom(kind)))
        .map(kind -> "new " + kind.getName() + "<>()");
  }

  private void variable(IdentifierTree tree) {
    boolean isWritten = TypedCode.changed(edits.code.parent(tree)) == tree;
    // People use what they have worked out, so an edit that leaves a variable unused is unlikely.
    boolean isTheOnlyUse = localsUsed(1, tree).contains(tree.getName().toString());
    List<String> unused = localsUsed(0, tree);
    for (String name : others(tree)) {
      edits.swap(
          tree,
          name,
          isTheOnlyUse ? 19 : unused.contains(name) ? 10 : isWritten ? 14 : 13,
          "This line uses " + tree.getName() + " where another variable is needed.");
    }
  }

  private List<String> localsUsed(int times, Tree where) {
    TypedCode code = edits.code;
    return code.visibleAt(where).stream()
        .filter(each -> code.parent(each) instanceof BlockTree && code.usesOf(each).size() == times)
        .map(each -> each.getName().toString())
        .toList();
  }

  private List<String> others(ExpressionTree tree) {
    TypedCode code = edits.code;
    TypeMirror type = code.type(tree);
    return code.visibleAt(tree).stream()
        .filter(other -> code.fits(code.type(other), type) || holdTheSame(code.type(other), type))
        .map(other -> other.getName().toString())
        .distinct()
        .limit(MAX_SWAPS + 1)
        .toList();
  }

  private Stream<String> elementsAt(ExpressionTree index) {
    TypedCode code = edits.code;
    return code.visibleAt(index).stream()
        .flatMap(
            each -> {
              TypeMirror type = code.type(each);
              String element = each.getName() + "[" + index + "]";
              return switch (type.toString()) {
                case "int[]" -> Stream.of(element);
                case "char[]" -> Stream.of(element + " - '0'");
                case "java.lang.String" ->
                    Stream.of(each.getName() + ".charAt(" + index + ") - '0'");
                case "java.util.List<java.lang.Integer>" ->
                    Stream.of(each.getName() + ".get(" + index + ")");
                default -> Stream.empty();
              };
            });
  }

  private boolean holdTheSame(TypeMirror one, TypeMirror other) {
    TypedCode code = edits.code;
    return code.holds(one) != null
        && code.holds(other) != null
        && code.fits(code.holds(one), code.holds(other));
  }

  private boolean isReadValue(ExpressionTree tree) {
    TypedCode code = edits.code;
    Tree parent = code.parent(tree);
    boolean isValue =
        tree instanceof MethodInvocationTree
            || tree instanceof BinaryTree
            || tree instanceof ArrayAccessTree
            || code.element(tree) instanceof VariableElement;
    return isValue
        && TypedCode.changed(parent) != tree
        && !(parent instanceof ExpressionStatementTree)
        && !(parent instanceof CaseTree);
  }

  private void value(ExpressionTree tree) {
    TypedCode code = edits.code;
    TypeMirror type = code.type(tree);
    String operand = code.operand(tree);
    if (type.getKind() == TypeKind.BOOLEAN
        && !(tree instanceof BinaryTree)
        && code.parent(tree).getKind() != Kind.LOGICAL_COMPLEMENT) {
      edits.swap(
          tree,
          "!" + operand,
          tree instanceof IdentifierTree ? 14 : 11,
          "The test %s decides the wrong way.");
    }
    if (type.getKind() == TypeKind.CHAR) {
      edits.swap(
          tree,
          operand + " - '0'",
          13,
          "%s is a character. As a number, it is the character's code.");
    }
    if (tree instanceof BinaryTree digit
        && digit.getRightOperand().getKind() == Kind.CHAR_LITERAL
        && tree.getKind() == Kind.MINUS) {
      edits.swap(
          tree,
          "Character.getNumericValue(" + code.text(digit.getLeftOperand()) + ")",
          24,
          "%s is right only for the characters 0 to 9.");
    }
    if (type.getKind() == TypeKind.DOUBLE && tree.getKind() == Kind.DIVIDE) {
      edits.swap(tree, "Math.floor(" + code.text(tree) + ")", 19, "%s keeps its fraction.");
    }
    if (tree instanceof MethodInvocationTree && TypedCode.changed(tree) != null) {
      others(tree)
          .forEach(name -> edits.swap(tree, name, 15, "Each call of %s takes another element."));
    }
    if (TypedCode.isWhole(type)) {
      wholeNumber(tree);
    }
  }

  private void wholeNumber(ExpressionTree tree) {
    TypedCode code = edits.code;
    String operand = code.operand(tree);
    String off = "%s is not quite the value that is needed here.";
    edits.swap(
        tree,
        "Math.abs(" + code.text(tree) + ")",
        (tree instanceof BinaryTree ? 15 : 16) - (edits.isCalledNear("abs", tree) ? 1 : 0),
        "%s can be negative here.");
    edits.swap(tree, operand + " + 1", 25, off);
    edits.swap(tree, operand + " - 1", 25, off);
    edits.swap(tree, "-" + operand, 27, off);
    edits.swap(tree, operand + " % 10", 26, off);
    edits.swap(tree, operand + " / 10", 26, off);
    edits.swap(tree, "0", 28, off);
    if (StatementEdits.conditionOf(code.parent(code.parent(tree))) == code.parent(tree)) {
      edits.swap(tree, operand + " / 2", 26, off);
    }
    if (tree instanceof IdentifierTree) {
      elementsAt(tree)
          .forEach(
              element ->
                  edits.swap(
                      tree,
                      element,
                      24,
                      "%s is a position. It is not what stands at that position."));
    }
    String mirrored =
        code.text(tree).contains(".x()")
            ? code.text(tree).replace(".x()", ".y()")
            : code.text(tree).replace(".y()", ".x()");
    if (!mirrored.equals(code.text(tree))) {
      edits.swap(
          tree, operand + " + " + mirrored, 24, "%s looks at only one of the two coordinates.");
    }
    if (!(tree instanceof IdentifierTree)) {
      others(tree).forEach(name -> edits.swap(tree, name, 31, off));
    }
    if (code.parent(tree) instanceof ReturnTree || code.parent(tree) instanceof AssignmentTree) {
      others(tree)
          .forEach(
              name -> edits.swap(tree, operand + " + " + name, 29, "Something is left out of %s."));
    }
  }
}
