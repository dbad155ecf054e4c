package breadcrumbs.tutor.rules;

import breadcrumbs.source.Shapes;
import breadcrumbs.source.Syntax;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Slips in single values: the wrong constant, variable or method, or one that is a little off. */
final class ValueRules {

  static final List<Rule<?>> TABLE =
      List.of(
          new Rule<>("near constant", LiteralTree.class, ValueRules::nearConstant),
          new Rule<>("other constant", LiteralTree.class, ValueRules::otherConstant),
          new Rule<>("best so far", VariableTree.class, ValueRules::bestSoFar),
          new Rule<>("wording", LiteralTree.class, ValueRules::wording),
          new Rule<>("other variable", ExpressionTree.class, ValueRules::otherVariable),
          new Rule<>("other value", ExpressionTree.class, ValueRules::otherValue),
          new Rule<>("off by one", ExpressionTree.class, ValueRules::offByOne),
          new Rule<>("other method", ExpressionTree.class, ValueRules::otherMethod));

  private static final int LONGEST_GAP = 12;

  /** Methods that beginners take for one another. */
  private static final List<List<String>> ALIKE =
      Stream.of(
              "min max sum",
              "floor ceil round rint",
              "indexOf lastIndexOf",
              "equals equalsIgnoreCase startsWith endsWith contains",
              "toLowerCase toUpperCase",
              "isLetter isDigit isLetterOrDigit isUpperCase isLowerCase isWhitespace",
              "replace replaceAll replaceFirst",
              "print println",
              "next nextLine",
              "nextInt nextDouble nextLong",
              "add remove contains push addFirst addLast set",
              "addAll removeAll retainAll",
              "peek poll pop pollLast peekLast",
              "getFirst getLast peekFirst removeFirst pollFirst removeLast pollLast",
              "get remove",
              "put putIfAbsent",
              "containsKey containsValue",
              "keySet values",
              "getKey getValue",
              "anyMatch allMatch noneMatch",
              "range rangeClosed",
              "filter takeWhile",
              "peek forEach",
              "sum count")
          .map(group -> List.of(group.split(" ")))
          .toList();

  private ValueRules() {}

  private static void nearConstant(LiteralTree literal, TypedCode code, Editor editor) {
    if (literal.getValue() instanceof Boolean truth) {
      editor.swap(literal, String.valueOf(!truth));
    } else if (literal.getValue() instanceof Number number) {
      double n = number.doubleValue();
      // After a plus or a minus, it is the sign that is wrong.
      boolean hasASign =
          code.parent(literal) instanceof BinaryTree sum
              && sum.getRightOperand() == literal
              && (sum.getKind() == Tree.Kind.PLUS || sum.getKind() == Tree.Kind.MINUS);
      namingItsSum(literal, editor)
          .swap(literal, numbers(number, Stream.of(n + 1, n - 1, 0.0, 1.0, hasASign ? n : -n)));
    } else if (literal.getValue() instanceof Character letter) {
      editor.swap(
          literal,
          Stream.of(letter + 1, letter - 1, letter ^ ' ')
              .map(each -> code.literal((char) (int) each)));
    }
  }

  /**
   * Another number can make up for a fault elsewhere in its calculation, so all of that is named.
   */
  private static Editor namingItsSum(LiteralTree number, Editor editor) {
    TypedCode code = editor.code();
    Tree whole = number;
    while ((code.parent(whole) instanceof BinaryTree
            || code.parent(whole) instanceof ParenthesizedTree)
        && code.isNumber(code.type(code.parent(whole)))) {
      whole = code.parent(whole);
    }
    return editor.saying(code.quote(whole));
  }

  private static void otherConstant(LiteralTree literal, TypedCode code, Editor editor) {
    Object value = literal.getValue();
    Editor worded = namingItsSum(literal, editor);
    if (value instanceof Number number) {
      double n = number.doubleValue();
      worded.swap(literal, numbers(number, Stream.of(2.0, 10.0, 10 * n, n / 10, (double) '0')));
      worded.swap(literal, numbers(number, editor.symptom().numbersFor(n).stream()));
    } else if (value == null && code.parent(literal) instanceof VariableTree) {
      editor.swap(
          literal,
          Stream.of("ArrayList", "HashSet", "HashMap", "ArrayDeque")
              .map(kind -> "new " + kind + "<>()"));
    } else if (value instanceof String text) {
      editor.swap(literal, Stream.of("", " ", ",", "\\s+", Pattern.quote(text)).map(code::literal));
    }
    worded.swap(
        literal,
        code.near(literal)
            .nearby(LiteralTree.class)
            .filter(other -> other.getKind() == literal.getKind())
            .map(code::text)
            .distinct()
            .limit(6));
  }

  /** A maximum or a minimum that starts at a value which the real ones may never beat. */
  private static void bestSoFar(VariableTree variable, TypedCode code, Editor editor) {
    Tree first = variable.getInitializer();
    String name = variable.getName().toString();
    boolean isABest =
        code.usesOf(variable).stream()
            .flatMap(use -> code.around(use).limit(3))
            .anyMatch(tree -> keepsTheBest(tree, name, code));
    TypeMirror type = code.type(variable);
    if (first != null && isABest && (code.isNumber(type) || type.getKind() == TypeKind.ARRAY)) {
      String start =
          code.isNumber(type)
              ? "Integer.%2$s_VALUE"
              : "Arrays.stream(%s).map(each$ -> Integer.%s_VALUE).toArray()";
      editor
          .about(name)
          .swap(first, Stream.of("MIN", "MAX").map(end -> start.formatted(code.text(first), end)));
    }
  }

  /** Whether this is a comparison, or a call of max or min, in a step that changes the variable. */
  private static boolean keepsTheBest(Tree tree, String name, TypedCode code) {
    boolean compares =
        tree instanceof MethodInvocationTree call
            ? Shapes.name(call).matches("max|min")
            : tree.getKind().name().contains("_THAN");
    return compares
        && code.enclosing(StatementTree.class, tree)
            .filter(step -> !Shapes.isLoop(step) && Shapes.changedIn(step).contains(name))
            .isPresent();
  }

  /** As literals of the same type as one that is written. */
  private static Stream<String> numbers(Number written, Stream<Double> values) {
    boolean isWhole = written instanceof Integer || written instanceof Long;
    return values
        .filter(
            n ->
                Math.abs(n) < Integer.MAX_VALUE
                    && n != written.doubleValue()
                    && (!isWhole || n == Math.rint(n)))
        .map(
            n ->
                isWhole ? n.longValue() + (written instanceof Long ? "L" : "") : String.valueOf(n));
  }

  /**
   * Where a piece of the text shows in the answer at its first difference, the right text there.
   */
  private static void wording(LiteralTree literal, TypedCode code, Editor editor) {
    Symptom symptom = editor.symptom();
    int difference = symptom.difference();
    if (!(literal.getValue() instanceof String text) || difference < 0) {
      return;
    }
    Set<String> texts = new LinkedHashSet<>();
    for (String piece : Symptom.pieces(text)) {
      int start = symptom.startOf(piece);
      if (start >= 0) {
        int last = Math.min(symptom.expected().length(), start + piece.length() + LONGEST_GAP);
        for (int end = Math.max(difference, start + piece.length() - LONGEST_GAP);
            end <= last;
            end++) {
          String right = symptom.expected().substring(start, end);
          texts.add(piece.isEmpty() ? right + text : text.replace(piece, right));
        }
      }
    }
    if (text.contains("%")) {
      texts.addAll(List.of(text + "%n", text.replaceAll("%(?=\\dd)", "%0")));
      Stream.of("%.0f", "%.1f", "%.2f", "%.3f")
          .forEach(format -> texts.add(text.replaceAll("%[\\d.]*[fs]", format)));
    }
    editor.swap(literal, texts.stream().map(code::literal));
  }

  private static void otherVariable(ExpressionTree name, TypedCode code, Editor editor) {
    if (!(code.element(name) instanceof VariableElement variable)
        || name instanceof ParenthesizedTree
        || Syntax.nameOf(name).matches("this|super|out|in|class")) {
      return;
    }
    if (name instanceof MemberSelectTree member && !code.text(name).startsWith("this.")) {
      editor.swap(
          name,
          variable.getEnclosingElement().getEnclosedElements().stream()
              .filter(
                  other ->
                      other.getKind() == variable.getKind()
                          && other.getModifiers().contains(Modifier.PUBLIC)
                              == variable.getModifiers().contains(Modifier.PUBLIC)
                          && code.fits(other.asType(), variable.asType()))
              .map(other -> code.text(member.getExpression()) + "." + other.getSimpleName()));
      return;
    }
    Ingredients near = code.near(name);
    TypeMirror type = code.type(name);
    Stream<String> holdingTheSame =
        near.variables().stream()
            .filter(other -> code.fits(code.holds(other.type()), code.holds(type)))
            .filter(other -> canStandFor(name, other.type(), code))
            .map(Ingredients.Value::text);
    editor.swap(
        name, Stream.concat(near.variables(type), holdingTheSame).filter(isNoDoubling(name, code)));
  }

  /** For a collection of another type. */
  private static boolean canStandFor(Tree name, TypeMirror other, TypedCode code) {
    Tree user = code.parent(name);
    return user instanceof MemberSelectTree member
        ? code.hasMember(other, member.getIdentifier())
        : user instanceof EnhancedForLoopTree || user instanceof NewClassTree;
  }

  /** A text or a list that is added to itself fills the memory in a few steps. */
  static Predicate<String> isNoDoubling(Tree tree, TypedCode code) {
    Set<String> changed =
        code.enclosing(ExpressionStatementTree.class, tree).map(Shapes::changedIn).orElse(Set.of());
    boolean canGrow =
        Stream.of(CharSequence.class, Collection.class)
            .anyMatch(kind -> code.isA(code.type(tree), kind));
    return text -> !canGrow || !changed.contains(text);
  }

  private static void otherValue(ExpressionTree value, TypedCode code, Editor editor) {
    if (code.isRead(value) && !(value instanceof NewArrayTree)) {
      boolean returnsNull =
          value.getKind() == Tree.Kind.NULL_LITERAL && code.parent(value) instanceof ReturnTree;
      Stream<String> others =
          code.near(value).values(returnsNull ? code.resultAt(value) : code.type(value));
      editor.swap(
          value,
          others
              .filter(isNoDoubling(value, code))
              .filter(other -> !other.equals(code.operand(value))));
      if (code.isNumber(code.type(value)) && !(value instanceof LiteralTree)) {
        editor.swap(value, Stream.of("0", "1"));
      }
    }
  }

  private static void offByOne(ExpressionTree value, TypedCode code, Editor editor) {
    if (code.isRead(value) && code.isWhole(code.type(value)) && !(value instanceof LiteralTree)) {
      editor.swap(value, Stream.of(" + 1", " - 1").map(code.operand(value)::concat));
    }
  }

  /** One of the same group or, among the learner's own methods and a record's, of the same type. */
  private static void otherMethod(ExpressionTree use, TypedCode code, Editor editor) {
    if (!(code.element(use) instanceof ExecutableElement method)
        || method.getKind() != ElementKind.METHOD
        || use instanceof MethodInvocationTree
        || use instanceof ParenthesizedTree) {
      return;
    }
    String name = Syntax.nameOf(use);
    Tree call = use instanceof MemberReferenceTree ? use : code.parent(use);
    Tree receiver = use instanceof MemberSelectTree member ? member.getExpression() : null;
    Element owner = method.getEnclosingElement();
    boolean isTheJdks = owner.toString().startsWith("java.");
    // To use up what the caller gave would end a loop that never moves on, and hide that fault.
    boolean readsAnArgument =
        code.element(receiver) instanceof VariableElement given
            && given.getKind() == ElementKind.PARAMETER
            && code.isA(given.asType(), List.class)
            && !Shapes.isAChange(name);
    int end = code.end(use);
    if (owner instanceof TypeElement type
        && code.text(use).matches("(this\\.)?\\w+")
        && code.hasMember(type.getSuperclass(), method.getSimpleName())) {
      editor
          .saying("`" + name + "` is this class's own version here, and that")
          .splice(code.start(call), end, "super." + name);
    }
    Stream.of(owner, code.types().asElement(code.type(receiver)))
        .filter(Objects::nonNull)
        .flatMap(type -> ElementFilter.methodsIn(type.getEnclosedElements()).stream())
        .filter(other -> other.getParameters().size() == method.getParameters().size())
        .filter(other -> isTheJdks || other.asType().toString().equals(method.asType().toString()))
        .filter(other -> suits(call, other.getReturnType(), method.getReturnType(), code))
        .map(other -> other.getSimpleName().toString())
        .filter(other -> !other.equals(name) && !other.equals("hashCode"))
        .filter(other -> !readsAnArgument || !Shapes.isAChange(other))
        .filter(
            other ->
                !isTheJdks
                    || ALIKE.stream().anyMatch(group -> group.containsAll(List.of(name, other))))
        .distinct()
        .forEach(
            other -> editor.blaming(end - 1).about(name).splice(end - name.length(), end, other));
  }

  private static boolean suits(Tree call, TypeMirror result, TypeMirror old, TypedCode code) {
    return !code.isRead(call)
        || result.getKind() == old.getKind()
        || (code.isNumber(result) && code.isNumber(old) && !TrapRules.mustBeAnInt(call, code));
  }
}
