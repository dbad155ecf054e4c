package breadcrumbs.grade;

import breadcrumbs.source.Fragment;
import breadcrumbs.source.Fragment.Kind;
import breadcrumbs.source.Program;
import breadcrumbs.source.Syntax;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** The solution for a whole class. */
record RightClass(String name, ClassTree type, String code) {
  /** Nothing if the solution has no class of this name. */
  static Optional<RightClass> in(String solution, Syntax parsed, String name) {
    return parsed.members().stream()
        .filter(it -> it instanceof ClassTree && Syntax.declaredBy(it).equals(name))
        .findFirst()
        .map(
            it ->
                new RightClass(
                    name, (ClassTree) it, solution.substring(parsed.start(it), parsed.end(it))));
  }

  /** It keeps the further members that the student's other code may count on. */
  List<Fragment> inPlaceOfTheirs(Program program) {
    List<Fragment> own = program.definitionsOf(name);
    Set<String> wanted = new HashSet<>(Set.of("toString", "equals", "hashCode"));
    program.without(own).fragments().forEach(it -> wanted.addAll(it.mentions().keySet()));
    type.getMembers().stream().map(Syntax::declaredBy).forEach(wanted::remove);
    StringBuilder extras = new StringBuilder();
    for (Fragment theirs : own) {
      Syntax syntax = theirs.syntax();
      for (Tree member :
          syntax.members().get(0) instanceof ClassTree it ? it.getMembers() : List.<Tree>of()) {
        if (member instanceof VariableTree field && wanted.contains(Syntax.declaredBy(field))) {
          extras.append(setsItself(field) ? field + ";\n" : "");
        } else if (member instanceof MethodTree method
            && method.getBody() != null
            && (wanted.contains(Syntax.declaredBy(method)) || isAnotherConstructor(method))) {
          extras.append(theirs.text(), syntax.start(method), syntax.end(method)).append('\n');
        }
      }
    }
    // An enum's constants need not have ended in a semicolon.
    String whole = code.substring(0, code.length() - 1) + "\n;" + extras + "}";
    return program.plus(List.of(Fragment.unseen(Kind.TYPE, name, whole))).fragments();
  }

  /** Any other field would need the student's own constructor to set it. */
  private static boolean setsItself(VariableTree field) {
    return field.getInitializer() != null
        && field.getModifiers().getFlags().containsAll(Set.of(Modifier.STATIC, Modifier.FINAL));
  }

  /** One that hands on to another, with a number of parameters that none of ours has. */
  private boolean isAnotherConstructor(MethodTree method) {
    return method.getReturnType() == null
        && method.getBody().toString().matches("(?s)\\{\\s*this\\(.*")
        && type.getMembers().stream()
            .noneMatch(
                it ->
                    it instanceof MethodTree ours
                        && ours.getReturnType() == null
                        && ours.getParameters().size() == method.getParameters().size());
  }
}
