package breadcrumbs.source;

import breadcrumbs.exercise.MethodRules;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Holds an answer against its question's rules. It goes by types, so a learner's own sort is no
 * Arrays.sort.
 */
public final class RuleChecker {
  private static final String NAME = "Answer$";
  private static final String PLAIN_TYPE = "(\\p{Ll}+|String)(\\[])*";

  private static final Set<String> KEYWORDS =
      Set.of("for", "while", "do", "if", "switch", "break", "continue", "try");

  /** A use of something that is barred, by the name under which it is. */
  public record Breach(String barred, Line line) {}

  private final Program program;
  private final String function;
  private final String signature;
  private final MethodRules rules;

  // What analyze finds. Most answers need none of it.
  private final List<TreePath> barrable = new ArrayList<>();
  private CallGraph calls;
  private ClassText copy;
  private Javac.Analysis analysis;

  /** The signature is the question's, which says which of the overloads is the answer. */
  public RuleChecker(Program program, String function, String signature, MethodRules rules) {
    this.signature = signature;
    this.program = program;
    this.function = function;
    this.rules = rules;
  }

  /**
   * A teacher's name for something, as the rules hold it; nothing if there is no such thing. A
   * method of the program's own ends in brackets.
   */
  public static Optional<String> spelt(String typed, Program program) {
    String name = typed.strip().replaceFirst("(\\(\\)|\\.\\*)$", "").replace("::", ".");
    if (!SourceVersion.isName(name) && !KEYWORDS.contains(name)) {
      return Optional.empty();
    }
    if (name.matches("\\p{Ll}\\w*") || MethodRules.LIBRARY.contains(name)) {
      return Optional.of(program.definitionsOf(name).isEmpty() ? name : name + "()");
    }
    String method = name.replaceFirst(".*\\.(?=\\p{Ll}\\w*$)|.*", "");
    String type = name.substring(0, name.length() - (method.isEmpty() ? 0 : method.length() + 1));
    return exists(type, method, program) ? Optional.of(name) : Optional.empty();
  }

  /** With no method's name, whether the type does. */
  private static boolean exists(String type, String method, Program program) {
    Fragment field = Fragment.given(Fragment.Kind.VARIABLE, "field", "", type + " field;");
    String text =
        "import breadcrumbs.grid.*;" + new ClassText(NAME, program, List.of(field)).text();
    Javac.Analysis found = Javac.analyze(NAME, text);
    if (!found.complaints().isEmpty()) {
      return false;
    }
    Tree declared = Syntax.all(VariableTree.class, found.unit()).get(0).getType();
    Element owner = found.trees().getElement(found.trees().getPath(found.unit(), declared));
    return method.isEmpty()
        || found.elements().getAllMembers((TypeElement) owner).stream()
            .anyMatch(member -> member.getSimpleName().contentEquals(method));
  }

  /** The first barred use in the function, in what it needs, or in what fills its variables. */
  public Optional<Breach> barredUse() {
    List<String> barred = rules.barred().stream().filter(this::isSpeltOut).toList();
    if (barred.isEmpty()) {
      return Optional.empty();
    }
    analyze();
    Map<TreePath, String> uses = new LinkedHashMap<>();
    for (TreePath call : barrable) {
      barred.stream()
          .filter(it -> matches(it, call))
          .findFirst()
          .filter(it -> rules.allowed().stream().noneMatch(allowed -> matches(allowed, call)))
          .ifPresent(name -> uses.put(call, name));
    }
    Set<Element> live = uses.isEmpty() ? Set.of() : calls.live(entries());
    List<Fragment> needed = program.neededBy(function);
    for (TreePath use : uses.keySet()) {
      SourcePositions positions = analysis.trees().getSourcePositions();
      // A call of super() that javac added has no end.
      long end = positions.getEndPosition(analysis.unit(), use.getLeaf());
      int position =
          (int)
              (end < 0 || !keywordsOf(use.getLeaf()).isEmpty()
                  ? positions.getStartPosition(analysis.unit(), use.getLeaf())
                  : end - 1);
      Optional<Fragment> user =
          copy.partAt(position)
              .filter(it -> it.holdsOwnCodeAt(position))
              .map(ClassText.Part::fragment);
      if (user.isPresent()
          && !isNeverCalled(use, live)
          && around(use).noneMatch(this::isPrivateAndUnused)
          && (needed.contains(user.get()) || fills(use, needed))) {
        return Optional.of(new Breach(uses.get(use), copy.lineAt(position)));
      }
    }
    return Optional.empty();
  }

  /** Whether recursion is required, and no method that the answer reaches leads back to itself. */
  public boolean lacksRecursion() {
    if (!rules.isRecursive() || program.definitionsOf(function).isEmpty()) {
      return false;
    }
    analyze();
    return calls.reachedFrom(entries()).stream().noneMatch(calls::leadsBackToItself);
  }

  /** The methods that a check may call: of a class, all; of overloads, those that could fit. */
  private List<Element> entries() {
    List<MethodTree> all = Syntax.all(MethodTree.class, analysis.unit());
    List<String> asked = Syntax.parameterTypes(signature);
    List<MethodTree> named = all.stream().filter(this::isAsked).toList();
    boolean isSettled =
        signature.contains("(")
            && named.stream().map(Syntax::parameterTypes).anyMatch(asked::equals);
    Stream<MethodTree> fitting =
        named.stream()
            .filter(
                it -> !isSettled || plainOnes(Syntax.parameterTypes(it)).equals(plainOnes(asked)));
    Stream<Element> ofItsClass =
        all.stream()
            .filter(it -> !triesOut(it))
            .map(this::element)
            .filter(Objects::nonNull)
            .filter(it -> it.getEnclosingElement().getSimpleName().contentEquals(function));
    return Stream.concat(fitting.map(this::element), ofItsClass).filter(Objects::nonNull).toList();
  }

  private boolean isAsked(MethodTree method) {
    return method.getName().contentEquals(Program.lastName(function))
        && (!function.contains(".") || isIn(Program.ownerOf(function), method));
  }

  private boolean isIn(String owner, MethodTree method) {
    Element found = element(method);
    return found != null && found.getEnclosingElement().toString().endsWith("." + owner);
  }

  /** A list fits several types, but a number, a text or an array has one that fits it best. */
  private static List<String> plainOnes(List<String> types) {
    return types.stream().map(it -> it.matches(PLAIN_TYPE) ? it : "").toList();
  }

  /** Such as one that was left over from debugging. */
  private boolean isPrivateAndUnused(TreePath path) {
    return path.getLeaf() instanceof MethodTree method
        && method.getModifiers().getFlags().contains(Modifier.PRIVATE)
        && barrable.stream().noneMatch(call -> Objects.equals(element(call), element(path)));
  }

  private boolean triesOut(MethodTree method) {
    return method.getName().contentEquals("main") && !signature.matches("|program .*|.* main\\(.*");
  }

  /**
   * Whether it is in an overload, a main or another part of the answer's class, to which nothing
   * leads. For a keyword any method will do, since a given class is apt to have a loop in its
   * toString.
   */
  private boolean isNeverCalled(TreePath use, Set<Element> live) {
    List<TreePath> methods = around(use).filter(it -> it.getLeaf() instanceof MethodTree).toList();
    if (!keywordsOf(use.getLeaf()).isEmpty()) {
      return !methods.isEmpty() && methods.stream().map(this::element).noneMatch(live::contains);
    }
    return methods.stream()
        .filter(
            it ->
                it.getLeaf() instanceof MethodTree method
                    && (isAsked(method) || triesOut(method) || isAnotherPart(it)))
        .anyMatch(it -> !live.contains(element(it)));
  }

  private boolean isAnotherPart(TreePath method) {
    return method.getParentPath().getLeaf() instanceof ClassTree type
        && !type.getSimpleName().contentEquals(NAME)
        && type.getMembers().stream().anyMatch(it -> it instanceof MethodTree own && isAsked(own));
  }

  /** Spares most answers a run of the compiler. */
  private boolean isSpeltOut(String barred) {
    String last = barred.replaceAll(".*\\.|\\(\\)", "");
    boolean isOurs = MethodRules.LIBRARY.contains(last);
    return (!isOurs && Character.isUpperCase(last.charAt(0)))
        || program.fragments().stream().anyMatch(each -> each.text().contains(last));
  }

  private void analyze() {
    if (analysis != null) {
      return;
    }
    copy =
        new ClassText(
            NAME, program, program.withSetUp(program.definitionsOf(function), List.of(function)));
    analysis = Javac.analyze(NAME, copy.text());
    calls = new CallGraph(analysis);
    new TreePathScanner<Void, Void>() {
      @Override
      public Void scan(Tree tree, Void unused) {
        if (tree instanceof NewClassTree || (tree != null && !Syntax.nameOf(tree).isEmpty())) {
          noteIfACall(new TreePath(getCurrentPath(), tree));
        } else if (tree != null && !keywordsOf(tree).isEmpty()) {
          barrable.add(new TreePath(getCurrentPath(), tree));
        }
        return super.scan(tree, null);
      }
    }.scan(new TreePath(analysis.unit()), null);
  }

  /** Only calls and constructors are uses, so that one method of a barred class can be allowed. */
  private void noteIfACall(TreePath name) {
    if (element(name) instanceof ExecutableElement called) {
      barrable.add(name);
      calls.note(
          around(name).filter(it -> it.getLeaf() instanceof MethodTree).map(this::element).toList(),
          called);
    }
  }

  /** They are in the name of its kind, such as DO_WHILE_LOOP. */
  private static List<String> keywordsOf(Tree tree) {
    return Stream.of(tree.getKind().name().toLowerCase(Locale.ROOT).split("_"))
        .filter(KEYWORDS::contains)
        .toList();
  }

  private boolean matches(String rule, TreePath use) {
    if (!keywordsOf(use.getLeaf()).isEmpty()) {
      return keywordsOf(use.getLeaf()).contains(rule);
    }
    Element called = element(use);
    if (analysis.trees().getPath(called) != null) {
      return rule.equals(called.getSimpleName() + "()") && !rule.equals(function + "()");
    }
    String method = called.getKind() == ElementKind.METHOD ? "." + called.getSimpleName() : "";
    TypeMirror owner =
        use.getLeaf() instanceof MemberSelectTree member
            ? analysis.trees().getTypeMirror(new TreePath(use, member.getExpression()))
            : called.getEnclosingElement().asType();
    String name = "." + rule.replace("()", "");
    return withSupertypes(owner)
        .map(type -> "." + ((TypeElement) analysis.types().asElement(type)).getQualifiedName())
        .anyMatch(type -> type.endsWith(name) || (type + method).endsWith(name));
  }

  private Stream<TypeMirror> withSupertypes(TypeMirror type) {
    return type == null || type.getKind() != TypeKind.DECLARED
        ? Stream.of()
        : Stream.concat(
            Stream.of(type),
            analysis.types().directSupertypes(type).stream().flatMap(this::withSupertypes));
  }

  /** Comparing one's own table with a barred call is fine. Filling it from there is not. */
  private static boolean fills(TreePath use, List<Fragment> needed) {
    return around(use)
        .map(path -> Shapes.changed(path.getLeaf()))
        .filter(Objects::nonNull)
        .flatMap(target -> Syntax.all(Tree.class, target).stream())
        .anyMatch(tree -> needed.stream().anyMatch(it -> it.names().contains(Syntax.nameOf(tree))));
  }

  private static Stream<TreePath> around(TreePath path) {
    return Stream.iterate(path, Objects::nonNull, TreePath::getParentPath);
  }

  private Element element(Tree tree) {
    return element(analysis.trees().getPath(analysis.unit(), tree));
  }

  private Element element(TreePath path) {
    return analysis.trees().getElement(path);
  }
}
