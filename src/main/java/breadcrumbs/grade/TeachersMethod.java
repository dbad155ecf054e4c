package breadcrumbs.grade;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Program;
import breadcrumbs.source.Splices;
import breadcrumbs.source.Syntax;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** One question's method, taken out of its solution to go into a student's program. */
final class TeachersMethod {
  final String fullName;
  private final String name;
  private final String solution;
  private final Syntax syntax;

  /** The other questions' classes, whose methods of this name are the student's to write. */
  private final List<String> elsewhere;

  /** Its overloads, and then the methods beside it that it calls and that no question asks for. */
  private final List<MethodTree> methods = new ArrayList<>();

  TeachersMethod(Exercise exercise, List<String> questions) {
    fullName = exercise.function();
    name = Program.lastName(fullName);
    solution = exercise.solution();
    syntax = Syntax.ofFile(solution);
    Optional<String> owner =
        syntax.all(MethodTree.class).stream()
            .map(syntax::fullName)
            .filter(it -> it.endsWith("." + fullName))
            .map(Program::ownerOf)
            .min(Comparator.comparingInt(String::length));
    List<MethodTree> beside =
        syntax.all(MethodTree.class).stream()
            .filter(it -> owner.equals(Optional.of(Program.ownerOf(syntax.fullName(it)))))
            .toList();
    elsewhere =
        questions.stream()
            .map(Program::firstName)
            .filter(it -> !owner.orElse("").endsWith("." + it))
            .toList();
    beside.stream().filter(this::isAsked).forEach(methods::add);
    for (int at = 0; at < methods.size(); at++) {
      List<String> called =
          Syntax.all(MethodInvocationTree.class, methods.get(at)).stream()
              .map(call -> call.getMethodSelect().toString())
              .toList();
      beside.stream()
          .filter(it -> called.contains(Syntax.declaredBy(it)) && !methods.contains(it))
          .filter(
              it ->
                  questions.stream().noneMatch(asked -> syntax.fullName(it).endsWith("." + asked)))
          .forEach(methods::add);
    }
  }

  private boolean isAsked(MethodTree method) {
    return method.getName().contentEquals(name);
  }

  /** False for a question about a whole class or program. */
  boolean exists() {
    return !methods.isEmpty();
  }

  Program putInto(Program program) {
    List<Fragment> own =
        program.definitionsOf(fullName).stream()
            .filter(it -> it.kind() != Fragment.Kind.TYPE || !elsewhere.containsAll(it.names()))
            .toList();
    List<Fragment> fragments = new ArrayList<>(program.fragments());
    fragments.replaceAll(
        it -> own.contains(it) && it.kind() == Fragment.Kind.TYPE ? putInto(it) : it);
    if (!fullName.contains(".") && own.stream().noneMatch(it -> it.kind() == Fragment.Kind.TYPE)) {
      fragments.removeIf(it -> own.contains(it) && !replacedIn(it.syntax().members()).isEmpty());
      methods.forEach(it -> fragments.add(Fragment.unseenMethod(newName(it), code(it))));
    }
    String imports = solution.substring(0, syntax.start(syntax.topClasses().get(0)));
    fragments.add(Fragment.given(Fragment.Kind.IMPORT, "", fullName, imports));
    var uncompiled = new HashMap<>(program.uncompiled());
    var unresolved = new HashMap<>(program.unresolved());
    uncompiled.keySet().removeIf(it -> ("." + it).endsWith("." + fullName));
    unresolved.remove(fullName);
    return new Program(fragments, uncompiled, unresolved, program.lines());
  }

  /** A starter nests the class of a static method, which then finds ours in the outer one. */
  private Fragment putInto(Fragment type) {
    List<? extends Tree> members =
        fullName.contains(".")
            ? ((ClassTree) type.syntax().members().get(0)).getMembers()
            : type.syntax().all(MethodTree.class);
    return type.replacing(
        replacedIn(members), methods.stream().map(this::code).collect(Collectors.joining("\n")));
  }

  private List<? extends Tree> replacedIn(List<? extends Tree> members) {
    List<List<String>> headings =
        methods.stream().filter(this::isAsked).map(Syntax::parameterTypes).toList();
    return members.stream()
        .filter(
            it ->
                it instanceof MethodTree own
                    && isAsked(own)
                    && headings.contains(Syntax.parameterTypes(own)))
        .toList();
  }

  /** A helper gets a name that no student has, so that it does none of their work. */
  private String newName(MethodTree method) {
    return isAsked(method) ? name : method.getName() + "$" + name;
  }

  private String code(MethodTree method) {
    int start = syntax.start(method);
    Splices names = new Splices();
    int declared =
        solution.indexOf(Syntax.declaredBy(method), syntax.end(method.getReturnType())) - start;
    names.replace(declared, declared + method.getName().length(), newName(method));
    for (MethodInvocationTree call : Syntax.all(MethodInvocationTree.class, method)) {
      if (call.getMethodSelect() instanceof IdentifierTree called) {
        methods.stream()
            .filter(it -> it.getName().contentEquals(called.getName()))
            .forEach(
                it ->
                    names.replace(
                        syntax.start(called) - start, syntax.end(called) - start, newName(it)));
      }
    }
    return names.applyTo(solution.substring(start, syntax.end(method)));
  }
}
