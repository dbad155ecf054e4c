package breadcrumbs.tutor.rules;

import breadcrumbs.source.Shapes;
import breadcrumbs.source.Syntax;
import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * The steps of a search come in pairs: test and mark, do and undo, left and right. One is left out.
 */
final class SearchRules {
  static final List<Rule<?>> TABLE =
      List.of(
          new Rule<>("missing mark", StatementTree.class, SearchRules::mark),
          new Rule<>("missing undo", ExpressionStatementTree.class, SearchRules::undo),
          new Rule<>("missing direction", MethodInvocationTree.class, SearchRules::direction));

  private static final int LITERALS = 4;
  private static final Pattern ONE_STEP = Pattern.compile("[-+](?= *1 *[,)}])");

  private SearchRules() {}

  /** A test asks whether the search has been somewhere, and nothing notes that it now has. */
  private static void mark(StatementTree test, TypedCode code, Editor editor) {
    Tree condition = Shapes.conditionOf(test);
    Optional<? extends StatementTree> first =
        condition == null ? Optional.empty() : passed(test, code).findFirst();
    if (first.isEmpty()) {
      return;
    }
    StatementTree next = first.get();
    for (ExpressionTree tested : Syntax.all(ExpressionTree.class, condition)) {
      for (String mark : marksFor(tested, code, editor.symptom()).toList()) {
        if (code.blockOf(next).isPresent()) {
          editor.blaming(next).insert(code.start(next), mark);
        } else {
          editor.blaming(next).swap(next, "{" + mark + code.text(next) + "}");
        }
      }
    }
  }

  /** What runs once a test has let something through, and any further ways out have too. */
  private static Stream<? extends StatementTree> passed(StatementTree test, TypedCode code) {
    StatementTree body = Shapes.bodyOf(test);
    if (Shapes.endsInAJump(body)) {
      return StatementRules.after(test, code).stream()
          .dropWhile(it -> it instanceof IfTree && Shapes.endsInAJump(Shapes.bodyOf(it)));
    }
    return body instanceof BlockTree block ? block.getStatements().stream() : Stream.of(body);
  }

  private static Stream<String> marksFor(ExpressionTree tested, TypedCode code, Symptom symptom) {
    if (tested instanceof MethodInvocationTree call
        && Shapes.name(call).equals("contains")
        && code.isA(code.type(Shapes.receiver(call)), Collection.class)) {
      return Stream.of(call.toString().replace(".contains(", ".add("))
          .filter(it -> !isInItsMethod(it, tested, code))
          .map(it -> it + ";");
    }
    if (!(tested instanceof ArrayAccessTree square)
        || isInItsMethod(tested + " = ", tested, code)) {
      return Stream.empty();
    }
    TypeMirror type = code.type(square);
    Stream<String> values = Stream.empty();
    if (type.getKind() == TypeKind.BOOLEAN) {
      values = Stream.of("true", "false");
    } else if (square.getExpression() instanceof ArrayAccessTree && symptom.actual().isEmpty()) {
      // Writing on the map itself can make up for other faults in a search that does end.
      Stream<String> literals =
          code.suspects(LiteralTree.class).stream()
              .filter(it -> code.type(it).getKind() == type.getKind())
              .map(code::text);
      values =
          Stream.concat(literals.distinct().limit(LITERALS), code.near(square).variables(type));
    }
    return values.map(value -> square + " = " + value + ";");
  }

  private static boolean isInItsMethod(String step, Tree where, TypedCode code) {
    return code.enclosing(MethodTree.class, where)
        .filter(it -> it.toString().contains(step))
        .isPresent();
  }

  /** A change that is made for the calls below it, and still stands once they are back. */
  private static void undo(ExpressionStatementTree change, TypedCode code, Editor editor) {
    Tree changed = Shapes.changed(change.getExpression());
    List<StatementTree> deeper =
        StatementRules.after(change, code).stream().filter(it -> recurses(it, code)).toList();
    if (changed == null || deeper.isEmpty() || Shapes.isJump(deeper.get(deeper.size() - 1))) {
      return;
    }
    Tree last = deeper.get(deeper.size() - 1);
    String form =
        changed instanceof ArrayAccessTree
            ? "var old$ = %s; %s %1$s = old$;"
            : code.isA(code.type(changed), StringBuilder.class)
                ? "int old$ = %s.length(); %s %1$s.setLength(old$);"
                : code.isA(code.type(changed), Collection.class)
                    ? "var old$ = new ArrayList<>(%s); %s %1$s.clear(); %1$s.addAll(old$);"
                    : "";
    if (!form.isEmpty()) {
      String steps = code.text(code.start(change), code.end(last));
      editor
          .blaming(code.end(last) - 1)
          .saying(code.quote(change.getExpression()))
          .splice(code.start(change), code.end(last), form.formatted(code.text(changed), steps));
    }
  }

  private static boolean recurses(Tree step, TypedCode code) {
    return code.enclosing(MethodTree.class, step).stream()
        .flatMap(method -> code.usesOf(method).stream())
        .anyMatch(call -> code.isIn(call, step));
  }

  /** Of the calls that each go one way from a square, the opposite of this one. */
  private static void direction(MethodInvocationTree call, TypedCode code, Editor editor) {
    String text = code.text(call);
    String method = code.enclosing(MethodTree.class, call).map(code::text).orElse("");
    for (MatchResult sign : ONE_STEP.matcher(text).results().toList()) {
      String opposite =
          text.substring(0, sign.start())
              + (sign.group().equals("+") ? "-" : "+")
              + text.substring(sign.end());
      if (method.replace(" ", "").contains(opposite.replace(" ", ""))) {
        continue;
      }
      if (code.parent(call) instanceof BinaryTree chain) {
        String joint =
            code.text(code.end(chain.getLeftOperand()), code.start(chain.getRightOperand()));
        editor.swap(call, text + joint + opposite);
      } else if (code.parent(call) instanceof ExpressionStatementTree step) {
        editor.insert(code.end(step), opposite + ";");
      }
    }
  }
}
