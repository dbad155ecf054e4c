package breadcrumbs.tutor.locate;

import breadcrumbs.source.Line;
import breadcrumbs.source.Shapes;
import breadcrumbs.source.Syntax;
import breadcrumbs.tutor.repair.CodeCopy;
import breadcrumbs.tutor.repair.MutantRunner.Traced;
import breadcrumbs.tutor.repair.Slots;
import breadcrumbs.tutor.rules.Edit;
import breadcrumbs.tutor.rules.Solution;
import breadcrumbs.tutor.rules.TypedCode;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What speaks against each line before any edit is tried: which calls run it, and where it is. */
final class LineSigns {
  private static final String ONLY_RAN =
      "Of the lines that the failing calls run, this one is the likeliest.";

  private final CodeCopy copy;
  private final Slots slots;
  private final TypedCode code;
  private final Baseline baseline;
  private final Optional<Solution> solution;
  private final Optional<Line> usual;
  private final Map<Line, StatementTree> firsts = new LinkedHashMap<>();
  private final Map<Line, Signs> known = new HashMap<>();

  /** The patterns are those of the known mistake that the code makes. */
  LineSigns(CodeCopy copy, Baseline baseline, Optional<Solution> solution, List<String> patterns) {
    this.copy = copy;
    this.slots = baseline.unedited.slots();
    this.code = slots.code();
    this.baseline = baseline;
    this.solution = solution;
    code.suspects(StatementTree.class).stream()
        .filter(tree -> !(tree instanceof BlockTree || tree instanceof ClassTree))
        .filter(
            tree ->
                !(code.parent(tree) instanceof MethodTree
                    || code.parent(tree) instanceof CatchTree))
        .forEach(tree -> firsts.putIfAbsent(copy.lineAt(code.start(tree)), tree));
    this.usual =
        patterns.stream()
            .map(Pattern::compile)
            .flatMap(
                pattern ->
                    firsts.keySet().stream()
                        .filter(line -> pattern.matcher(line.text().split("//", 2)[0]).find()))
            .findFirst();
  }

  /** Any line that a failing call runs may be at fault. */
  Stream<Suspect> linesThatRan() {
    return firsts.entrySet().stream()
        .filter(line -> baseline.failuresReach(slotOf(line.getValue())))
        .filter(line -> !(line.getValue() instanceof VariableTree it) || isUsedOrActs(it))
        .map(
            line ->
                Suspect.of(
                    Clue.LINE_RAN,
                    isUsual(line.getKey()) ? "ran, and is that usual line" : "ran",
                    code.start(line.getValue()),
                    reason(line.getKey())));
  }

  /** A template's Scanner is not at fault for the code that nobody wrote below it. */
  private boolean isUsedOrActs(VariableTree variable) {
    return !code.usesOf(variable).isEmpty()
        || !Syntax.all(MethodInvocationTree.class, variable).isEmpty();
  }

  private boolean isUsual(Line line) {
    return usual.equals(Optional.of(line));
  }

  private String reason(Line line) {
    if (isUsual(line)) {
      return "The mistake is made here.";
    }
    return share(slotOf(firsts.get(line)), true) == 0
        ? "Only the calls that go wrong run this line."
        : ONLY_RAN;
  }

  /** Such a line is more often the wrong one than not, unless there is hardly another. */
  static boolean onlyRan(Suspect suspect) {
    return suspect.reason().equals(ONLY_RAN);
  }

  Signs of(Suspect suspect) {
    Line line = copy.lineAt(suspect.at());
    Tree first = firsts.get(line);
    int slot = first == null ? slots.holding(suspect.at(), suspect.at() + 1) : slotOf(first);
    double failing = share(slot, false);
    // A line may be mended by making it run, as a needless else is.
    boolean isMadeToRun = failing == 0 && suspect.clue() == Clue.REPAIR;
    return known
        .computeIfAbsent(line, unused -> of(line, suspect.at()))
        .with("run by failing calls", isMadeToRun ? 1 : failing)
        .with("run by passing calls", baseline.calls(true).isEmpty() ? failing : share(slot, true))
        .with(suspect.edit().map(this::of).orElse(Signs.NONE));
  }

  private Signs of(Line line, int position) {
    double above = firsts.values().stream().filter(each -> code.start(each) < position).count();
    Signs signs =
        Signs.NONE
            .with("usual line of a known mistake", isUsual(line))
            .with("far down", above / (1 + firsts.size()));
    return solution.map(it -> signs.with(comparedWith(it, line))).orElse(signs);
  }

  /** A repair that makes a variable needless goes round the fault. */
  private Signs of(Edit edit) {
    return Signs.NONE
        .with("share of the solution", solution.map(it -> it.shareIn(edit)).orElse(0.0))
        .with(
            "leaves a variable unread",
            !edit.rule().isEmpty()
                && code.suspects(VariableTree.class).stream()
                    .anyMatch(it -> leavesUnread(edit, it)));
  }

  private boolean leavesUnread(Edit edit, VariableTree variable) {
    String name = variable.getName().toString();
    List<Tree> reads =
        code.usesOf(variable).stream()
            .filter(code::isRead)
            .filter(
                use ->
                    code.enclosing(ExpressionStatementTree.class, use)
                        .filter(step -> Shapes.changedIn(step).contains(name))
                        .isEmpty())
            .toList();
    return !reads.isEmpty()
        && reads.stream()
            .allMatch(it -> edit.start() <= code.start(it) && code.end(it) <= edit.end())
        && !List.of(edit.replacement().split("\\W+")).contains(name);
  }

  /** The fewer lines differ from a right answer, the more that says against each. */
  private Signs comparedWith(Solution right, Line line) {
    double differing = firsts.keySet().stream().filter(each -> !right.has(each.text())).count();
    double rarity = Math.log((firsts.size() + 1) / (differing + 1));
    return Signs.NONE.with(
        right.has(line.text()) ? "in the solution" : "not in the solution", rarity);
  }

  private int slotOf(Tree tree) {
    return slots.holding(code.start(tree), code.end(tree));
  }

  /** The part of the passing, or the failing, calls that run a slot. */
  private double share(int slot, boolean passed) {
    List<Traced> calls = baseline.calls(passed);
    return slot < 0 || slots.isSetUp(slot) || calls.isEmpty()
        ? 1
        : (double) calls.stream().filter(call -> call.visits().get(slot) > 0).count()
            / calls.size();
  }
}
