package breadcrumbs.tutor.compile;

import breadcrumbs.source.CompileError;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Program;
import breadcrumbs.source.Shapes;
import breadcrumbs.source.Spelling;
import breadcrumbs.source.Syntax;
import breadcrumbs.source.Token;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Why the compiler cannot find a name.
 *
 * @param isMistake false if another cell may well define it
 */
record UnknownName(String reason, boolean isMistake) {
  /** Words from other languages. */
  private static final Map<String, String> FOREIGN =
      Map.of(
          "True", "true",
          "False", "false",
          "None", "null",
          "bool", "boolean",
          "Int", "int",
          "string", "String",
          "math", "Math",
          "system", "System");

  private static final String ASSERTIONS = "org.junit.jupiter.api.Assertions";
  private static final List<String> EVERYDAY_CLASSES =
      List.of(
          "Math System String Integer Point HashSet HashMap ArrayList ArrayDeque LinkedList Test Override Exception"
              .split(" "));

  static UnknownName of(CompileError error, Program program) {
    String kind = error.message().argument("kind");
    String name = error.message().argument("name");
    if (name.isEmpty()) {
      return new UnknownName(
          "A notebook cannot define this after overloaded methods that call it. Move it above them, restart the kernel and run the cells again.",
          true);
    }
    if (kind.equals("variable") && isAfterThis(error) && !isAnotherMethod(error, name)) {
      return new UnknownName(
          "This class has no field called %s. Check the spelling, or declare it, with its type, inside the class and outside any method."
              .formatted(name),
          true);
    }
    // The position of a member is that of its dot.
    if (error.source().startsWith(".", error.position())) {
      return new UnknownName(MissingMember.explain(error, program), true);
    }
    if (FOREIGN.containsKey(name)) {
      return new UnknownName("Java writes " + FOREIGN.get(name) + ", not " + name + ".", true);
    }
    boolean isAClass =
        declares(program, Fragment.Kind.TYPE, name) || LibraryClasses.called(name).isPresent();
    if (isAClass && kind.equals("method")) {
      return new UnknownName(
          "%1$s is a class, not a method. To make one, write new %1$s(…).".formatted(name), true);
    }
    if (isAClass
        && error.source().substring(error.position()).matches("(?s)\\w+\\s*[,);].*")
        && kind.equals("variable")) {
      return new UnknownName(
          "%1$s is a class, and a value is needed here. %1$s.class is the class itself, and new %1$s(…) makes an object."
              .formatted(name),
          true);
    }
    if (kind.equals("method")
        && !error.line().text().matches(".*\\b\\Q" + name + "\\E\\s*=[^=].*")
        && Syntax.ofMembers(error.source()).all(VariableTree.class).stream()
            .anyMatch(it -> it.getName().contentEquals(name))) {
      return new UnknownName(
          "Java knows no method called %1$s. The variable %1$s takes no round brackets."
              .formatted(name),
          false);
    }
    // Of a class that a later cell may change, JShell gives only the member's name.
    if (error.source().startsWith(".", error.position() - 1)) {
      return new UnknownName(MissingMember.explain(error, program), false);
    }
    Optional<UnknownName> local =
        kind.equals("variable")
            ? outOfScope(error, name).or(() -> inAnotherMethod(error, name))
            : Optional.empty();
    if (local.isEmpty()
        && kind.equals("variable")
        && (declares(program, Fragment.Kind.METHOD, name) || isAnotherMethod(error, name))) {
      return new UnknownName(
          "%1$s is a method, so it needs round brackets: %1$s(…). If you mean its name, put that in double quotes."
              .formatted(name),
          false);
    }
    return local.orElseGet(() -> undefined(error, kind, name, program));
  }

  /** A getter that names itself lacks its field, and must not be told to call itself. */
  private static boolean isAnotherMethod(CompileError error, String name) {
    Syntax cell = Syntax.ofMembers(error.source());
    return cell.all(MethodTree.class).stream()
        .filter(it -> it.getName().contentEquals(name))
        .anyMatch(it -> error.position() < cell.start(it) || cell.end(it) < error.position());
  }

  private static boolean isAfterThis(CompileError error) {
    return Stream.of("this", "this.")
        .anyMatch(it -> error.source().startsWith("this.", error.position() - it.length()));
  }

  /** Where a library has this name. */
  private static Optional<String> elsewhere(String kind, String name) {
    if (!kind.equals("method")) {
      return LibraryClasses.called(name)
          .map(
              type ->
                  (type.getName().startsWith("java.")
                          ? "The library's"
                          : "Your own must be defined first. The library's")
                      + " needs import "
                      + type.getName()
                      + ";");
    }
    if (name.matches("print(ln)?")) {
      return Optional.of("Java's own is System.out." + name + ".");
    }
    if (LibraryClasses.methodsOf("java.lang.Math").contains(name)) {
      return Optional.of("Java's own is Math." + name + ".");
    }
    return LibraryClasses.methodsOf(ASSERTIONS).contains(name)
        ? Optional.of("JUnit's needs import static " + ASSERTIONS + ".*;")
        : Optional.empty();
  }

  /** Where the program declares it as a constant of an enum, or names it with a class in front. */
  private static Optional<String> inAClass(String name, Program program) {
    return program.fragments().stream()
        .flatMap(it -> it.syntax().all(Tree.class).stream())
        .flatMap(
            it ->
                it instanceof ClassTree type && type.getKind() == Tree.Kind.ENUM && isCapital(name)
                    ? type.getMembers().stream()
                        .map(member -> type.getSimpleName() + "." + Syntax.declaredBy(member))
                    : it instanceof MemberSelectTree ? Stream.of(it.toString()) : Stream.of())
        .filter(full -> full.matches("[A-Z]\\w+\\.\\w+") && full.endsWith("." + name))
        .findFirst()
        .map(full -> "Did you mean " + full + "?");
  }

  private static boolean declares(Program program, Fragment.Kind kind, String name) {
    return program.of(kind).stream().anyMatch(each -> each.names().contains(name));
  }

  private static Optional<UnknownName> outOfScope(CompileError error, String name) {
    Syntax statements = Syntax.ofStatements(error.source());
    Syntax syntax = statements.isSound() ? statements : Syntax.ofMembers(error.source());
    int use = error.position();
    List<Tree> methods = new ArrayList<>(syntax.all(MethodTree.class));
    methods.removeIf(it -> use < syntax.start(it) || syntax.end(it) <= use);
    Stream<Tree> blocks =
        syntax.all(Tree.class).stream()
            .filter(
                it -> statements.isSound() && (Shapes.bodyOf(it) != null || it instanceof TryTree));
    return (methods.isEmpty() ? blocks : methods.stream())
        .flatMap(scope -> Syntax.all(VariableTree.class, scope).stream())
        .filter(variable -> variable.getName().contentEquals(name) && syntax.start(variable) != use)
        .map(syntax::start)
        .min(Comparator.comparingInt(declared -> declared < use ? use - declared : declared + use))
        .map(
            declared ->
                new UnknownName(
                    "%s is declared on line %d, and exists only from there to the end of that block or loop."
                            .formatted(name, error.lineAt(declared).number())
                        + (error.lineAt(declared).text().strip().matches("for\\b.*\\) *;[ {]*")
                            ? " The semicolon after its heading ends that loop."
                            : ""),
                    true));
  }

  private static Optional<UnknownName> inAnotherMethod(CompileError error, String name) {
    Syntax cell = Syntax.ofMembers(error.source());
    return cell.members().stream()
        .filter(type -> cell.surrounds(type, error.position()))
        .flatMap(type -> type instanceof ClassTree it ? Stream.of(it.getMembers()) : Stream.of())
        .filter(
            all ->
                all.stream()
                    .noneMatch(
                        it ->
                            it instanceof VariableTree
                                && Syntax.declaredBy(it).equalsIgnoreCase(name)))
        .<Tree>flatMap(List::stream)
        .flatMap(it -> it instanceof MethodTree method ? Stream.of(method) : Stream.of())
        .filter(method -> method.getBody() != null)
        .flatMap(
            method ->
                Stream.concat(
                        method.getParameters().stream(), method.getBody().getStatements().stream())
                    .filter(variable -> Syntax.declaredBy(variable).equals(name))
                    .map(
                        variable ->
                            declaredIn(method, name, error.lineAt(cell.start(variable)).number())))
        .max(Comparator.comparing(UnknownName::isMistake));
  }

  private static UnknownName declaredIn(MethodTree method, String name, int line) {
    boolean isAConstructor = method.getReturnType() == null;
    return new UnknownName(
        "%s is declared on line %d, and exists only in ".formatted(name, line)
            + (isAConstructor
                ? "that constructor. What an object keeps needs a field, declared outside any method."
                : method.getName()
                    + ". Another method needs a parameter, a variable of its own or a field."),
        isAConstructor);
  }

  private static UnknownName undefined(
      CompileError error, String kind, String name, Program program) {
    String unknown =
        "Java knows no " + (isCapital(name) ? "class or name" : kind) + " called " + name + ". ";
    Syntax cell = Syntax.ofMembers(error.source());
    if (cell.topClasses().stream()
        .limit(1)
        .flatMap(all -> all.getMembers().stream())
        .anyMatch(
            it ->
                it instanceof ClassTree type
                    && type.getSimpleName().contentEquals(name)
                    && cell.start(it) > error.position())) {
      return new UnknownName(
          name + " is declared further down, and a cell is read from the top. Move it up.", false);
    }
    if (kind.equals("variable")
        && error.source().substring(error.position()).matches("(?s)[A-Z]\\s*[;,):&|].*")
        && Token.of(error.source()).stream()
            .noneMatch(it -> it.is(name.toLowerCase(Locale.ROOT)))) {
      return new UnknownName(
          unknown + "A character is written in single quotes: '" + name + "'.", false);
    }
    if (kind.equals("class") && name.matches("[A-Z]")) {
      return new UnknownName(
          unknown
              + "To stand for any type it must be declared, as <%s> after a class's name or before a method's type."
                  .formatted(name),
          false);
    }
    Optional<String> elsewhere = elsewhere(kind, name).or(() -> inAClass(name, program));
    if (elsewhere.isPresent()) {
      return new UnknownName(unknown + elsewhere.get(), false);
    }
    List<String> known = new ArrayList<>(EVERYDAY_CLASSES);
    Token.of(error.source()).stream().filter(Token::isWord).map(Token::text).forEach(known::add);
    program.fragments().forEach(fragment -> known.addAll(fragment.names()));
    known.addAll(LibraryClasses.methodsOf(ASSERTIONS));
    known.removeIf(each -> isCapital(each) != isCapital(name) && !each.equalsIgnoreCase(name));
    Optional<String> meant = Spelling.nearest(name, known.stream());
    if (meant.isPresent()) {
      return new UnknownName(
          unknown + "Did you mean " + meant.get() + "?", isSurelyASlip(kind, name, meant.get()));
    }
    String needed =
        kind.equals("variable") && !isCapital(name)
            ? "declared, with a type,"
            : "defined or imported";
    return new UnknownName(
        unknown + "Check its spelling, and that it is " + needed + " in code that has been run.",
        false);
  }

  /** Pairs such as ping and pong, row1 and row2, point and points, or Box and box are meant. */
  private static boolean isSurelyASlip(String kind, String name, String meant) {
    if (name.equalsIgnoreCase(meant)) {
      return kind.equals("method")
          || (kind.equals("class") && !isCapital(name))
          || (isCapital(name) == isCapital(meant) && !name.equals(name.toUpperCase(Locale.ROOT)));
    }
    return Math.max(name.length(), meant.length()) > 4
        && Spelling.distance(name, meant) == 1
        && name.charAt(name.length() - 1) == meant.charAt(meant.length() - 1)
        && name.charAt(0) == meant.charAt(0);
  }

  private static boolean isCapital(String name) {
    return Character.isUpperCase(name.charAt(0));
  }
}
