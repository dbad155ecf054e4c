package breadcrumbs.tutor;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.Tree.Kind;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Edits to operators: another one, one fewer, or brackets somewhere else. */
record OperatorEdits(Edits edits) {
  private static final String DECIDES = "The test %s decides the wrong way.";
  private static final String WORKS_OUT = "%s does not work out the value that is needed here.";
  private static final Map<Kind, String> SIGNS =
      Map.ofEntries(
          Map.entry(Kind.PLUS, "+"),
          Map.entry(Kind.MINUS, "-"),
          Map.entry(Kind.MULTIPLY, "*"),
          Map.entry(Kind.DIVIDE, "/"),
          Map.entry(Kind.REMAINDER, "%"),
          Map.entry(Kind.LESS_THAN, "<"),
          Map.entry(Kind.LESS_THAN_EQUAL, "<="),
          Map.entry(Kind.GREATER_THAN, ">"),
          Map.entry(Kind.GREATER_THAN_EQUAL, ">="),
          Map.entry(Kind.EQUAL_TO, "=="),
          Map.entry(Kind.NOT_EQUAL_TO, "!="),
          Map.entry(Kind.CONDITIONAL_AND, "&&"),
          Map.entry(Kind.CONDITIONAL_OR, "||"),
          Map.entry(Kind.AND, "&"),
          Map.entry(Kind.OR, "|"),
          Map.entry(Kind.XOR, "^"));
  private static final List<String> ARITHMETIC = List.of("+", "-", "*", "/", "%");
  private static final List<String> COMPARISONS = List.of("<", "<=", ">", ">=", "==", "!=");

  void collect() {
    edits.code.all(BinaryTree.class).stream()
        .filter(each -> SIGNS.containsKey(each.getKind()))
        .forEach(this::binary);
    edits.code.all(UnaryTree.class).forEach(this::unary);
    edits
        .code
        .all(AssignmentTree.class)
        .forEach(each -> assignment(each, each.getVariable(), each.getExpression()));
    edits
        .code
        .all(CompoundAssignmentTree.class)
        .forEach(each -> assignment(each, each.getVariable(), each.getExpression()));
    edits.code.all(ConditionalExpressionTree.class).forEach(this::choice);
    edits.code.all(IfTree.class).forEach(each -> negate(TypedCode.bare(each.getCondition())));
    edits.code.all(LambdaExpressionTree.class).stream()
        .map(LambdaExpressionTree::getBody)
        .filter(body -> edits.code.type(body).getKind() == TypeKind.BOOLEAN)
        .forEach(this::negate);
  }

  private void choice(ConditionalExpressionTree tree) {
    negate(tree.getCondition());
    if (TypedCode.isNumber(edits.code.type(tree))) {
      edits.swap(
          tree,
          "Math.max("
              + edits.code.text(tree.getTrueExpression())
              + ", "
              + edits.code.text(tree.getFalseExpression())
              + ")",
          24,
          "%s does not always pick the value that is needed.");
    }
    for (Tree always : List.of(tree.getTrueExpression(), tree.getFalseExpression())) {
      edits.swap(
          tree, edits.code.text(always), 10, "%s treats a case specially that should not be.");
    }
  }

  private void negate(Tree test) {
    edits.swap(test, "!" + edits.code.operand(test), 13, DECIDES);
  }

  private void binary(BinaryTree tree) {
    TypedCode code = edits.code;
    String sign = SIGNS.get(tree.getKind());
    String left = code.operand(tree.getLeftOperand());
    String right = code.operand(tree.getRightOperand());
    // The operator may be on a later line than its left side.
    int at =
        code.end(tree.getLeftOperand())
            + code.text(code.end(tree.getLeftOperand()), code.end(tree)).indexOf(sign);
    boolean numbers =
        TypedCode.isNumber(code.type(tree.getLeftOperand()))
            && TypedCode.isNumber(code.type(tree.getRightOperand()));
    boolean isTest = code.type(tree).getKind() == TypeKind.BOOLEAN;
    String reason = isTest ? DECIDES : WORKS_OUT;
    List<String> others;
    if (numbers) {
      others = isTest ? COMPARISONS : ARITHMETIC;
    } else {
      others =
          !isTest
              ? List.of()
              : COMPARISONS.contains(sign) ? List.of("==", "!=") : List.of("&&", "||");
    }
    Tree bound = code.inlined(tree.getRightOperand());
    if (countsFromZero(tree) && bound != tree.getRightOperand()) {
      edits.swap(
          bound,
          code.operand(bound) + " + 1",
          11,
          "%s is too small for the loop that counts up to it.");
    }
    for (String other : others) {
      if (!other.equals(sign)) {
        boolean near = isTest || ("+-".contains(sign) == "+-".contains(other));
        boolean toEquality = numbers && other.equals("==") && !sign.equals("!=");
        edits.swap(
            tree,
            left + " " + other + " " + right,
            at,
            toEquality ? 13 : countsFromZero(tree) ? 12 : near ? 10 : 21,
            reason);
      }
    }
    if (isTest && COMPARISONS.contains(sign)) {
      identity(tree, left, right);
    } else if (isTest || numbers) {
      edits.swap(
          tree,
          code.text(tree.getLeftOperand()),
          code.start(tree.getRightOperand()),
          isTest ? 17 : 15,
          reason);
      edits.swap(tree, code.text(tree.getRightOperand()), isTest ? 17 : 22, reason);
      regroup(tree, sign, reason);
      joinTests(tree);
    } else {
      edits.swap(
          tree, left + " + \",\" + " + right, 14, "Different values can give the same text in %s.");
      edits.swap(tree, right + " + " + left, 20, WORKS_OUT);
    }
    if (numbers && sign.equals("^")) {
      edits.swap(
          tree,
          "(int) Math.pow(" + left + ", " + right + ")",
          at,
          8,
          "In Java, %s is not a power.");
    }
    reorder(tree, sign, numbers);
    division(tree, left, right);
  }

  private void reorder(BinaryTree tree, String sign, boolean numbers) {
    TypedCode code = edits.code;
    String left = code.operand(tree.getLeftOperand());
    String right = code.operand(tree.getRightOperand());
    boolean isTest = code.type(tree).getKind() == TypeKind.BOOLEAN;
    if (isTest && !COMPARISONS.contains(sign) && !TypedCode.isPure(tree)) {
      edits.swap(
          tree,
          right + " " + sign + " " + left,
          14,
          "One half of %s changes something, so their order matters.");
    }
    if (numbers && Set.of("-", "/", "%").contains(sign)) {
      edits.swap(tree, right + " " + sign + " " + left, 19, WORKS_OUT);
    }
  }

  private void division(BinaryTree tree, String left, String right) {
    TypedCode code = edits.code;
    if (tree.getKind() == Kind.DIVIDE
        && TypedCode.isWhole(code.type(tree))
        && code.all(Tree.class).stream()
            .anyMatch(each -> code.type(each).getKind() == TypeKind.DOUBLE)) {
      edits.swap(
          tree,
          "(double) " + left + " / " + right,
          14,
          "%s divides whole numbers, so the fraction is lost.");
    }
  }

  /** The usual heading of a for loop is seldom the slip. */
  private boolean countsFromZero(BinaryTree test) {
    return test.getKind() == Kind.LESS_THAN
        && edits.code.parent(test) instanceof ForLoopTree loop
        && loop.getInitializer().stream()
            .anyMatch(
                start ->
                    start instanceof VariableTree counter
                        && "0".equals(String.valueOf(counter.getInitializer())));
  }

  /** Two values that are each held against a limit which is meant for their sum. */
  private void joinTests(BinaryTree both) {
    TypedCode code = edits.code;
    if (TypedCode.bare(both.getLeftOperand()) instanceof BinaryTree one
        && TypedCode.bare(both.getRightOperand()) instanceof BinaryTree other
        && one.getKind() == other.getKind()
        && SIGNS.getOrDefault(one.getKind(), "").matches("[<>]=?")
        && TypedCode.isNumber(code.type(one.getLeftOperand()))
        && code.text(one.getRightOperand()).equals(code.text(other.getRightOperand()))) {
      edits.swap(
          both,
          code.operand(one.getLeftOperand()) + " + " + code.text(other),
          18,
          "%s tests the two values one at a time.");
    }
  }

  private void identity(BinaryTree tree, String left, String right) {
    if (Stream.of(tree.getLeftOperand(), tree.getRightOperand())
        .allMatch(side -> edits.code.type(side).getKind() == TypeKind.DECLARED)) {
      edits.swap(
          tree,
          (tree.getKind() == Kind.EQUAL_TO ? "" : "!")
              + "Objects.equals("
              + left
              + ", "
              + right
              + ")",
          8,
          "%s asks whether these are one and the same object, not whether they are alike.");
    }
  }

  private void regroup(BinaryTree tree, String sign, String reason) {
    TypedCode code = edits.code;
    if (TypedCode.bare(tree.getLeftOperand()) instanceof BinaryTree inner
        && canRegroup(tree, inner)) {
      edits.swap(
          tree,
          "%s %s (%s %s %s)"
              .formatted(
                  code.operand(inner.getLeftOperand()),
                  SIGNS.get(inner.getKind()),
                  code.operand(inner.getRightOperand()),
                  sign,
                  code.operand(tree.getRightOperand())),
          15,
          reason);
    }
    if (TypedCode.bare(tree.getRightOperand()) instanceof BinaryTree inner
        && canRegroup(tree, inner)) {
      edits.swap(
          tree,
          "(%s %s %s) %s %s"
              .formatted(
                  code.operand(tree.getLeftOperand()),
                  sign,
                  code.operand(inner.getLeftOperand()),
                  SIGNS.get(inner.getKind()),
                  code.operand(inner.getRightOperand())),
          15,
          reason);
    }
  }

  private static boolean canRegroup(BinaryTree outer, BinaryTree inner) {
    return SIGNS.containsKey(inner.getKind())
        && !COMPARISONS.contains(SIGNS.get(inner.getKind()))
        && (outer.getKind() != inner.getKind() || outer.getKind() == Kind.MINUS);
  }

  private void unary(UnaryTree tree) {
    String operand = edits.code.text(tree.getExpression());
    if (TypedCode.changed(tree) == null) {
      edits.swap(
          tree, operand, 11, tree.getKind() == Kind.LOGICAL_COMPLEMENT ? DECIDES : WORKS_OUT);
      return;
    }
    String sign = tree.getKind().name().endsWith("INCREMENT") ? "+" : "-";
    String steps = "%s does not take " + operand + " to the values that are needed.";
    if (edits.code.parent(tree) instanceof ExpressionStatementTree statement) {
      boolean inAHeading = edits.code.parent(statement) instanceof ForLoopTree;
      edits.swap(tree, operand + (sign.equals("+") ? "--" : "++"), inAHeading ? 11 : 20, steps);
      edits.swap(tree, operand + " " + sign + "= 2", 14, steps);
      edits.swap(tree, operand + " /= 10", 22, steps);
    } else {
      String changes = "%s changes " + operand + " itself, and may give the value from before.";
      edits.swap(tree, operand + " " + sign + " 1", 11, changes);
      edits.swap(tree, sign + sign + operand, 12, changes);
    }
  }

  private void assignment(ExpressionTree tree, ExpressionTree variable, ExpressionTree value) {
    TypedCode code = edits.code;
    String name = code.text(variable);
    String given = code.text(value);
    boolean plain = tree instanceof AssignmentTree;
    String loses = "This throws away what " + name + " held before.";
    String wrong = "This does not change " + name + " in the way that is needed.";
    TypeMirror type = code.type(variable);
    if (TypedCode.isNumber(type) || code.isA(type, String.class)) {
      for (String sign :
          TypedCode.isNumber(type) ? List.of("", "+", "-", "*", "/", "%") : List.of("", "+")) {
        boolean adds = plain && sign.equals("+");
        edits.swap(
            tree,
            name + " " + sign + "= " + given,
            adds ? 9 : plain ? 20 : 11,
            adds ? loses : wrong);
      }
      if (plain && TypedCode.isNumber(type) && code.around(tree).anyMatch(TypedCode::isLoop)) {
        Stream.of("max", "min")
            .forEach(
                best ->
                    edits.swap(
                        tree,
                        name + " = Math." + best + "(" + name + ", " + given + ")",
                        21,
                        loses));
      }
      if (value.getKind() == Kind.UNARY_MINUS) {
        edits.swap(tree, name + " -= " + given.substring(1), 10, loses);
      }
    } else if (type.getKind() == TypeKind.BOOLEAN && plain) {
      boolean isStatement = code.parent(tree) instanceof ExpressionStatementTree;
      for (String sign : isStatement ? List.of(" |= ", " &= ") : List.of(" == ")) {
        edits.swap(
            tree,
            name + sign + given,
            isStatement ? 19 : 9,
            isStatement ? loses : "%s gives " + name + " a value. It does not test it.");
      }
    } else if (code.isA(type, Collection.class)) {
      edits.swap(tree, name + ".addAll(" + given + ")", 12, loses);
    }
  }
}
