package breadcrumbs.master.question;

import static breadcrumbs.master.question.MasterQuestion.count;

import breadcrumbs.exercise.Aspects;
import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Outcome;
import breadcrumbs.exercise.TestSuite;
import breadcrumbs.ipynb.Markers;
import breadcrumbs.run.CompiledProgram;
import breadcrumbs.run.LocalRunner;
import breadcrumbs.run.Runner;
import breadcrumbs.run.junit.SuiteBuild;
import breadcrumbs.source.ClassText;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Fragment.Kind;
import breadcrumbs.source.LibraryNames;
import breadcrumbs.source.Program;
import breadcrumbs.source.Syntax;
import breadcrumbs.source.Token;
import breadcrumbs.tutor.compile.Refusals;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A question about a method, or a type of any kind, which the teacher's JUnit tests judge. */
public final class SuiteQuestion extends CodeQuestion {
  private static final int SECONDS = 60;

  private final Optional<DeclaredMethod> method;
  private final Fragment solution;
  private final Fragment tests;
  private final Task shown;
  private final Task whole;

  SuiteQuestion(QuestionSpec spec, Program program) {
    super(spec, program);
    spec.allowOnly(
        "A question that tests judge",
        "marks",
        "testedBy",
        "hints",
        "without",
        "allowing",
        "recursive");
    method =
        program.definitionsOf(spec.name()).stream()
            .filter(it -> it.kind() == Kind.METHOD || isAPart())
            .flatMap(it -> DeclaredMethod.in(it, spec.name()).stream())
            .findFirst();
    solution = method.map(DeclaredMethod::fragment).orElseGet(() -> type(spec.name()));
    tests = type(spec.testClass.orElseThrow());
    if (program.neededBy(List.of(tests)).stream()
        .flatMap(it -> Syntax.parentsIn(it.syntax().unit()))
        .flatMap(parent -> program.definitionsOf(parent).stream())
        .anyMatch(
            it -> it != tests && it.syntax().all(Tree.class).stream().anyMatch(Syntax::isATest))) {
      throw MasterFlaw.of(
              "%s inherits tests, which cannot be marked. Write them in it.", testClass())
          .in(tests.span().place());
    }
    Refusals.clockIn(testClass(), program)
        .ifPresent(
            refusal -> {
              throw new MasterFlaw(refusal.advice()).in(tests.span().place());
            });
    whole = solved(suite(true));
    TestSuite visible = suite(false);
    shown = whole.suite().equals(Optional.of(visible)) ? whole : solved(visible);
  }

  private Fragment type(String name) {
    return program.of(Kind.TYPE).stream()
        .filter(it -> it.names().contains(name))
        .findFirst()
        .orElseThrow(
            () ->
                MasterFlaw.of(
                    "There is no %s. Check the spelling, and define it above the Question. A method inside a class is named with it, as in Chain.reverse.",
                    name));
  }

  /** The tests take their own helpers along, so that no edit of a student's can change them. */
  private TestSuite suite(boolean withHidden) {
    String source =
        withHidden
            ? tests.text()
            : isHidden(tests) ? "class " + testClass() + " {}" : Markers.blanked(tests.text(), "");
    source = source.substring(Token.startOfCode(source, 0));
    Fragment parsed = Fragment.given(Kind.TYPE, testClass(), "", source);
    List<Fragment> answers =
        program.neededBy(
            program.fragments().stream().filter(it -> it == solution || hasASolution(it)).toList());
    List<Fragment> own =
        program.fragments().stream()
            .filter(it -> it != tests && !answers.contains(it))
            .filter(it -> withHidden || (!isHidden(it) && it.kind() != Kind.TYPE))
            .toList();
    List<Fragment> helpers = Program.of(own).neededBy(List.of(parsed));
    List<String> parents = Syntax.parentsIn(parsed.syntax().unit()).limit(1).toList();
    String members =
        ClassText.once(helpers).stream()
            .map(it -> ClassText.member(it).substring(it.codeStart() - it.span().start()) + "\n")
            .collect(Collectors.joining());
    List<Fragment> all = Stream.concat(helpers.stream(), Stream.of(parsed)).toList();
    return new TestSuite(
        testClass(),
        ClassText.imports(program, all)
            + LibraryNames.importsFor(all, program.plus(List.of(parsed))),
        // A class cannot hold its own parent.
        helpers.stream().anyMatch(it -> it.names().stream().anyMatch(parents::contains))
            ? source + "\n" + members
            : source.substring(0, source.lastIndexOf('}')) + members + "}");
  }

  private static boolean isHidden(Fragment fragment) {
    return Markers.hides(fragment.span().source(), fragment.codeStart());
  }

  private static boolean hasASolution(Fragment fragment) {
    return Markers.solutions(fragment.span().source()).stream()
        .anyMatch(it -> it.overlaps(fragment.codeStart(), fragment.span().end()));
  }

  private Task solved(TestSuite suite) {
    List<Input> names = SuiteBuild.testsIn(suite).stream().map(Input::of).toList();
    if (names.isEmpty()) {
      throw MasterFlaw.of(
              "%s has no test that students can see. Put a method with @Test outside the HIDDEN TESTS markers.",
              testClass())
          .in(tests.span().place());
    }
    SuiteBuild build = new SuiteBuild(suite, name(), program);
    List<Task.Case> cases = new ArrayList<>();
    for (Input test : names) {
      Outcome outcome = build.run(test, CompiledProgram.STATEMENT_STEPS, runner());
      if (!outcome.returned()) {
        String why =
            build
                .errorBehind(outcome)
                .map(
                    error ->
                        "does not compile without what the markers hide, at "
                            + error.line().text().strip())
                .orElseGet(() -> MasterFlaw.what(outcome, build.program()));
        throw MasterFlaw.of(
                "The test %s fails on the solution: it %s. Mend one of them. Each test runs alone, so it cannot count on another, but it does find any file that another has left.",
                test.values().get(0), why)
            .in(tests.span().place());
      }
      cases.add(new Task.Case(test, true, outcome.steps(), List.of()));
    }
    Tree.Kind kind = solution.syntax().members().get(0).getKind();
    return new Task(
        method
            .map(it -> it.signature() + (isAPart() ? Exercise.IN + Program.ownerOf(name()) : ""))
            .orElse(kind.name().toLowerCase(Locale.ROOT) + " " + name()),
        cases,
        List.copyOf(spec.hints),
        List.of(),
        Optional.empty(),
        Aspects.RETURNED,
        Optional.of(suite),
        Task.Setting.alone(List.of(), rules()));
  }

  /** Whether it is about one method of a class. */
  private boolean isAPart() {
    return name().contains(".");
  }

  /** The tests, hidden ones too, that this code passes. */
  public List<Input> passedBy(Program code) {
    SuiteBuild build = new SuiteBuild(whole.suite().orElseThrow(), name(), code);
    return whole.inputs().stream()
        .filter(test -> build.run(test, CompiledProgram.STATEMENT_STEPS, runner()).returned())
        .toList();
  }

  private static Runner runner() {
    return new LocalRunner(SuiteQuestion.class.getClassLoader(), SECONDS);
  }

  /** All that the tests and their helpers mention. */
  public Set<String> testedNames() {
    return Syntax.ofMembers(whole.suite().orElseThrow().source()).mentions().keySet();
  }

  public String testClass() {
    return spec.testClass.orElseThrow();
  }

  @Override
  public Fragment solution() {
    return solution;
  }

  @Override
  public Optional<DeclaredMethod> askedMethod() {
    return method;
  }

  @Override
  public List<Fragment> judges() {
    return List.of(tests);
  }

  @Override
  public List<Input> visible() {
    return shown.inputs();
  }

  @Override
  public List<Input> hidden() {
    return whole.inputs().stream().filter(test -> !visible().contains(test)).toList();
  }

  @Override
  public int marks() {
    return spec.wholeMarks();
  }

  @Override
  public Task task() {
    return shown;
  }

  @Override
  public Exercise marked(long seed) {
    return whole.exercise(none -> null).inputs(marks(), random -> whole.inputs());
  }

  @Override
  public String summary() {
    return "%s, shared among %s and %s."
        .formatted(
            count(marks(), "mark"),
            count(visible().size(), "visible test"),
            count(hidden().size(), "hidden one"));
  }

  @Override
  public String examples() {
    return shown.suite().orElseThrow().source();
  }
}
