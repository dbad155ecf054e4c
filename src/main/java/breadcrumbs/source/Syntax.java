package breadcrumbs.source;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.PatternTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import org.apache.commons.io.function.Uncheck;

/** Some code as javac's parser reads it, errors and all. Positions are in that code. */
public final class Syntax {
  private static final Pattern CALL_WITH_A_BRACE = Pattern.compile("[a-z]\\w*\\([^)]*\\{");
  private static final Pattern NAME_IN_A_HEADING = Pattern.compile("(?U)([\\w$]+)\\s*[({]");

  private final String text;
  private final int prefix;
  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();

  /** Java 21's parser crashes on a stray else or catch in a method that is outside any class. */
  private static Syntax of(String before, String text, String after) {
    try {
      return new Syntax(before, text, after);
    } catch (IllegalStateException crash) {
      Token last =
          Token.of(text).stream()
              .filter(it -> it.is("else", "catch") && crash.getCause() instanceof AssertionError)
              .reduce((earlier, later) -> later)
              .orElseThrow(() -> crash);
      String gap = " ".repeat(last.text().length());
      return of(before, text.substring(0, last.start()) + gap + text.substring(last.end()), after);
    }
  }

  private Syntax(String before, String text, String after) {
    this.text = text;
    this.prefix = before.length();
    JavacTask task = Javac.task(Map.of("Code", before + text + after), diagnostics, Map.of());
    unit = Uncheck.get(task::parse).iterator().next();
    positions = Trees.instance(task).getSourcePositions();
  }

  /** A whole Java file. */
  public static Syntax ofFile(String text) {
    return of("", text, "");
  }

  /** Methods, fields and classes with no class round them. */
  public static Syntax ofMembers(String text) {
    return of("class $ {", text, "\n}");
  }

  /** Statements, of which the last may lack its semicolon. */
  public static Syntax ofStatements(String text) {
    return of("class $ {{", text, "\n;}}");
  }

  /** The tree of it all. */
  public CompilationUnitTree unit() {
    return unit;
  }

  /** Where a tree starts. */
  public int start(Tree tree) {
    return (int) positions.getStartPosition(unit, tree) - prefix;
  }

  /** Where a tree ends. */
  public int end(Tree tree) {
    return (int) positions.getEndPosition(unit, tree) - prefix;
  }

  /** The {@link Token#digest} of a declaration. One that the parser made up has no text. */
  public int digest(Tree tree) {
    return Token.digest(start(tree) < end(tree) ? text.substring(start(tree), end(tree)) : "");
  }

  /** Whether a position is within a tree, past its first character. */
  public boolean surrounds(Tree tree, int position) {
    return start(tree) < position && position < end(tree);
  }

  /** Every tree of a kind, outer ones first. */
  public <T extends Tree> List<T> all(Class<T> kind) {
    return all(kind, unit);
  }

  /** Every tree of a kind within another, itself included. */
  public static <T extends Tree> List<T> all(Class<T> kind, Tree within) {
    List<T> found = new ArrayList<>();
    new TreeScanner<Void, Void>() {
      @Override
      public Void scan(Tree tree, Void unused) {
        if (kind.isInstance(tree)) {
          found.add(kind.cast(tree));
        }
        return super.scan(tree, null);
      }
    }.scan(within, null);
    return found;
  }

  /** Each name that the code uses, with the position of its first use. */
  public Map<String, Integer> mentions() {
    Map<String, Integer> names = new LinkedHashMap<>();
    for (Tree tree : all(Tree.class)) {
      String name = nameOf(tree);
      if (!name.isEmpty()) {
        names.putIfAbsent(name, Math.max(0, end(tree) - name.length()));
      }
    }
    return names;
  }

  /**
   * Where a name is first used that this code does not declare there. JShell says only which name
   * it lacks, and an earlier use may be sound: {@code Set<Point>} comes before {@code Point(0, 0)}.
   */
  public int firstUnknownUse(String name, boolean asAMethod) {
    boolean isCalledAlone =
        !methods().contains(name)
            && plainCalls().stream().map(Syntax::nameOf).anyMatch(name::equals);
    Stream<? extends Tree> uses =
        !asAMethod
            ? freeNames().stream()
            : isCalledAlone
                ? plainCalls().stream()
                : all(MethodInvocationTree.class).stream()
                    .map(MethodInvocationTree::getMethodSelect);
    return uses.filter(use -> nameOf(use).equals(name))
        .map(use -> end(use) - name.length())
        .min(Integer::compare)
        .orElseGet(() -> mentions().getOrDefault(name, 0));
  }

  /** The names of the methods that are called with nothing in front. */
  List<IdentifierTree> plainCalls() {
    return all(MethodInvocationTree.class).stream()
        .map(MethodInvocationTree::getMethodSelect)
        .filter(IdentifierTree.class::isInstance)
        .map(IdentifierTree.class::cast)
        .toList();
  }

  /** The other names, where no variable of this code has them. */
  List<IdentifierTree> freeNames() {
    List<IdentifierTree> names = all(IdentifierTree.class);
    names.removeAll(Set.copyOf(plainCalls()));
    new TreePathScanner<Void, Void>() {
      @Override
      public Void visitVariable(VariableTree variable, Void unused) {
        Tree scope = scopeOf(getCurrentPath());
        int from = start(scope instanceof ClassTree ? scope : variable);
        names.removeIf(
            it ->
                it.getName().equals(variable.getName())
                    && from < start(it)
                    && start(it) < end(scope));
        return super.visitVariable(variable, null);
      }
    }.scan(unit, null);
    return names;
  }

  /** A pattern's variable, or one under a case, lasts beyond what holds it. */
  private static Tree scopeOf(TreePath variable) {
    TreePath scope = variable.getParentPath();
    boolean isAPattern = scope.getLeaf() instanceof PatternTree;
    while (scope.getLeaf() instanceof CaseTree
        || (isAPattern
            && !(scope.getLeaf() instanceof BlockTree || scope.getLeaf() instanceof ClassTree))) {
      scope = scope.getParentPath();
    }
    return scope.getLeaf();
  }

  /** The last name in x, a.x or A::x; empty for any other tree. */
  public static String nameOf(Tree tree) {
    if (tree instanceof IdentifierTree name) {
      return name.getName().toString();
    }
    if (tree instanceof MemberSelectTree member) {
      return member.getIdentifier().toString();
    }
    return tree instanceof MemberReferenceTree reference ? reference.getName().toString() : "";
  }

  /** The class that is named after new, without its type arguments. */
  public static String madeBy(NewClassTree made) {
    return made.getIdentifier().toString().split("<", 2)[0];
  }

  /** The classes that those within a tree extend, without their type arguments. */
  public static Stream<String> parentsIn(Tree code) {
    return all(ClassTree.class, code).stream()
        .flatMap(type -> Stream.ofNullable(type.getExtendsClause()))
        .map(parent -> parent.toString().split("<", 2)[0]);
  }

  /** The name that a member of a class declares; empty for any other tree. */
  public static String declaredBy(Tree member) {
    if (member instanceof MethodTree method) {
      return method.getName().toString();
    }
    if (member instanceof VariableTree variable) {
      return variable.getName().toString();
    }
    return member instanceof ClassTree type ? type.getSimpleName().toString() : "";
  }

  /** What {@link #ofMembers} was given. */
  public List<? extends Tree> members() {
    return topClasses().get(0).getMembers();
  }

  /** The names of the methods that have a body, however broken they are. */
  public List<String> methods() {
    return methodsWithABody().map(this::name).toList();
  }

  /** Those and the classes, each by its {@link #fullName}. */
  public Stream<String> declarations() {
    return Stream.concat(methodsWithABody(), all(ClassTree.class).stream())
        .map(this::fullName)
        .filter(name -> !name.equals("$"));
  }

  /** With the classes that hold it, as in Shop.Till.total. */
  public String fullName(Tree member) {
    String name = member instanceof MethodTree method ? name(method) : declaredBy(member);
    for (Tree holder : TreePath.getPath(unit, member)) {
      boolean isNamed = holder instanceof ClassTree && !declaredBy(holder).matches("\\$?");
      name = isNamed && holder != member ? declaredBy(holder) + "." + name : name;
    }
    return asCompiled(name);
  }

  /** A constructor must not be taken for its class. */
  static String asCompiled(String fullName) {
    return fullName.replaceFirst("\\b(\\w+)\\.\\1$", "$1.<init>");
  }

  private Stream<MethodTree> methodsWithABody() {
    return all(MethodTree.class).stream().filter(method -> hasABody(method) && isNoCall(method));
  }

  /**
   * After an error, the parser can take a call for a method: one in a loop's or an if's heading, or
   * one with a brace among its arguments.
   */
  private boolean isNoCall(MethodTree method) {
    int start = Math.max(0, start(method));
    if (CALL_WITH_A_BRACE.matcher(text).region(start, text.length()).lookingAt()) {
      return false;
    }
    String before = text.substring(text.lastIndexOf('\n', start - 1) + 1, start).strip();
    return before.isEmpty() || ";{}/".indexOf(before.charAt(before.length() - 1)) >= 0;
  }

  /** Whether it is a JUnit test, which an IDE names after the method that it tests. */
  public static boolean isATest(Tree member) {
    return member instanceof MethodTree method
        && method.getModifiers().getAnnotations().stream()
            .anyMatch(it -> nameOf(it.getAnnotationType()).matches(".*Test|TestFactory"));
  }

  /** Whether a class has tests of its own, and not only in its inner classes, as a starter has. */
  public static boolean hasTests(ClassTree type) {
    return type.getMembers().stream().anyMatch(Syntax::isATest);
  }

  /** Without their packages. */
  public static List<String> parameterTypes(MethodTree method) {
    return method.getParameters().stream()
        .map(it -> it.getType().toString().replaceAll("\\b[a-z]\\w*\\.", ""))
        .toList();
  }

  /** Those of a method's heading; none for anything else. */
  public static List<String> parameterTypes(String heading) {
    return ofMembers(heading + ";").all(MethodTree.class).stream()
        .flatMap(it -> parameterTypes(it).stream())
        .toList();
  }

  /** Even one that a stray semicolon has cut off. */
  private boolean hasABody(MethodTree method) {
    return method.getBody() != null
        || (end(method) <= text.length()
            && text.substring(Math.max(0, end(method))).stripLeading().startsWith("{"));
  }

  /** The parser takes a method with no return type for a constructor, and drops its name. */
  private String name(MethodTree method) {
    int from = Math.max(0, Math.max(start(method), end(method.getModifiers())));
    if (method.getReturnType() != null || from > text.length()) {
      return declaredBy(method);
    }
    Matcher name = NAME_IN_A_HEADING.matcher(text);
    return name.find(from) ? name.group(1) : declaredBy(method);
  }

  /** The classes that no other holds. */
  public List<ClassTree> topClasses() {
    return unit.getTypeDecls().stream()
        .filter(ClassTree.class::isInstance)
        .map(ClassTree.class::cast)
        .toList();
  }

  /** The parser's complaints, for code that starts at an offset of a cell or file. */
  public List<CompileError> errors(String place, String source, int offset) {
    return Javac.complaints(diagnostics).stream()
        .map(
            each ->
                new CompileError(
                    place,
                    source,
                    offset + Math.min(text.length(), each.position() - prefix),
                    each.message()))
        .toList();
  }

  /** Whether the parser has no complaint. */
  public boolean isSound() {
    return diagnostics.getDiagnostics().stream()
        .noneMatch(each -> each.getKind() == Diagnostic.Kind.ERROR);
  }
}
