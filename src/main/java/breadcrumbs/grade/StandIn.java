package breadcrumbs.grade;

import breadcrumbs.exercise.Assignment;
import breadcrumbs.exercise.Exercise;
import breadcrumbs.source.CompileError;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Fragment.Kind;
import breadcrumbs.source.OwnCalls;
import breadcrumbs.source.Program;
import breadcrumbs.source.Splices;
import breadcrumbs.source.Syntax;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** One question's method or class, taken out of its solution to take the place of a student's. */
final class StandIn {
  private final String fullName;
  private final String name;
  private final Exercise exercise;
  private final Assignment assignment;
  private final List<String> questions;
  private final Syntax syntax;
  private final Optional<RightClass> wholeClass;

  /** The full name of its class in the solution. */
  private final String owner;

  private final OwnCalls calls;
  private final List<MethodTree> beside;
  private final List<MethodTree> overloads;

  StandIn(String function, Exercise exercise, Assignment assignment) {
    this.exercise = exercise;
    this.assignment = assignment;
    questions = assignment.functions();
    fullName = function;
    name = Program.lastName(function);
    syntax = Syntax.ofFile(exercise.solution());
    wholeClass = RightClass.in(exercise.solution(), syntax, function);
    owner =
        syntax.all(MethodTree.class).stream()
            .map(syntax::fullName)
            .filter(it -> it.endsWith("." + fullName))
            .map(Program::ownerOf)
            .min(Comparator.comparingInt(String::length))
            .orElse("");
    calls = new OwnCalls(List.of(Program.lastName(owner)));
    beside =
        syntax.all(ClassTree.class).stream()
            .filter(it -> !it.getSimpleName().isEmpty() && owner.equals(syntax.fullName(it)))
            .flatMap(it -> it.getMembers().stream())
            .filter(MethodTree.class::isInstance)
            .map(MethodTree.class::cast)
            .toList();
    overloads = beside.stream().filter(it -> it.getName().contentEquals(name)).toList();
  }

  /** False if it would bring the caller's solution. */
  boolean mayServe(String caller) {
    if (wholeClass.isPresent()) {
      return !Program.firstName(caller).equals(fullName);
    }
    return !overloads.isEmpty()
        && (owner.contains(".")
            || syntax.members().stream()
                .noneMatch(it -> Syntax.declaredBy(it).equals(Program.firstName(caller))));
  }

  Program putInto(Program program, String caller) {
    List<Fragment> fragments =
        new ArrayList<>(
            wholeClass
                .map(it -> it.inPlaceOfTheirs(program))
                .orElseGet(() -> withTheMethod(program, caller)));
    String imports = exercise.solution().substring(0, syntax.start(syntax.topClasses().get(0)));
    fragments.add(Fragment.given(Kind.IMPORT, "", fullName, imports));
    var uncompiled = new HashMap<>(program.uncompiled());
    uncompiled.keySet().removeIf(it -> Program.isOrIsIn(it, fullName));
    return new Program(fragments, uncompiled, program.unresolved(), program.lines())
        .knowing(fullName);
  }

  private List<Fragment> withTheMethod(Program program, String caller) {
    // A namesake that another question's class should have is the student's to write.
    List<String> elsewhere =
        assignment.exercises().stream()
            .filter(it -> it.solution().contains(name))
            .flatMap(it -> Syntax.ofFile(it.solution()).declarations())
            .filter(it -> Program.lastName(it).equals(name))
            .map(it -> Program.lastName(Program.ownerOf(it)))
            .filter(it -> !owner.endsWith("." + it))
            .toList();
    List<Fragment> own =
        Program.of(program.fragments().stream().filter(it -> !it.isGiven()).toList())
            .definitionsOf(fullName)
            .stream()
            .filter(it -> it.kind() != Kind.TYPE || !elsewhere.containsAll(it.names()))
            .toList();
    List<Fragment> fragments = new ArrayList<>(program.fragments());
    List<MethodTree> replaced = replacedIn(own, program.errorsOf(fullName));
    List<Fragment> methods;
    if (owner.contains(".")) {
      methods = withItsHelpers();
    } else {
      HeldSolution held = new HeldSolution(exercise, syntax, overloads);
      fragments.add(held.holder(assignment, program));
      methods = held.delegates(replaced, program.neededBy(caller));
    }
    // A starter nests the class of a static method, which then finds ours in the outer one.
    String code = methods.stream().map(Fragment::text).collect(Collectors.joining("\n"));
    fragments.replaceAll(
        it ->
            own.contains(it) && it.kind() == Kind.TYPE
                ? it.replacing(within(it, replaced), code)
                : it);
    if (!fullName.contains(".") && own.stream().noneMatch(it -> it.kind() == Kind.TYPE)) {
      fragments.removeIf(it -> own.contains(it) && !within(it, replaced).isEmpty());
      fragments.addAll(methods);
    }
    return fragments;
  }

  /** Those with the solution's parameters or a misspelt type or, failing them, with as many. */
  private List<MethodTree> replacedIn(List<Fragment> own, List<CompileError> errors) {
    List<MethodTree> named = new ArrayList<>();
    for (Fragment each : own) {
      each.methodsCalled(name)
          .filter(it -> !fullName.contains(".") || each.syntax().fullName(it).equals(fullName))
          .forEach(named::add);
    }
    List<List<String>> headings = overloads.stream().map(Syntax::parameterTypes).toList();
    List<MethodTree> same =
        named.stream()
            .filter(
                it ->
                    headings.contains(Syntax.parameterTypes(it))
                        || errors.stream()
                            .anyMatch(error -> error.isAboutOneOf(Syntax.parameterTypes(it))))
            .toList();
    named.removeIf(it -> it.getParameters().size() != headings.get(0).size());
    return same.isEmpty() ? named : same;
  }

  private static List<MethodTree> within(Fragment code, List<MethodTree> methods) {
    return code.syntax().all(MethodTree.class).stream().filter(methods::contains).toList();
  }

  /**
   * Within a class it needs the student's fields, and brings the methods that are neither given nor
   * asked for.
   */
  private List<Fragment> withItsHelpers() {
    Syntax handout = Syntax.ofFile(assignment.givenCode());
    List<String> given =
        handout.all(MethodTree.class).stream()
            .filter(
                it ->
                    Program.lastName(owner)
                        .equals(Program.lastName(Program.ownerOf(handout.fullName(it)))))
            .map(Tree::toString)
            .toList();
    List<MethodTree> unasked =
        beside.stream()
            .filter(it -> !given.contains(it.toString()))
            .filter(
                it ->
                    questions.stream()
                        .noneMatch(asked -> syntax.fullName(it).endsWith("." + asked)))
            .toList();
    List<MethodTree> methods = calls.reachedFrom(overloads, unasked);
    return methods.stream()
        .map(it -> Fragment.unseen(Kind.METHOD, newName(it), renamed(it, methods)))
        .toList();
  }

  /** A helper gets a name that no student has, so that it does none of their work. */
  private String newName(MethodTree method) {
    return overloads.contains(method) ? name : method.getName() + "$" + name;
  }

  private String renamed(MethodTree method, List<MethodTree> brought) {
    String solution = exercise.solution();
    int start = syntax.start(method);
    Splices names = new Splices();
    int declared =
        solution.indexOf(Syntax.declaredBy(method), syntax.end(method.getReturnType())) - start;
    names.replace(declared, declared + method.getName().length(), newName(method));
    for (Tree call : calls.in(method)) {
      int end = syntax.end(call) - start;
      brought.stream()
          .filter(it -> it.getName().contentEquals(Syntax.nameOf(call)))
          .forEach(it -> names.replace(end - it.getName().length(), end, newName(it)));
    }
    return names.applyTo(solution.substring(start, syntax.end(method)));
  }
}
