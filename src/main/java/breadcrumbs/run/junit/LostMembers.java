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
import java.util.TreeMap;
import javax.lang.model.SourceVersion;

/** The members that the classes of a copy do without, because not even their headings compiled. */
final class LostMembers {
  private final String question;
  private final List<String> classes;
  private final List<String> methods;
  private final Map<String, CompileError> lost;

  /** The copy is what compiled. The errors are those of all that did not, by full name. */
  LostMembers(String copy, Map<String, CompileError> errors, String question) {
    this.question = question;
    Syntax syntax = Syntax.ofFile(copy);
    List<MethodTree> bodies =
        syntax.all(MethodTree.class).stream().filter(it -> it.getBody() != null).toList();
    classes =
        syntax.all(ClassTree.class).stream().map(syntax::fullName).map(SuiteBuild::plain).toList();
    methods = bodies.stream().map(syntax::fullName).map(SuiteBuild::plain).toList();
    lost = new TreeMap<>(errors);
    lost.keySet()
        .removeIf(name -> !classes.contains(Program.ownerOf(name)) && !leavesJavasOwn(name));
    bodies.stream()
        .filter(it -> copy.startsWith(Uncompiled.BODY, syntax.start(it.getBody())))
        .forEach(throwing -> lost.remove(SuiteBuild.plain(syntax.fullName(throwing))));
  }

  Optional<CompileError> first() {
    return lost.values().stream().findFirst();
  }

  /**
   * One that no test would miss: Java would supply a constructor, do without an initialiser, call a
   * parent's method, or take its own LinkedList. What is left is then not the learner's class.
   */
  Optional<CompileError> firstSilent() {
    return lost.keySet().stream().filter(this::isSilent).findFirst().map(lost::get);
  }

  private boolean leavesJavasOwn(String name) {
    return name.equals(Program.firstName(question))
        && Class.forName(Object.class.getModule(), "java.util." + name) != null
        && !classes.contains(name)
        && !methods.contains(name);
  }

  private boolean isSilent(String fullName) {
    String name = Program.lastName(fullName);
    String owner = Program.lastName(Program.ownerOf(fullName));
    if (!SourceVersion.isName(name) || name.equalsIgnoreCase(owner)) {
      return !name.equals("<init>") || !methods.contains(fullName);
    }
    return leavesJavasOwn(fullName)
        || ((classes.contains(question) || question.equals(fullName))
            && methods.stream().map(Program::lastName).anyMatch(name::equals));
  }
}
