package breadcrumbs.tutor.locate;

import breadcrumbs.exercise.Evidence;
import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Mistake;
import breadcrumbs.exercise.Outcome;
import breadcrumbs.exercise.Verdict;
import breadcrumbs.run.Runner;
import breadcrumbs.source.Program;
import breadcrumbs.tutor.feedback.Blame;
import breadcrumbs.tutor.repair.CodeCopy;
import breadcrumbs.tutor.repair.Slots;
import breadcrumbs.tutor.rules.TypedCode;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Finds the line at fault, from the stack trace and by running a copy of the learner's code.
 *
 * @param function the learner's method, which need not have the exercise's name
 * @param others the exercises whose functions this one may use
 * @param off the names of clues and rules that are not to be used, to measure what they gain
 */
public record FaultLocator(
    Exercise exercise,
    String function,
    Program program,
    Runner runner,
    List<Exercise> others,
    long seed,
    Set<String> off) {
  private static final int MAX_CODE = 30_000;

  /** For a verdict that some call led to. */
  public Findings look(Verdict verdict) {
    Evidence evidence = verdict.evidence().orElseThrow();
    Optional<Blame> onTheStack =
        StackClues.of(verdict.kind(), evidence.failure(), program)
            .filter(unused -> !off.contains(Clue.STACK.name()));
    Set<String> used = program.namesUsedBy(function);
    Optional<Mistake> known =
        exercise.mistakes().stream()
            .filter(
                it ->
                    !off.contains(Clue.KNOWN_MISTAKE.name())
                        && it.suits().test(used)
                        && it.shows().test(evidence))
            .findFirst();
    Findings plain = Findings.of(onTheStack, Clue.STACK, evidence.changedItsAnswer(), known);
    if (onTheStack.filter(Blame::isCause).isPresent()
        || evidence.failure().ending() == Outcome.Ending.OUT_OF_TIME
        || program.definitionsOf(function).isEmpty()) {
      return plain;
    }
    CodeCopy copy = new CodeCopy(program, function, exercise.helpers());
    if (copy.text().length() > MAX_CODE) {
      return plain;
    }
    Helpers helpers = Helpers.check(this, copy);
    if (helpers.fault().isPresent()) {
      return inAHelper(helpers.fault().get());
    }
    TypedCode code = copy.typed(helpers.trusted(), exercise);
    Optional<Blame> heading =
        ReturnType.fault(this, evidence.failure(), code, copy)
            .filter(unused -> !off.contains(Clue.RETURN_TYPE.name()));
    if (heading.isPresent()) {
      return Findings.of(heading, Clue.RETURN_TYPE, false, known);
    }
    // A notebook accepts some code that a class does not.
    return code.compiles()
        ? new Investigation(this, verdict, copy, new Slots(code), onTheStack)
            .findings(known)
            .orElse(plain)
        : plain;
  }

  /** Its own check shows its fault far more plainly, but says nothing of this call's steps. */
  private Findings inAHelper(Helpers.Fault fault) {
    Exercise helper = fault.exercise();
    List<Exercise> rest = others.stream().filter(it -> it != helper).toList();
    Findings inner =
        new FaultLocator(helper, helper.function(), program, runner, rest, seed, off)
            .look(fault.verdict());
    return new Findings(
        inner.blame().filter(Blame::isCause).map(it -> new Blame(it.line(), it.reason())),
        inner.foundBy(),
        inner.ranking(),
        false,
        false,
        Optional.empty(),
        inner.caveat().or(() -> Optional.of(fault.sentence())));
  }
}
