package breadcrumbs.tutor.rules;

import breadcrumbs.source.Shapes;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Slips in the numbers and texts that are written out. */
final class ConstantRules {
  static final List<Rule<?>> TABLE =
      List.of(
          new Rule<>("near constant", LiteralTree.class, ConstantRules::nearConstant),
          new Rule<>("other constant", LiteralTree.class, ConstantRules::otherConstant),
          new Rule<>("best so far", VariableTree.class, ConstantRules::bestSoFar),
          new Rule<>("wording", LiteralTree.class, ConstantRules::wording));

  private static final int LONGEST_GAP = 12;

  private ConstantRules() {}

  private static void nearConstant(LiteralTree literal, TypedCode code, Editor editor) {
    if (literal.getValue() instanceof Boolean truth) {
      editor.swap(literal, String.valueOf(!truth));
    } else if (literal.getValue() instanceof Number number) {
      double n = number.doubleValue();
      // After a plus or a minus, it is the sign that is wrong.
      boolean hasASign =
          code.parent(literal) instanceof BinaryTree sum
              && sum.getRightOperand() == literal
              && (sum.getKind() == Tree.Kind.PLUS || sum.getKind() == Tree.Kind.MINUS);
      numbers(number, Stream.of(n + 1, n - 1, 0.0, 1.0, hasASign ? n : -n))
          .distinct()
          .forEach(
              other ->
                  (n == 0 && other.equals("-1")
                          ? blamingItsCount(literal, editor)
                          : namingItsSum(literal, editor))
                      .swap(literal, other));
    } else if (literal.getValue() instanceof Character letter) {
      editor.swap(
          literal,
          Stream.of(letter + 1, letter - 1, letter ^ ' ')
              .map(each -> code.literal((char) (int) each)));
    }
  }

  /**
   * Another number can make up for a fault elsewhere in its calculation, so all of that is named.
   */
  private static Editor namingItsSum(LiteralTree number, Editor editor) {
    TypedCode code = editor.code();
    Tree whole = number;
    while ((code.parent(whole) instanceof BinaryTree
            || code.parent(whole) instanceof ParenthesizedTree)
        && code.isNumber(code.type(code.parent(whole)))) {
      whole = code.parent(whole);
    }
    return editor.saying(code.quote(whole));
  }

  /** A count that would do if it began at -1 has counted once too often. */
  private static Editor blamingItsCount(LiteralTree zero, Editor editor) {
    TypedCode code = editor.code();
    List<Tree> changes =
        code.parent(zero) instanceof VariableTree count && code.parent(count) instanceof BlockTree
            ? TrapRules.updatesOf(count, code)
            : List.of();
    return changes.size() == 1 && code.text(changes.get(0)).matches(".*(\\+\\+.*|\\+=? 1)")
        ? editor
            .blaming(changes.get(0))
            .saying("What " + code.quote(changes.get(0)) + " counts up to")
        : namingItsSum(zero, editor);
  }

  private static void otherConstant(LiteralTree literal, TypedCode code, Editor editor) {
    Object value = literal.getValue();
    Editor worded = namingItsSum(literal, editor);
    if (value instanceof Number number) {
      double n = number.doubleValue();
      worded.swap(literal, numbers(number, Stream.of(2.0, 10.0, 10 * n, n / 10, (double) '0')));
      worded.swap(literal, numbers(number, editor.symptom().numbersFor(n).stream()));
    } else if (value == null && code.parent(literal) instanceof VariableTree) {
      editor.swap(
          literal,
          Stream.of("ArrayList", "HashSet", "HashMap", "ArrayDeque")
              .map(kind -> "new " + kind + "<>()"));
    } else if (value instanceof String text) {
      editor.swap(literal, Stream.of("", " ", ",", "\\s+", Pattern.quote(text)).map(code::literal));
    }
    worded.swap(
        literal,
        code.near(literal)
            .nearby(LiteralTree.class)
            .filter(other -> other.getKind() == literal.getKind())
            .map(code::text)
            .distinct()
            .limit(6));
  }

  /** A maximum or a minimum that starts at a value which the real ones may never beat. */
  private static void bestSoFar(VariableTree variable, TypedCode code, Editor editor) {
    Tree first = variable.getInitializer();
    String name = variable.getName().toString();
    boolean isABest =
        code.usesOf(variable).stream()
            .flatMap(use -> code.around(use).limit(3))
            .anyMatch(tree -> keepsTheBest(tree, name, code));
    TypeMirror type = code.type(variable);
    if (first != null && isABest && (code.isNumber(type) || type.getKind() == TypeKind.ARRAY)) {
      String start =
          code.isNumber(type)
              ? "Integer.%2$s_VALUE"
              : "Arrays.stream(%s).map(each$ -> Integer.%s_VALUE).toArray()";
      editor
          .about(name)
          .swap(first, Stream.of("MIN", "MAX").map(end -> start.formatted(code.text(first), end)));
    }
  }

  /** Whether this is a comparison, or a call of max or min, in a step that changes the variable. */
  private static boolean keepsTheBest(Tree tree, String name, TypedCode code) {
    boolean compares =
        tree instanceof MethodInvocationTree call
            ? Shapes.name(call).matches("max|min")
            : tree.getKind().name().contains("_THAN");
    return compares
        && code.enclosing(StatementTree.class, tree)
            .filter(step -> !Shapes.isLoop(step) && Shapes.changedIn(step).contains(name))
            .isPresent();
  }

  /** As literals of the same type as one that is written. */
  private static Stream<String> numbers(Number written, Stream<Double> values) {
    boolean isWhole = written instanceof Integer || written instanceof Long;
    return values
        .filter(
            n ->
                Math.abs(n) < Integer.MAX_VALUE
                    && n != written.doubleValue()
                    && (!isWhole || n == Math.rint(n)))
        .map(
            n ->
                isWhole ? n.longValue() + (written instanceof Long ? "L" : "") : String.valueOf(n));
  }

  /**
   * Where a piece of the text shows in the answer at its first difference, the right text there.
   */
  private static void wording(LiteralTree literal, TypedCode code, Editor editor) {
    Symptom symptom = editor.symptom();
    int difference = symptom.difference();
    if (!(literal.getValue() instanceof String text) || difference < 0) {
      return;
    }
    Set<String> texts = new LinkedHashSet<>();
    for (String piece : Symptom.pieces(text)) {
      int start = symptom.startOf(piece);
      if (start >= 0) {
        int last = Math.min(symptom.expected().length(), start + piece.length() + LONGEST_GAP);
        for (int end = Math.max(difference, start + piece.length() - LONGEST_GAP);
            end <= last;
            end++) {
          String right = symptom.expected().substring(start, end);
          texts.add(piece.isEmpty() ? right + text : text.replace(piece, right));
        }
      }
    }
    if (text.contains("%")) {
      texts.addAll(List.of(text + "%n", text.replaceAll("%(?=\\dd)", "%0")));
      Stream.of("%.0f", "%.1f", "%.2f", "%.3f")
          .forEach(format -> texts.add(text.replaceAll("%[\\d.]*[fs]", format)));
    }
    editor.swap(literal, texts.stream().map(code::literal));
  }
}
