package breadcrumbs.master.question;

import static breadcrumbs.master.question.MasterQuestion.count;

import breadcrumbs.exercise.Aspects;
import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.value.Effects;
import breadcrumbs.master.question.QuestionSpec.Fixed;
import breadcrumbs.run.limits.Callee;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Program;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A question about a method or a program: its inputs, and what its solution does with them. */
public final class MethodQuestion extends CodeQuestion {
  final DeclaredMethod method;
  private final Function<String, Callee> methods;

  private final List<QuestionSpec.Share> shares;
  private final Optional<Task.Rule> rule;
  private final Solver solver;
  private final Map<Input, Task.Case> known = new ConcurrentHashMap<>();
  private final Map<Long, List<Fixed>> bySeed = new HashMap<>();

  /** The inputs for seed 1. Feedback compares with these whatever the seed, and no mark does. */
  private final List<Fixed> usual;

  MethodQuestion(QuestionSpec spec, Program program, Function<String, Callee> methods) {
    super(spec, program);
    this.methods = methods;
    this.method = findSolution();
    this.shares = spec.shares();
    this.rule = spec.rule.map(this::findRule);
    spec.mistakes.keySet().forEach(name -> DeclaredMethod.of(name, program));
    this.solver = solver();
    if (rule.isPresent() && method.isVoid() && !solver.aspects().hasText()) {
      throw MasterFlaw.of(
          "A rule judges what is returned or printed, and %s does neither. Take the rule out, or judge it with .testedBy(...).",
          name());
    }
    this.usual = inputs(new Random(1));
    TestQuestion.of(this).ifPresent(TestQuestion::requireCatchable);
  }

  private DeclaredMethod findSolution() {
    List<DeclaredMethod> all = DeclaredMethod.of(name(), program);
    if (all.size() > 1
        && spec.fixed.stream().map(it -> it.input().values().size()).distinct().count() > 1) {
      throw MasterFlaw.of(
          "The examples of %s are for different overloads, and a question is about one. To ask for"
              + " several, let JUnit tests judge them, with .testedBy(...).",
          name());
    }
    int arity = spec.fixed.isEmpty() ? -1 : spec.fixed.get(0).input().values().size();
    return all.stream().filter(it -> it.arity() == arity).findFirst().orElse(all.get(0));
  }

  private Task.Rule findRule(String name) {
    // A program's examples may leave out its command line.
    int given =
        method.isMain() && spec.fixed.stream().allMatch(it -> it.input().values().isEmpty())
            ? 0
            : method.arity();
    for (DeclaredMethod judge : DeclaredMethod.of(name, program)) {
      int more = judge.arity() - given;
      if ((more == 1 || more == 2) && judge.returnType().matches("[Bb]oolean|String")) {
        return new Task.Rule(name, more == 2);
      }
    }
    throw MasterFlaw.of(
        "The rule %s must take %sthe solution's answer, then the student's, and return a boolean or"
            + " a String.",
        name, given == 0 ? "" : "the parameters of " + method.signature() + ", then ");
  }

  /** A void solution that never prints is not about printing, so a stray println costs nothing. */
  private Solver solver() {
    boolean changes = spec.wasTold("changes") || (method.isVoid() && !method.isMain());
    Function<Boolean, Solver> observing =
        prints ->
            new Solver(
                this,
                new Aspects(!method.isVoid(), prints, changes, spec.exceptions, spec.files),
                rule.map(it -> new RuleJudge(it, methods)));
    List<Input> some =
        method.isVoid() || !spec.files.isEmpty()
            ? sorted(new Inputs(spec, method, program).all(new Random(1).nextLong()), each -> true)
            : List.of();
    List<Effects> answers = observing.apply(method.isVoid()).answersTo(some);
    for (String file : spec.files.keySet()) {
      if (answers.stream().noneMatch(it -> it.texts().containsKey(file))) {
        throw MasterFlaw.of(
            "The solution in %s never writes %s. Look at that name, or add an input for which it does.",
            place(), file);
      }
    }
    return observing.apply(
        spec.wasTold("prints") || answers.stream().anyMatch(it -> it.texts().containsKey("")));
  }

  /** Every input, each with its answer worked out. Marking threads share the work. */
  private synchronized List<Fixed> inputs(Random seeded) {
    return bySeed.computeIfAbsent(
        seeded.nextLong(),
        seed -> {
          List<Fixed> all = new Inputs(spec, method, program).all(seed);
          solver
              .solve(sorted(all, each -> !known.containsKey(each.input())))
              .forEach(each -> known.put(each.input(), each));
          return all;
        });
  }

  private static List<Input> sorted(List<Fixed> all, Predicate<Fixed> wanted) {
    return all.stream()
        .filter(wanted)
        .map(Fixed::input)
        .distinct()
        .sorted(Input.SMALLEST_FIRST)
        .toList();
  }

  /** Refuses a solution whose answers are others in another start of the master. */
  public void requireTheSameFrom(Callee again) {
    solver.requireTheSame(cases(visible()), again);
  }

  public DeclaredMethod method() {
    return method;
  }

  /** One of the master's methods, as it stood at the question. */
  public Callee callee(String name) {
    return methods.apply(name);
  }

  @Override
  public Fragment solution() {
    return method.fragment();
  }

  @Override
  public Optional<DeclaredMethod> askedMethod() {
    return Optional.of(method);
  }

  @Override
  public List<Fragment> judges() {
    return spec.rule.map(program::definitionsOf).orElse(List.of());
  }

  @Override
  public List<Input> visible() {
    return sorted(usual, Fixed::isVisible);
  }

  @Override
  public List<Input> hidden() {
    Set<Input> visible = Set.copyOf(visible());
    return sorted(usual, each -> !visible.contains(each.input()));
  }

  /** The hidden inputs that the teacher wrote out. */
  public List<Input> hiddenExamples() {
    return spec.fixed.stream().map(Fixed::input).filter(hidden()::contains).toList();
  }

  public List<Input> all() {
    return sorted(usual, each -> true);
  }

  /** The known mistakes that give themselves away for none of these inputs. */
  public List<String> mistakesMissedBy(List<Input> inputs) {
    List<String> names = List.copyOf(spec.mistakes.keySet());
    return IntStream.range(0, names.size())
        .filter(
            i ->
                cases(inputs).stream()
                    .noneMatch(
                        each -> each.mistakes().get(i) instanceof List<?> did && !did.isEmpty()))
        .mapToObj(names::get)
        .toList();
  }

  List<Task.Case> cases(List<Input> inputs) {
    return inputs.stream().map(known::get).toList();
  }

  @Override
  public int marks() {
    return shares.stream().mapToInt(QuestionSpec.Share::marks).sum();
  }

  @Override
  public Task task() {
    return task(visible());
  }

  private Task task(List<Input> inputs) {
    return new Task(
        method.signature(),
        cases(inputs),
        List.copyOf(spec.hints),
        List.copyOf(spec.mistakes.values()),
        rule,
        solver.aspects(),
        Optional.empty(),
        Task.Setting.alone(spec.uses.orElse(List.of()), rules()));
  }

  @Override
  public Exercise marked(long seed) {
    inputs(new Random(seed));
    return task(all())
        .exercise(methods, known)
        .groups(
            shares.stream()
                .map(
                    share ->
                        new Exercise.Group(
                            share.name(),
                            share.marks(),
                            random -> sorted(inputs(random), it -> it.group() == share.index())))
                .toList());
  }

  @Override
  public String summary() {
    return "%s; %s and %s."
        .formatted(
            count(marks(), "mark"),
            count(visible().size(), "example"),
            count(hidden().size(), "hidden input"));
  }

  @Override
  public String examples() {
    List<Input> written =
        spec.fixed.stream().filter(Fixed::isVisible).map(Fixed::input).distinct().toList();
    List<Input> made =
        usual.stream().filter(Fixed::isVisible).map(Fixed::input).distinct().limit(3).toList();
    return Examples.text(
        method.signature(),
        rule.isPresent(),
        cases(written.isEmpty() ? made : written),
        solver::echoed);
  }
}
