package breadcrumbs.source;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/**
 * Keeps a teacher's code meaning what it meant, beside a learner's. The learner may have a Test, a
 * List or an assertEquals of their own, which would hide the library's.
 */
public final class LibraryNames {
  private static final String NAME = "Names$";

  private LibraryNames() {}

  /** An import of its own for each name that this code takes from a library. */
  public static String importsFor(List<Fragment> code, Program program) {
    Javac.Analysis found =
        Javac.analyze(NAME, new ClassText(NAME, program, program.neededBy(code)).text());
    Set<String> names =
        code.stream().flatMap(it -> it.mentions().keySet().stream()).collect(Collectors.toSet());
    return Syntax.all(IdentifierTree.class, found.unit()).stream()
        .filter(name -> names.contains(Syntax.nameOf(name)))
        .map(name -> found.trees().getElement(found.trees().getPath(found.unit(), name)))
        .filter(Objects::nonNull)
        .filter(it -> it.getModifiers().contains(Modifier.PUBLIC))
        .filter(it -> !found.elements().getPackageOf(it).isUnnamed())
        .map(LibraryNames::importOf)
        .distinct()
        .sorted()
        .collect(Collectors.joining());
  }

  private static String importOf(Element named) {
    if (named instanceof TypeElement type) {
      return "import " + type.getQualifiedName() + ";\n";
    }
    return named.getModifiers().contains(Modifier.STATIC)
        ? "import static " + named.getEnclosingElement() + "." + named.getSimpleName() + ";\n"
        : "";
  }

  /** The members, with each imported name that the learner has taken written out in full. */
  public static String keptIn(String members, String imports, Program learners) {
    Map<String, String> inFull =
        Syntax.ofFile(imports).unit().getImports().stream()
            .map(ImportTree::getQualifiedIdentifier)
            .collect(Collectors.toMap(Syntax::nameOf, Tree::toString, (first, later) -> first));
    Set<String> taken =
        learners.fragments().stream()
            .flatMap(it -> it.names().stream())
            .collect(Collectors.toSet());
    inFull.keySet().retainAll(taken);
    return qualified(Syntax.ofMembers(members), inFull).applyTo(members);
  }

  /** Writes out each use of these imported names, but for one that the code declares itself. */
  static Splices qualified(Syntax code, Map<String, String> inFull) {
    List<String> methods = code.all(MethodTree.class).stream().map(Syntax::declaredBy).toList();
    List<String> classes = code.all(ClassTree.class).stream().map(Syntax::declaredBy).toList();
    List<IdentifierTree> uses = code.freeNames();
    uses.removeIf(use -> classes.contains(Syntax.nameOf(use)));
    code.all(CaseTree.class).forEach(it -> uses.removeAll(it.getExpressions()));
    code.plainCalls().stream()
        .filter(use -> !methods.contains(Syntax.nameOf(use)))
        .forEach(uses::add);
    Splices changes = new Splices();
    for (IdentifierTree use : uses) {
      if (inFull.containsKey(Syntax.nameOf(use))) {
        changes.replace(code.start(use), code.end(use), inFull.get(Syntax.nameOf(use)));
      }
    }
    return changes;
  }
}
