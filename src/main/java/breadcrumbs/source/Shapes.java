package breadcrumbs.source;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.Tree.Kind;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.WhileLoopTree;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What can be told from a tree alone, without its types. */
public final class Shapes {
  private static final Pattern CHANGING =
      Pattern.compile(
          "(add|append|clear|compute|delete|insert|merge|next|offer|poll|pop|push|put|read|remove"
              + "|retain|reverse|set|sort)([A-Z].*)?");

  private Shapes() {}

  /** Without the brackets round it. */
  public static Tree bare(Tree tree) {
    return tree instanceof ParenthesizedTree brackets ? bare(brackets.getExpression()) : tree;
  }

  public static String name(MethodInvocationTree call) {
    return Syntax.nameOf(call.getMethodSelect());
  }

  /** What a method is called on, or null. */
  public static ExpressionTree receiver(MethodInvocationTree call) {
    return call.getMethodSelect() instanceof MemberSelectTree member
        ? member.getExpression()
        : null;
  }

  public static boolean isLoop(Tree tree) {
    return bodyOf(tree) != null && !(tree instanceof IfTree);
  }

  /** Whether the statement leaves its place, so that nothing can follow it. */
  public static boolean isJump(Tree tree) {
    return Set.of(Kind.RETURN, Kind.BREAK, Kind.CONTINUE, Kind.THROW, Kind.YIELD)
        .contains(tree.getKind());
  }

  public static boolean endsInAJump(Tree tree) {
    return (tree instanceof BlockTree block && !block.getStatements().isEmpty())
        ? isJump(block.getStatements().get(block.getStatements().size() - 1))
        : isJump(tree);
  }

  /** The statement that an if or a loop governs; null for anything else. */
  public static StatementTree bodyOf(Tree tree) {
    return switch (tree.getKind()) {
      case IF -> ((IfTree) tree).getThenStatement();
      case WHILE_LOOP -> ((WhileLoopTree) tree).getStatement();
      case DO_WHILE_LOOP -> ((DoWhileLoopTree) tree).getStatement();
      case FOR_LOOP -> ((ForLoopTree) tree).getStatement();
      case ENHANCED_FOR_LOOP -> ((EnhancedForLoopTree) tree).getStatement();
      default -> null;
    };
  }

  /** What an if, a loop or a ?: tests; null for anything else. */
  public static Tree conditionOf(Tree tree) {
    return bare(
        switch (tree.getKind()) {
          case IF -> ((IfTree) tree).getCondition();
          case WHILE_LOOP -> ((WhileLoopTree) tree).getCondition();
          case DO_WHILE_LOOP -> ((DoWhileLoopTree) tree).getCondition();
          case FOR_LOOP -> ((ForLoopTree) tree).getCondition();
          case CONDITIONAL_EXPRESSION -> ((ConditionalExpressionTree) tree).getCondition();
          default -> null;
        });
  }

  /** What an assignment, a ++ or a call such as add changes; null for any other tree. */
  public static Tree changed(Tree tree) {
    if (tree instanceof AssignmentTree assignment) {
      return assignment.getVariable();
    }
    if (tree instanceof CompoundAssignmentTree assignment) {
      return assignment.getVariable();
    }
    if (tree instanceof UnaryTree step && tree.getKind().name().endsWith("CREMENT")) {
      return step.getExpression();
    }
    return tree instanceof MethodInvocationTree call && isAChange(name(call))
        ? receiver(call)
        : null;
  }

  /** Whether a method of this name changes its object, as add does. */
  public static boolean isAChange(String method) {
    return CHANGING.matcher(method).matches();
  }

  /** The names of the variables that the code changes. */
  public static Set<String> changedIn(Tree tree) {
    return Syntax.all(Tree.class, tree).stream()
        .map(Shapes::changed)
        .filter(Objects::nonNull)
        .map(Shapes::variableIn)
        .collect(Collectors.toSet());
  }

  private static String variableIn(Tree target) {
    return target instanceof ArrayAccessTree element
        ? variableIn(element.getExpression())
        : Syntax.nameOf(target);
  }

  /** Whether it can be worked out twice with no harm. */
  public static boolean isPure(Tree tree) {
    return changedIn(tree).isEmpty();
  }

  /** The names that a tree uses, after a dot or not. */
  public static List<String> namesIn(Tree code) {
    return Syntax.all(Tree.class, code).stream().map(Syntax::nameOf).toList();
  }
}
