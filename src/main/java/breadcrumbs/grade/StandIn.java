package breadcrumbs.grade;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Implementations;
import breadcrumbs.source.Program;
import breadcrumbs.source.Splices;
import breadcrumbs.source.Syntax;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A right helper to put in place of a student's wrong one, so that a bug is charged once. It is
 * never in the program that tests the function that it stands in for.
 *
 * @param takes which parameter types mark the student's version, and not an overload of it
 * @param holder a class of its own, whose names cannot clash with the student's
 * @param delegate a method on one line, which calls into that class
 */
record StandIn(String function, Predicate<List<String>> takes, String holder, String delegate) {
  /** How the name of each holder starts. */
  static final String HOLDER = "StandInFor_";

  private static final String RETHROW =
      "\nstatic <E extends Exception> E rethrow$(Exception e) throws E { throw (E) e; }";

  private static final String COPIED = "var all$ = %s; return all$ == null ? null : new %s(all$);";

  static StandIn of(Exercise exercise, Program own) {
    String function =
        exercise.implementations().map(Implementations::function).orElse(exercise.function());
    Map<Boolean, String> parts =
        exercise
            .standIn()
            .lines()
            .collect(
                Collectors.partitioningBy(
                    line -> line.startsWith("import "), Collectors.joining("\n")));
    MethodTree method =
        Syntax.ofMembers(parts.get(false)).all(MethodTree.class).stream()
            .filter(each -> each.getName().contentEquals(function))
            .findFirst()
            .orElseThrow();
    String holder = HOLDER + function;
    List<MethodTree> theirs =
        own.definitionsOf(function).stream()
            .flatMap(it -> it.syntax().all(MethodTree.class).stream())
            .filter(it -> it.getName().contentEquals(function))
            .toList();
    List<String> asked = Syntax.parameterTypes(method);
    Predicate<List<String>> takes =
        theirs.stream().map(Syntax::parameterTypes).anyMatch(asked::equals)
            ? types ->
                types.equals(asked)
                    || own.errorsOf(function).stream().anyMatch(it -> it.isAboutOneOf(types))
            : types -> types.size() == asked.size();
    // The student's other methods are written for their own version's exceptions and its ArrayList.
    MethodTree replaced =
        theirs.stream()
            .filter(it -> takes.test(Syntax.parameterTypes(it)))
            .findFirst()
            .orElse(method);
    List<?> thrown = replaced.getThrows();
    String wanted = method.getReturnType().toString();
    boolean isNarrower =
        String.valueOf(replaced.getReturnType())
            .matches("(Array|Linked|Tree|(Linked)?Hash)" + Pattern.quote(wanted));
    String call =
        (wanted.equals("void") ? "%s;" : isNarrower ? COPIED : "return %s;")
            .formatted(
                "%s.%s(%s)"
                    .formatted(
                        holder,
                        function,
                        listed(
                            method.getParameters().stream().map(VariableTree::getName).toList())),
                replaced.getReturnType());
    String delegate =
        "static %s %s(%s) %s { %s }"
            .formatted(
                (isNarrower ? replaced : method).getReturnType(),
                function,
                listed(method.getParameters()),
                thrown.isEmpty() ? "" : "throws " + listed(thrown),
                method.getThrows().isEmpty()
                    ? call
                    : "try { %s } catch (Exception e$) { throw %s.<RuntimeException>rethrow$(e$); }"
                        .formatted(call, holder));
    return new StandIn(
        function,
        takes,
        parts.get(true) + "class " + holder + " {\n" + parts.get(false) + RETHROW + "\n}",
        delegate);
  }

  /** The cell, with this in place of the student's version if they wrote a class round that. */
  String inTheClassesOf(String cell) {
    Syntax syntax = Syntax.ofMembers(cell);
    Splices changes = new Splices();
    syntax.members().stream()
        .filter(ClassTree.class::isInstance)
        .flatMap(type -> ((ClassTree) type).getMembers().stream())
        .filter(this::replaces)
        .forEach(own -> changes.replace(syntax.start(own), syntax.end(own), delegate));
    return syntax.isSound() ? changes.applyTo(cell) : cell;
  }

  private static String listed(List<?> all) {
    return all.stream().map(Object::toString).collect(Collectors.joining(", "));
  }

  /** The holder, for a student whose types are members of this class. */
  String holderBeside(ClassTree type) {
    Set<String> members =
        type.getMembers().stream()
            .filter(ClassTree.class::isInstance)
            .map(Syntax::declaredBy)
            .collect(Collectors.toCollection(HashSet::new));
    Syntax syntax = Syntax.ofFile(holder);
    syntax.all(ClassTree.class).forEach(own -> members.remove(Syntax.declaredBy(own)));
    Splices qualified = new Splices();
    syntax.all(IdentifierTree.class).stream()
        .filter(name -> members.contains(name.toString()) && syntax.end(name) > 0)
        .forEach(
            name ->
                qualified.replace(
                    syntax.start(name), syntax.end(name), type.getSimpleName() + "." + name));
    return qualified.applyTo(holder);
  }

  boolean replaces(Tree member) {
    return member instanceof MethodTree method
        && method.getName().contentEquals(function)
        && takes.test(Syntax.parameterTypes(method));
  }
}
