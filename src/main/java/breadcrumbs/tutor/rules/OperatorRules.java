package breadcrumbs.tutor.rules;

import breadcrumbs.source.Shapes;
import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.Tree.Kind;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Slips in operators: the wrong one, one too many, or its operands in the wrong order. */
final class OperatorRules {

  static final List<Rule<?>> TABLE =
      List.of(
          new Rule<>("boundary", BinaryTree.class, OperatorRules::boundary),
          new Rule<>("comparison", BinaryTree.class, OperatorRules::comparison),
          new Rule<>("and or", BinaryTree.class, OperatorRules::andOr),
          new Rule<>("negation", ExpressionTree.class, OperatorRules::negation),
          new Rule<>("arithmetic", BinaryTree.class, OperatorRules::arithmetic),
          new Rule<>("brackets", ExpressionTree.class, OperatorRules::brackets),
          new Rule<>("assignment", ExpressionTree.class, OperatorRules::assignment),
          new Rule<>("step", UnaryTree.class, OperatorRules::step),
          new Rule<>("order", ExpressionTree.class, OperatorRules::order),
          new Rule<>("order of calls", MethodInvocationTree.class, OperatorRules::orderOfCalls),
          new Rule<>("needless part", ExpressionTree.class, OperatorRules::needlessPart));

  private static final Map<Kind, String> SIGNS =
      Map.ofEntries(
          Map.entry(Kind.PLUS, "+"),
          Map.entry(Kind.MINUS, "-"),
          Map.entry(Kind.MULTIPLY, "*"),
          Map.entry(Kind.DIVIDE, "/"),
          Map.entry(Kind.REMAINDER, "%"),
          Map.entry(Kind.CONDITIONAL_AND, "&&"),
          Map.entry(Kind.CONDITIONAL_OR, "||"));
  private static final Map<Kind, String> BOUNDARIES =
      Map.of(
          Kind.LESS_THAN,
          "<=",
          Kind.LESS_THAN_EQUAL,
          "<",
          Kind.GREATER_THAN,
          ">=",
          Kind.GREATER_THAN_EQUAL,
          ">");

  private OperatorRules() {}

  private static void boundary(BinaryTree test, TypedCode code, Editor editor) {
    operators(test, code, editor, Stream.ofNullable(BOUNDARIES.get(test.getKind())));
  }

  private static void comparison(BinaryTree test, TypedCode code, Editor editor) {
    if (code.is(TypeKind.BOOLEAN, test) && isOnNumbers(test, code)) {
      operators(test, code, editor, Stream.of("<", "<=", ">", ">=", "==", "!="));
    } else if (test.getKind() == Kind.EQUAL_TO || test.getKind() == Kind.NOT_EQUAL_TO) {
      operators(test, code, editor, Stream.of("==", "!="));
    }
  }

  private static void andOr(BinaryTree test, TypedCode code, Editor editor) {
    if (code.is(TypeKind.BOOLEAN, test.getLeftOperand())) {
      operators(test, code, editor, Stream.of("&&", "||"));
    }
  }

  private static void arithmetic(BinaryTree sum, TypedCode code, Editor editor) {
    if (code.isNumber(code.type(sum))) {
      operators(sum, code, editor, Stream.of("+", "-", "*", "/", "%"));
      if (!SIGNS.containsKey(sum.getKind())) {
        operators(sum, code, editor, Stream.of("&", "|", "^", "<<", ">>", ">>>"));
        editor.swap(
            sum,
            "(int) Math.pow(%s, %s)"
                .formatted(code.text(sum.getLeftOperand()), code.text(sum.getRightOperand())));
      }
    }
  }

  private static boolean isOnNumbers(BinaryTree tree, TypedCode code) {
    return code.isNumber(code.type(tree.getLeftOperand()))
        && code.isNumber(code.type(tree.getRightOperand()));
  }

  private static void operators(
      BinaryTree tree, TypedCode code, Editor editor, Stream<String> signs) {
    Tree left = tree.getLeftOperand();
    Tree right = tree.getRightOperand();
    String between = code.text(code.end(left), code.start(right));
    // One comparison binds as tightly as another.
    Function<Tree, String> side =
        between.strip().matches("[<>]=?|[=!]=") ? code::text : code::operand;
    // The operator may be on a later line than its left side.
    editor
        .blaming(code.end(left) + between.indexOf(between.strip()))
        .swap(
            tree,
            signs
                .filter(sign -> !sign.equals(between.strip()))
                .map(sign -> side.apply(left) + " " + sign + " " + side.apply(right)));
  }

  private static void negation(ExpressionTree test, TypedCode code, Editor editor) {
    if (test.getKind() == Kind.LOGICAL_COMPLEMENT) {
      editor.swap(test, code.text(((UnaryTree) test).getExpression()));
    } else if (code.is(TypeKind.BOOLEAN, test)
        && code.isRead(test)
        && !(test instanceof LiteralTree)
        && code.parent(test).getKind() != Kind.LOGICAL_COMPLEMENT) {
      editor.swap(test, "!" + code.operand(test));
    }
  }

  /** Brackets from an operand to each later one of its row, or none where there are some. */
  private static void brackets(ExpressionTree first, TypedCode code, Editor editor) {
    Tree row = code.around(first).takeWhile(OperatorRules::isARow).reduce(first, (in, out) -> out);
    if (row == first || isARow(first)) {
      return;
    }
    Editor ofTheRow = editor.saying(code.quote(row));
    if (isARow(Shapes.bare(first))) {
      ofTheRow.splice(code.start(first), code.end(first), code.text(Shapes.bare(first)));
    }
    // A cast takes only the operand beside it.
    int from = code.start(first instanceof TypeCastTree cast ? cast.getExpression() : first);
    operandsOf(row)
        .dropWhile(it -> it != first)
        .takeWhile(it -> code.kind(code.type(it)).isPrimitive())
        .skip(1)
        .filter(
            last ->
                code.around(first)
                    .noneMatch(it -> code.start(it) == from && code.end(it) == code.end(last)))
        .forEach(
            last ->
                ofTheRow.splice(from, code.end(last), "(" + code.text(from, code.end(last)) + ")"));
  }

  private static boolean isARow(Tree tree) {
    return SIGNS.containsKey(tree.getKind());
  }

  /** Of a row such as a + b * c, from left to right. */
  private static Stream<Tree> operandsOf(Tree tree) {
    return isARow(tree)
        ? partsOf(tree).stream().flatMap(OperatorRules::operandsOf)
        : Stream.of(tree);
  }

  private static void assignment(ExpressionTree tree, TypedCode code, Editor editor) {
    Tree value =
        tree instanceof AssignmentTree plain
            ? plain.getExpression()
            : tree instanceof CompoundAssignmentTree compound ? compound.getExpression() : null;
    if (value == null) {
      return;
    }
    String variable = code.text(Shapes.changed(tree));
    String given = code.text(value);
    TypeMirror type = code.type(tree);
    Stream<String> forms = Stream.empty();
    if (code.isNumber(type)) {
      forms =
          Stream.concat(
              Stream.of(" = ", " += ", " -= ", " *= ", " /= ", " %= ", " += -")
                  .map(sign -> sign + given),
              Stream.of("max", "min")
                  .map(best -> " = Math." + best + "(" + variable + ", " + given + ")"));
    } else if (code.isA(type, String.class)) {
      forms =
          Stream.of(" = " + given, " += " + given, " = " + code.operand(value) + " + " + variable);
    } else if (code.is(TypeKind.BOOLEAN, tree)) {
      forms =
          code.isRead(tree) ? Stream.of(" == " + given) : Stream.of(" |= " + given, " &= " + given);
    } else if (code.isA(type, Collection.class)) {
      forms = Stream.of(".addAll(" + given + ")");
    }
    editor.about(variable).swap(tree, forms.map(variable::concat));
  }

  private static void step(UnaryTree step, TypedCode code, Editor editor) {
    if (Shapes.changed(step) != null) {
      String name = code.text(step.getExpression());
      String sign = step.getKind().name().endsWith("INCREMENT") ? "+" : "-";
      editor.swap(
          step,
          code.isRead(step)
              ? Stream.of(name + " " + sign + " 1", sign + sign + name, name + sign + sign, name)
              : Stream.of(name + (sign.equals("+") ? "--" : "++"), name + " " + sign + "= 2"));
    }
  }

  private static void order(ExpressionTree tree, TypedCode code, Editor editor) {
    List<? extends Tree> parts = partsOf(tree);
    if (tree instanceof ArrayAccessTree outer
        && outer.getExpression() instanceof ArrayAccessTree inner) {
      parts = List.of(inner.getIndex(), outer.getIndex());
    } else if (tree instanceof AssignmentTree assignment
        && code.element(assignment.getExpression()) instanceof VariableElement) {
      parts = List.of(assignment.getVariable(), assignment.getExpression());
    } else if (tree instanceof BinaryTree && code.isA(code.type(tree), String.class)) {
      parts = operandsOf(tree).toList();
    } else if (tree instanceof BinaryTree && isCommutative(tree)) {
      return;
    }
    for (int i = 0; i < parts.size(); i++) {
      for (Tree second : parts.subList(i + 1, Math.min(parts.size(), i + 4))) {
        Tree first = parts.get(i);
        if (tree instanceof BinaryTree
            || (code.fits(code.type(first), code.type(second))
                && !(code.element(first) instanceof TypeElement))) {
          String between = code.text(code.end(first), code.start(second));
          editor
              .blaming(first)
              .splice(
                  code.start(first),
                  code.end(second),
                  code.operand(second) + between + code.operand(first));
        }
      }
    }
  }

  private static boolean isCommutative(Tree tree) {
    return !SIGNS.getOrDefault(tree.getKind(), "+").matches("[-/%]|&&|\\|\\|");
  }

  /** Two links of a chain, as in limit(3).sorted(). */
  private static void orderOfCalls(MethodInvocationTree second, TypedCode code, Editor editor) {
    if (Shapes.receiver(second) instanceof MethodInvocationTree first
        && Shapes.receiver(first) != null
        && code.hasMember(code.type(Shapes.receiver(first)), code.element(second).getSimpleName())
        && code.hasMember(code.type(second), code.element(first).getSimpleName())) {
      int from = code.end(Shapes.receiver(first));
      editor
          .blaming(code.end(first.getMethodSelect()) - 1)
          .saying("`" + Shapes.name(first) + "` and `" + Shapes.name(second) + "`")
          .splice(
              from,
              code.end(second),
              code.text(code.end(first), code.end(second)) + code.text(from, code.end(first)));
    }
  }

  private static void needlessPart(ExpressionTree tree, TypedCode code, Editor editor) {
    if (!code.isRead(tree) || tree instanceof NewArrayTree) {
      return;
    }
    if (tree instanceof MethodInvocationTree call && Shapes.receiver(call) != null) {
      // A chain of calls starts lines above the one that is taken out.
      editor = editor.blaming(code.end(call.getMethodSelect()) - 1);
    }
    for (Tree part : partsOf(tree)) {
      boolean fits = tree instanceof TypeCastTree || code.fits(code.type(part), code.type(tree));
      if (fits && !(code.element(part) instanceof TypeElement)) {
        boolean dropsTheRight = tree instanceof BinaryTree both && part == both.getLeftOperand();
        (dropsTheRight ? editor.blaming(code.end(tree) - 1) : editor).swap(tree, code.text(part));
      }
    }
  }

  /** The operands of an expression, or what a call is made on and its arguments. */
  static List<? extends Tree> partsOf(Tree tree) {
    if (tree instanceof BinaryTree both) {
      return List.of(both.getLeftOperand(), both.getRightOperand());
    }
    if (tree instanceof MethodInvocationTree call) {
      return Stream.concat(Stream.ofNullable(Shapes.receiver(call)), call.getArguments().stream())
          .toList();
    }
    return switch (tree.getKind()) {
      case NEW_CLASS -> ((NewClassTree) tree).getArguments();
      case NEW_ARRAY -> ((NewArrayTree) tree).getDimensions();
      case TYPE_CAST -> List.of(((TypeCastTree) tree).getExpression());
      case UNARY_MINUS -> List.of(((UnaryTree) tree).getExpression());
      case CONDITIONAL_EXPRESSION ->
          List.of(
              ((ConditionalExpressionTree) tree).getTrueExpression(),
              ((ConditionalExpressionTree) tree).getFalseExpression());
      default -> List.of();
    };
  }
}
