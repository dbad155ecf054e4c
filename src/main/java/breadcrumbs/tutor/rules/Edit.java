package breadcrumbs.tutor.rules;

import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/**
 * Other text in place of a stretch of some code.
 *
 * @param rule the name of the rule that offers it
 * @param weight how likely it is, beside the others, before any is tried
 * @param at a position on the line to blame if it makes the code right
 * @param reason what is wrong there, without the cure
 * @param value the expression that it replaces, or null if it replaces something else
 */
public record Edit(
    int start,
    int end,
    String replacement,
    String rule,
    double weight,
    int at,
    String reason,
    Tree value) {
  /** The weight from which the code that an edit replaces is hardly ever meant. */
  public static final double PLAIN_TRAP = 100;

  /** One that only looks into a run, and mends nothing. */
  public static Edit probe(TypedCode code, Tree tree, String replacement) {
    return new Edit(
        code.start(tree), code.end(tree), replacement, "", 0, code.start(tree), "", tree);
  }

  /** Only the first of any that make the same text. */
  public static Stream<Edit> distinct(Stream<Edit> edits) {
    Set<List<Object>> seen = new HashSet<>();
    return edits.filter(edit -> seen.add(List.of(edit.start, edit.end, edit.replacement)));
  }

  /** A stretch of the text that holds this edit, with the edit made. */
  public String madeIn(String text, int from, int to) {
    return text.substring(from, start) + replacement + text.substring(end, to);
  }

  /** One of very many, of which some will help by luck. */
  public boolean isAGuess() {
    return weight <= Rule.GUESS;
  }

  /** Whether it leaves a method of the learner's uncalled, and so hides any fault in there. */
  public boolean goesRoundAMethod(TypedCode code) {
    for (MethodTree method : code.suspects(MethodTree.class)) {
      List<Tree> calls =
          code.usesOf(method).stream()
              .filter(use -> code.around(use).noneMatch(method::equals))
              .toList();
      if (!calls.isEmpty()
          && calls.stream().allMatch(it -> start < code.end(it) && code.end(it) <= end)
          && !replacement.contains(method.getName())) {
        return true;
      }
    }
    return false;
  }

  public String firstWord() {
    return replacement.split("\\W", 2)[0];
  }

  public boolean isAnInsertion() {
    return start == end;
  }

  /** Equal for two edits of one rule that add and remove the same characters in like places. */
  public List<Object> family(TypedCode code) {
    ToIntFunction<String> sum =
        text -> text.chars().filter(c -> c != ' ' && c != '(' && c != ')').map(c -> c * c).sum();
    return List.of(
        rule,
        sum.applyAsInt(replacement) - sum.applyAsInt(code.text(start, end)),
        value == null ? "" : value.getKind());
  }

  /** Both as one edit, if the other comes wholly after this. */
  public Edit with(Edit later, TypedCode code) {
    return later.start < end
        ? this
        : new Edit(
            start,
            later.end,
            replacement + later.madeIn(code.text(), end, later.end),
            rule,
            weight,
            at,
            reason,
            null);
  }

  Edit times(double factor) {
    return new Edit(start, end, replacement, rule, weight * factor, at, reason, value);
  }
}
