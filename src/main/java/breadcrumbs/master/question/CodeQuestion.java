package breadcrumbs.master.question;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.MethodRules;
import breadcrumbs.run.limits.Callee;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Program;
import breadcrumbs.source.RuleChecker;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A question whose answer is code, and is judged by running it beside the master's solution. */
public abstract sealed class CodeQuestion implements MasterQuestion
    permits MethodQuestion, SuiteQuestion {
  final QuestionSpec spec;
  final Program program;
  private final MethodRules rules;

  CodeQuestion(QuestionSpec spec, Program program) {
    this.spec = spec;
    this.program = program;
    this.rules =
        new MethodRules(
            known(spec.rules.barred()), known(spec.rules.allowed()), spec.rules.isRecursive());
    spec.uses.orElse(List.of()).forEach(name -> DeclaredMethod.of(name, program));
  }

  /**
   * Runs the solution. Throws IllegalArgumentException, with the cause and the cure, for a flaw.
   */
  public static CodeQuestion of(
      QuestionSpec spec, Program program, Function<String, Callee> methods) {
    CodeQuestion question =
        spec.testClass.isPresent()
            ? new SuiteQuestion(spec, program)
            : new MethodQuestion(spec, program, methods);
    RuleChecker checker = new RuleChecker(program, spec.name(), "", question.rules);
    checker
        .barredUse()
        .ifPresent(
            breach -> {
              throw MasterFlaw.of(
                  "The solution of %s uses %s (line %s of %s), which the question bars. Mend one of them.",
                  spec.name(), breach.barred(), breach.line().number(), breach.line().place());
            });
    if (checker.lacksRecursion()) {
      throw MasterFlaw.of(
          "The solution of %s is not recursive, though the question asks for that. Mend one of them.",
          spec.name());
    }
    return question;
  }

  /** A misspelt name would bar nothing, in silence. */
  private List<String> known(List<String> names) {
    return names.stream()
        .map(
            name ->
                RuleChecker.spelt(name, program)
                    .orElseThrow(
                        () ->
                            MasterFlaw.of(
                                "There is no %s to bar or allow. Check the spelling, and import its class. Write it like Arrays.sort, or Arrays for the whole class.",
                                name)))
        .toList();
  }

  /** The declaration that the students write. */
  public abstract Fragment solution();

  /** Nothing if the question is about a whole type. */
  public abstract Optional<DeclaredMethod> askedMethod();

  /** What judges an answer and is handed out: a rule, or a class of tests. */
  public abstract List<Fragment> judges();

  /** The inputs of the students' check. */
  public abstract List<Input> visible();

  /** The inputs that only the marker tries, for seed 1. */
  public abstract List<Input> hidden();

  /** The students' check, as far as it can be told from this question alone. */
  public abstract Task task();

  /**
   * What the marker tries, visible and hidden. A flaw that only this seed's inputs meet shows now.
   */
  public abstract Exercise marked(long seed);

  /** What is shown of the check, as plain text. */
  public abstract String examples();

  @Override
  public String name() {
    return spec.name();
  }

  /** The master's code as it stood at the question. */
  public Program program() {
    return program;
  }

  public String place() {
    return solution().span().place();
  }

  /** Its own rules, without those of the whole master. */
  public MethodRules rules() {
    return rules;
  }

  /** The helpers that the teacher named, if they did. */
  public Optional<List<String>> uses() {
    return spec.uses;
  }

  /** The known mistakes, and what the students' tests must catch. */
  public List<String> wrongFunctions() {
    return spec.wrongFunctions();
  }

  /** The solution and what judges it, and all that they need. */
  public List<Fragment> reliesOn() {
    return program.neededBy(Stream.concat(judges().stream(), Stream.of(solution())).toList());
  }

  public boolean usesTheLibrary() {
    return new RuleChecker(program, name(), "", MethodRules.NONE.without(MethodRules.LIBRARY))
        .barredUse()
        .isPresent();
  }
}
