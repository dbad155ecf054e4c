package breadcrumbs.tutor.repair;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.run.Runner;
import breadcrumbs.run.limits.Callee;
import breadcrumbs.source.ClassText;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Javac;
import breadcrumbs.source.Line;
import breadcrumbs.source.Program;
import breadcrumbs.source.Reach;
import breadcrumbs.source.Syntax;
import breadcrumbs.tutor.rules.TypedCode;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;

/**
 * A function and all that it needs, copied into one class. Edits are tried on the copy, so they
 * cannot touch the learner's variables. No mark rests on it.
 */
public final class CodeCopy {
  static final String NAME = "Copy$";

  private final Program program;
  private final String function;
  private final ClassText copy;

  /**
   * The helpers, and the methods in its own cell or file, come too: it may forget to call one. But
   * no edit may start a check inside this one.
   */
  public CodeCopy(Program program, String function, List<String> helpers) {
    this.program = program;
    this.function = function;
    List<Fragment> roots = new ArrayList<>(program.definitionsOf(function));
    Stream<String> beside =
        program.of(Fragment.Kind.METHOD).stream()
            .filter(
                method ->
                    roots.stream()
                        .anyMatch(root -> root.span().source().equals(method.span().source())))
            .flatMap(method -> method.names().stream())
            .filter(name -> !program.startsACheck(name));
    Stream.concat(helpers.stream(), beside).toList().stream()
        .filter(this::compiles)
        .forEach(name -> roots.addAll(program.definitionsOf(name)));
    copy = new ClassText(NAME, program, program.withSetUp(roots, List.of(function)));
  }

  private boolean compiles(String helper) {
    return program.neededBy(helper).stream()
        .flatMap(each -> each.names().stream())
        .noneMatch(program.unresolved()::containsKey);
  }

  public String text() {
    return copy.text();
  }

  /** A fault may be in all that the function needs, but for given code and trusted helpers. */
  public TypedCode typed(List<String> trusted, Exercise exercise) {
    List<Fragment> own = new ArrayList<>(program.neededBy(function));
    trusted.forEach(name -> own.removeAll(program.neededBy(name)));
    own.removeAll(program.definitionsOf(function));
    own.addAll(exercise.isGiven() ? List.of() : program.definitionsOf(function));
    List<ClassText.Part> suspects =
        copy.parts().stream()
            .filter(part -> !part.fragment().isGiven())
            .filter(part -> own.contains(part.fragment()) || setsUp(part.fragment(), own))
            .filter(part -> !exercise.wasHandedOut(part.fragment().digest()))
            .toList();
    String text = text();
    Syntax syntax = Syntax.ofFile(text);
    List<MethodTree> given =
        syntax.all(MethodTree.class).stream()
            .filter(it -> exercise.wasHandedOut(syntax.digest(it)))
            .toList();
    IntPredicate isOwn =
        at ->
            suspects.stream().anyMatch(part -> part.holdsOwnCodeAt(at))
                && given.stream().noneMatch(it -> syntax.surrounds(it, at));
    String asked = exercise.function();
    return new TypedCode(text, asked.contains(".") ? isOwn.and(isReachedBy(asked, syntax)) : isOwn);
  }

  /**
   * Where one method of a class is asked for, the rest was given or has questions of its own, but
   * for the methods that it calls and the other classes that it makes. If it is misspelt, it may be
   * any.
   */
  private IntPredicate isReachedBy(String part, Syntax syntax) {
    List<MethodTree> methods = syntax.all(MethodTree.class);
    List<ClassTree> classes = new ArrayList<>(syntax.all(ClassTree.class));
    classes.removeIf(it -> syntax.fullName(it).endsWith("." + Program.ownerOf(part)));
    Set<Tree> reached =
        Reach.from(
            methods.stream().filter(it -> syntax.fullName(it).endsWith("." + part)).toList(),
            user -> {
              List<String> named = calledBy(user).toList();
              return Stream.<Tree>concat(methods.stream(), classes.stream())
                  .filter(it -> named.contains(Syntax.declaredBy(it)));
            });
    return at ->
        reached.isEmpty()
            || reached.stream().anyMatch(it -> syntax.start(it) <= at && at < syntax.end(it));
  }

  private static Stream<String> calledBy(Tree code) {
    return Stream.of(
            Syntax.all(MethodInvocationTree.class, code).stream()
                .map(call -> Syntax.nameOf(call.getMethodSelect())),
            Syntax.all(MemberReferenceTree.class, code).stream().map(Syntax::nameOf),
            Syntax.all(NewClassTree.class, code).stream().map(Syntax::madeBy))
        .flatMap(names -> names);
  }

  private boolean setsUp(Fragment statement, List<Fragment> own) {
    return statement.kind() == Fragment.Kind.STATEMENT
        && program.neededBy(List.of(statement)).stream().anyMatch(own::contains);
  }

  /** Replaces whatever the runner held with the copy as it is. False if it does not compile. */
  public boolean loadInto(Runner runner) {
    Javac.Output output = compile(text());
    runner.clear();
    runner.load(output.classes());
    return output.complaints().isEmpty();
  }

  static Javac.Output compile(String text) {
    return Javac.uninterrupted(() -> Javac.compile(Map.of(NAME, text)));
  }

  /** A method of whichever copy the runner holds. */
  public static Callee callee(String method, Runner runner) {
    return runner.callee(new Runner.Target(List.of(NAME), method, false));
  }

  /** The learner's line for a position of the copy. */
  public Line lineAt(int position) {
    return copy.lineAt(position);
  }
}
