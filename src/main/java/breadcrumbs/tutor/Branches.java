package breadcrumbs.tutor;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Trial;
import breadcrumbs.run.Callee;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Which way the calls went: a statement that every failing call reaches, and no passing one. */
record Branches(Clues clues, Exercise exercise, List<Trial> trials) {
  private static final int MAX_STATEMENTS = 30;
  private static final int MAX_CALLS = 60;
  private static final int LEAST_CALLS = 3;

  Optional<Blame> blame() {
    return takenOnlyByFailures()
        .map(
            each ->
                clues.blame(
                    each,
                    "Each call that reaches this line gives a wrong answer, and the others are right."));
  }

  /** Nothing unless there is just one. */
  Optional<StatementTree> takenOnlyByFailures() {
    TypedCode code = clues.code();
    List<Callee.Call> passing = calls(true);
    List<Callee.Call> failing = calls(false);
    List<StatementTree> statements =
        clues.own(StatementTree.class).stream()
            .filter(each -> each instanceof ExpressionStatementTree || each instanceof ReturnTree)
            .filter(
                each ->
                    code.around(each)
                        .anyMatch(tree -> tree instanceof IfTree || tree instanceof CaseTree))
            .toList();
    if (Math.min(passing.size(), failing.size()) < LEAST_CALLS
        || statements.isEmpty()
        || statements.size() > MAX_STATEMENTS) {
      return Optional.empty();
    }
    List<StatementTree> found = new ArrayList<>();
    clues
        .variants()
        .load(statements.stream().map(each -> List.of(Glimpse.tripwire(each, code))).toList())
        .forEach(
            (index, callee) -> {
              if (callee.call(failing).stream().allMatch(Glimpse::wasTripped)
                  && callee.call(passing).stream().noneMatch(Glimpse::wasTripped)) {
                found.add(statements.get(index));
              }
            });
    return Clues.sole(found);
  }

  private List<Callee.Call> calls(boolean passed) {
    List<Trial> all =
        trials.stream()
            .filter(
                trial ->
                    trial.passed() == passed && exercise.workFor(trial.input()) < Examiner.LARGE)
            .toList();
    int gap = all.size() / MAX_CALLS + 1;
    return IntStream.iterate(0, i -> i < all.size(), i -> i + gap)
        .mapToObj(i -> new Callee.Call(all.get(i).input(), 2 * all.get(i).outcome().steps() + 100))
        .toList();
  }
}
