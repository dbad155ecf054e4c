package breadcrumbs.notebook;

import breadcrumbs.exercise.MethodRules;
import breadcrumbs.master.QuestionCollector;
import breadcrumbs.master.question.CodeQuestion;
import breadcrumbs.master.question.QuestionSpec;
import breadcrumbs.master.question.TestQuestion;
import breadcrumbs.master.question.WrittenQuestion;
import breadcrumbs.notebook.check.Caller;
import breadcrumbs.notebook.check.Screen;
import breadcrumbs.run.limits.LimitedCallee;
import breadcrumbs.view.html.Html;
import java.util.List;
import java.util.Random;
import java.util.function.Function;

/**
 * Makes an exercise of a method, a program, a class or a written answer in a teacher's master
 * notebook. It stands below the solution:
 *
 * <pre>{@code
 * Question.about("repeat").marks(2)
 *     .example("ab", 3)
 *     .hidden(40, random -> List.of("xyz", random.nextInt(50)))
 *     .hints("Use a StringBuilder.")
 *     .check();
 * }</pre>
 *
 * <p>The right answer is whatever the solution returns or, if it is void, what it prints and leaves
 * in its arguments. Values are numbers, booleans, characters, strings, records, enums, and arrays,
 * lists, sets and maps of them. A maker returns the argument or, if the method takes several, a
 * list of them.
 */
public final class Question {
  private static final int SECONDS = 120;
  private static final StackWalker STACK =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

  private final QuestionSpec spec;
  private final boolean isBeingRead;

  private Question(QuestionSpec spec, Class<?> cell) {
    this.spec = spec;
    this.isBeingRead = QuestionCollector.takes(spec, cell);
  }

  /** A question whose solution is the method or the class of this name. */
  public static Question about(String name) {
    return new Question(new QuestionSpec(name, false), STACK.getCallerClass());
  }

  /** The Markdown cell above asks for prose, which the teacher marks. */
  public static Question written(String name) {
    return new Question(new QuestionSpec(name, true), STACK.getCallerClass());
  }

  /** What the question is worth in all. The default is the sum of its groups, or else 1. */
  public Question marks(int marks) {
    spec.told("marks").marks(marks);
    return this;
  }

  /** The arguments of one call that the students see, and that their check tries. */
  public Question example(Object... arguments) {
    spec.told("example").add(true, arguments);
    return this;
  }

  /** More calls for the students' check. The maker takes all its choices from the given Random. */
  public Question examples(int count, Function<Random, ?> maker) {
    spec.told("examples").add(true, count, maker);
    return this;
  }

  /** The arguments of one call that only the marker tries. */
  public Question hiddenExample(Object... arguments) {
    spec.told("hiddenExample").add(false, arguments);
    return this;
  }

  /** Calls that only the marker tries. They change with its seed. */
  public Question hidden(int count, Function<Random, ?> maker) {
    spec.told("hidden").add(false, count, maker);
    return this;
  }

  /**
   * What is typed during the example just before. Alone, it is an example with no arguments. For a
   * method that takes none, or for main, a maker may return such text too.
   */
  public Question typing(String text) {
    spec.told("typing").typing(text);
    return this;
  }

  /** What the solution prints counts too, besides what it returns. */
  public Question prints() {
    spec.told("prints");
    return this;
  }

  /** What the solution leaves in its arguments counts too, also if that is what they held. */
  public Question changes() {
    spec.told("changes");
    return this;
  }

  /** What the solution writes to this file counts too, line by line. It has no folder. */
  public Question writes(String file) {
    spec.told("writes").writes(file);
    return this;
  }

  /** Where the solution throws this, an answer must throw it too. */
  public Question mayThrow(Class<? extends Throwable> exception) {
    spec.told("mayThrow").mayThrow(exception);
    return this;
  }

  /** The JUnit class that judges an answer. Its tests share the marks. */
  public Question testedBy(String testClass) {
    spec.told("testedBy").testedBy(testClass);
    return this;
  }

  /** Bars methods, such as {@code "Arrays.sort"}, whole classes, or keywords such as for. */
  public Question without(String... names) {
    spec.told("without").changeRules(rules -> rules.without(List.of(names)));
    return this;
  }

  /**
   * Lifts a bar for the whole master, such as that on {@code "Forest"} or on one of its methods.
   */
  public Question allowing(String... names) {
    spec.told("allowing").changeRules(rules -> rules.allowing(List.of(names)));
    return this;
  }

  /** An answer must be recursive, itself or through its helpers. */
  public Question recursive() {
    spec.told("recursive").changeRules(MethodRules::recursive);
    return this;
  }

  /** The inputs that follow, up to the next group, earn this many of the question's marks. */
  public Question group(String name, int marks) {
    spec.told("group").group(name, marks);
    return this;
  }

  /** Hints for {@link Check#hint}, from a nudge to an outline. */
  public Question hints(String... hints) {
    spec.told("hints").hints(List.of(hints));
    return this;
  }

  /**
   * The earlier questions' functions that an answer may call; by default, all of them. If a
   * student's is wrong, the solution stands in for it, so that one bug is charged once.
   */
  public Question uses(String... functions) {
    spec.told("uses").uses(List.of(functions));
    return this;
  }

  /** A student whose answers are those of the method {@code wrongFunction} is told the sentence. */
  public Question mistake(String wrongFunction, String sentence) {
    spec.told("mistake").mistake(wrongFunction, sentence);
    return this;
  }

  /**
   * Names the method that judges an answer, where many are right. It takes the function's
   * arguments, then the solution's answer, then the student's. It returns whether that is right, or
   * else a String that says what is wrong and is empty if nothing is. Students can read it.
   */
  public Question rule(String method) {
    spec.told("rule").rule(method);
    return this;
  }

  /**
   * Also asks for JUnit tests of the function, for this many further marks. The tests of {@code
   * repeat} are the class {@code RepeatTest}. To mark only the tests, add {@code marks(0)}.
   */
  public Question tests(int marks) {
    spec.told("tests").tests(marks);
    return this;
  }

  /** A method that the students' tests must fail on. Those who miss it may be told the hint. */
  public Question mustCatch(String wrongFunction, String hint) {
    spec.told("mustCatch").mustCatch(wrongFunction, hint);
    return this;
  }

  /** Ends the question. In a notebook, shows its examples and runs the students' check. */
  public void check() {
    spec.told("check");
    if (isBeingRead) {
      return;
    }
    if (spec.isWritten()) {
      Screen.note(spec.name() + ":", WrittenQuestion.of(spec, "").summary());
      return;
    }
    Caller caller = Caller.find(spec.name());
    CodeQuestion question =
        CodeQuestion.of(
            spec, caller.program(), name -> new LimitedCallee(caller.method(name), SECONDS));
    Handout.add(question.task());
    TestQuestion.of(question).ifPresent(tests -> Handout.add(tests.task(MethodRules.NONE)));
    String examples = question.examples();
    Screen.show(
        question.summary() + "\n" + examples,
        () ->
            Html.note(spec.name() + ":", question.summary())
                + "<pre style=\"margin:0.5em 1em\">"
                + Html.escape(examples)
                + "</pre>");
    Check.task(spec.name());
  }
}
