package breadcrumbs.grade;

import breadcrumbs.source.Fragment;
import breadcrumbs.source.Fragment.Kind;
import breadcrumbs.source.Program;
import breadcrumbs.source.Syntax;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The solution for a whole class. */
record RightClass(String name, Tree type, String code) {
  /** Nothing if the solution has no class of this name. */
  static Optional<RightClass> in(String solution, Syntax parsed, String name) {
    return parsed.members().stream()
        .filter(it -> it instanceof ClassTree && Syntax.declaredBy(it).equals(name))
        .findFirst()
        .map(it -> new RightClass(name, it, solution.substring(parsed.start(it), parsed.end(it))));
  }

  /**
   * Not a part of itself, nor a subclass that nobody began, which would pass by what it inherits.
   */
  boolean mayServe(String caller, Program program, String handout) {
    Syntax given = Syntax.ofFile(handout);
    List<Integer> untouched =
        given.members().stream()
            .map(it -> handout.substring(given.start(it), given.end(it)))
            .map(text -> Fragment.given(Kind.TYPE, "", "", text).digest())
            .toList();
    return !Program.firstName(caller).equals(name)
        && !program.definitionsOf(caller).stream().allMatch(it -> untouched.contains(it.digest()));
  }

  /** It keeps the further methods that the student's other code may count on. */
  List<Fragment> inPlaceOfTheirs(Program program) {
    List<Fragment> own = program.definitionsOf(name);
    Set<String> wanted = new HashSet<>(Set.of("toString", "equals", "hashCode"));
    program.without(own).fragments().forEach(it -> wanted.addAll(it.mentions().keySet()));
    Syntax.all(MethodTree.class, type).stream().map(Syntax::declaredBy).forEach(wanted::remove);
    String extras =
        own.stream()
            .flatMap(it -> it.syntax().members().stream())
            .flatMap(it -> it instanceof ClassTree mine ? mine.getMembers().stream() : Stream.of())
            .filter(it -> it instanceof MethodTree method && method.getBody() != null)
            .filter(it -> wanted.contains(Syntax.declaredBy(it)))
            .map(Object::toString)
            .collect(Collectors.joining("\n"));
    // An enum's constants need not have ended in a semicolon.
    String whole = code.substring(0, code.length() - 1) + "\n;" + extras + "}";
    return program.plus(List.of(Fragment.unseen(Kind.TYPE, name, whole))).fragments();
  }
}
