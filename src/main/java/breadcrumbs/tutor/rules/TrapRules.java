package breadcrumbs.tutor.rules;

import breadcrumbs.source.Shapes;
import breadcrumbs.source.Syntax;
import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.EmptyStatementTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.Tree.Kind;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import java.io.PrintStream;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Java's own traps, where code that reads well does something else. */
final class TrapRules {
  static final List<Rule<?>> TABLE =
      List.of(
          new Rule<>("discarded result", MethodInvocationTree.class, TrapRules::discardedResult),
          new Rule<>("stray semicolon", EmptyStatementTree.class, TrapRules::straySemicolon),
          new Rule<>("fall through", CaseTree.class, TrapRules::fallThrough),
          new Rule<>("hidden variable", VariableTree.class, TrapRules::hiddenVariable),
          new Rule<>("character code", BinaryTree.class, TrapRules::characterCode),
          new Rule<>("whole division", BinaryTree.class, TrapRules::wholeDivision),
          new Rule<>("number type", VariableTree.class, TrapRules::numberType),
          new Rule<>("collection type", NewClassTree.class, TrapRules::collectionType),
          new Rule<>("removal", MethodInvocationTree.class, TrapRules::removal),
          new Rule<>("changed while read", EnhancedForLoopTree.class, TrapRules::changedWhileRead),
          new Rule<>("rest of the line", MethodInvocationTree.class, TrapRules::restOfTheLine),
          new Rule<>("array as text", MethodInvocationTree.class, TrapRules::arrayAsText),
          new Rule<>("overwritten", AssignmentTree.class, TrapRules::overwritten));

  private TrapRules() {}

  private static void discardedResult(MethodInvocationTree call, TypedCode code, Editor editor) {
    TypeMirror type = code.type(call);
    boolean changes = Shapes.changed(call) != null && !code.isNumber(type);
    if (code.parent(call) instanceof ExpressionStatementTree statement
        && type.getKind() != TypeKind.VOID
        && !code.isA(type, PrintStream.class)
        && !changes) {
      String result = code.text(call);
      if (code.fits(type, code.resultAt(call))) {
        editor.swap(statement, "return " + result + ";");
        if (type.getKind() == TypeKind.BOOLEAN) {
          editor.swap(statement, "{if (" + result + ") return true;}");
        }
      }
      Stream<String> sources =
          OperatorRules.partsOf(call).stream()
              .filter(it -> it instanceof ArrayAccessTree || it instanceof MemberSelectTree)
              .map(code::text);
      Stream.concat(sources, code.near(call).variables(type))
          .flatMap(
              name ->
                  Stream.of(
                      name + " = " + result,
                      code.isA(type, Collection.class)
                          ? name + ".addAll(" + result + ")"
                          : name + " += " + result))
          .forEach(use -> editor.swap(statement, use + ";"));
    }
  }

  private static void straySemicolon(EmptyStatementTree semicolon, TypedCode code, Editor editor) {
    if (Shapes.bodyOf(code.parent(semicolon)) == semicolon) {
      for (Tree next :
          StatementRules.after(code.parent(semicolon), code).stream().limit(1).toList()) {
        // Java has made the learner take out the return that could not be reached.
        for (String rest :
            Shapes.endsInAJump(next) ? List.of("", "return true;", "return false;") : List.of("")) {
          editor.splice(code.start(semicolon), code.end(next), code.text(next) + rest);
        }
      }
    }
  }

  private static void fallThrough(CaseTree branch, TypedCode code, Editor editor) {
    List<? extends StatementTree> statements = branch.getStatements();
    if (statements != null && !statements.isEmpty()) {
      StatementTree last = statements.get(statements.size() - 1);
      if (!Shapes.isJump(last)) {
        editor.blaming(code.end(last) - 1).insert(code.end(last), " break;");
      }
    }
  }

  private static void hiddenVariable(VariableTree local, TypedCode code, Editor editor) {
    if (code.parent(local) instanceof BlockTree && local.getInitializer() != null) {
      code.near(local)
          .variables(code.type(local))
          .filter(local.getName()::contentEquals)
          .forEach(
              old ->
                  editor
                      .about(local.getName())
                      .splice(code.start(local), code.start(local.getInitializer()), old + " = "));
    } else if (code.parent(local) instanceof ClassTree owner
        && code.hasMember(code.type(owner.getExtendsClause()), local.getName())) {
      editor.about(local.getName()).swap(local, "");
    }
  }

  private static void characterCode(BinaryTree sum, TypedCode code, Editor editor) {
    if (code.isWhole(code.type(sum))
        && (code.is(TypeKind.CHAR, sum.getLeftOperand())
            || code.is(TypeKind.CHAR, sum.getRightOperand()))) {
      editor.swap(sum, "(char) " + code.operand(sum));
      if (sum.getKind() == Kind.PLUS) {
        editor.swap(sum, "\"\" + " + code.text(sum));
      }
    }
  }

  private static void wholeDivision(BinaryTree division, TypedCode code, Editor editor) {
    if (division.getKind() == Kind.DIVIDE
        && code.isWhole(code.type(division))
        && !mustBeAnInt(division, code)
        && !code.parent(division).getKind().name().endsWith("EQUAL_TO")) {
      editor.swap(
          division,
          "(double) "
              + code.operand(division.getLeftOperand())
              + " / "
              + code.operand(division.getRightOperand()));
    } else if (division.getKind() == Kind.MULTIPLY
        && Shapes.bare(division.getLeftOperand()) instanceof BinaryTree first
        && first.getKind() == Kind.DIVIDE
        && code.isWhole(code.type(first))) {
      editor
          .saying(code.quote(first))
          .swap(division, code.operand(division.getRightOperand()) + " * " + code.text(first));
    }
  }

  private static void numberType(VariableTree variable, TypedCode code, Editor editor) {
    if (code.type(variable).getKind() == TypeKind.INT
        && code.parent(variable) instanceof BlockTree) {
      List<Tree> updates = updatesOf(variable, code);
      if (updates.stream().anyMatch(update -> addsAFraction(update, code))) {
        editor.about(variable.getName()).swap(variable.getType(), "double");
      } else if (couldBeALong(variable, updates, code)) {
        editor.about(variable.getName()).swap(variable.getType(), "long");
      }
    }
  }

  /** The steps that give a variable another value. */
  static List<Tree> updatesOf(VariableTree variable, TypedCode code) {
    return code.usesOf(variable).stream()
        .filter(use -> !code.isRead(use))
        .map(code::parent)
        .toList();
  }

  private static boolean addsAFraction(Tree update, TypedCode code) {
    return update instanceof CompoundAssignmentTree step
        && code.is(TypeKind.DOUBLE, step.getExpression());
  }

  /** Counting alone does not overflow. */
  private static boolean couldBeALong(VariableTree variable, List<Tree> updates, TypedCode code) {
    return updates.stream().anyMatch(it -> !(it instanceof UnaryTree))
        && code.usesOf(variable).stream()
            .filter(use -> updates.stream().noneMatch(it -> code.isIn(use, it)))
            .noneMatch(use -> mustBeAnInt(use, code));
  }

  /** Whether the value, or a sum that it is part of, is an index or goes into an int. */
  static boolean mustBeAnInt(Tree value, TypedCode code) {
    Tree user = code.parent(value);
    if (user instanceof ParenthesizedTree || user instanceof BinaryTree) {
      return code.isWhole(code.type(user)) && mustBeAnInt(user, code);
    }
    return switch (user.getKind()) {
      case ARRAY_ACCESS, NEW_ARRAY -> true;
      case RETURN -> code.kind(code.resultAt(user)) == TypeKind.INT;
      case VARIABLE, ASSIGNMENT -> code.is(TypeKind.INT, user);
      default -> false;
    };
  }

  private static void collectionType(NewClassTree made, TypedCode code, Editor editor) {
    String sort =
        code.isA(code.type(made), Set.class)
            ? "Set"
            : code.isA(code.type(made), Map.class) ? "Map" : "";
    if (!sort.isEmpty()) {
      boolean copies =
          made.getArguments().stream()
              .anyMatch(each -> code.isA(code.type(each), Collection.class));
      String contents = copies ? code.text(made.getArguments().get(0)) : "";
      Tree declared = code.parent(made) instanceof VariableTree it ? it.getType() : made;
      for (String order : List.of("LinkedHash", "Tree")) {
        String other = "new " + order + sort + "<>(" + contents + ")";
        String heading =
            code.text(declared).matches("(Hash|Tree|Linked).*")
                ? code.text(code.start(declared), code.start(made))
                : "";
        if (heading.isEmpty() || (order + sort).endsWith(heading.split("<", 2)[0])) {
          editor.swap(made, other);
        } else {
          editor.splice(
              code.start(declared), code.end(made), heading.replaceFirst("\\w+", sort) + other);
        }
      }
      if (code.holds(code.type(made)).getKind() == TypeKind.ARRAY) {
        editor.swap(made, "new Tree" + sort + "<>(Arrays::compare)");
      }
      if (sort.equals("Set")
          && !code.isA(code.resultAt(made), Set.class)
          && code.parent(made) instanceof VariableTree variable
          && code.parent(variable) instanceof BlockTree) {
        String list =
            "List<"
                + code.holds(code.type(variable))
                + "> "
                + variable.getName()
                + " = new ArrayList<>("
                + contents
                + ")";
        editor.splice(code.start(variable), code.end(made), list);
      }
    }
  }

  private static void restOfTheLine(MethodInvocationTree call, TypedCode code, Editor editor) {
    Tree scanner = Shapes.receiver(call);
    if (code.isA(code.type(scanner), Scanner.class)
        && Shapes.name(call).matches("next(Int|Long|Double|Boolean)?")
        && code.text().contains("nextLine")) {
      editor.swap(
          call,
          "Map.entry(%s, %s.nextLine()).getKey()".formatted(code.text(call), code.text(scanner)));
    }
  }

  private static void removal(MethodInvocationTree call, TypedCode code, Editor editor) {
    if (Shapes.name(call).equals("remove")
        && call.getArguments().size() == 1
        && code.isA(code.type(Shapes.receiver(call)), List.class)
        && code.type(call.getArguments().get(0)).getKind().isPrimitive()) {
      Tree index = call.getArguments().get(0);
      editor
          .saying(code.quote(call) + " goes by position, not by value")
          .swap(index, "(Object) " + code.operand(index));
      if (index instanceof IdentifierTree) {
        editor
            .saying(
                "After "
                    + code.quote(call)
                    + " the next element moves up into that position, and is skipped")
            .swap(index, code.text(index) + "--");
      }
    }
  }

  private static void changedWhileRead(EnhancedForLoopTree loop, TypedCode code, Editor editor) {
    String source = code.text(loop.getExpression());
    Syntax.all(MethodInvocationTree.class, loop.getStatement()).stream()
        .filter(
            call ->
                Shapes.changed(call) != null
                    && (source + ".").startsWith(code.text(Shapes.changed(call)) + "."))
        .findFirst()
        .ifPresent(
            call ->
                editor
                    .blaming(call)
                    .about(source)
                    .swap(loop.getExpression(), "new ArrayList<>(" + source + ")"));
  }

  private static void overwritten(AssignmentTree first, TypedCode code, Editor editor) {
    Tree statement = code.parent(first);
    String target = code.text(first.getVariable());
    for (Tree later : StatementRules.after(statement, code).stream().limit(2).toList()) {
      String[] sides = code.text(later).split("=", 2);
      if (later instanceof ExpressionStatementTree
          && sides.length == 2
          && sides[1].contains(target)
          && !sides[0].strip().equals(target)) {
        String reading =
            sides[1].replaceAll("(?<![\\w.])" + Pattern.quote(target) + "(?!\\w)", "old\\$");
        String between = code.text(code.start(statement), code.start(later));
        (wasPutAside(target, statement, code)
                ? editor
                    .blaming(later)
                    .saying("reads `" + target + "` after it has been overwritten")
                : editor.saying("overwrites `" + target + "` while its old value is still needed"))
            .splice(
                code.start(statement),
                code.end(later),
                "var old$ = " + target + ";" + between + sides[0] + "=" + reading);
      }
    }
  }

  private static boolean wasPutAside(String value, Tree where, TypedCode code) {
    return code.visibleAt(where).stream()
        .filter(it -> it.getInitializer() != null && code.usesOf(it).isEmpty())
        .anyMatch(it -> code.text(it.getInitializer()).equals(value));
  }

  private static void arrayAsText(MethodInvocationTree call, TypedCode code, Editor editor) {
    OperatorRules.partsOf(call).stream()
        .filter(it -> Shapes.name(call).equals("toString") && code.is(TypeKind.ARRAY, it))
        .map(array -> "(" + code.text(array) + ")")
        .forEach(
            array ->
                editor.swap(call, Stream.of("String.valueOf" + array, "Arrays.toString" + array)));
  }
}
