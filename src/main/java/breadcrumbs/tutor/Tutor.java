package breadcrumbs.tutor;

import breadcrumbs.exercise.Trial;
import breadcrumbs.exercise.Verdict;
import breadcrumbs.exercise.Verdict.Kind;
import breadcrumbs.run.limits.OurFault;
import breadcrumbs.source.Shapes;
import breadcrumbs.source.Syntax;
import breadcrumbs.tutor.feedback.Blame;
import breadcrumbs.tutor.feedback.Feedback;
import breadcrumbs.tutor.feedback.Wording;
import breadcrumbs.tutor.locate.Clue;
import breadcrumbs.tutor.locate.FaultLocator;
import breadcrumbs.tutor.locate.Findings;
import breadcrumbs.tutor.locate.Ranking;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** From a verdict to feedback. It never changes the verdict. */
record Tutor(FaultLocator locator) {

  private static final Feedback.Diagnosis KEEPS_STATE =
      new Feedback.Diagnosis(
          "Remembers earlier calls",
          "The answer depends on the calls that came before. A variable that is declared outside a"
              + " method keeps its contents from one call to the next.");

  private static final List<String> CHANCE =
      List.of("random", "Random", "ThreadLocalRandom", "shuffle");
  private static final Feedback.Diagnosis VARIES =
      new Feedback.Diagnosis(
          "Gives different answers to the same call",
          "Random numbers come out the same each time only from a `new Random(seed)` that is made"
              + " afresh in each call.");

  /** What to tell the learner about a call that went wrong. */
  Feedback explain(Verdict verdict) {
    String function = locator.function();
    Trial failure = verdict.failure().orElseThrow();
    Findings findings = findings(verdict);
    // What a method of the wrong type returns, and how, is beside the point.
    Kind kind =
        findings.foundBy().contains(Clue.RETURN_TYPE.name()) && findings.caveat().isEmpty()
            ? Kind.WRONG_HEADING
            : verdict.kind();
    // A rule may allow for chance.
    Optional<Feedback.Diagnosis> diagnosis =
        findings.keepsState()
            ? Optional.of(isByChance(findings) ? VARIES : KEEPS_STATE)
                .filter(it -> !it.equals(VARIES) || failure.objection().isEmpty())
            : findings.known().map(it -> new Feedback.Diagnosis(it.name(), it.explanation()));
    boolean explained =
        findings.blame().filter(Blame::isCause).isPresent() || diagnosis.isPresent();
    boolean general = kind == Kind.WRONG || kind == Kind.NEVER_ENDS || kind == Kind.TOO_SLOW;
    String unwritten = Wording.unwrittenFile(failure);
    String advice =
        Stream.of(
                failure.objection(),
                unwritten,
                findings.caveat().orElse(""),
                kind == Kind.WRONG || kind == Kind.THREW ? unusedParameter() : "",
                general && (explained || findings.caveat().isPresent() || !unwritten.isEmpty())
                    ? ""
                    : Wording.advice(kind, failure))
            .filter(sentence -> !sentence.isEmpty())
            .collect(Collectors.joining(" "));
    return new Feedback(
        function,
        kind,
        Optional.of(Wording.example(function, locator.exercise().signature(), failure))
            .filter(unused -> kind != Kind.WRONG_HEADING || failure.outcome().value() != null),
        findings.blame(),
        diagnosis,
        advice,
        findings.isOneEditAway());
  }

  /** If a variable was found to carry something over, only that one counts. */
  private boolean isByChance(Findings findings) {
    Set<String> names =
        findings
            .blame()
            .filter(Blame::isCause)
            .map(it -> Set.copyOf(List.of(it.code().split("\\W+"))))
            .orElseGet(() -> locator.program().namesUsedBy(locator.function()));
    return !Collections.disjoint(names, CHANCE);
  }

  /** No one line is to blame for that. */
  private String unusedParameter() {
    List<String> asked = Syntax.parameterTypes(locator.exercise().signature());
    return locator.program().definitionsOf(locator.function()).stream()
        .flatMap(it -> it.methodsCalled(locator.function()))
        .filter(it -> Syntax.parameterTypes(it).equals(asked))
        .filter(it -> !it.getName().contentEquals("main") && it.getBody() != null)
        .flatMap(
            method ->
                method.getParameters().stream()
                    .map(Syntax::declaredBy)
                    .filter(name -> !Shapes.namesIn(method.getBody()).contains(name)))
        .findFirst()
        .map(name -> "It never uses its parameter `" + name + "`.")
        .orElse("");
  }

  /** A crash of ours must cost nobody their verdict. */
  private Findings findings(Verdict verdict) {
    try {
      return locator.look(verdict);
    } catch (CancellationException stopped) {
      throw stopped;
    } catch (RuntimeException | StackOverflowError crash) {
      String ours =
          "The verdict stands, but the search for the line crashed. " + OurFault.report(crash);
      return new Findings(
          Optional.empty(),
          List.of(),
          Ranking.NONE,
          false,
          false,
          Optional.empty(),
          Optional.of(ours));
    }
  }
}
