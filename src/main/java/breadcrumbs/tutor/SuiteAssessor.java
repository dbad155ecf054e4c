package breadcrumbs.tutor;

import breadcrumbs.exercise.Evidence;
import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Outcome;
import breadcrumbs.exercise.TestSuite;
import breadcrumbs.exercise.Trial;
import breadcrumbs.exercise.Verdict;
import breadcrumbs.exercise.Verdict.Kind;
import breadcrumbs.exercise.value.ValueText;
import breadcrumbs.run.junit.SuiteBuild;
import breadcrumbs.source.CompileError;
import breadcrumbs.source.Syntax;
import breadcrumbs.tutor.compile.CompileErrors;
import breadcrumbs.tutor.compile.Refusals;
import breadcrumbs.tutor.feedback.Blame;
import breadcrumbs.tutor.feedback.Feedback;
import breadcrumbs.tutor.locate.FaultLocator;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The part of an {@link Assessor} that is particular to code which a teacher's tests judge. */
record SuiteAssessor(Assessor assessor, TestSuite suite, SuiteBuild build) {
  private static final Pattern COMPARISON =
      Pattern.compile("(?s)(?:(.*) ==> )?expected: <(.*)> but was: <(.*)>");

  SuiteAssessor(Assessor assessor, TestSuite suite) {
    this(assessor, suite, new SuiteBuild(suite, assessor.function(), assessor.program()));
  }

  /**
   * Every test runs, since each has its share of the marks. What does not compile is told first.
   */
  Verdict verdict() {
    Exercise exercise = assessor.exercise();
    if (assessor.program().definitionsOf(assessor.function()).isEmpty()) {
      return Verdict.of(Kind.NOT_STARTED);
    }
    List<Trial> trials =
        exercise.inputs(assessor.seed()).stream()
            .map(test -> build.run(exercise, test, assessor.runner()))
            .toList();
    return trials.stream()
        .filter(trial -> !trial.passed())
        .min(
            Comparator.comparing(
                    (Trial trial) ->
                        !List.of(Kind.DID_NOT_COMPILE, Kind.LACKS_A_MEMBER).contains(kindOf(trial)))
                .thenComparing(trial -> trial.outcome().metAStub()))
        .map(
            first ->
                new Verdict(
                    kindOf(first), Optional.of(new Evidence(trials, first)), Optional.empty()))
        .orElse(Verdict.of(Kind.PASSED));
  }

  private Kind kindOf(Trial trial) {
    Outcome outcome = trial.outcome();
    if (errorBehind(outcome).filter(it -> it.line().place().equals(SuiteBuild.TESTS)).isPresent()) {
      return Kind.LACKS_A_MEMBER;
    }
    boolean isAnAssertion =
        outcome.exception().matches("org\\.opentest4j\\..*|java\\.lang\\.AssertionError");
    return isAnAssertion || outcome.returned() ? Kind.FAILS_A_TEST : Kind.of(outcome);
  }

  Feedback feedback(Verdict verdict) {
    String type = assessor.function();
    Evidence evidence = verdict.evidence().orElseThrow();
    Outcome outcome = evidence.failure().outcome();
    String score =
        "Tests passed: %d of %d."
            .formatted(
                evidence.trials().stream().filter(Trial::passed).count(), evidence.trials().size());
    Optional<CompileError> loss = build.loss();
    if (loss.isPresent()) {
      return uncompiled(loss, score);
    }
    if (verdict.kind() == Kind.NOT_STARTED) {
      boolean isBegun = evidence.trials().stream().anyMatch(Trial::passed);
      return Feedback.of(
          type,
          isBegun ? Kind.FAILS_A_TEST : Kind.NOT_STARTED,
          brokenMember(),
          stubBehind(outcome) + score);
    }
    if (verdict.kind() == Kind.LACKS_A_MEMBER) {
      return new MemberForATest(
              build.errorBehind(outcome).orElseThrow(), type, assessor.program(), suite)
          .feedback(score);
    }
    if (verdict.kind() == Kind.DID_NOT_COMPILE) {
      return uncompiled(errorBehind(outcome), score);
    }
    Feedback found = search(verdict.kind(), evidence);
    String message = SuiteBuild.plain(outcome.message());
    Matcher compared = COMPARISON.matcher(message);
    boolean isAComparison = verdict.kind() == Kind.FAILS_A_TEST && compared.matches();
    List<String> sides =
        isAComparison
            ? shown(compared.group(2), compared.group(3))
            : List.of(
                "the test passes",
                verdict.kind() == Kind.FAILS_A_TEST
                    ? message
                    : SuiteBuild.plain(found.example().orElseThrow().actual()));
    Feedback.Example example =
        new Feedback.Example(
            call((String) evidence.failure().input().values().get(0)),
            sides.get(0),
            sides.get(1),
            Set.of(),
            Set.of(),
            outcome.printed());
    String where =
        build
            .testLine(outcome)
            .map(line -> "The test got as far as `" + line.text().strip() + "`. ")
            .orElse("");
    String note =
        isAComparison && compared.group(1) != null ? "It says: " + compared.group(1) + ". " : "";
    // A misspelt override that does not compile is never called, and the tests only miss it.
    Optional<Blame> blame =
        found
            .blame()
            .filter(it -> it.isCause() || verdict.kind() != Kind.FAILS_A_TEST)
            .or(this::brokenMember)
            .or(found::blame);
    return new Feedback(
        type,
        verdict.kind(),
        Optional.of(example),
        blame,
        found.diagnosis(),
        (where + note + found.advice()).strip() + " " + score,
        found.isOneEditAway());
  }

  /** Without the tests that meet a stub, which no edit could mend. */
  private Feedback search(Kind kind, Evidence evidence) {
    List<Trial> ran = evidence.trials().stream().filter(it -> !it.outcome().metAStub()).toList();
    List<Input> tests = ran.stream().map(Trial::input).toList();
    Exercise exercise = assessor.exercise().inputs(assessor.exercise().marks(), random -> tests);
    return new Tutor(
            new FaultLocator(
                exercise,
                SuiteBuild.ENTRY,
                build.program(),
                assessor.runner(),
                assessor.others(),
                assessor.seed(),
                Set.of()))
        .explain(
            new Verdict(
                kind, Optional.of(new Evidence(ran, evidence.failure())), Optional.empty()));
  }

  private Optional<Blame> brokenMember() {
    return Refusals.brokenMember(assessor.function(), assessor.program())
        .map(it -> new Blame(it.line(), "This line does not compile. " + it.reason()));
  }

  private String stubBehind(Outcome outcome) {
    Optional<Outcome.Frame> at =
        outcome.frames().stream().filter(it -> build.program().lineOf(it).isPresent()).findFirst();
    boolean isAValue =
        at.flatMap(build.program()::lineOf)
            .filter(it -> it.text().contains("yourTurn"))
            .isPresent();
    Optional<String> otherPart =
        at.map(SuiteBuild::fullName)
            .filter(
                it ->
                    assessor.function().contains(".")
                        && !it.equals(assessor.function())
                        && !it.endsWith(">"));
    if (otherPart.isPresent()) {
      return "Its tests need %s, which is not written yet. Do that one first. "
          .formatted(otherPart.get());
    }
    return "In %s, replace %s with your own code. "
        .formatted(
            at.map(SuiteBuild::fullName)
                .orElse(assessor.function())
                .replaceFirst("(.*)\\.<init>", "the constructor of $1")
                .replaceFirst("^" + assessor.function() + "\\.", ""),
            isAValue ? "Check.yourTurn()" : "the line that throws");
  }

  /** In quotes, where a space or an empty text would not show. */
  private static List<String> shown(String... sides) {
    boolean hides = Stream.of(sides).anyMatch(it -> !it.matches("[^\\s\\p{C}]+( [^\\s\\p{C}]+)*"));
    return Stream.of(sides).map(it -> hides ? ValueText.code(it) : it).toList();
  }

  /** What a test cannot find may have been written, and not compile. */
  private Optional<CompileError> errorBehind(Outcome outcome) {
    return build
        .errorBehind(outcome)
        .map(
            error ->
                assessor.program().errorsOf(error.message().argument("name")).stream()
                    .filter(unused -> error.message().isUnknownName())
                    .findFirst()
                    .orElse(error))
        .or(() -> assessor.program().errorsBehind(outcome).stream().findFirst());
  }

  private Feedback uncompiled(Optional<CompileError> error, String score) {
    return Feedback.of(
        assessor.function(),
        Kind.DID_NOT_COMPILE,
        error
            .map(it -> CompileErrors.explain(it, assessor.program()))
            .map(it -> new Blame(it.line(), SuiteBuild.plain(it.reason()))),
        score);
  }

  /** Java that runs a test as JUnit would, for a learner to watch. */
  private String call(String test) {
    List<Tree> classes = new ArrayList<>(Syntax.ofMembers(suite.source()).members());
    // Any parent stands below, and is set up first.
    Collections.reverse(classes);
    List<MethodTree> methods =
        classes.stream()
            .flatMap(it -> it instanceof ClassTree type ? type.getMembers().stream() : Stream.of())
            .filter(MethodTree.class::isInstance)
            .map(MethodTree.class::cast)
            .toList();
    String setUp =
        methods.stream()
            .filter(it -> SuiteBuild.has(it.getModifiers(), List.of("BeforeAll", "BeforeEach")))
            .map(it -> it.getName() + "(); ")
            .collect(Collectors.joining());
    boolean isPlain =
        methods.stream()
            .anyMatch(it -> it.getName().contentEquals(test) && it.getParameters().isEmpty());
    return isPlain
        ? "new %s()%s.%s()"
            .formatted(suite.name(), setUp.isEmpty() ? "" : " {{ " + setUp + "}}", test)
        : suite.name() + "." + test + "(…)";
  }
}
