package breadcrumbs.master;

import breadcrumbs.run.Cells;
import breadcrumbs.run.KernelMethods;
import breadcrumbs.run.Passage;
import breadcrumbs.run.Syntax;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;

/** A notebook's passages as the static members of a class. */
final class Members {
  private Members() {}

  /** Of variables that are declared together, only the last. */
  static List<Passage> once(List<Passage> passages) {
    return passages.stream()
        .filter(
            it ->
                passages.stream()
                    .dropWhile(other -> other != it)
                    .skip(1)
                    .noneMatch(later -> it.isDeclaredWith(later)))
        .toList();
  }

  /** The member's source. JShell gives a comment at the end of a line to the passage below. */
  static String of(Passage passage) {
    String cell = passage.span().source();
    boolean startsItsLine = cell.substring(0, passage.span().start()).matches("(?s)(.*\n)?\\h*");
    String beside = cell.substring(passage.span().end()).replaceFirst("(?s)\n.*", "");
    String member = member(passage);
    return (startsItsLine ? member : member.replaceFirst("^//.*\\s*", ""))
        + (beside.strip().startsWith("//") ? beside : "");
  }

  private static String member(Passage passage) {
    String text = passage.text();
    if (passage.kind() == Passage.Kind.STATEMENT) {
      return "static {\n"
          + (text.endsWith("}") || text.endsWith(";") ? text : text + ";").indent(4)
          + "}";
    }
    Syntax syntax = passage.syntax();
    Tree tree = syntax.topClasses().get(0).getMembers().get(0);
    ModifiersTree modifiers =
        tree instanceof MethodTree method
            ? method.getModifiers()
            : tree instanceof VariableTree variable
                ? variable.getModifiers()
                : ((ClassTree) tree).getModifiers();
    int start = Math.max(0, syntax.start(tree));
    String code = text.substring(start).replaceFirst("^private\\s+", "");
    if (passage.kind() == Passage.Kind.VARIABLE) {
      code =
          code.replaceFirst("^((?:\\w+\\s+)*?)var\\b", "$1" + passage.type().replace("$", "\\$"));
      code = code.endsWith(";") ? code : code + ";";
    }
    return text.substring(0, start)
        + (modifiers.getFlags().contains(Modifier.STATIC) ? "" : "static ")
        + code;
  }

  /** The imports that these members need, one a line: the notebook's own, and the kernel's. */
  static String imports(List<Passage> members, List<Passage> ownImports) {
    Set<String> names =
        members.stream().flatMap(it -> it.mentions().keySet().stream()).collect(Collectors.toSet());
    Set<String> lines = new TreeSet<>(Set.of("import java.util.*;"));
    ownImports.stream()
        .filter(line -> !line.span().place().isEmpty())
        .flatMap(line -> line.syntax().unit().getImports().stream())
        .forEach(line -> lines.add(line.toString().strip()));
    for (String all : Cells.IMPORTS) {
      String folder = all.replace('.', '/').replace("*", "");
      if (names.stream()
          .anyMatch(it -> Members.class.getResource("/" + folder + it + ".class") != null)) {
        lines.add("import " + all + ";");
      }
    }
    if (names.contains("display") || names.contains("printf")) {
      lines.add("import static " + KernelMethods.class.getName() + ".*;");
    }
    return String.join("\n", lines) + "\n";
  }
}
