package breadcrumbs.tutor.rules;

import breadcrumbs.source.Shapes;
import breadcrumbs.source.Syntax;
import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Something was left out. These rules know no exercise: they try whatever could be written there,
 * to learn whether the place is right.
 */
final class OmissionRules {
  static final List<Rule<?>> TABLE =
      List.of(
          new Rule<>("missing call", ExpressionTree.class, OmissionRules::call),
          new Rule<>("missing copy", ExpressionTree.class, OmissionRules::copy),
          new Rule<>("stored alias", MethodInvocationTree.class, OmissionRules::storedCopy),
          new Rule<>("missing term", ExpressionTree.class, OmissionRules::term),
          new Rule<>("missing condition", ExpressionTree.class, OmissionRules::condition),
          new Rule<>("missing case", StatementTree.class, OmissionRules::specialCase),
          new Rule<>("missing guard", ExpressionStatementTree.class, OmissionRules::guard),
          new Rule<>("missing last round", StatementTree.class, MissingSteps::lastRound),
          new Rule<>("missing exit", IfTree.class, OmissionRules::exit),
          new Rule<>("missing reset", VariableTree.class, OmissionRules::reset),
          new Rule<>("missing statement", StatementTree.class, MissingSteps::offer));

  /** What makes a collection that cannot grow. */
  private static final String FIXED =
      "(?s)((List|Set)\\.of|Arrays\\.asList)\\(.*|.*\\.toList\\(\\)";

  private OmissionRules() {}

  private static void call(ExpressionTree value, TypedCode code, Editor editor) {
    if (!code.isRead(value) || value instanceof LiteralTree) {
      return;
    }
    TypeMirror type = code.type(value);
    if (value instanceof MethodInvocationTree call
        && Shapes.name(call).equals("get")
        && code.isA(code.type(Shapes.receiver(call)), Map.class)) {
      editor.swap(
          value,
          (code.isNumber(type)
                  ? Stream.of("0")
                  : code.kind(type) == TypeKind.BOOLEAN
                      ? Stream.of("false")
                      : code.near(value).values(type).limit(4))
              .map(other -> "Objects.requireNonNullElse(" + code.text(value) + ", " + other + ")"));
    }
    if (type.getKind() == TypeKind.ARRAY && code.parent(value) instanceof ReturnTree) {
      editor.swap(
          value,
          code.near(value)
              .indexes()
              .map(used -> "Arrays.copyOf(%s, %s)".formatted(code.text(value), used)));
    }
    Stream<String> own =
        code.methodsAt(value).stream()
            .filter(method -> method.getParameters().size() == 1)
            .filter(method -> code.fits(type, code.type(method.getParameters().get(0))))
            .filter(method -> code.fits(code.type(method.getReturnType()), type))
            .map(method -> method.getName() + "(%s)");
    // A comparator's chain of calls may end lines below its start.
    (code.isA(type, Comparator.class) ? editor.blaming(code.end(value) - 1) : editor)
        .swap(
            value,
            Stream.concat(usualCalls(type, code), own)
                .map(form -> form.formatted(code.operand(value))));
  }

  private static Stream<String> usualCalls(TypeMirror type, TypedCode code) {
    if (code.isA(type, String.class)) {
      return Stream.of("%s.toLowerCase()", "%s.toUpperCase()", "%s.trim()", "%s.substring(1)");
    }
    if (code.isA(type, Comparator.class)) {
      return Stream.of("%s.reversed()");
    }
    if (code.isA(type, StringBuilder.class)) {
      return Stream.of("%s.reverse()");
    }
    return switch (code.kind(type)) {
      case INT, LONG -> Stream.of("Math.abs(%s)", "Math.max(0, %s)");
      case DOUBLE ->
          Stream.of(
              "Math.abs(%s)", "Math.round(%s)", "Math.floor(%s)", "Math.ceil(%s)", "Math.sqrt(%s)");
      case CHAR -> Stream.of("Character.toLowerCase(%s)", "Character.toUpperCase(%s)", "%s - '0'");
      default -> Stream.empty();
    };
  }

  private static void copy(ExpressionTree value, TypedCode code, Editor editor) {
    TypeMirror type = code.type(value);
    if (!code.isRead(value)
        || code.parent(value) instanceof MemberSelectTree
        || !(code.element(value) instanceof VariableElement
            || value instanceof ArrayAccessTree
            || code.text(value).matches("(?s).*\\.clone\\(\\)|Arrays\\.copyOf.*")
            || (code.text(value).matches(FIXED) && code.parent(value) instanceof VariableTree))) {
      return;
    }
    if (code.isA(type, List.class) || code.isA(type, Set.class)) {
      String kind = code.isA(type, List.class) ? "ArrayList" : "HashSet";
      editor.swap(value, "new " + kind + "<>(" + code.text(value) + ")");
    } else if (code.holds(type).getKind() == TypeKind.ARRAY && type.getKind() == TypeKind.ARRAY) {
      editor
          .saying("Each row of " + code.quote(value))
          .swap(
              value,
              "Arrays.stream(%s).map(row$ -> row$.clone()).toArray(%s::new)"
                  .formatted(code.text(value), type));
    } else if (type.getKind() == TypeKind.ARRAY) {
      editor.swap(value, code.text(value) + ".clone()");
    }
  }

  /** What goes into a collection is far more often in need of one than what is only passed on. */
  private static void storedCopy(MethodInvocationTree call, TypedCode code, Editor editor) {
    if (Shapes.name(call).matches("(add|offer|push|put|set)(First|Last)?")) {
      call.getArguments().forEach(it -> copy(it, code, editor.saying(code.quote(it))));
    }
  }

  private static void term(ExpressionTree value, TypedCode code, Editor editor) {
    TypeMirror type = code.type(value);
    if (!code.isRead(value)
        || (value instanceof LiteralTree literal
            && literal.getValue() instanceof Number
            && !(code.parent(value) instanceof ReturnTree))
        || (code.parent(value) instanceof BinaryTree sum && !code.is(TypeKind.BOOLEAN, sum))) {
      return;
    }
    Ingredients near = code.near(value);
    String old = code.operand(value);
    if (code.isNumber(type) && !code.is(TypeKind.CHAR, value)) {
      editor.swap(value, Stream.of("- " + old, old + " * 2", old + " / 2"));
      editor.swap(
          value,
          Stream.concat(near.divisors(), editor.symptom().gap().stream())
              .flatMap(
                  number ->
                      Stream.of(" + ", " - ", " / ", " % ").map(sign -> old + sign + number)));
      editor.swap(
          value,
          near.values(type)
              .limit(
                  code.parent(value) instanceof VariableTree
                          || code.parent(value) instanceof MethodInvocationTree
                          || code.parent(value) instanceof NewClassTree
                      ? 8
                      : 0)
              .flatMap(
                  other ->
                      Stream.of("min", "max")
                          .map(best -> "Math.%s(%s, %s)".formatted(best, old, other))));
      editor.swap(
          value,
          near.values(type)
              .flatMap(
                  other -> Stream.of(" + ", " - ", " * ", " % ").map(sign -> old + sign + other)));
    } else if (code.isA(type, String.class) && !(code.parent(value) instanceof MemberSelectTree)) {
      Stream<String> others =
          Stream.concat(Stream.of("\" \""), near.variables().stream().map(Ingredients.Value::text));
      editor.swap(
          value,
          others
              .filter(ValueRules.isNoDoubling(value, code))
              .flatMap(other -> Stream.of(old + " + " + other, other + " + " + old)));
    }
  }

  /** The new test goes first, as the old one may throw or change something. */
  private static void condition(ExpressionTree test, TypedCode code, Editor editor) {
    boolean isWhole =
        !(code.parent(test) instanceof BinaryTree || code.parent(test) instanceof UnaryTree);
    boolean isReturned = code.parent(test) instanceof ReturnTree;
    if (isWhole
        && code.is(TypeKind.BOOLEAN, test)
        && code.isRead(test)
        && (isReturned ? !(test instanceof IdentifierTree) : !(test instanceof LiteralTree))) {
      String old = code.operand(test);
      (test instanceof LiteralTree ? editor.about("return " + old) : editor)
          .swap(
              test,
              code.near(test)
                  .tests()
                  .filter(editor.symptom()::mayNeed)
                  .flatMap(other -> Stream.of(other + " && " + old, other + " || " + old)));
    }
  }

  private static void guard(ExpressionStatementTree step, TypedCode code, Editor editor) {
    if (!(code.parent(step) instanceof ForLoopTree)) {
      // That would be a missing condition of the if, and one idea must not count against two lines.
      if (!StatementRules.isAllOfAnIf(step, code)) {
        editor.swap(step, code.near(step).guards().map(test -> "{" + test + code.text(step) + "}"));
      }
      if (editor.symptom().thrown().endsWith("Exception")) {
        editor.swap(step, "try {" + code.text(step) + "} catch (RuntimeException skipped$) {}");
      }
    }
  }

  /** The test is about a variable that the statement after it uses. */
  private static void specialCase(StatementTree next, TypedCode code, Editor editor) {
    if (code.enclosing(MethodTree.class, next).isEmpty() || code.blockOf(next).isEmpty()) {
      return;
    }
    List<String> used = wordsIn(next, code);
    for (String ending : endings(next, editor.symptom(), code)) {
      // Any test would do to pick out one call and give it its answer.
      (ending.matches("throw.*|return( true| false)?;")
              ? code.near(next).tests()
              : code.near(next).edgeTests())
          .filter(editor.symptom()::mayNeed)
          .filter(
              test ->
                  Stream.of(test.split("\\W+"))
                      .anyMatch(word -> word.matches("\\D.*") && used.contains(word)))
          .forEach(test -> editor.insert(code.start(next), "if (" + test + ") " + ending));
    }
  }

  /** Of an if or a loop, only those in its heading. */
  static List<String> wordsIn(Tree statement, TypedCode code) {
    Tree body = Shapes.bodyOf(statement);
    return List.of(
        code.text(code.start(statement), body == null ? code.end(statement) : code.start(body))
            .split("\\W+"));
  }

  private static List<String> endings(Tree where, Symptom symptom, TypedCode code) {
    TypeMirror result = code.resultAt(where);
    if (symptom.exception().isPresent()) {
      return List.of("throw new " + symptom.exception().get() + "();");
    }
    if (result.getKind() == TypeKind.VOID || result.getKind() == TypeKind.NONE) {
      return List.of(
          "return;", "{ System.out.print(" + code.literal(symptom.expected()) + "); return; }");
    }
    Stream<String> values =
        code.kind(result) == TypeKind.BOOLEAN
            ? Stream.of("true", "false")
            : Stream.concat(
                symptom.answer().stream(),
                code.isNumber(result) ? Stream.of("0", "1") : Stream.of("null"));
    return Stream.concat(values, code.near(where).variables(result).limit(1))
        .distinct()
        .map(value -> "return " + value + ";")
        .toList();
  }

  private static void exit(IfTree test, TypedCode code, Editor editor) {
    if (test.getThenStatement() instanceof BlockTree block
        && !block.getStatements().isEmpty()
        && !Shapes.endsInAJump(block)) {
      Tree last = block.getStatements().get(block.getStatements().size() - 1);
      StatementRules.jumpsFrom(test, code)
          .forEach(exit -> editor.blaming(code.end(last) - 1).insert(code.end(last), exit));
    }
  }

  /** At the start or the end of each block below it, or in an else that is not there. */
  private static void reset(VariableTree variable, TypedCode code, Editor editor) {
    Optional<String> afresh = freshStart(variable, code);
    Tree scope = code.parent(variable);
    if (afresh.isEmpty()
        || !(scope instanceof BlockTree || scope instanceof ClassTree)
        || !Shapes.changedIn(scope).contains(variable.getName().toString())) {
      return;
    }
    for (BlockTree block : Syntax.all(BlockTree.class, scope)) {
      if (code.start(block) > code.start(variable) && !block.getStatements().isEmpty()) {
        List<? extends StatementTree> statements = block.getStatements();
        Tree first = statements.get(0);
        Tree last = statements.get(statements.size() - 1);
        String name = "`" + variable.getName() + "`";
        Editor named = editor.saying(name + " needs a fresh start beside this line");
        if (Shapes.isLoop(code.parent(block))
            && code.usesOf(variable).stream().allMatch(use -> code.isIn(use, block))) {
          editor
              .saying(name + " gets its first value only once, and each round needs a fresh start")
              .insert(code.start(first), afresh.get());
          continue;
        }
        named.blaming(first).insert(code.start(first), afresh.get());
        named
            .blaming(last)
            .insert(Shapes.isJump(last) ? code.start(last) : code.end(last), afresh.get());
        if (code.parent(block) instanceof IfTree test && test.getElseStatement() == null) {
          editor
              .saying(name + " needs a fresh start when this test fails")
              .blaming(test)
              .splice(code.start(test), code.end(test), code.text(test) + " else " + afresh.get());
        }
      }
    }
  }

  /** A statement that gives the variable the contents that it began with. */
  static Optional<String> freshStart(VariableTree variable, TypedCode code) {
    TypeMirror type = code.type(variable);
    Tree first = variable.getInitializer();
    if (code.isA(type, Collection.class) || code.isA(type, Map.class)) {
      return Optional.of(variable.getName() + ".clear();");
    }
    return Optional.ofNullable(first == null ? code.isNumber(type) ? "0" : null : code.text(first))
        .filter(value -> !value.startsWith("{") && !value.contains("System.in"))
        .map(value -> variable.getName() + " = " + value + ";");
  }
}
