package breadcrumbs.master.question;

import breadcrumbs.exercise.Aspects;
import breadcrumbs.exercise.Evidence;
import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.MethodRules;
import breadcrumbs.exercise.Mistake;
import breadcrumbs.exercise.TestSuite;
import breadcrumbs.exercise.Trial;
import breadcrumbs.exercise.value.Values;
import breadcrumbs.run.limits.Callee;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Program;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The students' check of one question, as data. A handout holds one for each.
 *
 * @param cases smallest first
 * @param sentences one for each known mistake
 * @param suite the visible tests, for a question that tests judge
 */
public record Task(
    String signature,
    List<Case> cases,
    List<String> hints,
    List<String> sentences,
    Optional<Rule> rule,
    Aspects aspects,
    Optional<TestSuite> suite,
    Setting setting) {

  private static final long PROBE_WORK = 20_000;
  private static final int MAX_PROBES = 200;

  /**
   * One call and a right answer.
   *
   * @param mistakes the behaviour of each wrong function, or null where it was not tried
   */
  public record Case(Input input, Object answer, long work, List<Object> mistakes) {}

  /** The method that judges an answer. */
  public record Rule(String name, boolean takesExpected) {}

  /**
   * What the rest of the master adds to a question.
   *
   * @param ruleCalls the other questions' functions that its rule needs
   * @param constants the first value of each given variable that the answers depend on, as code
   * @param given the digest of each declaration that the students are given whole
   */
  public record Setting(
      List<String> helpers,
      List<String> ruleCalls,
      Map<String, String> constants,
      MethodRules rules,
      List<Integer> given) {
    static Setting alone(List<String> helpers, MethodRules rules) {
      return new Setting(helpers, List.of(), Map.of(), rules, List.of());
    }
  }

  public String function() {
    return Exercise.of(signature).function();
  }

  List<Input> inputs() {
    return cases.stream().map(Case::input).toList();
  }

  /** The same, within its master. */
  public Task in(Setting whole) {
    return new Task(signature, cases, hints, sentences, rule, aspects, suite, whole);
  }

  /** The students' check. The rule is looked for among the methods. */
  public Exercise exercise(Function<String, Callee> methods) {
    if (TestQuestion.isOne(this)) {
      return TestQuestion.practice(this).under(setting.rules());
    }
    return exercise(methods, cases.stream().collect(Collectors.toMap(Case::input, each -> each)));
  }

  /** The same, but able to judge every known input. */
  Exercise exercise(Function<String, Callee> methods, Map<Input, Case> known) {
    List<Input> inputs = inputs();
    Exercise exercise =
        Exercise.of(signature)
            .inputs(0, random -> inputs)
            .answers(input -> known.get(input).answer())
            .work(input -> known.get(input).work())
            .observing(aspects)
            .under(setting.rules())
            // An input that the teacher did not give may be one that the question rules out.
            .shrinking(input -> inputs)
            .probes(
                inputs.stream()
                    .filter(input -> known.get(input).work() <= PROBE_WORK)
                    .limit(sentences.isEmpty() ? 0 : MAX_PROBES)
                    .toList())
            .uses(setting.helpers().toArray(String[]::new))
            .beside(setting.given())
            .hinting(hints.toArray(String[]::new))
            .knowing(
                IntStream.range(0, sentences.size())
                    .mapToObj(i -> Mistake.when("", sentences.get(i), e -> shows(i, e, known)))
                    .toArray(Mistake[]::new));
    return rule.map(it -> exercise.judgedBy(new RuleJudge(it, methods)))
        .or(() -> suite.map(exercise::testedBy))
        .orElse(exercise);
  }

  /** What a call did, as a value. All right answers are alike. */
  static List<Object> behaviour(Trial trial) {
    return trial.passed()
        ? List.of()
        : Arrays.asList(
            trial.ending().name(), trial.outcome().exception(), trial.outcome().value());
  }

  /** Any fault at all can make the very first call run away, so that alone shows nothing. */
  private static boolean shows(int mistake, Evidence evidence, Map<Input, Case> known) {
    return !evidence.trials().get(0).ending().ranAway()
        && evidence.all(
            trial ->
                Values.same(known.get(trial.input()).mistakes().get(mistake), behaviour(trial)));
  }

  /** A sentence for each constant that is not as it was handed out. */
  public List<String> changedIn(Program program) {
    List<String> code = program.of(Fragment.Kind.VARIABLE).stream().map(Fragment::text).toList();
    return new Constants(setting.constants())
        .changedIn(code).stream()
            .map(
                change ->
                    "You have " + change + ". The checks and the marks expect what was handed out.")
            .toList();
  }
}
