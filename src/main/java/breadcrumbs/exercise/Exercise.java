package breadcrumbs.exercise;

import breadcrumbs.exercise.value.Effects;
import breadcrumbs.exercise.value.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/**
 * One function that a learner is asked to write, and all that is particular to it. Each method that
 * takes an argument returns a changed copy.
 */
public final class Exercise implements Cloneable {
  /** Inputs that earn their marks together. They are tried in order, so small ones come first. */
  public record Group(String name, int marks, Function<Random, List<Input>> inputs) {}

  /** Judges a returned value or a printed text, given one that is right. */
  public interface Rule {
    /** Nothing if the answer is right; otherwise a sentence, which may be empty. */
    Optional<String> objection(Input input, Object expected, Object answer);
  }

  /** What joins the heading of a method to its class, as in {@code int size() in Chain}. */
  public static final String IN = " in ";

  private final String signature;
  private List<Group> groups = List.of();
  private Function<Input, Object> answer = input -> null;
  private Aspects aspects = Aspects.RETURNED;
  private Optional<Rule> rule = Optional.empty();
  private ToLongFunction<Input> work = input -> 50;
  private Function<Input, List<Input>> smaller = Shrinker::than;
  private List<Input> probes = List.of();
  private List<Input> extremes = List.of();
  private List<String> helpers = List.of();
  private List<String> hints = List.of();
  private List<Mistake> mistakes = List.of();
  private boolean isGiven;
  private List<Integer> handedOut = List.of();
  private String solution = "";
  private MethodRules rules = MethodRules.NONE;
  private Optional<TestSuite> suite = Optional.empty();
  private Optional<String> prompt = Optional.empty();
  private Optional<Implementations> implementations = Optional.empty();

  private Exercise(String signature) {
    this.signature = signature;
  }

  /** An exercise for a heading such as {@code int twice(int n)}. */
  public static Exercise of(String signature) {
    return new Exercise(signature);
  }

  /** The function's heading. */
  public String signature() {
    return signature;
  }

  /** The function's name. A part of a class has the class's in front, as in Chain.size. */
  public String function() {
    String front = signature.split("\\(", 2)[0].strip();
    String[] halves = signature.split("\\)" + IN, 2);
    return (halves.length > 1 ? halves[1] + "." : "") + front.substring(front.lastIndexOf(' ') + 1);
  }

  /** With one group of inputs, worth these marks. */
  public Exercise inputs(int marks, Function<Random, List<Input>> inputs) {
    return groups(List.of(new Group("", marks, inputs)));
  }

  /** Every input, group by group. The seed picks the random ones. */
  public List<Input> inputs(long seed) {
    List<Input> inputs = new ArrayList<>();
    groups.forEach(group -> inputs.addAll(group.inputs().apply(new Random(seed))));
    return inputs;
  }

  /** With these groups of inputs. */
  public Exercise groups(List<Group> all) {
    return with(copy -> copy.groups = List.copyOf(all));
  }

  /** Its groups of inputs. */
  public List<Group> groups() {
    return groups;
  }

  /** What it is worth. */
  public int marks() {
    return groups.stream().mapToInt(Group::marks).sum();
  }

  /** With a right answer for each input. */
  public Exercise answers(Function<Input, Object> right) {
    return with(copy -> copy.answer = right);
  }

  /** A right answer. */
  public Object answerTo(Input input) {
    return answer.apply(input);
  }

  /** With a rule in place of equality, where many answers are right. */
  public Exercise judgedBy(Rule judge) {
    return with(copy -> copy.rule = Optional.of(judge));
  }

  /** With these parts of what a call does as its answer. */
  public Exercise observing(Aspects parts) {
    return with(copy -> copy.aspects = parts);
  }

  /** The parts of what a call does that are its answer. */
  public Aspects aspects() {
    return aspects;
  }

  /** A call, judged. */
  public Trial judge(Input input, Outcome outcome) {
    Object expected = answerTo(input);
    // The handout's stub throws an exception too, which the question may have declared.
    Optional<String> objection =
        outcome.answered() && !outcome.metTheHandoutsStub()
            ? objection(input, expected, outcome.value())
            : Optional.of("");
    return new Trial(input, expected, outcome, objection.isEmpty(), objection.orElse(""));
  }

  private Optional<String> objection(Input input, Object expected, Object given) {
    Effects right = Effects.of(expected);
    Effects theirs = Effects.of(given);
    if (rule.isPresent()
        && right.thrown().isEmpty()
        && same(aspects.besideARule(right), aspects.besideARule(theirs))) {
      return rule.get().objection(input, aspects.forARule(right), aspects.forARule(theirs));
    }
    return same(right, theirs) ? Optional.empty() : Optional.of("");
  }

  private boolean same(Object expected, Object given) {
    return Values.same(expected, given, () -> inputs(1).stream().map(answer).toList());
  }

  /** With the steps that a plain right answer takes. The limits are multiples of them. */
  public Exercise work(ToLongFunction<Input> steps) {
    return with(copy -> copy.work = steps);
  }

  /** About how many steps a plain right answer takes. */
  public long workFor(Input input) {
    return Math.max(1, work.applyAsLong(input));
  }

  /** With this seed's inputs made once, for a whole class. */
  public Exercise seeded(long seed) {
    return withInputs(
        group -> {
          List<Input> inputs = group.inputs().apply(new Random(seed));
          return unused -> inputs;
        });
  }

  /** With only the inputs that take up to so much work. */
  public Exercise cheaperThan(long most) {
    return withInputs(
        group ->
            group.inputs().andThen(all -> all.stream().filter(in -> workFor(in) <= most).toList()));
  }

  private Exercise withInputs(Function<Group, Function<Random, List<Input>>> inputs) {
    return groups(
        groups.stream().map(it -> new Group(it.name(), it.marks(), inputs.apply(it))).toList());
  }

  /** With its own way to make a failing input smaller, where not every input is allowed. */
  public Exercise shrinking(Function<Input, List<Input>> candidates) {
    return with(copy -> copy.smaller = candidates);
  }

  /** Inputs to try in search of a smaller failure. */
  public List<Input> smallerThan(Input input) {
    return smaller.apply(input);
  }

  /** With further calls, made after a failure, that tell one mistake from another. */
  public Exercise probes(List<Input> inputs) {
    return with(copy -> copy.probes = List.copyOf(inputs));
  }

  /** The calls that tell one mistake from another. */
  public List<Input> probes() {
    return probes;
  }

  /** With inputs at the very ends of int, where a fault earns only a remark. */
  public Exercise extremes(List<Input> inputs) {
    return with(copy -> copy.extremes = List.copyOf(inputs));
  }

  /** The inputs where a fault earns only a remark. */
  public List<Input> extremes() {
    return extremes;
  }

  /** With the other exercises' functions that an answer may call. */
  public Exercise uses(String... functions) {
    return with(copy -> copy.helpers = List.of(functions));
  }

  /** The other exercises' functions that an answer may call. */
  public List<String> helpers() {
    return helpers;
  }

  /** Whether an answer may lean on another's. Tests may call anything, and be for anything. */
  public boolean mayUse(Exercise other) {
    return helpers.contains(other.function()) || suite.isPresent() || other.suite.isPresent();
  }

  /** With a function that the learner is given, and that only tries out what they write. */
  public Exercise given() {
    return with(copy -> copy.isGiven = true);
  }

  /** Whether the function itself cannot be at fault. */
  public boolean isGiven() {
    return isGiven;
  }

  /** With the digests of the code that the students were given. */
  public Exercise beside(List<Integer> digests) {
    return with(copy -> copy.handedOut = digests);
  }

  /** Whether code with this digest is the teacher's, unchanged, and so cannot be at fault. */
  public boolean wasHandedOut(int digest) {
    return handedOut.contains(digest);
  }

  /** With hints, from a nudge to an outline. */
  public Exercise hinting(String... all) {
    return with(copy -> copy.hints = List.of(all));
  }

  /** Its hints. */
  public List<String> hints() {
    return hints;
  }

  /** With known mistakes. The first that shows is named. */
  public Exercise knowing(Mistake... all) {
    return with(copy -> copy.mistakes = List.of(all));
  }

  /** Its known mistakes. */
  public List<Mistake> mistakes() {
    return mistakes;
  }

  /**
   * With the text of a class that holds a right answer and all that it needs. The tutor compares
   * with it, the marker lets it stand in for a student's wrong one, and neither shows it.
   */
  public Exercise solvedBy(String source) {
    return with(copy -> copy.solution = source);
  }

  /** That text, or nothing. A handout has none. */
  public String solution() {
    return solution;
  }

  /** As a class of tests, with a heading such as {@code class TwiceTest}. */
  public Exercise testing(Implementations functions) {
    return with(copy -> copy.implementations = Optional.of(functions));
  }

  /** The functions to tell apart, if the learner writes tests and not a function. */
  public Optional<Implementations> implementations() {
    return implementations;
  }

  /** With these rules on how an answer is written. */
  public Exercise under(MethodRules all) {
    return with(copy -> copy.rules = all);
  }

  /** With the library's answers barred. */
  public Exercise withoutTheLibrary() {
    return under(rules.without(MethodRules.LIBRARY));
  }

  /** How an answer may be written. */
  public MethodRules rules() {
    return rules;
  }

  /** Judged by these tests. Its heading may then be such as {@code class Account}. */
  public Exercise testedBy(TestSuite tests) {
    return with(copy -> copy.suite = Optional.of(tests));
  }

  /** The teacher's tests, if the learner writes a class. */
  public Optional<TestSuite> suite() {
    return suite;
  }

  /** As a question that is answered in prose, and marked by the teacher. */
  public Exercise asking(String markdown) {
    return with(copy -> copy.prompt = Optional.of(markdown));
  }

  /** What is asked, if the answer is prose. */
  public Optional<String> prompt() {
    return prompt;
  }

  private Exercise with(Consumer<Exercise> change) {
    try {
      Exercise copy = (Exercise) super.clone();
      change.accept(copy);
      return copy;
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }
}
