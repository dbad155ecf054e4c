package breadcrumbs.source;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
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
    Syntax syntax = Syntax.ofMembers(members);
    syntax.all(Tree.class).stream().map(Syntax::declaredBy).forEach(taken::remove);
    Splices qualified = new Splices();
    for (IdentifierTree use : syntax.all(IdentifierTree.class)) {
      String name = Syntax.nameOf(use);
      if (taken.contains(name) && inFull.containsKey(name)) {
        qualified.replace(syntax.start(use), syntax.end(use), inFull.get(name));
      }
    }
    return qualified.applyTo(members);
  }
}
