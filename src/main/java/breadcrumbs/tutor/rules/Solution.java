package breadcrumbs.tutor.rules;

import breadcrumbs.source.Syntax;
import breadcrumbs.source.Token;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.VariableElement;

/**
 * A right answer beside the learner's. Where the two differ is evidence, and the values that only
 * it has are tried as edits. No sentence quotes it.
 */
public final class Solution {
  private static final String RULE = "solution's value";
  private static final int RUN = 3;

  /** A longer part could do the whole job, wherever it was put. */
  private static final int LONGEST_PART = 45;

  /** Code of the solution's that the learner lacks, and the variables that it needs. */
  private record Part(Tree tree, String text, String method, Set<String> variables) {}

  private final TypedCode code;
  private final TypedCode solution;
  private final Set<List<String>> runs = new HashSet<>();
  private final Set<List<String>> shared = new HashSet<>();
  private final List<Part> lacking;
  private final List<Edit> differences;

  /** The text is that of a class. */
  public Solution(String text, TypedCode code) {
    this.code = code;
    this.solution = new TypedCode(text, position -> true);
    Renaming renaming = new Renaming(solution, code);
    this.differences = new Differences(code, solution, renaming).ifFew();
    runs.addAll(
        runs(
            renaming.text(
                solution.all(Tree.class).stream()
                    .filter(tree -> tree.getKind() == Tree.Kind.CLASS)
                    .findFirst()
                    .orElseThrow())));
    Set<List<String>> own =
        code.suspects(Tree.class).stream()
            .map(tree -> words(code.text(tree)))
            .collect(Collectors.toSet());
    solution.all(Tree.class).stream()
        .map(tree -> words(renaming.text(tree)))
        .filter(own::contains)
        .forEach(shared::add);
    this.lacking =
        solution.all(Tree.class).stream()
            .filter(this::isOnlyAPart)
            .filter(tree -> tree instanceof ExpressionTree && solution.isRead(tree))
            .map(
                tree ->
                    new Part(
                        tree, renaming.text(tree), methodOf(tree, solution), needs(tree, renaming)))
            .filter(
                part ->
                    !shared.contains(words(part.text()))
                        && words(part.text()).size() <= LONGEST_PART)
            .toList();
  }

  /** All that a method does would mend any line that it was put on. */
  private boolean isOnlyAPart(Tree tree) {
    int length = words(solution.text(tree)).size();
    return solution
        .enclosing(MethodTree.class, tree)
        .filter(it -> length <= RUN + 2 || length + 2 < words(solution.text(it.getBody())).size())
        .isPresent();
  }

  private Set<String> needs(Tree part, Renaming renaming) {
    Set<Tree> local = new HashSet<>();
    Syntax.all(VariableTree.class, part).forEach(each -> local.addAll(solution.usesOf(each)));
    return Syntax.all(IdentifierTree.class, part).stream()
        .filter(name -> solution.element(name) instanceof VariableElement && !local.contains(name))
        .map(renaming::text)
        .filter(name -> !name.equals("this"))
        .collect(Collectors.toSet());
  }

  private static String methodOf(Tree tree, TypedCode code) {
    return code.enclosing(MethodTree.class, tree).map(it -> it.getName().toString()).orElse("");
  }

  /** Without brackets and braces, which are mostly a matter of style. */
  private static List<String> words(String text) {
    return Token.of(text.replace("this.", "")).stream()
        .filter(token -> !token.is("(", ")", "{", "}"))
        .map(Token::text)
        .toList();
  }

  private static Set<List<String>> runs(String text) {
    List<String> words = words(text);
    return IntStream.rangeClosed(RUN, words.size())
        .mapToObj(end -> words.subList(end - RUN, end))
        .collect(Collectors.toSet());
  }

  /** Whether the solution has this line, or all its parts. */
  public boolean has(String line) {
    return runs.containsAll(runs(line));
  }

  /** If the learner's code is nearly the same, the edits that together would make it so. */
  public List<Edit> differences() {
    return differences;
  }

  /** How much of it an edit borrows. Enough of it would mend any code. */
  public double shareIn(Edit edit) {
    return edit.rule().equals(RULE) ? (double) words(edit.replacement()).size() / runs.size() : 0;
  }

  /** The rule that borrows its values. */
  public Rule<?> rule() {
    return new Rule<>(RULE, ExpressionTree.class, (tree, unused, editor) -> value(tree, editor));
  }

  /** A value that the solution has too may still be only a part of what is needed. */
  private void value(ExpressionTree value, Editor editor) {
    List<String> own = words(code.text(value));
    boolean isShared = shared.contains(own);
    if (code.isRead(value) && (!isShared || own.size() > 1)) {
      String sort = Renaming.sort(code.type(value), code);
      editor.swap(
          value,
          fitting(value)
              .filter(part -> Renaming.sort(solution.type(part.tree()), solution).equals(sort))
              .map(Part::text)
              .filter(part -> !isShared || Collections.indexOfSubList(words(part), own) >= 0));
    }
  }

  /** Parts whose variables are in scope, from the method of the same name if both have one. */
  private Stream<Part> fitting(Tree where) {
    Set<String> names =
        code.visibleAt(where).stream()
            .map(it -> it.getName().toString())
            .collect(Collectors.toSet());
    String method = methodOf(where, code);
    return lacking.stream()
        .filter(part -> names.containsAll(part.variables()))
        .filter(
            part ->
                part.method().equals(method)
                    || !(declares(code, part.method()) && declares(solution, method)));
  }

  private static boolean declares(TypedCode code, String method) {
    return code.all(MethodTree.class).stream().anyMatch(it -> it.getName().contentEquals(method));
  }
}
