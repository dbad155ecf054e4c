package breadcrumbs.tutor.compile;

import breadcrumbs.source.CompileError;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.JavacMessage;
import breadcrumbs.source.Line;
import breadcrumbs.source.Program;
import breadcrumbs.source.Syntax;
import breadcrumbs.tutor.feedback.Blame;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Puts the compiler's complaints into a beginner's words or, where we are not sure, leaves its own.
 */
public final class CompileErrors {
  private CompileErrors() {}

  /** The line to look at, and why. */
  public static Blame explain(CompileError error) {
    return explain(error, Program.NONE);
  }

  /** The same, and better for knowing what the learner's other cells define. */
  public static Blame explain(CompileError error, Program program) {
    return earlierFailure(error, program)
        .or(() -> SyntaxErrors.explain(error))
        .or(() -> namesake(error, program))
        .or(() -> unsetVariable(error))
        .or(() -> constructorWithAType(error, program))
        .orElseGet(() -> new Blame(error.line(), reason(error, program)));
  }

  private static String reason(CompileError error, Program program) {
    return OldJunit.explain(error)
        .or(
            () ->
                error.message().isUnknownName()
                    ? Optional.of(UnknownName.of(error, program).reason())
                    : Sentences.about(error))
        .orElse("Java cannot compile this: " + error.message().text());
  }

  /** Whether a later cell could well mend this, by defining a name or one more overload. */
  public static boolean mayBeDefinedLater(CompileError error, Program program) {
    JavacMessage message = error.message();
    if (message.isUnknownName()) {
      return OldJunit.explain(error).isEmpty() && !UnknownName.of(error, program).isMistake();
    }
    return message.code().equals("cant.apply.symbol")
        && Syntax.ofMembers(error.source()).methods().contains(message.argument("name"));
  }

  /** A warning, if a learner's class has the simple name of one in this package. */
  public static Optional<Blame> hidingOneOf(String library, Fragment type) {
    return LibraryClasses.of(library + "." + type.names().get(0))
        .map(ours -> hiding(headingOf(type), ours.getName()));
  }

  private static Blame hiding(Line declaration, String libraryClass) {
    return new Blame(
        declaration,
        "Your own %s hides %s. To Java they are two types, and one does not fit where the other is needed. Delete or rename yours. In a notebook, then choose Kernel > Restart Kernel and run the cells again."
            .formatted(Sentences.plain(libraryClass), libraryClass));
  }

  private static Line headingOf(Fragment type) {
    return type.lineAt(type.syntax().start(type.syntax().members().get(0)));
  }

  /** A name is unknown because the cell that defines it did not compile. */
  private static Optional<Blame> earlierFailure(CompileError error, Program program) {
    // Without the learner's own Deque, the name means Java's.
    boolean isJavasInstead = error.message().code().equals("abstract.cant.be.instantiated");
    String name =
        isJavasInstead
            ? Program.lastName(error.message().argument("type"))
            : error.message().argument("name");
    return Stream.concat(
            program.errorsOf(name).stream(),
            program.unresolved().getOrDefault(name, List.of()).stream())
        .findFirst()
        .filter(
            cause ->
                (error.message().isUnknownName() || isJavasInstead)
                    && !error.source().startsWith(".", error.position())
                    && !cause.source().equals(error.source()))
        .map(CompileErrors::explain)
        .map(
            cause ->
                new Blame(
                    cause.line(),
                    "The newest version of " + name + " did not compile. " + cause.reason()));
  }

  /** A class of the learner's own meets the library's class of the same name. */
  private static Optional<Blame> namesake(CompileError error, Program program) {
    List<String> types =
        Stream.of("found", "needed", "takes", "given")
            .flatMap(each -> Stream.of(error.message().argument(each).split("[<>, \\[\\]]+")))
            .toList();
    for (String type : types) {
      String name = Sentences.plain(type);
      if (LibraryClasses.of(type).isPresent()
          && types.stream()
              .anyMatch(other -> !other.equals(type) && ("." + other).endsWith("." + name))) {
        return declarationOf(name, error, program).map(line -> hiding(line, type));
      }
    }
    return Optional.empty();
  }

  private static Optional<Line> declarationOf(String type, CompileError error, Program program) {
    Syntax syntax = Syntax.ofMembers(error.source());
    return syntax.all(ClassTree.class).stream()
        .filter(each -> each.getSimpleName().contentEquals(type))
        .map(each -> error.lineAt(syntax.start(each)))
        .findFirst()
        .or(
            () ->
                program.of(Fragment.Kind.TYPE).stream()
                    .filter(each -> each.names().contains(type))
                    .map(CompileErrors::headingOf)
                    .findFirst());
  }

  /** The cure for a variable with no value is where it is declared, and not where it is used. */
  private static Optional<Blame> unsetVariable(CompileError error) {
    String name = error.message().argument("name");
    if (!error.message().code().equals("var.might.not.have.been.initialized")
        || !error.source().startsWith(name, error.position())) {
      return Optional.empty();
    }
    Syntax syntax = Syntax.ofMembers(error.source());
    return syntax.all(VariableTree.class).stream()
        .filter(each -> each.getName().contentEquals(name) && syntax.start(each) < error.position())
        .reduce((earlier, later) -> later)
        .map(
            declared ->
                new Blame(
                    error.lineAt(syntax.start(declared)),
                    "%s is declared here, but may have no value yet when line %d uses it."
                        .formatted(name, error.line().number())));
  }

  /** Java takes it for a method, and objects only where an object is made. */
  public static Optional<Blame> constructorWithAType(CompileError error, Program program) {
    String name = error.message().argument("name");
    return program.of(Fragment.Kind.TYPE).stream()
        .filter(
            type -> error.message().code().startsWith("cant.apply") && type.names().contains(name))
        .flatMap(
            type ->
                type.syntax().all(MethodTree.class).stream()
                    .filter(it -> it.getName().contentEquals(name) && it.getReturnType() != null)
                    .map(it -> type.lineAt(type.syntax().start(it.getReturnType()))))
        .findFirst()
        .map(
            line ->
                new Blame(
                    line,
                    "With a type in front, this is a method. A constructor has none, not even void."));
  }
}
