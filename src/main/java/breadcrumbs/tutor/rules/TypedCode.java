package breadcrumbs.tutor.rules;

import breadcrumbs.source.Javac;
import breadcrumbs.source.Shapes;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ReferenceType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;

/** A learner's code as javac understands it: its trees, their types and the names in scope. */
public final class TypedCode {
  private static final int MAX_QUOTE = 60;
  private static final Set<String> BOXES =
      Set.of("Integer", "Long", "Double", "Character", "Boolean");
  private static final Set<Tree.Kind> NO_VALUES =
      Set.of(
          Tree.Kind.PRIMITIVE_TYPE,
          Tree.Kind.ARRAY_TYPE,
          Tree.Kind.PARAMETERIZED_TYPE,
          Tree.Kind.PARENTHESIZED,
          Tree.Kind.LAMBDA_EXPRESSION,
          Tree.Kind.MEMBER_REFERENCE);

  private record Span(int start, int end) {
    static final Span NONE = new Span(0, 0);
  }

  private final String text;
  private final Map<Tree, Span> spans = new HashMap<>();
  private final Javac.Analysis analysis;
  private final Map<Tree, TreePath> paths = new LinkedHashMap<>();
  private final Map<Class<?>, TypeMirror> known = new HashMap<>();
  private final Map<List<Object>, Ingredients> ingredients = new HashMap<>();
  private final List<Tree> suspects;
  final List<VariableTree> variables;
  private final Map<Element, List<Tree>> uses = new HashMap<>();

  /** The test says of each position in the text whether the fault may be there. */
  public TypedCode(String text, IntPredicate isSuspect) {
    this.text = text;
    this.analysis = Javac.analyze("Code", text);
    new TreePathScanner<Void, Void>() {
      @Override
      public Void scan(Tree tree, Void unused) {
        // What javac added has no end.
        SourcePositions positions = analysis.trees().getSourcePositions();
        long start = positions.getStartPosition(analysis.unit(), tree);
        long end = positions.getEndPosition(analysis.unit(), tree);
        if (tree == null || end <= start) {
          return null;
        }
        spans.put(tree, new Span((int) start, (int) end));
        paths.put(tree, new TreePath(getCurrentPath(), tree));
        return super.scan(tree, null);
      }
    }.scan(new TreePath(analysis.unit()), null);
    suspects = paths.keySet().stream().filter(tree -> isSuspect.test(start(tree))).toList();
    variables = all(VariableTree.class);
    for (Tree tree : paths.keySet()) {
      if (tree instanceof IdentifierTree || tree instanceof MemberSelectTree) {
        uses.computeIfAbsent(element(tree), unused -> new ArrayList<>()).add(tree);
      }
    }
  }

  public boolean compiles() {
    return analysis.complaints().isEmpty();
  }

  /** Every tree of a kind, outer ones first. */
  public <T extends Tree> List<T> all(Class<T> kind) {
    return paths.keySet().stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  /** Those of them in which the fault may be. */
  public <T extends Tree> List<T> suspects(Class<T> kind) {
    return suspects.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  public Tree parent(Tree tree) {
    return paths.get(tree).getParentPath().getLeaf();
  }

  /** The block of which the tree is one of the {@link #statements}. */
  Optional<BlockTree> blockOf(Tree tree) {
    return enclosing(BlockTree.class, tree).filter(block -> statements(block).contains(tree));
  }

  /** The trees round this one, the nearest first. */
  public Stream<Tree> around(Tree tree) {
    return Stream.iterate(
            paths.get(tree).getParentPath(), Objects::nonNull, TreePath::getParentPath)
        .map(TreePath::getLeaf);
  }

  /** The nearest tree of a kind round this one. */
  public <T extends Tree> Optional<T> enclosing(Class<T> kind, Tree tree) {
    return around(tree).filter(kind::isInstance).map(kind::cast).findFirst();
  }

  /** A block's statements, without the super() that javac adds. {@code int a, b;} is one. */
  List<StatementTree> statements(BlockTree block) {
    return block.getStatements().stream()
        .filter(paths::containsKey)
        .collect(
            Collectors.toMap(
                this::start, StatementTree.class::cast, (first, last) -> last, LinkedHashMap::new))
        .values()
        .stream()
        .toList();
  }

  public int start(Tree tree) {
    return spans.getOrDefault(tree, Span.NONE).start();
  }

  public int end(Tree tree) {
    return spans.getOrDefault(tree, Span.NONE).end();
  }

  boolean isIn(Tree part, Tree whole) {
    return start(whole) <= start(part) && end(part) <= end(whole);
  }

  public String text() {
    return text;
  }

  public String text(Tree tree) {
    return text(start(tree), end(tree));
  }

  public String text(int from, int to) {
    return text.substring(from, to);
  }

  /** For a sentence. */
  public String quote(Tree tree) {
    String code = text(Shapes.bare(tree)).replaceAll("\\s+", " ");
    return "`" + (code.length() > MAX_QUOTE ? code.substring(0, MAX_QUOTE) + "…" : code) + "`";
  }

  /** In brackets, if it would otherwise come apart beside an operator. */
  String operand(Tree tree) {
    boolean loose =
        tree instanceof BinaryTree
            || tree instanceof ConditionalExpressionTree
            || tree instanceof AssignmentTree
            || tree instanceof TypeCastTree;
    return loose ? "(" + text(tree) + ")" : text(tree);
  }

  public TypeMirror type(Tree tree) {
    TypeMirror type =
        paths.containsKey(tree) ? analysis.trees().getTypeMirror(paths.get(tree)) : null;
    return type == null ? types().getNoType(TypeKind.NONE) : type;
  }

  public Element element(Tree tree) {
    return paths.containsKey(tree) ? analysis.trees().getElement(paths.get(tree)) : null;
  }

  Types types() {
    return analysis.types();
  }

  private TypeMirror typeOf(Class<?> type) {
    return known.computeIfAbsent(
        type, unused -> analysis.elements().getTypeElement(type.getName()).asType());
  }

  /** A constant as Java spells it. */
  public String literal(Object value) {
    return analysis.elements().getConstantExpression(value);
  }

  /** The kind of the primitive that a type is or boxes; for any other type, its own. */
  TypeKind kind(TypeMirror type) {
    boolean isBox =
        type instanceof DeclaredType named
            && BOXES.contains(named.asElement().getSimpleName().toString())
            && named.toString().startsWith("java.");
    return isBox ? types().unboxedType(type).getKind() : type.getKind();
  }

  boolean is(TypeKind kind, Tree tree) {
    return kind(type(tree)) == kind;
  }

  boolean isWhole(TypeMirror type) {
    return kind(type) == TypeKind.INT || kind(type) == TypeKind.LONG;
  }

  boolean isNumber(TypeMirror type) {
    return kind(type).isPrimitive() && kind(type) != TypeKind.BOOLEAN;
  }

  public boolean isA(TypeMirror type, Class<?> kind) {
    return type.getKind() == TypeKind.DECLARED
        && types().isSubtype(types().erasure(type), types().erasure(typeOf(kind)));
  }

  boolean hasMember(TypeMirror type, Name name) {
    return types().asElement(type) instanceof TypeElement owner
        && analysis.elements().getAllMembers(owner).stream()
            .anyMatch(it -> it.getSimpleName().equals(name));
  }

  /** Whether one type could be meant where another is written. A char is not taken for a number. */
  boolean fits(TypeMirror given, TypeMirror wanted) {
    return Stream.of(given, wanted).allMatch(TypedCode::isValueType)
        && (kind(given) == TypeKind.CHAR) == (kind(wanted) == TypeKind.CHAR)
        && types().isAssignable(given, wanted);
  }

  static boolean isValueType(TypeMirror type) {
    return type.getKind().isPrimitive() || type instanceof ReferenceType;
  }

  /** What a collection or an array holds, or a map's keys; no type for anything else. */
  TypeMirror holds(TypeMirror type) {
    if (type instanceof ArrayType array && type.getKind() == TypeKind.ARRAY) {
      return array.getComponentType();
    }
    return isA(type, Collection.class) || isA(type, Map.class)
        ? typeArgument(type, 0)
        : types().getNoType(TypeKind.NONE);
  }

  TypeMirror typeArgument(TypeMirror type, int index) {
    List<? extends TypeMirror> given = ((DeclaredType) type).getTypeArguments();
    return index < given.size() ? given.get(index) : typeOf(Object.class);
  }

  /** Whether the expression is read for its value, unlike a target, a type or a case's label. */
  public boolean isRead(Tree tree) {
    Tree parent = parent(tree);
    return isValueType(type(tree))
        && !(element(tree) instanceof TypeElement)
        && !NO_VALUES.contains(tree.getKind())
        && !(tree instanceof NewArrayTree array && array.getType() == null)
        && !(parent instanceof ExpressionStatementTree)
        && !isACaseLabel(tree)
        && (Shapes.changed(parent) != tree || parent instanceof MethodInvocationTree);
  }

  public boolean isACaseLabel(Tree tree) {
    return around(tree)
        .limit(2)
        .anyMatch(it -> it instanceof CaseTree branch && branch.getExpressions().contains(tree));
  }

  /** Every place that names a variable or a method. */
  public List<Tree> usesOf(Tree declaration) {
    return uses.getOrDefault(element(declaration), Collections.emptyList());
  }

  /** What could be written where a tree stands. */
  Ingredients near(Tree tree) {
    // All of a statement has the same variables in scope, but for a loop's heading and a lambda.
    List<VariableTree> visible = visibleAt(tree);
    return ingredients.computeIfAbsent(
        List.of(visible, enclosing(MethodTree.class, tree)),
        unused -> new Ingredients(this, tree, visible));
  }

  /** The variables that can be named where a tree stands, the nearest first. */
  List<VariableTree> visibleAt(Tree tree) {
    List<VariableTree> visible = new ArrayList<>();
    Set<Tree> enclosing = around(tree).collect(Collectors.toSet());
    for (VariableTree variable : variables) {
      Tree scope = parent(variable);
      boolean isReady =
          scope instanceof ClassTree ? !enclosing.contains(variable) : end(variable) <= start(tree);
      boolean isInItsOwnHeading =
          scope instanceof EnhancedForLoopTree loop && start(tree) < start(loop.getStatement());
      if (enclosing.contains(scope) && isReady && !isInItsOwnHeading) {
        visible.add(0, variable);
      }
    }
    return visible;
  }

  /** What the method round a tree returns; no type in a constructor, or outside any method. */
  TypeMirror resultAt(Tree tree) {
    return type(enclosing(MethodTree.class, tree).map(MethodTree::getReturnType).orElse(null));
  }

  /** The learner's methods that can be called by their names alone where a tree stands. */
  List<MethodTree> methodsAt(Tree tree) {
    return around(tree)
        .filter(ClassTree.class::isInstance)
        .flatMap(type -> ((ClassTree) type).getMembers().stream())
        .filter(member -> member instanceof MethodTree method && method.getReturnType() != null)
        .map(MethodTree.class::cast)
        .toList();
  }

  /** The static variables whose contents one call may leave to the next. */
  public List<VariableTree> lastingVariables() {
    Set<String> changed = new HashSet<>();
    all(MethodTree.class).forEach(method -> changed.addAll(Shapes.changedIn(method)));
    return variables.stream()
        .filter(each -> element(each).getKind() == ElementKind.FIELD)
        .filter(each -> element(each).getModifiers().contains(Modifier.STATIC))
        .filter(
            each ->
                changed.contains(each.getName().toString())
                    || (type(each).getKind() == TypeKind.DECLARED
                        && !isA(type(each), String.class)
                        && !text(each.getInitializer()).matches("(?s)(List|Set|Map)\\.of[^<]*")))
        .toList();
  }
}
