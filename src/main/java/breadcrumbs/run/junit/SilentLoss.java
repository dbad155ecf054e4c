package breadcrumbs.run.junit;

import breadcrumbs.source.CompileError;
import breadcrumbs.source.Program;
import breadcrumbs.source.Syntax;
import breadcrumbs.source.Uncompiled;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.SourceVersion;

/**
 * A member that was taken out, and that no test would miss: Java would supply a constructor, do
 * without an initialiser, or call a parent's method. What is left is then not the learner's class.
 */
final class SilentLoss {
  private final List<String> classes;
  private final List<String> methods;
  private final List<String> throwing;

  /** The copy is what compiled. */
  SilentLoss(String copy) {
    Syntax syntax = Syntax.ofFile(copy);
    List<MethodTree> bodies =
        syntax.all(MethodTree.class).stream().filter(it -> it.getBody() != null).toList();
    classes =
        syntax.all(ClassTree.class).stream().map(syntax::fullName).map(SuiteBuild::plain).toList();
    methods = bodies.stream().map(syntax::fullName).map(SuiteBuild::plain).toList();
    throwing =
        bodies.stream()
            .filter(it -> copy.startsWith(Uncompiled.BODY, syntax.start(it.getBody())))
            .map(syntax::fullName)
            .map(SuiteBuild::plain)
            .toList();
  }

  /** The error behind the first such member, among those that did not compile, by full name. */
  Optional<CompileError> among(Map<String, CompileError> uncompiled, String question) {
    return uncompiled.keySet().stream()
        .filter(name -> !throwing.contains(name) && isSilent(name, question))
        .findFirst()
        .map(uncompiled::get);
  }

  private boolean isSilent(String fullName, String question) {
    String name = Program.lastName(fullName);
    String owner = Program.ownerOf(fullName);
    if (!classes.contains(owner)) {
      return false;
    }
    if (!SourceVersion.isName(name) || name.equalsIgnoreCase(Program.lastName(owner))) {
      return !name.equals("<init>") || !methods.contains(fullName);
    }
    return (classes.contains(question) || question.equals(fullName))
        && methods.stream().map(Program::lastName).anyMatch(name::equals);
  }
}
