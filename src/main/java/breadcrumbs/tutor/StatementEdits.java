package breadcrumbs.tutor;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import java.util.List;

/** Edits to whole statements: one dropped, of another kind, or cut off by a semicolon. */
record StatementEdits(Edits edits) {

  void collect() {
    TypedCode code = edits.code;
    for (StatementTree statement : code.all(StatementTree.class)) {
      Tree parent = code.parent(statement);
      if (statement instanceof com.sun.source.tree.EmptyStatementTree) {
        if (parent instanceof IfTree || TypedCode.isLoop(parent)) {
          String what = parent instanceof IfTree ? "if" : "loop";
          edits.replace(
              statement,
              "",
              5,
              "The semicolon on this line ends the " + what + ". What follows is not part of it.");
        }
      } else if (parent instanceof BlockTree
          || parent instanceof IfTree
          || parent instanceof CaseTree) {
        drop(statement);
        changeKind(statement);
      }
    }
    code.all(BlockTree.class).forEach(this::chain);
  }

  private void drop(StatementTree statement) {
    boolean leaves =
        statement instanceof ReturnTree
            || statement instanceof BreakTree
            || statement instanceof ContinueTree;
    boolean nested =
        edits
            .code
            .around(statement)
            .anyMatch(tree -> tree instanceof IfTree || TypedCode.isLoop(tree));
    if (leaves && nested) {
      edits.replace(statement, "{}", 15, "This line leaves while there is still work to do.");
    } else if (statement instanceof ExpressionStatementTree || statement instanceof IfTree) {
      edits.replace(
          statement,
          "{}",
          statement instanceof IfTree ? 19 : 18,
          "What this line does spoils the answer.");
    }
  }

  private void changeKind(StatementTree statement) {
    TypedCode code = edits.code;
    boolean inLoop = code.around(statement).anyMatch(TypedCode::isLoop);
    if (inLoop && (statement instanceof BreakTree || statement instanceof ReturnTree)) {
      edits.replace(
          statement,
          "continue;",
          12,
          "This line ends the whole loop, while there is still work to do.");
    } else if (statement instanceof ContinueTree) {
      edits.replace(statement, "break;", 14, "This line ends only one round of the loop.");
    } else if (statement instanceof IfTree test) {
      String body = code.text(test.getCondition()) + " " + code.text(test.getThenStatement());
      if (test.getElseStatement() == null) {
        edits.replace(
            test,
            "while " + body,
            14,
            "An if does its work once at most, and more is needed here.");
        edits.replace(
            test,
            code.text(test.getThenStatement()),
            19,
            "The test " + code.quote(test.getCondition()) + " keeps out too much.");
      } else {
        Tree otherwise = test.getElseStatement();
        String reason =
            "This runs only when the test before it fails, and it is needed at other times too.";
        edits.splice(
            code.start(test),
            code.end(test),
            "{ if " + body + " " + code.text(otherwise) + " }",
            otherwise,
            14,
            reason);
        unchain(test);
        edits.replace(otherwise, "{}", 19, "What this else does spoils the answer.");
      }
    } else if (statement instanceof WhileLoopTree loop) {
      String body = code.text(loop.getCondition()) + " " + code.text(loop.getStatement());
      edits.replace(loop, "if " + body, 21, "This loop goes round more often than it should.");
    }
  }

  /** An if that should be the else of the one above. */
  private void chain(BlockTree block) {
    List<StatementTree> statements = edits.code.statements(block);
    for (int i = 1; i < statements.size(); i++) {
      if (statements.get(i - 1) instanceof IfTree above
          && above.getElseStatement() == null
          && !(statements.get(i) instanceof VariableTree)) {
        Tree next = statements.get(i);
        int gap = edits.code.end(above);
        edits.splice(
            gap,
            edits.code.start(next),
            " else ",
            next,
            next instanceof IfTree ? 10 : 18,
            "This runs even when the if above it has already dealt with the case.");
      }
    }
  }

  /** Every else of a chain at once. */
  private void unchain(IfTree first) {
    TypedCode code = edits.code;
    StringBuilder separate = new StringBuilder("{");
    Tree rest = first;
    while (rest instanceof IfTree test) {
      separate
          .append(" if ")
          .append(code.text(test.getCondition()))
          .append(code.text(test.getThenStatement()));
      rest = test.getElseStatement();
    }
    separate.append(rest == null ? "" : code.text(rest)).append("}");
    edits.splice(
        code.start(first),
        code.end(first),
        separate.toString(),
        first.getElseStatement(),
        15,
        "Of a chain of else ifs only one part runs, and more are needed here.");
  }

  /** The statement that an if or a loop governs; null for anything else. */
  static StatementTree bodyOf(Tree tree) {
    return switch (tree.getKind()) {
      case IF -> ((IfTree) tree).getThenStatement();
      case WHILE_LOOP -> ((WhileLoopTree) tree).getStatement();
      case DO_WHILE_LOOP -> ((DoWhileLoopTree) tree).getStatement();
      case FOR_LOOP -> ((ForLoopTree) tree).getStatement();
      case ENHANCED_FOR_LOOP -> ((EnhancedForLoopTree) tree).getStatement();
      default -> null;
    };
  }

  /** What a loop tests before it goes round; null if it has no such test. */
  static Tree conditionOf(Tree loop) {
    return switch (loop.getKind()) {
      case WHILE_LOOP -> TypedCode.bare(((WhileLoopTree) loop).getCondition());
      case DO_WHILE_LOOP -> TypedCode.bare(((DoWhileLoopTree) loop).getCondition());
      case FOR_LOOP -> ((ForLoopTree) loop).getCondition();
      default -> null;
    };
  }
}
