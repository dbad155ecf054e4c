package breadcrumbs.grade;

import breadcrumbs.exercise.Assignment;
import breadcrumbs.exercise.Exercise;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Fragment.Kind;
import breadcrumbs.source.Program;
import breadcrumbs.source.Shapes;
import breadcrumbs.source.Splices;
import breadcrumbs.source.Syntax;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * The solution for a method outside any class, with all that it needs, in a class of its own. No
 * name in there can clash with a student's.
 */
record HeldSolution(Exercise exercise, Syntax solution, List<MethodTree> overloads) {
  private static final String RETHROW =
      "static <E extends Exception> E rethrow$(Exception e) throws E { throw (E) e; }";

  private static final String COPIED = "var all$ = %s; return all$ == null ? null : new %s(all$);";

  private String name() {
    return "Right$" + overloads.get(0).getName();
  }

  Fragment holder(Assignment assignment, Program student) {
    Splices gone = new Splices();
    shared(givenIn(assignment, student))
        .forEach(member -> gone.replace(solution.start(member), solution.end(member), ""));
    String text = gone.applyTo(exercise.solution());
    int body = text.indexOf('{', solution.start(solution.topClasses().get(0))) + 1;
    return Fragment.unseen(
        Kind.TYPE, name(), "class " + name() + " {" + RETHROW + text.substring(body));
  }

  /** The given classes and variables that the student has. A constant may have been changed. */
  private static List<String> givenIn(Assignment assignment, Program student) {
    return Syntax.ofFile(assignment.givenCode()).topClasses().stream()
        .flatMap(handout -> handout.getMembers().stream())
        .filter(
            it ->
                it instanceof ClassTree
                    || (it instanceof VariableTree field && !isAConstant(field)))
        .map(Syntax::declaredBy)
        .filter(name -> !assignment.functions().contains(name))
        .filter(name -> student.fragments().stream().anyMatch(it -> it.names().contains(name)))
        .toList();
  }

  private static boolean isAConstant(VariableTree field) {
    return field.getInitializer() instanceof LiteralTree
        && (field.getModifiers().getFlags().contains(Modifier.FINAL)
            || field.getName().chars().noneMatch(Character::isLowerCase));
  }

  /**
   * The members that it does without, so that it works on the student's: the given ones, what fills
   * those, and the records and exceptions that the student's other methods expect of it.
   */
  private List<Tree> shared(List<String> given) {
    List<String> names = new ArrayList<>(given);
    names.addAll(exercise.aspects().exceptions());
    for (MethodTree method : overloads) {
      Stream.of(List.of(method.getReturnType()), method.getParameters(), method.getThrows())
          .flatMap(List::stream)
          .forEach(part -> names.addAll(Shapes.namesIn(part)));
    }
    List<Tree> shared = new ArrayList<>();
    for (int at = 0; at < names.size(); at++) {
      String name = names.get(at);
      for (Tree member : solution.members()) {
        boolean isIt =
            member instanceof BlockTree
                ? given.contains(name)
                    && given.containsAll(variablesIn(member))
                    && variablesIn(member).contains(name)
                : Syntax.declaredBy(member).equals(name)
                    && (member instanceof ClassTree
                        || (member instanceof VariableTree && given.contains(name)));
        if (isIt && !shared.contains(member)) {
          shared.add(member);
          names.addAll(Shapes.namesIn(member));
        }
      }
    }
    return shared;
  }

  private List<String> variablesIn(Tree statement) {
    return solution.members().stream()
        .filter(VariableTree.class::isInstance)
        .map(Syntax::declaredBy)
        .filter(Shapes.namesIn(statement)::contains)
        .toList();
  }

  /** Methods that only call into the holder, for the places of these of the student's. */
  List<Fragment> delegates(List<MethodTree> replaced, List<Fragment> callers) {
    List<String> caught =
        callers.stream()
            .flatMap(it -> it.syntax().all(CatchTree.class).stream())
            .flatMap(it -> Shapes.namesIn(it.getParameter()).stream())
            .toList();
    List<Fragment> delegates = new ArrayList<>();
    for (MethodTree method : overloads) {
      MethodTree own =
          replaced.stream()
              .filter(it -> it.getParameters().size() == method.getParameters().size())
              .findFirst()
              .orElse(method);
      delegates.add(
          Fragment.unseen(Kind.METHOD, Syntax.declaredBy(method), delegate(method, own, caught)));
    }
    return delegates;
  }

  /** The student's other methods are written for their own version's exceptions and ArrayList. */
  private String delegate(MethodTree method, MethodTree own, List<String> caught) {
    String wanted = method.getReturnType().toString();
    boolean isNarrower =
        String.valueOf(own.getReturnType())
            .matches("(Array|Linked|Tree|(Linked)?Hash)" + Pattern.quote(wanted));
    List<Tree> thrown = new ArrayList<>(own.getThrows());
    method.getThrows().stream()
        .filter(it -> caught.contains(Syntax.nameOf(it)))
        .forEach(thrown::add);
    List<?> arguments = method.getParameters().stream().map(VariableTree::getName).toList();
    String call = "%s.%s(%s)".formatted(name(), method.getName(), listed("%s", arguments));
    String body =
        (wanted.equals("void") ? "%s;" : isNarrower ? COPIED : "return %s;")
            .formatted(call, own.getReturnType());
    return "static %s %s %s(%s) %s { try { %s } catch (Exception e$) { throw %s.<RuntimeException>rethrow$(e$); } }"
        .formatted(
            listed("<%s>", method.getTypeParameters()),
            (isNarrower ? own : method).getReturnType(),
            method.getName(),
            listed("%s", method.getParameters()),
            listed("throws %s", thrown),
            body,
            name());
  }

  private static String listed(String format, List<?> all) {
    return all.isEmpty()
        ? ""
        : format.formatted(all.stream().map(Object::toString).collect(Collectors.joining(", ")));
  }
}
