package breadcrumbs.tutor.rules;

import breadcrumbs.source.Shapes;
import breadcrumbs.source.Syntax;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** What could be written at one place, from the variables in scope and the code near by. */
final class Ingredients {
  private static final int NEAREST = 7;
  private static final int COMPARED = 4;
  private static final int MAX_VALUES = 14;
  private static final int MAX_LENGTH = 60;
  private static final int LONGEST_STATEMENT = 200;

  /** An expression that can stand beside an operator. */
  record Value(String text, TypeMirror type) {}

  private final TypedCode code;
  private final Tree where;
  private final List<VariableTree> visible;
  private final List<Value> variables = new ArrayList<>();
  private final List<Value> workedOut;

  Ingredients(TypedCode code, Tree where, List<VariableTree> visible) {
    this.code = code;
    this.where = where;
    this.visible = visible;
    Set<Name> names = new HashSet<>();
    for (VariableTree each : visible) {
      String owner = names.add(each.getName()) ? "" : "this.";
      boolean isOnlyAFormality =
          Syntax.declaredBy(code.parent(each)).equals("main") && code.usesOf(each).isEmpty();
      if (!isOnlyAFormality) {
        variables.add(new Value(owner + each.getName(), code.type(each)));
      }
    }
    List<Value> parts = variables().stream().flatMap(this::parts).toList();
    Stream<Value> rowLengths =
        parts.stream()
            .filter(part -> part.type().getKind() == TypeKind.ARRAY)
            .flatMap(row -> parts(row).limit(1));
    Stream<Value> digits =
        parts.stream()
            .filter(part -> part.type().getKind() == TypeKind.CHAR)
            .map(
                part ->
                    new Value(
                        "(" + part.text() + " - '0')",
                        code.types().getPrimitiveType(TypeKind.INT)));
    workedOut =
        Stream.of(parts.stream(), rowLengths, written(), digits).flatMap(each -> each).toList();
  }

  List<Value> variables() {
    return variables.subList(0, Math.min(variables.size(), 2 * NEAREST));
  }

  /** The nearest variables that fit a type. */
  Stream<String> variables(TypeMirror wanted) {
    return fitting(variables.stream(), wanted).limit(NEAREST);
  }

  /** Those, and then sizes, elements and the method's own expressions. */
  Stream<String> values(TypeMirror wanted) {

    return Stream.concat(variables(wanted), fitting(workedOut.stream(), wanted))
        .distinct()
        .limit(MAX_VALUES);
  }

  Stream<String> indexes() {
    return variables(code.types().getPrimitiveType(TypeKind.INT)).limit(2);
  }

  /** The numbers that the method divides by. */
  Stream<String> divisors() {
    return nearby(BinaryTree.class)
        .filter(each -> each.getKind() == Tree.Kind.DIVIDE || each.getKind() == Tree.Kind.REMAINDER)
        .map(each -> code.text(each.getRightOperand()))
        .filter(divisor -> divisor.matches("\\d+"))
        .distinct();
  }

  private Stream<String> fitting(Stream<Value> values, TypeMirror wanted) {
    return values.filter(each -> code.fits(each.type(), wanted)).map(Value::text);
  }

  private Stream<Value> parts(Value whole) {
    TypeMirror type = whole.type();
    TypeMirror number = code.types().getPrimitiveType(TypeKind.INT);
    boolean isText = code.isA(type, CharSequence.class);
    boolean isArray = type.getKind() == TypeKind.ARRAY;
    if (!isText && !isArray && !code.isA(type, Collection.class)) {
      return getters(whole);
    }
    TypeMirror element = isText ? code.types().getPrimitiveType(TypeKind.CHAR) : code.holds(type);
    String access = isArray ? "[%s]" : isText ? ".charAt(%s)" : ".get(%s)";
    Stream<Value> elements =
        Stream.concat(Stream.of("0"), indexes())
            .filter(index -> isText || isArray || code.isA(type, List.class))
            .map(index -> new Value(whole.text() + access.formatted(index), element));
    String size = isArray ? ".length" : isText ? ".length()" : ".size()";
    return Stream.concat(Stream.of(new Value(whole.text() + size, number)), elements);
  }

  private Stream<Value> getters(Value whole) {
    Element type = code.types().asElement(whole.type());
    String call = code.isA(whole.type(), Record.class) ? "()" : "";
    Stream<? extends Element> parts =
        call.isEmpty()
            ? code.variables.stream()
                .map(code::element)
                .filter(it -> it.getEnclosingElement().equals(type))
                .filter(it -> !it.getModifiers().contains(Modifier.STATIC))
            : ((TypeElement) type).getRecordComponents().stream();
    return parts.map(it -> new Value(whole.text() + "." + it.getSimpleName() + call, it.asType()));
  }

  /** The links from the nearest objects to others of their class. */
  Stream<Value> fields() {
    return variables().stream()
        .limit(COMPARED)
        .flatMap(it -> getters(it).filter(part -> code.fits(part.type(), it.type())))
        .filter(part -> !part.text().endsWith(")"));
  }

  private Stream<Value> written() {
    return nearby(ExpressionTree.class)
        .filter(
            each ->
                !(each instanceof LiteralTree
                    || each instanceof IdentifierTree
                    || each instanceof NewArrayTree
                    || each instanceof NewClassTree))
        .filter(each -> code.isRead(each) && Shapes.isPure(each))
        .map(each -> new Value(code.operand(each), code.type(each)));
  }

  /** The short trees of a kind in this method that name only variables which are in scope here. */
  <T extends Tree> Stream<T> nearby(Class<T> kind) {
    Set<Element> inScope = visible.stream().map(code::element).collect(Collectors.toSet());
    return code.enclosing(MethodTree.class, where).stream()
        .flatMap(method -> Syntax.all(kind, method).stream())
        .filter(
            each ->
                code.start(each) < code.end(each)
                    && code.text(each).length()
                        <= (each instanceof StatementTree ? LONGEST_STATEMENT : MAX_LENGTH))
        .filter(
            each ->
                Syntax.all(IdentifierTree.class, each).stream()
                    .map(code::element)
                    .allMatch(
                        named -> !(named instanceof VariableElement) || inScope.contains(named)));
  }

  /** Calls of the learner's own methods that give a kind of value, with the nearest variables. */
  Stream<String> calls(TypeKind result) {
    return code.methodsAt(where).stream()
        .filter(
            method ->
                code.is(result, method.getReturnType())
                    && code.around(where).noneMatch(method::equals))
        .flatMap(
            method ->
                arguments(method.getParameters())
                    .map(list -> method.getName() + "(" + list + ")")
                    .limit(COMPARED));
  }

  private Stream<String> arguments(List<? extends VariableTree> parameters) {
    if (parameters.isEmpty()) {
      return Stream.of("");
    }
    return arguments(parameters.subList(1, parameters.size()))
        .flatMap(
            rest ->
                variables(code.type(parameters.get(0)))
                    .limit(2)
                    .map(first -> rest.isEmpty() ? first : first + ", " + rest));
  }

  /** Tests that could be made here, each both ways round. */
  Stream<String> tests() {
    List<String> tests = new ArrayList<>();
    values(code.types().getPrimitiveType(TypeKind.BOOLEAN)).forEach(tests::add);
    calls(TypeKind.BOOLEAN).forEach(tests::add);
    variables().stream().limit(NEAREST).flatMap(this::testsOf).forEach(tests::add);
    edgeTests().forEach(tests::add);
    List<String> numbers =
        values(code.types().getPrimitiveType(TypeKind.DOUBLE)).limit(NEAREST).toList();
    for (int i = 0; i < numbers.size(); i++) {
      String number = numbers.get(i);

      for (String other : numbers.subList(0, Math.min(i, COMPARED - 1))) {
        Stream.of(" < ", " == ", " > ").forEach(sign -> tests.add(other + sign + number));
      }
    }
    return tests.stream().distinct().flatMap(test -> Stream.of(test, "!(" + test + ")"));
  }

  /** Tests for the cases that are most often forgotten. */
  Stream<String> edgeTests() {
    return variables().stream()
        .flatMap(variable -> edgesOf(variable.type()).map(variable.text()::concat));
  }

  /** The headings of ifs that keep a step out of those cases, or tie it to another test. */
  Stream<String> guards() {
    return Stream.concat(
            edgeTests().filter(test -> !test.endsWith("null")).map(test -> "!(" + test + ")"),
            values(code.types().getPrimitiveType(TypeKind.BOOLEAN)))
        .map(test -> "if (" + test + ") ");
  }

  private Stream<String> edgesOf(TypeMirror type) {
    if (code.kind(type).isPrimitive()) {
      return code.isNumber(type) && code.kind(type) != TypeKind.CHAR
          ? Stream.of(" == 0", " < 0", " <= 0", " <= 1")
          : Stream.empty();
    }
    boolean canBeEmpty =
        Stream.of(String.class, Collection.class, Map.class).anyMatch(kind -> code.isA(type, kind));
    return canBeEmpty
        ? Stream.of(".isEmpty()", " == null")
        : type.getKind() == TypeKind.ARRAY
            ? Stream.of(".length == 0", " == null")
            : Stream.of(" == null");
  }

  private Stream<String> testsOf(Value variable) {
    String name = variable.text();
    TypeMirror type = variable.type();
    if (code.kind(type) == TypeKind.CHAR) {
      return Stream.of("Letter", "Digit", "Whitespace")
          .map(sort -> "Character.is" + sort + "(" + name + ")");
    }
    String asks = code.isA(type, Map.class) ? ".containsKey(" : ".contains(";
    return type.getKind() == TypeKind.ARRAY
        ? Stream.empty()
        : values(code.holds(type)).limit(2).map(item -> name + asks + item + ")");
  }
}
