package breadcrumbs.tutor.repair;

import breadcrumbs.source.Shapes;
import breadcrumbs.source.Syntax;
import breadcrumbs.tutor.rules.Edit;
import breadcrumbs.tutor.rules.TypedCode;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.PatternTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.Comparator;
import java.util.List;
import javax.lang.model.element.ElementKind;

/** The statements, tests and first values of some code that can be switched for edited ones. */
public final class Slots {
  private final TypedCode code;
  private final List<Tree> trees;

  public Slots(TypedCode code) {
    this.code = code;
    this.trees =
        code.suspects(Tree.class).stream()
            .filter(
                tree ->
                    tree instanceof StatementTree ? isStatementSlot(tree) : isExpressionSlot(tree))
            .sorted(Comparator.comparingInt(code::start))
            .toList();
  }

  private boolean isStatementSlot(Tree tree) {
    Tree parent = code.parent(tree);
    boolean isInAHeading = parent instanceof ForLoopTree loop && loop.getStatement() != tree;
    Tree first =
        tree instanceof BlockTree block && !block.getStatements().isEmpty()
            ? block.getStatements().get(0)
            : tree;
    boolean hasToComeFirst =
        code.start(first) < code.end(first)
            && code.text(first).matches("(?s)(this|super)\\s*\\(.*");
    return !(tree instanceof VariableTree || tree instanceof ClassTree || tree instanceof CaseTree)
        && !(parent instanceof LabeledStatementTree || parent instanceof ClassTree)
        && !isInAHeading
        && !hasToComeFirst;
  }

  private boolean isExpressionSlot(Tree tree) {
    if (code.parent(tree) instanceof VariableTree variable && variable.getInitializer() == tree) {
      boolean isInferred = code.end(variable.getType()) <= code.start(variable.getType());
      return !isInferred
          && code.element(variable).getKind() != ElementKind.ENUM_CONSTANT
          && code.usesOf(variable).stream().noneMatch(code::isACaseLabel);
    }
    if (code.parent(tree) instanceof MethodInvocationTree call
        && code.text(call.getMethodSelect()).matches("this|super")) {
      return call.getArguments().contains(tree);
    }
    // A test that is always true, or that declares a variable, matters to the code after it.
    return code.enclosing(StatementTree.class, tree).map(Shapes::conditionOf).orElse(null) == tree
        && !(tree instanceof LiteralTree)
        && Syntax.all(PatternTree.class, tree).isEmpty();
  }

  public TypedCode code() {
    return code;
  }

  /** In the order of their starts, outer ones first. A slot's number is its index. */
  public List<Tree> trees() {
    return trees;
  }

  /** The smallest slot that holds an edit, or -1. What is put beside an if stays outside it. */
  public int holding(Edit edit) {
    return holding(edit.start(), edit.end());
  }

  /** The same for a stretch of the text. */
  public int holding(int from, int to) {
    int smallest = -1;
    for (int slot = 0; slot < trees.size() && code.start(trees.get(slot)) <= from; slot++) {
      int start = code.start(trees.get(slot));
      int end = code.end(trees.get(slot));
      if (from == to && (from == start || to == end)) {
        return slot;
      }
      smallest = to <= end ? slot : smallest;
    }
    return smallest;
  }

  /** Whether the slot may run before any call does, to set up a variable. */
  public boolean isSetUp(int slot) {
    return code.enclosing(MethodTree.class, trees.get(slot))
        .filter(it -> it.getReturnType() != null || code.parent(it).getKind() != Tree.Kind.ENUM)
        .isEmpty();
  }

  /** The text that a schema needs for the edit. */
  String edited(Edit edit) {
    int slot = holding(edit);
    return slot < 0 || edit.isAnInsertion()
        ? edit.replacement()
        : edit.madeIn(code.text(), code.start(trees.get(slot)), code.end(trees.get(slot)));
  }
}
