package breadcrumbs.tutor;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.VariableTree;
import java.util.Collection;
import java.util.List;
import javax.lang.model.type.TypeMirror;

/** Edits that add a statement: a step of a counter, a reversal, or a change to a collection. */
record AdditionEdits(Edits edits) {

  void collect() {
    TypedCode code = edits.code;
    for (VariableTree variable : code.all(VariableTree.class)) {
      if (code.parent(variable) instanceof BlockTree) {
        afterDeclaration(variable);
        unused(variable);
        neverCounted(variable);
      }
    }
    code.all(ReturnTree.class).forEach(this::reversal);
  }

  /** Something that is made, and then never used, beside others of its kind that are added. */
  private void unused(VariableTree item) {
    TypedCode code = edits.code;
    if (code.usesOf(item).isEmpty()) {
      code.all(ExpressionStatementTree.class).stream()
          .filter(
              each -> code.parent(each) == code.parent(item) && code.start(each) > code.start(item))
          .filter(
              each ->
                  each.getExpression() instanceof MethodInvocationTree call
                      && TypedCode.name(call).equals("add")
                      && TypedCode.receiver(call) != null)
          .reduce((earlier, later) -> later)
          .ifPresent(
              last -> {
                String collection = code.text(TypedCode.changed(last.getExpression()));
                edits.splice(
                    code.end(last),
                    code.end(last),
                    collection + ".add(" + item.getName() + ");",
                    last,
                    18,
                    "This is the last thing that goes into "
                        + collection
                        + ", and "
                        + item.getName()
                        + " has not.");
              });
    }
  }

  /** Something that was just made or looked at, and is then not put in or taken out. */
  private void afterDeclaration(VariableTree item) {
    TypedCode code = edits.code;
    int end = code.end(item);
    if (item.getInitializer() == null
        || item.getInitializer() instanceof LiteralTree
        || !code.text(item).endsWith(";")) {
      return;
    }
    for (VariableTree collection : code.visibleAt(item)) {
      TypeMirror holds = code.holds(code.type(collection));
      if (holds != null
          && code.isA(code.type(collection), Collection.class)
          && code.fits(code.type(item), holds)) {
        String name = collection.getName().toString();
        edits.splice(
            end,
            end,
            name + ".remove((Object) " + item.getName() + ");",
            item,
            26,
            "This looks at " + item.getName() + ", but it is still in " + name + " afterwards.");
        edits.splice(
            end,
            end,
            name + ".add(" + item.getName() + ");",
            item,
            27,
            "After this line, " + item.getName() + " never gets into " + name + ".");
      }
    }
  }

  /** A counter that a loop reads, and that nothing changes. */
  private void neverCounted(VariableTree counter) {
    TypedCode code = edits.code;
    String name = counter.getName().toString();
    if (!TypedCode.isWhole(code.type(counter))
        || !(counter.getInitializer() instanceof LiteralTree)
        || TypedCode.changedIn(code.parent(counter)).contains(name)) {
      return;
    }
    code.usesOf(counter).stream()
        .flatMap(use -> code.around(use).filter(TypedCode::isLoop).limit(1))
        .filter(loop -> !code.mentions(StatementEdits.conditionOf(loop), counter))
        .map(StatementEdits::bodyOf)
        .filter(body -> body instanceof BlockTree && code.start(body) > code.start(counter))
        .forEach(
            body ->
                edits.splice(
                    code.end(body) - 1,
                    code.end(body) - 1,
                    name + "++;",
                    counter,
                    17,
                    "`" + name + "` keeps this value in every round of the loop."));
  }

  private void reversal(ReturnTree result) {
    TypedCode code = edits.code;
    if (result.getExpression() instanceof IdentifierTree list
        && code.isA(code.type(list), List.class)
        && code.all(MethodInvocationTree.class).stream()
            .map(TypedCode::name)
            .noneMatch(List.of("reverse", "set", "swap", "addFirst")::contains)) {
      edits.replace(
          result,
          "{ Collections.reverse(" + list + "); " + code.text(result) + " }",
          19,
          "`" + list + "` is in the wrong order when it is returned.");
    }
  }
}
