package breadcrumbs.tutor;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.List;

/** Edits that move a statement: up, down, or into or out of an if or a loop. */
record MoveEdits(Edits edits) {
  private static final int FURTHEST_UP = 5;
  private static final int FURTHEST_DOWN = 3;

  void collect() {
    edits.code.all(BlockTree.class).forEach(this::move);
  }

  private void move(BlockTree block) {
    TypedCode code = edits.code;
    List<StatementTree> statements = code.statements(block);
    for (int i = 0; i < statements.size(); i++) {
      StatementTree statement = statements.get(i);
      for (int j = i + 1; j < statements.size(); j++) {
        StatementTree later = statements.get(j);
        boolean isLast = j == statements.size() - 1;
        if (!(statement instanceof VariableTree)
            && !(later instanceof ReturnTree)
            && (j <= i + FURTHEST_DOWN || isLast)) {
          String moved =
              code.text(code.end(statement), code.end(later)) + "\n" + code.text(statement);
          edits.splice(
              code.start(statement),
              code.end(later),
              moved,
              statement,
              j == i + 1 ? 17 : isLast ? 20 : 23,
              "This line runs too early: the code after it needs what it changes.");
        }
      }
      if (i > 0 && !(statement instanceof ReturnTree) && !(statement instanceof VariableTree)) {
        moveIn(statements.get(i - 1), statement);
      }
      moveOut(statement, block);
      if (statement instanceof ExpressionStatementTree) {
        moveUp(statement, statements.subList(0, i));
        if (i + 1 < statements.size() && statements.get(i + 1) instanceof IfTree test) {
          moveIntoNext(statement, test);
        }
      }
    }
    for (int i = 0; i + 1 < statements.size(); i++) {
      if (statements.get(i) instanceof VariableTree variable
          && StatementEdits.bodyOf(statements.get(i + 1)) instanceof BlockTree body
          && TypedCode.isLoop(statements.get(i + 1))) {
        String moved = code.text(code.end(variable), code.start(body) + 1) + code.text(variable);
        edits.splice(
            code.start(variable),
            code.start(body) + 1,
            moved,
            variable,
            22,
            "This line runs only once, before the loop, and each round needs it.");
      }
    }
  }

  private void moveIn(StatementTree before, StatementTree statement) {
    TypedCode code = edits.code;
    StatementTree body = StatementEdits.bodyOf(before);
    if (body == null || body instanceof com.sun.source.tree.EmptyStatementTree) {
      return;
    }
    String what = before instanceof IfTree ? "if" : "loop";
    boolean braced = body instanceof BlockTree;
    String inside = braced ? code.text(code.start(body) + 1, code.end(body) - 1) : code.text(body);
    String moved = "{" + inside + "\n" + code.text(statement) + "}" + code.between(body, statement);
    String reason =
        "This line is not part of the "
            + what
            + " above it"
            + (braced ? "." : ", which has no braces and so holds one statement.");
    edits.splice(code.start(body), code.end(statement), moved, statement, braced ? 16 : 10, reason);
  }

  private void moveOut(StatementTree statement, BlockTree block) {
    TypedCode code = edits.code;
    Tree holder = code.parent(block);
    if (!(holder instanceof IfTree || TypedCode.isLoop(holder))
        || !(code.parent(holder) instanceof BlockTree)
        || (holder instanceof IfTree test
            && test.getElseStatement() == null
            && code.statements(block).size() == 1)) {
      return;
    }
    String rest =
        code.text(code.start(holder), code.start(statement))
            + code.text(code.end(statement), code.end(holder));
    String reason =
        holder instanceof IfTree
            ? "This line runs only when the test round it holds, and it is needed at other times too."
            : "This line is inside the loop, so it runs in every round.";
    edits.splice(
        code.start(holder),
        code.end(holder),
        code.text(statement) + "\n" + rest,
        statement,
        statement instanceof VariableTree ? 16 : 19,
        reason);
    if (!(statement instanceof VariableTree)) {
      edits.splice(
          code.start(holder),
          code.end(holder),
          rest + "\n" + code.text(statement),
          statement,
          16,
          reason);
    }
  }

  /** Over two statements or more; over one, it is the same as moving that one down. */
  private void moveUp(StatementTree statement, List<StatementTree> above) {
    TypedCode code = edits.code;
    for (int j = above.size() - 2;
        j >= Math.max(0, above.size() - FURTHEST_UP) && !(above.get(j) instanceof VariableTree);
        j--) {
      int start = code.start(above.get(j));
      edits.splice(
          start,
          code.end(statement),
          code.text(statement) + "\n" + code.text(start, code.start(statement)),
          statement,
          22,
          "This line runs too late: the code before it needs what it changes.");
    }
  }

  private void moveIntoNext(StatementTree statement, IfTree test) {
    TypedCode code = edits.code;
    edits.splice(
        code.start(statement),
        code.end(test.getThenStatement()),
        "if "
            + code.text(test.getCondition())
            + " {"
            + code.text(statement)
            + code.text(test.getThenStatement())
            + "}",
        statement,
        17,
        "This line runs whatever the test below it says.");
  }
}
