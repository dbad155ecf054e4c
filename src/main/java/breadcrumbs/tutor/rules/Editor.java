package breadcrumbs.tutor.rules;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Takes down the edits that one rule offers for one tree.
 *
 * @param at a position on the line that they blame
 * @param subject what the rule's sentence is about
 */
record Editor(
    TypedCode code, Symptom symptom, Rule<?> rule, List<Edit> offered, int at, String subject) {

  Editor blaming(Tree tree) {
    return blaming(code.start(tree));
  }

  Editor blaming(int position) {
    return new Editor(code, symptom, rule, offered, position, subject);
  }

  Editor about(CharSequence name) {
    return saying("`" + name + "`");
  }

  Editor saying(String words) {
    return new Editor(code, symptom, rule, offered, at, words);
  }

  /** Another expression or statement in place of this one. */
  void swap(Tree tree, String replacement) {
    Tree parent = code.parent(tree);
    boolean isTight =
        tree instanceof ExpressionTree
            && (parent instanceof BinaryTree
                || parent instanceof UnaryTree
                || parent instanceof MemberSelectTree
                || parent instanceof TypeCastTree
                || parent instanceof ConditionalExpressionTree);
    if (!replacement.equals(code.text(tree))) {
      String text =
          isTight && !replacement.matches("[\\w.]+") ? "(" + replacement + ")" : replacement;
      add(code.start(tree), code.end(tree), text, tree instanceof ExpressionTree ? tree : null);
    }
  }

  void swap(Tree tree, Stream<String> replacements) {
    replacements.distinct().forEach(each -> swap(tree, each));
  }

  void splice(int start, int end, String replacement) {
    add(start, end, replacement, null);
  }

  void insert(int position, String text) {
    splice(position, position, text);
  }

  private void add(int start, int end, String replacement, Tree value) {
    String reason = rule.reason().replace("%s", subject);
    int blamed = value != null && at == start ? firstChangedLine(value, replacement) : at;
    offered.add(
        new Edit(start, end, replacement, rule.name(), rule.weight(), blamed, reason, value));
  }

  /** For a chain of calls that goes over several lines. */
  private int firstChangedLine(Tree value, String replacement) {
    String old = code.text(value);
    int change = Arrays.mismatch(old.toCharArray(), replacement.toCharArray());
    return code.start(value) + old.lastIndexOf('\n', change - 1) + 1;
  }
}
