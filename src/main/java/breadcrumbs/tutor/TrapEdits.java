package breadcrumbs.tutor;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.SortedSet;

/** Edits for Java's own traps, where code that reads well does something else. */
record TrapEdits(Edits edits) {

  void collect() {
    TypedCode code = edits.code;
    code.all(CaseTree.class).forEach(this::fallThrough);
    code.all(VariableTree.class).forEach(this::hiding);
    code.all(VariableTree.class).forEach(this::unread);
    code.all(LiteralTree.class).forEach(this::spelling);
    code.all(NewClassTree.class).forEach(this::sortedSet);
    code.all(MethodInvocationTree.class).forEach(this::removal);
    code.all(TypeCastTree.class)
        .forEach(
            cast ->
                edits.swap(
                    cast,
                    code.operand(cast.getExpression()),
                    18,
                    "The cast in %s loses part of the value."));
  }

  private void fallThrough(CaseTree branch) {
    List<? extends StatementTree> statements = branch.getStatements();
    if (statements != null
        && !statements.isEmpty()
        && statements.get(statements.size() - 1) instanceof ExpressionStatementTree last) {
      int after = edits.code.end(last);
      edits.splice(
          after, after, " break;", last, 8, "After this line, Java runs on into the next case.");
    }
  }

  /** A new variable, never read, for what was meant to be an old one's next value. */
  private void unread(VariableTree local) {
    TypedCode code = edits.code;
    if (code.parent(local) instanceof BlockTree
        && local.getInitializer() != null
        && code.usesOf(local).isEmpty()) {
      code.visibleAt(local).stream()
          .filter(old -> code.mentions(local, old) && code.fits(code.type(local), code.type(old)))
          .forEach(
              old ->
                  edits.splice(
                      code.start(local),
                      code.start(local.getInitializer()),
                      old.getName() + " = ",
                      local,
                      10,
                      "Nothing reads `"
                          + local.getName()
                          + "`, and `"
                          + old.getName()
                          + "` stays as it was."));
    }
  }

  private void hiding(VariableTree local) {
    TypedCode code = edits.code;
    if (code.parent(local) instanceof BlockTree
        && local.getInitializer() != null
        && code.visibleAt(local).stream()
            .anyMatch(outer -> outer.getName().equals(local.getName()))) {
      edits.splice(
          code.start(local),
          code.start(local.getInitializer()),
          local.getName() + " = ",
          local,
          10,
          "This makes a second variable called `"
              + local.getName()
              + "`, and the one outside stays as it was.");
    }
  }

  private void spelling(LiteralTree literal) {
    TypedCode code = edits.code;
    if (code.text(literal).matches("0\\d+")) {
      edits.swap(
          literal,
          code.text(literal).substring(1),
          7,
          "Java reads %s in base 8, because of its first 0.");
    }
    if (literal.getValue() instanceof String word && word.length() > 1) {
      code.all(LiteralTree.class).stream()
          .filter(other -> other.getValue() instanceof String text && text.equalsIgnoreCase(word))
          .forEach(
              other ->
                  edits.swap(
                      literal, code.text(other), 9, "%s is spelt differently somewhere else."));
    }
  }

  private void sortedSet(NewClassTree made) {
    if (edits.code.isA(edits.code.type(made), SortedSet.class)) {
      if (made.getArguments().isEmpty()) {
        edits.swap(
            made,
            "new HashSet<>()",
            13,
            "%s sorts what it holds, and not everything has an order.");
      } else {
        edits.swap(
            made,
            "new TreeSet<>(Comparator.comparingInt(Object::hashCode))",
            13,
            "A sorted set keeps only one of any things that its order cannot tell apart.");
      }
    }
  }

  private void removal(MethodInvocationTree call) {
    TypedCode code = edits.code;
    if (!TypedCode.name(call).equals("remove")
        || call.getArguments().size() != 1
        || !code.isA(code.type(TypedCode.receiver(call)), List.class)) {
      return;
    }
    ExpressionTree index = call.getArguments().get(0);
    if (code.type(index).getKind().isPrimitive()) {
      edits.splice(
          code.start(index),
          code.end(index),
          "(Object) (" + code.text(index) + ")",
          call,
          12,
          "Here remove takes " + code.quote(index) + " for a position in the list.");
      if (index instanceof IdentifierTree
          && code.around(call).anyMatch(ForLoopTree.class::isInstance)) {
        edits.splice(
            code.end(index),
            code.end(index),
            "--",
            call,
            10,
            "After this, the rest of the list moves up, and the loop skips the next element.");
      }
    }
  }
}
