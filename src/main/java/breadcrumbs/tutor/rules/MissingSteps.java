package breadcrumbs.tutor.rules;

import breadcrumbs.source.Shapes;
import breadcrumbs.source.Syntax;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** The statements that could stand in a gap between two others. */
final class MissingSteps {
  /** What an element of a table is most often set to. */
  private static final Map<TypeKind, List<String>> MARKS =
      Map.of(TypeKind.BOOLEAN, List.of("true", "false"), TypeKind.INT, List.of("1", "0"));

  private MissingSteps() {}

  /** What a loop does when a group ends is needed once more, for the group that it ends in. */
  static void lastRound(StatementTree loop, TypedCode code, Editor editor) {
    if (!Shapes.isLoop(loop) || code.blockOf(loop).isEmpty()) {
      return;
    }
    List<StatementTree> below = StatementRules.after(loop, code);
    Editor after = editor.blaming(below.isEmpty() ? code.end(loop) - 1 : code.start(below.get(0)));
    Ingredients near = code.near(loop);
    Set<String> changed = Shapes.changedIn(loop);
    Tree scope = loop instanceof ForLoopTree counting ? counting.getStatement() : loop;
    for (StatementTree step : code.near(scope).nearby(StatementTree.class).toList()) {
      Set<String> gathered = new HashSet<>(changed);
      gathered.retainAll(List.of(code.text(step).split("\\W+")));
      boolean usesAGroup = gathered.size() > (code.text(step).startsWith("System.") ? 0 : 1);
      boolean isNowAndThen =
          code.enclosing(IfTree.class, step).stream().flatMap(code::around).anyMatch(loop::equals);
      if (usesAGroup && isNowAndThen && !Shapes.isJump(step) && !(step instanceof BlockTree)) {
        Stream<String> guards =
            near.guards().filter(it -> gathered.contains(it.split("\\W+", 3)[1]));
        Stream.concat(Stream.of(""), guards)
            .forEach(
                guard ->
                    after.insert(code.end(loop), asIfAfter(loop, guard + code.text(step), code)));
      }
    }
  }

  /** A for loop's own counter is gone by then, so a step that uses it is given its last value. */
  private static String asIfAfter(StatementTree loop, String step, TypedCode code) {
    return loop instanceof ForLoopTree counting
            && counting.getInitializer().size() == 1
            && counting.getInitializer().get(0) instanceof VariableTree counter
            && counting.getCondition() instanceof BinaryTree test
            && List.of(step.split("\\W+")).contains(Syntax.declaredBy(counter))
        ? "{ int %s = %s; %s }"
            .formatted(counter.getName(), code.text(test.getRightOperand()), step)
        : step;
  }

  /** Puts steps after this statement or, if it jumps or comes first, before it. */
  static void offer(StatementTree beside, TypedCode code, Editor editor) {
    BlockTree block = code.blockOf(beside).orElse(null);
    if (block == null) {
      return;
    }
    List<VariableTree> visible = new ArrayList<>(code.visibleAt(beside));
    if (Shapes.isJump(beside) || code.statements(block).indexOf(beside) == 0) {
      steps(beside, visible, code)
          .forEach(step -> naming(step, editor).insert(code.start(beside), step));
    }
    List<StatementTree> below = StatementRules.after(beside, code);
    if (!Shapes.isJump(beside) && (below.isEmpty() || !Shapes.isJump(below.get(0)))) {
      if (beside instanceof VariableTree declared) {
        visible.add(0, declared);
      }

      for (String step : steps(beside, visible, code).toList()) {
        // Of the lines on either side of the gap, the one that has to do with the step.
        String subject = step.split("\\W", 2)[0];
        boolean isAboutTheNext =
            !below.isEmpty()
                && OmissionRules.wordsIn(below.get(0), code).contains(subject)
                && !OmissionRules.wordsIn(beside, code).contains(subject);
        boolean blamesTheNext =
            isAboutTheNext || (Shapes.bodyOf(beside) != null && !below.isEmpty());
        naming(step, editor)
            .blaming(blamesTheNext ? code.start(below.get(0)) : code.end(beside) - 1)
            .insert(code.end(beside), step);
      }
      if (beside instanceof IfTree test
          && test.getElseStatement() == null
          && !Shapes.endsInAJump(test.getThenStatement())) {
        steps(beside, visible, code)
            .forEach(
                step ->
                    naming(step, editor)
                        .splice(
                            code.start(test), code.end(test), code.text(test) + " else " + step));
      }
    }
  }

  /** The learner is told which variable the step changes, and no more. */
  private static Editor naming(String step, Editor editor) {
    String word = step.split("\\W", 2)[0];
    boolean isAVariable =
        editor.code().variables.stream().anyMatch(it -> it.getName().contentEquals(word));
    return editor.saying(isAVariable ? "A step that changes `" + word + "`" : "A step");
  }

  private static Stream<String> steps(Tree where, List<VariableTree> visible, TypedCode code) {
    Ingredients near = new Ingredients(code, where, visible);
    Stream<String> copies =
        near.nearby(StatementTree.class)
            .filter(
                each ->
                    each instanceof ExpressionStatementTree
                        || each instanceof IfTree
                        || (each instanceof BlockTree && code.parent(each) instanceof IfTree))
            .filter(each -> Syntax.all(Tree.class, each).stream().noneMatch(Shapes::isJump))
            .map(each -> code.text(each).replaceFirst(";$", ""));
    Stream<String> again =
        visible.stream()
            .filter(variable -> variable.getInitializer() instanceof MethodInvocationTree)
            .map(variable -> variable.getName() + " = " + code.text(variable.getInitializer()));
    // Sorting would do all the work of a method that is to sort.
    boolean maySort = code.resultAt(where).getKind() != TypeKind.VOID;
    Stream<String> changes =
        Stream.concat(near.variables().stream(), near.fields())
            .flatMap(variable -> changes(variable, near, code))
            .filter(change -> maySort || !change.contains(".sort("));
    return Stream.of(
            copies, again, changes, near.calls(TypeKind.VOID), Stream.of("System.out.println()"))
        .flatMap(each -> each)
        .distinct()
        .map(step -> step + ";");
  }

  private static Stream<String> changes(
      Ingredients.Value variable, Ingredients near, TypedCode code) {
    String name = variable.text();
    TypeMirror type = variable.type();
    List<String> forms = new ArrayList<>();
    List<String> others = near.values(type).filter(other -> !other.equals(name)).limit(10).toList();
    others.forEach(other -> forms.add(" = " + other));
    if (code.isNumber(type)) {
      forms.addAll(List.of("++", "--", " = 0", " = Math.abs(" + name + ")"));
      near.divisors().forEach(divisor -> forms.add(" /= " + divisor));
      others.stream()
          .limit(4)
          .forEach(other -> forms.addAll(List.of(" += " + other, " -= " + other)));
    } else if (type.getKind() == TypeKind.ARRAY) {
      Stream<String> mark = MARKS.getOrDefault(code.holds(type).getKind(), List.of()).stream();
      List<String> items = Stream.concat(near.variables(code.holds(type)).limit(3), mark).toList();
      Stream.concat(Stream.of("0", name + ".length - 1"), near.indexes())
          .forEach(index -> items.forEach(item -> forms.add("[" + index + "] = " + item)));
    } else if (code.isA(type, Map.class)) {
      List<String> items = near.values(code.typeArgument(type, 1)).limit(3).toList();
      near.values(code.holds(type))
          .limit(3)
          .forEach(key -> items.forEach(item -> forms.add(".put(" + key + ", " + item + ")")));
    } else if (code.kind(type) == TypeKind.BOOLEAN) {
      forms.addAll(List.of(" = true", " = false"));
    } else if (code.isA(type, Collection.class)) {
      near.values(code.holds(type))
          .limit(3)
          .forEach(
              item ->
                  forms.addAll(List.of(".add(" + item + ")", ".remove((Object) " + item + ")")));
      others.forEach(other -> forms.add(".addAll(" + other + ")"));
      forms.add(".clear()");
    } else if (code.isA(type, Iterator.class)) {
      forms.add(".next()");
    } else if (code.isA(type, String.class) || code.isA(type, StringBuilder.class)) {
      String form = code.isA(type, String.class) ? " += %s" : ".append(%s)";
      near.variables().stream()
          .filter(other -> !other.equals(variable))
          .limit(4)
          .forEach(other -> forms.add(form.formatted(other.text())));
      if (code.isA(type, String.class)) {
        forms.addAll(List.of(" = " + name + ".toLowerCase()", " = " + name + ".trim()"));
      }
    }
    Stream<String> whole =
        code.isA(type, List.class)
            ? Stream.of(
                "Collections.reverse(%s)",
                "%s.sort(null)", "%s = new ArrayList<>(%1$s)", "%s.remove(%1$s.size() - 1)")
            : type.getKind() == TypeKind.ARRAY
                ? Stream.of("Arrays.sort(%s)", "%s = %1$s.clone()")
                : Stream.empty();
    return Stream.concat(forms.stream().map(name::concat), whole.map(form -> form.formatted(name)));
  }
}
