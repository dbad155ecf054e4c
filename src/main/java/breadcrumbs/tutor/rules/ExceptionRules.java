package breadcrumbs.tutor.rules;

import breadcrumbs.source.Shapes;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import java.util.List;

/** Slips in what is thrown, and in what is caught where. */
final class ExceptionRules {
  static final List<Rule<?>> TABLE =
      List.of(
          new Rule<>("exception", StatementTree.class, ExceptionRules::exception),
          new Rule<>("other catch", CatchTree.class, ExceptionRules::otherCatch),
          new Rule<>("wide try", TryTree.class, ExceptionRules::wideTry));

  private ExceptionRules() {}

  private static void exception(StatementTree step, TypedCode code, Editor editor) {
    if ((Shapes.isJump(step) || code.text(step).startsWith("System."))
        && !(code.parent(code.parent(step)) instanceof MethodTree)) {
      editor.swap(
          step, editor.symptom().exception().stream().map(type -> "throw new " + type + "();"));
    }
  }

  private static void otherCatch(CatchTree clause, TypedCode code, Editor editor) {
    Tree type = clause.getParameter().getType();
    String thrown = editor.symptom().thrown();
    if (thrown.matches("java\\.(lang|util)\\.\\w+Exception")) {
      editor.saying(code.quote(type)).splice(code.start(type), code.end(type), thrown);
    }
  }

  private static void wideTry(TryTree attempt, TypedCode code, Editor editor) {
    List<? extends CatchTree> catches = attempt.getCatches();
    for (StatementTree loop : attempt.getBlock().getStatements()) {
      if (Shapes.isLoop(loop) && !catches.isEmpty()) {
        Tree body = Shapes.bodyOf(loop);
        String handlers =
            code.text(code.start(catches.get(0)), code.end(catches.get(catches.size() - 1)));
        editor.splice(code.start(body), code.end(body), "try {" + code.text(body) + "}" + handlers);
      }
    }
  }
}
