package breadcrumbs.tutor.rules;

import breadcrumbs.source.Shapes;
import breadcrumbs.source.Spelling;
import breadcrumbs.source.Syntax;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.Tree.Kind;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** The traps in objects and their fields. */
final class ObjectRules {
  static final List<Rule<?>> TABLE =
      List.of(
          new Rule<>("identity", BinaryTree.class, ObjectRules::identity),
          new Rule<>("unlike things", MethodInvocationTree.class, ObjectRules::unlikeThings),
          new Rule<>("not an override", MethodTree.class, ObjectRules::notAnOverride),
          new Rule<>("misspelt override", MethodTree.class, ObjectRules::misspeltOverride),
          new Rule<>("no equals", ClassTree.class, ObjectRules::noEquals),
          new Rule<>("missing this", AssignmentTree.class, ObjectRules::missingThis),
          new Rule<>("moved field", AssignmentTree.class, ObjectRules::movedField),
          new Rule<>("missing count", MethodTree.class, ObjectRules::missingCount),
          new Rule<>("kept state", VariableTree.class, ObjectRules::keptState));

  private ObjectRules() {}

  private static void identity(BinaryTree test, TypedCode code, Editor editor) {
    List<Tree> sides = List.of(test.getLeftOperand(), test.getRightOperand());
    if ((test.getKind() == Kind.EQUAL_TO || test.getKind() == Kind.NOT_EQUAL_TO)
        && sides.stream()
            .map(side -> code.type(side).getKind())
            .allMatch(Set.of(TypeKind.DECLARED, TypeKind.ARRAY, TypeKind.TYPEVAR)::contains)) {
      String not = test.getKind() == Kind.EQUAL_TO ? "" : "!";
      editor.swap(
          test,
          not
              + "Objects.deepEquals("
              + code.text(sides.get(0))
              + ", "
              + code.text(sides.get(1))
              + ")");
    }
  }

  private static void unlikeThings(MethodInvocationTree call, TypedCode code, Editor editor) {
    if (Shapes.name(call).equals("equals")
        && call.getArguments().size() == 1
        && Shapes.receiver(call) != null
        && (code.type(Shapes.receiver(call)).getKind() == TypeKind.ARRAY
            || !code.types()
                .isSameType(
                    code.type(Shapes.receiver(call)), code.type(call.getArguments().get(0))))) {
      editor.swap(
          call,
          Stream.of("Objects.deepEquals(%s, %s)", "(\"\" + %s).equals(\"\" + %s)")
              .map(
                  form ->
                      form.formatted(
                          code.text(Shapes.receiver(call)),
                          code.operand(call.getArguments().get(0)))));
    }
  }

  /** Java calls Object's own method, where the learner's differs in spelling or in parameter. */
  private static void notAnOverride(MethodTree method, TypedCode code, Editor editor) {
    String name = method.getName().toString();
    String parameters =
        method.getParameters().stream()
            .map(it -> it.getType().toString())
            .collect(Collectors.joining());
    Stream.of("String toString()", "int hashCode()", "boolean equals(Object o)")
        .filter(
            it -> it.toLowerCase(Locale.ROOT).contains(" " + name.toLowerCase(Locale.ROOT) + "("))
        .filter(it -> !it.contains(name + "(" + parameters))
        .forEach(
            heading ->
                editor
                    .about(name)
                    .swap(
                        method,
                        "%s public %s { return %s; }"
                            .formatted(
                                code.text(method),
                                heading,
                                parameters.isEmpty()
                                    ? name + "()"
                                    : "o instanceof %s it && %s(it)".formatted(parameters, name))));
  }

  /** Nothing calls it, and a class above its own has a method of nearly its name. */
  private static void misspeltOverride(MethodTree method, TypedCode code, Editor editor) {
    String name = method.getName().toString();
    TypeMirror owner = code.type(code.parent(method));
    Stream<String> inherited =
        code.all(MethodTree.class).stream()
            .filter(
                it ->
                    code.parent(it) != code.parent(method)
                        && code.fits(owner, code.type(code.parent(it))))
            .map(Syntax::declaredBy);
    int at = code.text().indexOf(name, code.end(method.getReturnType()));
    Spelling.nearest(name, inherited)
        .filter(unused -> method.getReturnType() != null && code.usesOf(method).isEmpty())
        .ifPresent(
            meant ->
                editor
                    .saying("`%s` does not replace `%s`".formatted(name, meant))
                    .blaming(at)
                    .splice(at, at + name.length(), meant));
  }

  /** A class whose objects are kept in a collection, which cannot see that two are alike. */
  private static void noEquals(ClassTree type, TypedCode code, Editor editor) {
    String name = type.getSimpleName().toString();
    String fields =
        type.getMembers().stream()
            .filter(VariableTree.class::isInstance)
            .map(it -> "it." + ((VariableTree) it).getName())
            .collect(Collectors.joining(", ", "Arrays.asList(", ")"));
    String own = fields.replace("(it.", "(this.").replace(" it.", " this.");
    String lacking =
        Stream.of(
                "boolean equals(Object o) { return o instanceof %s it && %s.equals(%s); }"
                    .formatted(name, own, fields),
                "int hashCode() { return " + own + ".hashCode(); }")
            .filter(it -> !code.text(type).matches("(?s).*" + it.replaceAll("\\(.*", "") + "\\W.*"))
            .map(" public "::concat)
            .collect(Collectors.joining());
    if (type.getKind() == Kind.CLASS
        && !lacking.isEmpty()
        && (code.text().contains("<" + name) || !lacking.contains("equals("))) {
      editor.about(name).splice(code.end(type) - 1, code.end(type), lacking + "}");
    }
  }

  private static void missingThis(AssignmentTree step, TypedCode code, Editor editor) {
    String name = code.text(step.getVariable());
    if (code.near(step).variables(code.type(step)).anyMatch(("this." + name)::equals)) {
      editor.about(name).swap(step.getVariable(), "this." + name);
    }
  }

  /** A walk along links that is made with the field itself, and not with a variable of its own. */
  private static void movedField(AssignmentTree step, TypedCode code, Editor editor) {
    String name = code.text(step.getVariable());
    if (step.getVariable() instanceof IdentifierTree
        && code.element(step.getVariable()).getKind() == ElementKind.FIELD
        && code.text(step.getExpression()).contains(name + ".")
        && code.around(step).anyMatch(Shapes::isLoop)) {
      code.enclosing(MethodTree.class, step)
          .map(MethodTree::getBody)
          .ifPresent(
              body ->
                  editor
                      .about(name)
                      .swap(body, "{ var %s = this.%1$s; %s }".formatted(name, code.text(body))));
    }
  }

  /** A field that one method counts up is for another to count down, or the other way round. */
  private static void missingCount(MethodTree method, TypedCode code, Editor editor) {
    Set<String> changed = Shapes.changedIn(method);
    List<String> counts =
        Syntax.all(UnaryTree.class, code.parent(method)).stream()
            .filter(
                it ->
                    Shapes.changed(it) != null
                        && code.element(it.getExpression()) instanceof VariableElement field
                        && field.getKind().isField())
            .filter(it -> !changed.contains(Syntax.nameOf(it.getExpression())))
            .map(
                it ->
                    Syntax.nameOf(it.getExpression())
                        + (it.getKind().name().endsWith("INCREMENT") ? "--;" : "++;"))
            .distinct()
            .toList();
    for (ExpressionStatementTree step : Syntax.all(ExpressionStatementTree.class, method)) {
      if (method.getReturnType() != null
          && !Shapes.isPure(step)
          && code.blockOf(step).isPresent()) {
        counts.forEach(
            count ->
                editor.blaming(step).about(count.split("\\W", 2)[0]).insert(code.end(step), count));
      }
    }
  }

  /** A static variable that each call, or each object, should have to itself. */
  private static void keptState(VariableTree field, TypedCode code, Editor editor) {
    if (!(code.parent(field) instanceof ClassTree owner)
        || !code.lastingVariables().contains(field)) {
      return;
    }
    Editor named = editor.about(field.getName());
    if (code.parent(owner) instanceof ClassTree) {
      named.swap(field.getModifiers(), "");
      // Fields that belong together, such as x and y, are apt to be static together.
      List<Tree> alike =
          code.lastingVariables().stream()
              .filter(it -> code.parent(it) == owner && code.start(it) >= code.start(field))
              .<Tree>map(it -> it)
              .toList();
      int end = code.end(alike.get(alike.size() - 1));
      if (alike.size() > 1) {
        named.splice(
            code.start(field), end, code.text(code.start(field), end).replace("static ", ""));
      }
    }
    for (MethodTree method : code.methodsAt(field)) {
      if (method.getBody() != null && method.getModifiers().getFlags().contains(Modifier.STATIC)) {
        OmissionRules.freshStart(field, code)
            .ifPresent(reset -> named.insert(code.start(method.getBody()) + 1, reset));
      }
    }
  }
}
