package breadcrumbs.run.junit;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Outcome;
import breadcrumbs.exercise.TestSuite;
import breadcrumbs.exercise.Trial;
import breadcrumbs.run.Examiner;
import breadcrumbs.run.Runner;
import breadcrumbs.run.limits.Callee;
import breadcrumbs.run.limits.LimitedCallee;
import breadcrumbs.source.ClassText;
import breadcrumbs.source.CompileError;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Fragment.Kind;
import breadcrumbs.source.Javac;
import breadcrumbs.source.LibraryNames;
import breadcrumbs.source.Line;
import breadcrumbs.source.PartialBuild;
import breadcrumbs.source.Program;
import breadcrumbs.source.Splices;
import breadcrumbs.source.Syntax;
import breadcrumbs.source.Uncompiled;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import jdk.jshell.spi.SPIResolutionException;

/**
 * A teacher's tests, compiled against a copy of a learner's code. A test that needs a member which
 * is not there is taken out, and the others still run.
 */
public final class SuiteBuild {
  /** The method that takes a test's name, and runs it. */
  public static final String ENTRY = "runTest$";

  /** The place of a line of the tests. */
  public static final String TESTS = "Tests$";

  private static final String ANSWER = "Answer$";
  private static final List<String> AROUND_TESTS =
      List.of("BeforeAll", "BeforeEach", "AfterEach", "AfterAll");

  private final ClassText answer;
  private final ClassText tests;
  private final Program whole;

  /** The tests in the teacher's own words, on the same lines. */
  private final String written;

  private final String type;
  private PartialBuild build;
  private LostMembers lost;

  public SuiteBuild(TestSuite suite, String type, Program program) {
    this.type = type;
    written = suite.source();
    Fragment imports = Fragment.given(Kind.IMPORT, "", TESTS, suite.imports());
    List<Fragment> given =
        List.of(
            Fragment.given(
                Kind.TYPE,
                suite.name(),
                TESTS,
                LibraryNames.keptIn(throwingAnything(suite.source()), suite.imports(), program)),
            Fragment.given(
                Kind.METHOD,
                ENTRY,
                TESTS,
                "boolean %s(String test) throws Throwable { return %s.one(%s.class, test); }"
                    .formatted(ENTRY, SuiteRun.class.getName(), suite.name())));
    Program both = program.plus(List.of(imports)).plus(given);
    List<Fragment> own =
        new ArrayList<>(
            both.withSetUp(
                Stream.concat(given.stream(), program.definitionsOf(type).stream()).toList(),
                List.of(type)));
    own.removeAll(given);
    answer = new ClassText(ANSWER, program, own);
    // Apart from the answer, so that what is private there stays so.
    tests = new ClassText(TESTS + " extends " + ANSWER, Program.of(List.of(imports)), given);
    whole =
        new Program(
            both.fragments(),
            program.uncompiled(),
            program.unresolved(),
            Map.of(ANSWER, answer.lines()));
  }

  /** A learner may well declare Exception where the teacher's own answer has less, or none. */
  private static String throwingAnything(String tests) {
    Syntax syntax = Syntax.ofMembers(tests);
    Splices clauses = new Splices();
    for (MethodTree method : syntax.all(MethodTree.class)) {
      if (method.getBody() != null
          && (Syntax.isATest(method) || has(method.getModifiers(), AROUND_TESTS))) {
        int body = syntax.start(method.getBody());
        clauses.replace(
            body, body, method.getThrows().isEmpty() ? " throws Throwable " : ", Throwable ");
      }
    }
    return clauses.applyTo(tests);
  }

  /** The names of the tests, in the order in which they are written. */
  public static List<String> testsIn(TestSuite suite) {
    return testsIn((ClassTree) Syntax.ofMembers(suite.source()).members().get(0))
        .distinct()
        .toList();
  }

  private static Stream<String> testsIn(ClassTree type) {
    return (has(type.getModifiers(), List.of("Disabled")) ? List.<Tree>of() : type.getMembers())
        .stream()
            .flatMap(
                member ->
                    member instanceof ClassTree nested
                        ? testsIn(nested).map(name -> nested.getSimpleName() + "." + name)
                        : member instanceof MethodTree method
                                && Syntax.isATest(method)
                                && !has(method.getModifiers(), List.of("Disabled"))
                            ? Stream.of(Syntax.declaredBy(method))
                            : Stream.of());
  }

  /** Whether one of these annotations is among the modifiers. */
  public static boolean has(ModifiersTree modifiers, List<String> annotations) {
    return modifiers.getAnnotations().stream()
        .anyMatch(it -> annotations.contains(Syntax.nameOf(it.getAnnotationType())));
  }

  /** A message without the names of the classes that hold the copies. */
  public static String plain(String message) {
    return message.replaceAll("(\\Q" + ANSWER + "\\E|\\Q" + TESTS + "\\E)[.$]", "");
  }

  /** The method of a frame, as the learner's program names it. */
  public static String fullName(Outcome.Frame frame) {
    return plain(frame.type() + "." + frame.method()).replace('$', '.');
  }

  /** The learner's code with the tests and {@link #ENTRY} as given fragments. */
  public Program program() {
    return whole;
  }

  /** One test, judged under a learner's limits. */
  public Trial run(Exercise exercise, Input test, Runner runner) {
    return exercise.judge(test, run(test, Examiner.stepsFor(exercise.workFor(test)), runner));
  }

  /** One test, in a fresh start of the classes, so that no test can change another. */
  public Outcome run(Input test, long steps, Runner runner) {
    Map<String, byte[]> classes = build().classes();
    if (lost.firstSilent().isPresent()) {
      return LimitedCallee.outcomeOf(new SPIResolutionException(0));
    }
    runner.clear();
    runner.load(classes);
    return runner
        .callee(new Runner.Target(List.of(TESTS), ENTRY, false))
        .callOnce(new Callee.Call(test, steps));
  }

  /**
   * If a test met code that was taken out, why that was; in the learner's lines or in {@link
   * #TESTS}.
   */
  public Optional<CompileError> errorBehind(Outcome outcome) {
    if (!outcome.threw(SPIResolutionException.class) && !isGone(outcome)) {
      return Optional.empty();
    }
    List<PartialBuild.Removal> removals = build().removals();
    Optional<CompileError> silent = lost.firstSilent();
    if (silent.isPresent()) {
      return silent;
    }
    return removals.stream()
        .filter(
            removal ->
                isGone(outcome)
                    ? removal.bodyLine() == 0
                    : outcome.frames().stream()
                        .limit(1)
                        .anyMatch(
                            at ->
                                at.type().startsWith(removal.file())
                                    && at.line() == removal.bodyLine()))
        .map(PartialBuild.Removal::cause)
        .findFirst()
        .map(this::asWritten);
  }

  /** Why a class has lost one of its members altogether, if one has. */
  public Optional<CompileError> loss() {
    build();
    return lost.firstSilent().or(lost::first);
  }

  /** A complaint about what stands in for a body follows from the error in that body. */
  private CompileError asWritten(CompileError inTheCopy) {
    if (!inTheCopy.place().equals(ANSWER)) {
      return tests.errorFor(inTheCopy).map(it -> it.in(written)).orElse(inTheCopy);
    }
    CompileError error = answer.errorFor(inTheCopy).orElse(inTheCopy);
    return whole.uncompiled().values().stream()
        .flatMap(List::stream)
        .filter(it -> error.line().text().contains(Uncompiled.BODY))
        .filter(
            it -> it.place().equals(error.place()) && it.line().number() >= error.line().number())
        .min(Comparator.comparingInt(CompileError::position))
        .orElse(error);
  }

  /** A test whose very heading did not compile is not there to be run. */
  private static boolean isGone(Outcome outcome) {
    return outcome.frames().stream()
        .limit(1)
        .allMatch(at -> at.type().equals(SuiteRun.class.getName()));
  }

  /** The line of the tests at which a call stood. */
  public Optional<Line> testLine(Outcome outcome) {
    Map<Integer, Line> lines = tests.lines();
    return outcome.frames().stream()
        .filter(at -> at.type().startsWith(TESTS + "$"))
        .map(at -> lines.get(at.line()))
        .filter(Objects::nonNull)
        .findFirst()
        .map(it -> new Line(TESTS, it.number(), written.lines().toList().get(it.number() - 1)));
  }

  private PartialBuild build() {
    if (build == null) {
      Map<String, String> files = new TreeMap<>(Map.of(ANSWER, answer.text(), TESTS, tests.text()));
      build = Javac.uninterrupted(() -> new PartialBuild(files, files, Map.of()));
      lost = new LostMembers(build.files().get(ANSWER), errorsIn(build), type);
    }
    return build;
  }

  private Map<String, CompileError> errorsIn(PartialBuild built) {
    Map<String, CompileError> all = new TreeMap<>();
    whole.uncompiled().forEach((name, errors) -> all.put(name, errors.get(0)));
    for (PartialBuild.Removal removal : built.removals()) {
      if (removal.file().equals(ANSWER)) {
        CompileError cause = asWritten(removal.cause());
        removal.names().forEach(it -> all.putIfAbsent(plain(it), cause));
      }
    }
    return all;
  }
}
