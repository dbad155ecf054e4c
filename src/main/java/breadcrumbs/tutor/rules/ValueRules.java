package breadcrumbs.tutor.rules;

import breadcrumbs.source.Shapes;
import breadcrumbs.source.Syntax;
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
import com.sun.source.tree.Tree;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Slips in single values: the wrong variable or method, or one that is a little off. */
final class ValueRules {

  static final List<Rule<?>> TABLE =
      List.of(
          new Rule<>("other variable", ExpressionTree.class, ValueRules::otherVariable),
          new Rule<>("other value", ExpressionTree.class, ValueRules::otherValue),
          new Rule<>("off by one", ExpressionTree.class, ValueRules::offByOne),
          new Rule<>("other method", ExpressionTree.class, ValueRules::otherMethod));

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
        // A search for a value of another type never finds one, and so only switches a step off.
        .filter(other -> !other.equals("containsValue") || holdsItsKeys(code.type(receiver), code))
        .filter(other -> !readsAnArgument || !Shapes.isAChange(other))
        .filter(
            other ->
                !isTheJdks
                    || ALIKE.stream().anyMatch(group -> group.containsAll(List.of(name, other))))
        .distinct()
        .forEach(
            other -> editor.blaming(end - 1).about(name).splice(end - name.length(), end, other));
  }

  private static boolean holdsItsKeys(TypeMirror map, TypedCode code) {
    return !code.isA(map, Map.class)
        || code.fits(code.typeArgument(map, 0), code.typeArgument(map, 1));
  }

  private static boolean suits(Tree call, TypeMirror result, TypeMirror old, TypedCode code) {
    return !code.isRead(call)
        || result.getKind() == old.getKind()
        || (code.isNumber(result) && code.isNumber(old) && !TrapRules.mustBeAnInt(call, code));
  }
}
