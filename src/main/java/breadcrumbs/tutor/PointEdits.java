package breadcrumbs.tutor;

import breadcrumbs.grid.Point;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.stream.Stream;

/** Edits to the making of points, and of the keys that stand for them. */
record PointEdits(Edits edits) {
  private static final int MAX_NEAR = 6;

  void collect() {
    TypedCode code = edits.code;
    for (NewClassTree made : code.all(NewClassTree.class)) {
      if (code.isA(code.type(made), Point.class) && made.getArguments().size() == 2) {
        shift(
            made,
            code.inlined(made.getArguments().get(0)),
            code.inlined(made.getArguments().get(1)));
        mirrorImages(made);
      }
    }
    code.all(ExpressionTree.class).forEach(this::key);
  }

  /** A coordinate that leaves out where the step starts from, or the step itself. */
  private void shift(NewClassTree made, Tree x, Tree y) {
    TypedCode code = edits.code;
    for (VariableTree variable : code.visibleAt(made).stream().limit(MAX_NEAR).toList()) {
      String name = variable.getName().toString();
      String reason = "%s takes no account of `" + name + "`.";
      if (code.isA(code.type(variable), Point.class)) {
        String across = code.operand(x) + " + " + name + ".x()";
        String up = code.operand(y) + " + " + name + ".y()";
        edits.swap(made, "new Point(" + across + ", " + up + ")", 23, reason);
        edits.swap(x, across, 23, reason);
        if (made.getArguments().stream().allMatch(LiteralTree.class::isInstance)) {
          edits.swap(made, name, 12, "%s is always the same point.");
        }
        edits.swap(y, up, 23, reason);
      } else if (TypedCode.isWhole(code.type(variable)) && code.usesOf(variable).isEmpty()) {
        Stream.of(x, y)
            .forEach(each -> edits.swap(each, code.operand(each) + " + " + name, 17, reason));
      }
    }
  }

  /** A statement that makes a point, once more with other signs. */
  private void mirrorImages(NewClassTree made) {
    TypedCode code = edits.code;
    if (!(code.parent(made) instanceof MethodInvocationTree call)
        || !(code.parent(call) instanceof ExpressionStatementTree statement)
        || !(code.parent(statement) instanceof BlockTree block)) {
      return;
    }
    // Outside such a loop, a test or a bound is the likelier cause of a missing point.
    Tree loop = code.around(statement).filter(TypedCode::isLoop).findFirst().orElse(null);
    if (loop == null || loop instanceof ForLoopTree) {
      return;
    }
    int cost =
        code.statements(block).size() == 2 && code.parent(block) instanceof EnhancedForLoopTree
            ? 9
            : 16;
    for (String x : withEitherSign(made.getArguments().get(0))) {
      for (String y : withEitherSign(made.getArguments().get(1))) {
        String image =
            code.text(code.start(statement), code.start(made))
                + "new Point("
                + x
                + ", "
                + y
                + ")"
                + code.text(code.end(made), code.end(statement));
        edits.splice(
            code.end(statement),
            code.end(statement),
            image,
            statement,
            cost,
            "The points that are made here leave one out.");
      }
    }
  }

  private List<String> withEitherSign(ExpressionTree coordinate) {
    TypedCode code = edits.code;
    if (coordinate instanceof BinaryTree sum) {
      String sign = sum.getKind() == Tree.Kind.PLUS ? " - " : " + ";
      return List.of(code.text(sum.getLeftOperand()) + sign + code.operand(sum.getRightOperand()));
    }
    return coordinate instanceof LiteralTree
        ? List.of(code.text(coordinate))
        : List.of(code.text(coordinate), "-(" + code.text(coordinate) + ")");
  }

  /** One number or text that is made from both coordinates, to stand for a point. */
  private void key(ExpressionTree tree) {
    TypedCode code = edits.code;
    boolean isText = code.isA(code.type(tree), String.class);
    if (!(isText || TypedCode.isWhole(code.type(tree)))
        || code.parent(tree) instanceof BinaryTree
        || code.parent(tree) instanceof ParenthesizedTree) {
      return;
    }
    for (VariableTree point : code.visibleAt(tree)) {
      String name = point.getName().toString();
      if (code.text(tree).contains(name + ".x()") && code.text(tree).contains(name + ".y()")) {
        edits.swap(
            tree,
            isText ? name + ".toString()" : name + ".x() * 10007 + " + name + ".y()",
            23,
            "%s comes out the same for different points.");
      }
    }
  }
}
