package breadcrumbs.tutor.locate;

import breadcrumbs.exercise.Input;
import breadcrumbs.source.Shapes;
import breadcrumbs.source.Syntax;
import breadcrumbs.tutor.repair.MutantRunner;
import breadcrumbs.tutor.repair.Mutants;
import breadcrumbs.tutor.repair.Slots;
import breadcrumbs.tutor.rules.TypedCode;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.element.VariableElement;

/** Where a slow function spends its steps. */
record HotSpot(Slots slots, List<Long> spent, List<Integer> visits) {
  private static final double NEARLY_ALL = 0.7;

  /** A line that takes so many steps each time is going through a collection. */
  private static final int BULK = 30;

  private static final long STEPS = 3_000_000;

  /** From the start of the slow call. */
  static Optional<HotSpot> of(FaultLocator locator, Mutants unedited, Input slow) {
    MutantRunner runner =
        new MutantRunner(locator.exercise().work(input -> STEPS / 10), locator.runner(), 1);
    return runner.trace(unedited, List.of(slow)).stream()
        .findFirst()
        .flatMap(
            call ->
                runner
                    .noted("spent", long[].class)
                    .map(
                        spent ->
                            new HotSpot(
                                unedited.slots(),
                                Arrays.stream(spent).boxed().toList(),
                                call.visits())));
  }

  /** Work that is done again and again. */
  Optional<Suspect> waste() {
    return bulkWork().or(this::repeatedPass);
  }

  /** The loop that went round most often without being left. */
  Optional<StatementTree> longestLoop() {
    return slots.code().suspects(StatementTree.class).stream()
        .filter(loop -> Shapes.isLoop(loop) && visitsOf(loop) > 0)
        .max(Comparator.comparingInt(loop -> visitsOf(Shapes.bodyOf(loop)) / visitsOf(loop)));
  }

  /** Its test is stuck if it reads only local numbers and texts, and the loop changes none. */
  static String whyEndless(StatementTree loop, TypedCode code) {
    Tree test = Shapes.conditionOf(loop);
    List<IdentifierTree> read = test == null ? List.of() : Syntax.all(IdentifierTree.class, test);
    Set<String> changed = Shapes.changedIn(loop);
    String stuck =
        read.stream().map(name -> "`" + name + "`").distinct().collect(Collectors.joining(" or "));
    boolean isStuck =
        !read.isEmpty()
            && read.stream()
                .allMatch(it -> isAPlainLocal(it, code) && !changed.contains(Syntax.nameOf(it)));
    return "This loop was still going round when the check stopped it."
        + (isStuck ? " Nothing in it changes " + stuck + "." : "");
  }

  private static boolean isAPlainLocal(IdentifierTree name, TypedCode code) {
    return code.element(name) instanceof VariableElement variable
        && !variable.getKind().isField()
        && (variable.asType().getKind().isPrimitive() || code.isA(variable.asType(), String.class));
  }

  private int visitsOf(Tree statement) {
    int slot = slots.trees().indexOf(statement);
    return slot < 0 ? 0 : visits.get(slot);
  }

  private Suspect suspect(Tree tree, String reason) {
    return Suspect.of(Clue.HOT_SPOT, "wasted work", slots.code().start(tree), reason);
  }

  /** A line that takes nearly all the steps by itself. */
  private Optional<Suspect> bulkWork() {
    return IntStream.range(0, spent.size())
        .filter(
            slot ->
                isNearlyAll(spent.get(slot)) && spent.get(slot) > (long) BULK * visits.get(slot))
        .mapToObj(slots.trees()::get)
        // A declaration with var has no slot, so its steps go to its block.
        .map(
            tree ->
                tree instanceof BlockTree
                    ? Syntax.all(VariableTree.class, tree).stream()
                        .filter(it -> it.getInitializer() != null)
                        .<Tree>map(it -> it)
                        .findFirst()
                        .orElse(tree)
                    : tree)
        .findFirst()
        .map(
            tree ->
                suspect(
                    tree,
                    "Nearly all the steps go on this line, which works through a whole collection each time."));
  }

  /** The innermost busy loop that goes through what a loop round it keeps adding to. */
  private Optional<Suspect> repeatedPass() {
    TypedCode code = slots.code();
    return code.suspects(EnhancedForLoopTree.class).stream()
        .filter(this::isBusy)
        .filter(
            pass ->
                code.around(pass)
                    .filter(Shapes::isLoop)
                    .map(Shapes::changedIn)
                    .anyMatch(
                        changed ->
                            Syntax.all(IdentifierTree.class, pass.getExpression()).stream()
                                .map(Syntax::nameOf)
                                .anyMatch(changed::contains)))
        .reduce((outer, inner) -> inner)
        .map(
            pass ->
                suspect(
                    pass,
                    "Nearly all the steps go in this loop. It goes through all of "
                        + code.quote(pass.getExpression())
                        + " again in every round."));
  }

  private boolean isBusy(Tree loop) {
    return isNearlyAll(
        IntStream.range(0, spent.size())
            .filter(slot -> slots.code().around(slots.trees().get(slot)).anyMatch(loop::equals))
            .mapToLong(slot -> spent.get(slot))
            .sum());
  }

  private boolean isNearlyAll(long steps) {
    return steps > NEARLY_ALL * spent.stream().mapToLong(Long::longValue).sum();
  }
}
