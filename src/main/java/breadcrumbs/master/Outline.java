package breadcrumbs.master;

import breadcrumbs.ipynb.BlankExercise;
import breadcrumbs.ipynb.Markers;
import breadcrumbs.master.question.CodeQuestion;
import breadcrumbs.master.question.SuiteQuestion;
import breadcrumbs.source.AnswerClasses;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Syntax;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.Tree.Kind;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** What stands in the place of a solution that holds whole declarations, and not just a body. */
final class Outline {

  private final Fragment solution;
  private final Set<String> tested;
  private final Markers.Region region;
  private final boolean isAsked;

  /** The tested names are all that the tests mention. */
  Outline(Fragment solution, Set<String> tested, Markers.Region region, boolean isAsked) {
    this.isAsked = isAsked;
    this.solution = solution;
    this.tested = tested;
    this.region = region;
  }

  /** Empty if the region holds nothing of this question's. */
  static String of(CodeQuestion question, Markers.Region region) {
    Fragment solution = question.solution();
    if (!region.overlaps(solution.codeStart(), solution.span().end())) {
      return "";
    }
    boolean holdsItAll =
        solution.kind() == Fragment.Kind.TYPE && region.holds(solution.codeStart());
    if (question.askedMethod().isPresent()) {
      MethodTree asked = question.askedMethod().get().tree();
      String method = holds(region, solution, asked) ? emptied(asked, solution, region) : "";
      return holdsItAll
          ? "class " + solution.names().get(0) + " {\n" + method.indent(4) + "}"
          : method;
    }
    return new Outline(solution, ((SuiteQuestion) question).testedNames(), region, true)
        .ofTheType();
  }

  String ofTheType() {
    ClassTree type = (ClassTree) solution.syntax().members().get(0);
    return region.holds(solution.codeStart())
        ? whole(type)
        : members(
            BlankedCell.innermost(solution.syntax(), region.start() - solution.span().start())
                    instanceof ClassTree inner
                ? inner
                : type);
  }

  /** A record's components, like an enum's constants, are the answer. */
  private String whole(ClassTree type) {
    String code = solution.text().substring(solution.syntax().start(type));
    String heading =
        type.getKind() == Kind.RECORD
            ? "record " + type.getSimpleName() + "() "
            : code.substring(0, code.indexOf('{'));
    return heading + "{\n" + members(type).indent(4) + "}";
  }

  /** What a constructor needs in place of a call of another that the region holds; else nothing. */
  static String constructorCall(Fragment fragment, Tree within, Markers.Region region) {
    return Syntax.all(MethodInvocationTree.class, within).stream()
        .filter(
            call ->
                call.getMethodSelect().toString().matches("super|this")
                    && !call.getArguments().isEmpty())
        .filter(call -> holds(region, fragment, call))
        .map(
            call ->
                call.getMethodSelect()
                    + "("
                    + call.getArguments().stream()
                        .map(argument -> castFor(argument, within) + "Check.yourTurn()")
                        .collect(Collectors.joining(", "))
                    + ");\n")
        .findFirst()
        .orElse("");
  }

  /** The type, where the text shows it, picks one of several constructors, as an exception has. */
  private static String castFor(Tree argument, Tree within) {
    Stream<Tree> types =
        Syntax.all(MethodTree.class, within).stream()
            .filter(constructor -> Syntax.all(Tree.class, constructor).contains(argument))
            .flatMap(constructor -> constructor.getParameters().stream())
            .filter(it -> it.getName().contentEquals(argument.toString()))
            .map(VariableTree::getType);
    boolean isText =
        argument.getKind() == Kind.STRING_LITERAL
            || (argument instanceof BinaryTree sum
                && Stream.of(sum.getLeftOperand(), sum.getRightOperand())
                    .anyMatch(part -> castFor(part, within).equals("(String) ")));
    return isText ? "(String) " : types.map(type -> "(" + type + ") ").findFirst().orElse("");
  }

  /** The headings that the tests call are no secret. Fields, constants and helpers are. */
  private String members(ClassTree type) {
    List<Tree> held =
        type.getMembers().stream()
            .filter(it -> holds(region, solution, it))
            .<Tree>map(it -> it)
            .toList();
    boolean holdsTheConstants =
        type.getKind() == Kind.ENUM && !held.isEmpty() && held.get(0) == type.getMembers().get(0);
    // Such an interface's headings are all of the answer, and such an enum has no constant to fill
    // them.
    boolean keepsAbstractOnes =
        !holdsTheConstants
            && !(isAsked
                && type.getKind() == Kind.INTERFACE
                && Syntax.all(BlockTree.class, type).isEmpty());
    boolean needsItsConstructor = type.getKind() == Kind.ENUM && !holdsTheConstants;
    boolean keepsItsSupertypes = type.getKind() != Kind.RECORD || !holds(region, solution, type);
    List<String> headings =
        held.stream()
            .filter(MethodTree.class::isInstance)
            .map(MethodTree.class::cast)
            .filter(
                it ->
                    !it.getModifiers().getFlags().contains(Modifier.PRIVATE)
                        || (needsItsConstructor && it.getReturnType() == null))
            .filter(it -> it.getBody() != null || keepsAbstractOnes)
            .filter(
                it ->
                    it.getReturnType() == null
                        ? type.getKind() == Kind.CLASS || needsItsConstructor
                        : tested.contains(Syntax.declaredBy(it))
                            || it.getBody() == null
                            || (keepsItsSupertypes && mayBeRequired(it, type)))
            .map(it -> emptied(it, solution, region))
            .toList();
    Stream<String> nested =
        held.stream()
            .filter(ClassTree.class::isInstance)
            .map(ClassTree.class::cast)
            .filter(
                it ->
                    tested.contains(Syntax.declaredBy(it))
                        || headings.stream()
                            .anyMatch(
                                heading ->
                                    List.of(heading.split("\\W+")).contains(Syntax.declaredBy(it))))
            .map(this::whole);
    return Stream.of(
            Stream.of(holdsTheConstants ? "// Your constants go here.\n;" : AnswerClasses.TO_DO),
            nested,
            headings.stream())
        .flatMap(each -> each)
        .collect(Collectors.joining("\n\n"));
  }

  private static boolean holds(Markers.Region region, Fragment fragment, Tree tree) {
    return region.holds(fragment.span().start() + fragment.syntax().start(tree));
  }

  /** Without it, a class that has a supertype might not compile. */
  private static boolean mayBeRequired(MethodTree method, ClassTree type) {
    return hasASupertype(type) && !method.getModifiers().getFlags().contains(Modifier.STATIC);
  }

  static boolean hasASupertype(ClassTree type) {
    return type.getSimpleName().isEmpty()
        || type.getExtendsClause() != null
        || !type.getImplementsClause().isEmpty();
  }

  private static String emptied(MethodTree method, Fragment fragment, Markers.Region region) {
    Syntax syntax = fragment.syntax();
    if (method.getBody() == null) {
      return fragment.text().substring(syntax.start(method), syntax.end(method));
    }
    String heading =
        fragment.text().substring(syntax.start(method), syntax.start(method.getBody()));
    // What it overrides may be another question's answer, and not written yet.
    return heading.replaceAll("\n\\h+", "\n").replaceFirst("@Override\\s+", "")
        + "{\n"
        + (constructorCall(fragment, method, region) + BlankExercise.STUB).indent(4)
        + "}";
  }
}
