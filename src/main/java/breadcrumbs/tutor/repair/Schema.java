package breadcrumbs.tutor.repair;

import breadcrumbs.run.limits.StepLimit;
import breadcrumbs.source.Syntax;
import breadcrumbs.tutor.rules.Edit;
import breadcrumbs.tutor.rules.TypedCode;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;

/**
 * One text that holds many edits (a mutant schema). Each slot asks {@link Switches} whether to run
 * as it was written or as one of its edited versions.
 */
final class Schema {
  /** The method that stands in front of the function, and moves on to the next call's edits. */
  static final String ENTRY = "entry$";

  /** A call that runs away becomes one that throws, so that the calls after it are still made. */
  private static final String ENTRY_TEXT =
      """
      %s %s %s %s(%s) throws Throwable {
        try { %s.next(); %s %s(%s); } catch (%s | StackOverflowError ranAway$) { %s throw new Error(); }
        finally { %s.undo(); }
      }
      """;

  private final Slots slots;
  private final TypedCode code;
  private final List<Edit> edits;
  private final StringBuilder source;
  private final Map<Integer, List<Integer>> numbersBySlot = new HashMap<>();
  private final NavigableMap<Integer, Runnable> additions = new TreeMap<>();
  private final StringBuilder text = new StringBuilder();
  private final NavigableMap<Integer, List<Edit>> editsFrom = new TreeMap<>(Map.of(-1, List.of()));

  /** The edits are numbered from 1. Each must have a slot. */
  Schema(Slots slots, String function, List<Edit> edits) {
    this.slots = slots;
    this.code = slots.code();
    this.edits = edits;
    this.source = new StringBuilder(code.text());
    Map<Integer, List<Integer>> numbersByGap = new HashMap<>();
    for (int i = 0; i < edits.size(); i++) {
      Edit edit = edits.get(i);
      (edit.isAnInsertion() ? numbersByGap : numbersBySlot)
          .computeIfAbsent(
              edit.isAnInsertion() ? edit.start() : slots.holding(edit),
              unused -> new ArrayList<>())
          .add(i + 1);
    }
    code.all(VariableTree.class).stream()
        .filter(it -> it.getInitializer() == null)
        .forEach(this::letAnyEditSet);
    numbersByGap.forEach((gap, numbers) -> additions.put(gap, () -> writeGap(numbers)));
    code.all(MethodTree.class).stream()
        .filter(method -> method.getBody() != null)
        .filter(
            method ->
                method.getName().contentEquals(function)
                    || (isMain(method)
                        && ((ClassTree) code.parent(method))
                            .getSimpleName()
                            .contentEquals(function)))
        .filter(method -> code.enclosing(MethodTree.class, method).isEmpty())
        .forEach(method -> additions.put(code.start(method), () -> text.append(entryTo(method))));
    write(0, code.text().length(), 0);
  }

  String text() {
    return text.toString();
  }

  /** The edits to which a position of the text belongs. */
  List<Edit> editsAt(int position) {
    return editsFrom.floorEntry(position).getValue();
  }

  /**
   * Java's rules for a variable without a first value look at all the versions together, so one
   * edit would spoil the rest. Here it is not final, and a local one starts at 0 or null.
   */
  private void letAnyEditSet(VariableTree variable) {
    Tree scope = code.parent(variable);
    boolean isLocal = scope instanceof BlockTree || scope instanceof CaseTree;
    boolean isCaptured =
        code.usesOf(variable).stream()
            .flatMap(use -> code.around(use).takeWhile(it -> it != scope))
            .anyMatch(it -> it instanceof LambdaExpressionTree || it instanceof ClassTree);
    if (isLocal ? isCaptured : !(scope instanceof ClassTree)) {
      return;
    }
    Tree modifiers = variable.getModifiers();
    source.replace(
        code.start(modifiers), code.end(modifiers), code.text(modifiers).replace("final", "     "));
    TypeKind kind = code.type(variable).getKind();
    String first = kind == TypeKind.BOOLEAN ? "false" : kind.isPrimitive() ? "0" : "null";
    if (isLocal) {
      additions.put(code.end(variable) - 1, () -> text.append(" = " + first));
    }
  }

  private String entryTo(MethodTree method) {
    return ENTRY_TEXT.formatted(
        method.getModifiers().getFlags().contains(Modifier.STATIC) ? "static" : "",
        method.getTypeParameters().isEmpty() ? "" : "<" + method.getTypeParameters() + ">",
        method.getReturnType(),
        ENTRY,
        isMain(method) ? "" : method.getParameters(),
        Switches.class.getName(),
        returnsAValue(method) ? "return" : "",
        method.getName(),
        isMain(method) && !method.getParameters().isEmpty()
            ? "new String[0]"
            : method.getParameters().stream()
                .map(VariableTree::getName)
                .collect(Collectors.joining(", ")),
        StepLimit.Pulled.class.getCanonicalName(),
        isMain(method) && !returnsAValue(method)
            ? "if (" + StepLimit.class.getName() + ".isAnExit(ranAway$)) return;"
            : "",
        FileChanges.class.getName());
  }

  private static boolean isMain(MethodTree method) {
    return method.getName().contentEquals("main");
  }

  private boolean returnsAValue(MethodTree method) {
    return method.getReturnType() != null
        && code.type(method.getReturnType()).getKind() != TypeKind.VOID;
  }

  /** Writes a stretch of the code, and returns the number of the first slot after it. */
  private int write(int from, int to, int firstSlot) {
    int slot = firstSlot;
    int position = from;
    while (slot < slots.trees().size() && code.start(slots.trees().get(slot)) < to) {
      Tree tree = slots.trees().get(slot);
      copy(position, code.start(tree));
      add(code.start(tree));
      slot =
          tree instanceof StatementTree ? writeStatement(slot, tree) : writeExpression(slot, tree);
      position = code.end(tree);
    }
    copy(position, to);
    return slot;
  }

  private void copy(int from, int to) {
    int position = from;
    for (int addition : List.copyOf(additions.subMap(from, to).keySet())) {
      text.append(source, position, addition);
      add(addition);
      position = addition;
    }
    text.append(source, position, to);
  }

  private void add(int position) {
    Optional.ofNullable(additions.remove(position)).ifPresent(Runnable::run);
  }

  /** Steps that go between two statements need no copy of either. */
  private void writeGap(List<Integer> numbers) {
    List<Edit> all = numbers.stream().map(number -> edits.get(number - 1)).toList();
    editsFrom.put(text.length(), all);
    text.append(
        "{ int gap$ = "
            + Switches.class.getName()
            + ".insertionBy("
            + slots.holding(all.get(0))
            + ");");
    writeChoice("gap$", numbers);
    text.append("}");
  }

  /** The body of a method, a lambda or a case may. */
  private boolean owesAValue(Tree body) {
    Tree owner = code.parent(body);
    if (owner instanceof LambdaExpressionTree) {
      return Syntax.all(ReturnTree.class, body).stream()
          .filter(it -> it.getExpression() != null)
          .flatMap(it -> code.enclosing(LambdaExpressionTree.class, it).stream())
          .anyMatch(owner::equals);
    }
    return owner instanceof CaseTree branch
        ? branch.getBody() == body && code.parent(owner) instanceof SwitchExpressionTree
        : owner instanceof MethodTree method && returnsAValue(method);
  }

  private int writeStatement(int slot, Tree tree) {
    // An edit may take a return away, which must not keep the others from compiling.
    boolean mustReturn = owesAValue(tree);
    String chosen = "edit$" + slot;
    text.append("{ int " + chosen + " = " + choice(slot) + "; " + (mustReturn ? "if (true) " : ""));
    text.append(numbersBySlot.containsKey(slot) ? "if (" + chosen + " <= 0) {" : "{");
    int next = write(code.start(tree), code.end(tree), slot + 1);
    text.append("}");
    List<Integer> numbers = numbersBySlot.getOrDefault(slot, List.of());
    if (!numbers.isEmpty()) {
      text.append(" else ");
      writeChoice(chosen, numbers);
    }
    text.append(mustReturn ? " throw null; }" : "}");
    return next;
  }

  /**
   * A switch is the shortest code, but would catch an edit's break. Such edits are picked by
   * halves, since a long chain of ifs would overflow javac's stack.
   */
  private void writeChoice(String chosen, List<Integer> numbers) {
    boolean areInsertions = edits.get(numbers.get(0) - 1).isAnInsertion();
    int half = numbers.size() / 2;
    if (half == 0) {
      int number = numbers.get(0);
      writeEdit(number, areInsertions ? "{ if (" + chosen + " == " + number + ") {" : "{{", "}}");
    } else if (numbers.stream()
        .noneMatch(it -> slots.edited(edits.get(it - 1)).contains("break"))) {
      text.append("switch (" + chosen + ") {");
      numbers.forEach(number -> writeEdit(number, " case " + number + " -> {", "}"));
      text.append(areInsertions ? "}" : " default -> throw null; }");
    } else {
      text.append("if (" + chosen + " < " + numbers.get(half) + ") ");
      writeChoice(chosen, numbers.subList(0, half));
      text.append(" else ");
      writeChoice(chosen, numbers.subList(half, numbers.size()));
    }
  }

  private int writeExpression(int slot, Tree tree) {
    String creation = code.text(tree).startsWith("{") ? "new " + code.type(code.parent(tree)) : "";
    text.append(" switch (" + choice(slot) + ") { default -> " + creation);
    int next = write(code.start(tree), code.end(tree), slot + 1);
    text.append(";");
    for (int number : numbersBySlot.getOrDefault(slot, List.of())) {
      writeEdit(number, " case " + number + " -> " + creation, ";");
    }
    text.append("}");
    return next;
  }

  private static String choice(int slot) {
    return Switches.class.getName() + ".at(" + slot + ")";
  }

  private void writeEdit(int number, String opening, String closing) {
    Edit edit = edits.get(number - 1);
    editsFrom.put(text.length(), List.of(edit));
    text.append(opening).append(slots.edited(edit)).append(closing);
    editsFrom.put(text.length(), List.of());
  }
}
