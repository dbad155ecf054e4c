package breadcrumbs.master.question;

import breadcrumbs.source.Fragment;
import breadcrumbs.source.Program;
import com.sun.source.tree.MethodTree;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One of a master's methods, and the fragment that holds it.
 *
 * @param name its own, or that of the class whose main it is
 */
public record DeclaredMethod(String name, Fragment fragment, MethodTree tree) {

  /** Every method of a name, those with fewer parameters first. Refuses a name that has none. */
  public static List<DeclaredMethod> of(String name, Program program) {
    List<DeclaredMethod> all =
        program.definitionsOf(name).stream()
            .flatMap(fragment -> in(fragment, name).stream())
            .sorted(Comparator.comparingInt(DeclaredMethod::arity))
            .toList();
    if (all.isEmpty()) {
      throw MasterFlaw.of(
          program.definitionsOf(name).isEmpty()
              ? "There is no method called %s. Check the spelling, and define it above the Question."
              : "%s is a class with no main. Name the JUnit class that judges it, with .testedBy(...).",
          name);
    }
    return all;
  }

  public static List<DeclaredMethod> in(Fragment fragment, String name) {
    String wanted =
        fragment.kind() == Fragment.Kind.TYPE && fragment.names().contains(name) ? "main" : name;
    return fragment.syntax().all(MethodTree.class).stream()
        .filter(
            it -> it.getName().contentEquals(wanted) || fragment.syntax().fullName(it).equals(name))
        .map(method -> new DeclaredMethod(Program.lastName(name), fragment, method))
        .toList();
  }

  boolean isMain() {
    return tree.getName().contentEquals("main");
  }

  boolean isVoid() {
    return returnType().equals("void");
  }

  public int arity() {
    return tree.getParameters().size();
  }

  String returnType() {
    return String.valueOf(tree.getReturnType());
  }

  /** The return type, then those of the parameters. */
  public List<String> types() {
    return Stream.concat(
            Stream.of(returnType()), tree.getParameters().stream().map(it -> "" + it.getType()))
        .toList();
  }

  public String signature() {
    if (!tree.getName().contentEquals(name)) {
      return "program " + name;
    }
    String generic =
        tree.getTypeParameters().isEmpty() ? "" : "<" + tree.getTypeParameters() + "> ";
    return tree.getParameters().stream()
        .map(Object::toString)
        .collect(Collectors.joining(", ", generic + returnType() + " " + name() + "(", ")"));
  }

  public String bodyText() {
    return fragment.text().substring(fragment.syntax().start(tree.getBody()));
  }

  public String place() {
    return fragment.span().place();
  }

  /** Where it starts in its cell. */
  public int start() {
    return fragment.span().start() + fragment.syntax().start(tree);
  }

  public int end() {
    return fragment.span().start() + fragment.syntax().end(tree);
  }
}
