package breadcrumbs.master;

import breadcrumbs.run.Listing;
import breadcrumbs.run.Passage;
import breadcrumbs.run.Syntax;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodInvocationTree;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Which passages need which. It is stricter than a listing, for which a local variable called word
 * would keep a method of that name: here that would hand the method to the students.
 */
record Needs(List<Passage> passages) {

  static boolean uses(Passage user, Passage declaration) {
    if (user.isDeclaredWith(declaration)) {
      return true;
    }
    if (user == declaration || !Listing.uses(user, declaration)) {
      return false;
    }
    boolean isMethod = declaration.kind() == Passage.Kind.METHOD;
    List<?> called =
        user.syntax().all(MethodInvocationTree.class).stream()
            .map(MethodInvocationTree::getMethodSelect)
            .toList();
    return user.syntax().all(IdentifierTree.class).stream()
        .filter(name -> declaration.names().contains(Syntax.nameOf(name)))
        .anyMatch(name -> called.contains(name) == isMethod);
  }

  /** These, and every declaration that they use, however indirectly, in the notebook's order. */
  List<Passage> of(Collection<Passage> roots) {
    return Listing.neededBy(roots, passages, Needs::uses);
  }

  List<Passage> of(Passage root) {
    return of(List.of(root));
  }

  /** The names that a passage needs, with its own. */
  List<String> namesFor(Passage root) {
    return of(root).stream().flatMap(each -> each.names().stream()).distinct().toList();
  }

  /** The same as {@link #of}, with the statements that may fill the variables among them. */
  List<Passage> withSetUp(Collection<Passage> roots, Collection<String> functions) {
    List<Passage> needed = of(roots);
    Set<Passage> all = new HashSet<>(needed);
    for (Passage statement : passages) {
      if (statement.kind() == Passage.Kind.STATEMENT
          && needed.stream()
              .anyMatch(it -> it.kind() == Passage.Kind.VARIABLE && uses(statement, it))
          && statement.syntax().isSound()
          && of(statement).stream().noneMatch(it -> isNoSetUp(it, functions))) {
        all.add(statement);
      }
    }
    return of(all);
  }

  private static boolean isNoSetUp(Passage passage, Collection<String> functions) {
    return passage.names().stream().anyMatch(functions::contains)
        || List.of("Question", "ForestMap", "Watch", "display", "printf", "println", "print")
            .stream()
            .anyMatch(passage.mentions()::containsKey);
  }
}
