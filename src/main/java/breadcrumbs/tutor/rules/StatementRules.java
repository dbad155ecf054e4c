package breadcrumbs.tutor.rules;

import breadcrumbs.source.Shapes;
import breadcrumbs.source.Syntax;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;

/** Slips in whole statements: one too many, of the wrong kind, or in the wrong place. */
final class StatementRules {
  static final List<Rule<?>> TABLE =
      List.of(
          new Rule<>("needless statement", StatementTree.class, StatementRules::needless),
          new Rule<>("other jump", StatementTree.class, StatementRules::otherJump),
          new Rule<>("any or all", IfTree.class, StatementRules::anyOrAll),
          new Rule<>("if or while", StatementTree.class, StatementRules::ifOrWhile),
          new Rule<>("needless else", IfTree.class, StatementRules::needlessElse),
          new Rule<>("missing else", IfTree.class, StatementRules::missingElse),
          new Rule<>("order of tests", IfTree.class, StatementRules::orderOfTests),
          new Rule<>("too early", StatementTree.class, StatementRules::tooEarly),
          new Rule<>("belongs inside", StatementTree.class, StatementRules::belongsInside),
          new Rule<>("belongs outside", StatementTree.class, StatementRules::belongsOutside),
          new Rule<>("direction", ForLoopTree.class, StatementRules::direction));

  private static final int FURTHEST = 4;

  private StatementRules() {}

  private static void needless(StatementTree statement, TypedCode code, Editor editor) {
    Tree parent = code.parent(statement);
    boolean isLast =
        parent instanceof BlockTree
            && code.parent(parent) instanceof MethodTree
            && Shapes.isJump(statement);
    // Taking out the if round it does the same, and one idea must not count against two lines.
    if (!isLast
        && !isAllOfAnIf(statement, code)
        && !(parent instanceof ForLoopTree)
        && (statement instanceof ExpressionStatementTree
            || statement instanceof IfTree
            || Shapes.isJump(statement))) {
      editor.swap(statement, "{}");
    }
  }

  static boolean isAllOfAnIf(Tree statement, TypedCode code) {
    Tree parent = code.parent(statement);
    boolean isAlone = parent instanceof BlockTree block && block.getStatements().size() == 1;
    return (isAlone ? code.parent(parent) : parent) instanceof IfTree test
        && test.getElseStatement() == null;
  }

  private static void otherJump(StatementTree jump, TypedCode code, Editor editor) {
    if (Shapes.isJump(jump) && code.around(jump).anyMatch(Shapes::isLoop)) {
      String effect =
          switch (jump.getKind()) {
            case CONTINUE -> "goes on to the loop's next round";
            case BREAK -> "leaves the whole loop or switch";
            default -> "ends the whole method, in the middle of the loop";
          };
      Editor worded = editor.saying(code.quote(jump) + " " + effect);
      worded.swap(jump, jumpsFrom(jump, code));
      if (jump instanceof ReturnTree answer
          && !(answer.getExpression() instanceof LiteralTree)
          && code.is(TypeKind.BOOLEAN, answer.getExpression())) {
        String test = code.text(answer.getExpression());
        worded.swap(
            jump,
            Stream.of("{if (" + test + ") return true;}", "{if (!(" + test + ")) return false;}"));
      }
    }
  }

  /** A loop that says yes at the first match, where it may only say no at the first mismatch. */
  private static void anyOrAll(IfTree test, TypedCode code, Editor editor) {
    String early = inside(test.getThenStatement(), code).strip();
    String late = early.equals("return true;") ? "return false;" : "return true;";
    code.around(test)
        .filter(loop -> Shapes.isLoop(loop) && early.matches("return (true|false);"))
        .flatMap(loop -> after(loop, code).stream().limit(1))
        .filter(last -> code.text(last).equals(late))
        .forEach(
            last ->
                editor
                    .about(early)
                    .blaming(Syntax.all(ReturnTree.class, test).get(0))
                    .splice(
                        code.start(test),
                        code.end(last),
                        "if (!%s) %s%s%s"
                            .formatted(
                                code.text(test.getCondition()),
                                late,
                                code.text(code.end(test), code.start(last)),
                                early)));
  }

  private static void ifOrWhile(StatementTree statement, TypedCode code, Editor editor) {
    if (statement instanceof WhileLoopTree
        || statement instanceof DoWhileLoopTree
        || (statement instanceof IfTree test && test.getElseStatement() == null)) {
      String test = "(" + code.text(Shapes.conditionOf(statement)) + ")";
      String body = " " + code.text(Shapes.bodyOf(statement));
      editor.swap(
          statement,
          statement instanceof WhileLoopTree
              ? Stream.of("if " + test + body, "do" + body + " while " + test + ";")
              : Stream.of("while " + test + body));
    }
  }

  /** The first else of a chain, or all of them. */
  private static void needlessElse(IfTree first, TypedCode code, Editor editor) {
    String separate = "";
    for (Tree rest = first;
        rest instanceof IfTree test && test.getElseStatement() != null;
        rest = test.getElseStatement()) {
      separate += code.text(code.start(test), code.end(test.getThenStatement()));
      editor
          .blaming(first.getElseStatement())
          .swap(first, "{" + separate + code.text(test.getElseStatement()) + "}");
    }
  }

  /** One else after this if, or one after each of the ifs that follow. */
  private static void missingElse(IfTree first, TypedCode code, Editor editor) {
    String chain = code.text(first);
    Tree above = first;
    List<StatementTree> below = after(first, code);
    for (StatementTree next : below) {
      while (above instanceof IfTree test && test.getElseStatement() != null) {
        above = test.getElseStatement();
      }
      if (!(above instanceof IfTree) || next instanceof VariableTree) {
        return;
      }
      chain += " else " + code.text(next);
      editor.blaming(below.get(0)).splice(code.start(first), code.end(next), chain);
      above = next;
    }
  }

  private static void orderOfTests(IfTree first, TypedCode code, Editor editor) {
    List<Tree> later = new ArrayList<>(after(first, code));
    for (Tree rest = first.getElseStatement();
        rest instanceof IfTree test;
        rest = test.getElseStatement()) {
      later.add(test);
    }
    for (Tree each : later) {
      if (each instanceof IfTree test) {
        String branch = code.text(code.start(test), code.end(test.getThenStatement()));
        editor.swap(first, branch + " else " + code.text(first));
      }
    }
  }

  private static void tooEarly(StatementTree statement, TypedCode code, Editor editor) {
    List<StatementTree> below = after(statement, code);
    for (StatementTree later : below.subList(0, Math.min(FURTHEST, below.size()))) {
      if (Shapes.isJump(later) || mentions(later, statement, code)) {
        return;
      }
      // Of a single step and a whole loop or if, it is the step that was misplaced.
      (Shapes.bodyOf(statement) != null && Shapes.bodyOf(later) == null && later == below.get(0)
              ? editor.blaming(later).saying("too late, after code that needs it")
              : editor.saying("too early, before code that has to come first"))
          .splice(
              code.start(statement),
              code.end(later),
              code.text(code.end(statement), code.end(later)) + code.text(statement));
    }
  }

  private static boolean mentions(Tree user, Tree declaration, TypedCode code) {
    return declaration instanceof VariableTree
        && !Collections.disjoint(Syntax.all(Tree.class, user), code.usesOf(declaration));
  }

  private static void belongsInside(StatementTree statement, TypedCode code, Editor editor) {
    String moved = code.text(statement);
    for (StatementTree above : before(statement, code).stream().limit(1).toList()) {
      Tree body = Shapes.bodyOf(above);
      if (body != null && !(statement instanceof VariableTree) && !Shapes.endsInAJump(body)) {
        String rest = code.text(code.end(body), code.end(above));
        editor
            .about(keyword(above))
            .splice(
                code.start(body),
                code.end(statement),
                "{" + inside(body, code) + moved + "}" + rest);
      }
    }
    for (StatementTree below : after(statement, code)) {
      Tree body = Shapes.bodyOf(below);
      if (body != null && Shapes.bodyOf(statement) == null) {
        if (statement instanceof VariableTree
            ? moved.contains("System.in")
                || code.usesOf(statement).stream().anyMatch(use -> !code.isIn(use, body))
            // Just before the way out of a loop, it would only stand for a place outside.
            : Shapes.endsInAJump(body) && code.around(below).anyMatch(Shapes::isLoop)) {
          return;
        }
        String heading = code.text(code.end(statement), code.start(body));
        editor
            .about(keyword(below))
            .splice(
                code.start(statement),
                code.end(body),
                heading + "{" + moved + inside(body, code) + "}");
        return;
      }
    }
  }

  private static String inside(Tree body, TypedCode code) {
    return body instanceof BlockTree
        ? code.text(code.start(body) + 1, code.end(body) - 1)
        : code.text(body);
  }

  private static void belongsOutside(StatementTree statement, TypedCode code, Editor editor) {
    if (code.blockOf(statement).isEmpty()
        || statement instanceof BreakTree
        || statement instanceof ContinueTree) {
      return;
    }
    // Out of the if that holds it, and out of the loop round that.
    for (Tree holder :
        code.around(statement).filter(each -> Shapes.bodyOf(each) != null).limit(2).toList()) {
      if (code.parent(holder) instanceof BlockTree && !needsVariablesOf(holder, statement, code)) {
        String rest =
            code.text(code.start(holder), code.start(statement))
                + code.text(code.end(statement), code.end(holder));
        String moved = code.text(statement);
        Editor worded = editor.about(keyword(holder));
        List<StatementTree> below = after(holder, code);
        if (statement instanceof ReturnTree && below.size() == 1 && Shapes.isJump(below.get(0))) {
          // That last return is there only because javac asked for one.
          worded.splice(code.start(holder), code.end(below.get(0)), rest + moved);
        } else {
          worded.swap(
              holder,
              Stream.of(rest + moved, moved + rest)
                  .limit(Shapes.isJump(statement) ? 1 : 2)
                  .skip(statement instanceof VariableTree ? 1 : 0));
        }
      }
    }
  }

  /** One edit that does not compile makes javac go through all the others a second time. */
  private static boolean needsVariablesOf(Tree holder, Tree statement, TypedCode code) {
    return Syntax.all(VariableTree.class, holder).stream()
        .anyMatch(it -> !code.isIn(it, statement) && mentions(statement, it, code));
  }

  private static String keyword(Tree holder) {
    return holder instanceof IfTree
        ? "if"
        : holder.getKind().name().contains("FOR") ? "for" : "while";
  }

  /** The same values, from the last to the first. */
  private static void direction(ForLoopTree loop, TypedCode code, Editor editor) {
    if (loop.getInitializer().size() == 1
        && loop.getInitializer().get(0) instanceof VariableTree counter
        && counter.getInitializer() != null
        && loop.getCondition() instanceof BinaryTree test) {
      boolean rises = test.getKind().name().startsWith("LESS");
      String inward = test.getKind().name().endsWith("EQUAL") ? "" : rises ? " - 1" : " + 1";
      String heading = rises ? "%s; %s >= %s; %2$s--) " : "%s; %s <= %s; %2$s++) ";
      editor.splice(
          code.start(counter.getInitializer()),
          code.start(loop.getStatement()),
          heading.formatted(
              code.text(test.getRightOperand()) + inward,
              counter.getName(),
              code.text(counter.getInitializer())));
    }
  }

  /** The statements that follow in the same block. */
  static List<StatementTree> after(Tree statement, TypedCode code) {
    return siblings(statement, code)
        .filter(each -> code.start(each) >= code.end(statement))
        .toList();
  }

  /** Those that come before, the nearest first. */
  private static List<StatementTree> before(Tree statement, TypedCode code) {
    return siblings(statement, code)
        .filter(each -> code.end(each) <= code.start(statement))
        .sorted(Comparator.comparingInt(each -> -code.start(each)))
        .toList();
  }

  private static Stream<StatementTree> siblings(Tree statement, TypedCode code) {
    return code.blockOf(statement).stream().flatMap(block -> code.statements(block).stream());
  }

  /** The jumps without a value that may stand here. */
  static Stream<String> jumpsFrom(Tree place, TypedCode code) {
    return Stream.concat(
        code.around(place).anyMatch(Shapes::isLoop)
            ? Stream.of("break;", "continue;")
            : Stream.empty(),
        TypedCode.isValueType(code.resultAt(place)) ? Stream.empty() : Stream.of("return;"));
  }
}
