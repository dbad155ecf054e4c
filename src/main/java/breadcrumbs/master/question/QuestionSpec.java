package breadcrumbs.master.question;

import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.MethodRules;
import breadcrumbs.exercise.value.Values;
import breadcrumbs.run.limits.WrittenFiles;
import breadcrumbs.source.Program;
import java.io.File;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** A question as its author states it, before anything is run. */
public final class QuestionSpec {
  private static final int MAX_INPUTS = 2000;

  record Fixed(int group, boolean isVisible, Input input) {}

  record Maker(int group, boolean isVisible, int count, Function<Random, ?> make) {}

  /** The index is that of its inputs. Those that come before any group have index 0. */
  record Share(int index, String name, int marks) {}

  final List<Fixed> fixed = new ArrayList<>();
  final List<Maker> makers = new ArrayList<>();
  final List<String> hints = new ArrayList<>();
  final List<String> exceptions = new ArrayList<>();
  final Map<String, String> files = new LinkedHashMap<>();
  final Map<String, String> mistakes = new LinkedHashMap<>();
  final Map<String, String> toCatch = new LinkedHashMap<>();
  int testMarks;
  Optional<List<String>> uses = Optional.empty();
  Optional<String> rule = Optional.empty();
  Optional<String> testClass = Optional.empty();
  MethodRules rules = MethodRules.NONE;

  private final String name;
  private final boolean isWritten;
  private final List<String> calls = new ArrayList<>();
  private final List<Share> groups = new ArrayList<>();
  private Optional<Integer> marks = Optional.empty();

  public QuestionSpec(String name, boolean isWritten) {
    this.name = Objects.requireNonNull(name, "Give the Question a name.");
    this.isWritten = isWritten;
  }

  /**
   * Only tests can tell a method from its namesake in another class. A main or a constructor goes
   * by its class's name.
   */
  public String name() {
    String plain = isWritten ? name : name.replaceFirst("^(\\w+)\\.(main|\\1)$", "$1");
    return isWritten || testClass.isPresent() ? plain : Program.lastName(plain);
  }

  public boolean isWritten() {
    return isWritten;
  }

  /** Notes that the author made this call of Question's. */
  public QuestionSpec told(String call) {
    calls.add(call);
    return this;
  }

  public boolean wasTold(String call) {
    return calls.contains(call);
  }

  /** Refuses any other call, which would be ignored in silence. */
  void allowOnly(String kind, String... allowed) {
    for (String call : calls) {
      if (!call.equals("check") && !List.of(allowed).contains(call)) {
        throw MasterFlaw.of(
            "%s cannot have .%s(...). Take it out of the question about %s.", kind, call, name);
      }
    }
  }

  public void marks(int total) {
    if (marks.isPresent()) {
      throw new MasterFlaw("marks(...) is the total, so give it once. For a part, use group(...).");
    }
    marks = Optional.of(total == 0 ? 0 : requirePositive(total, "marks"));
  }

  /** For a question that has no groups. */
  int wholeMarks() {
    return requirePositive(marks.orElse(1), "marks");
  }

  public void group(String title, int share) {
    groups.add(new Share(groups.size() + 1, title, requirePositive(share, "marks for a group")));
  }

  /** Java passes a lone String[] or int[][], or a lone null, as if it were all the arguments. */
  public void add(boolean isVisible, Object[] arguments) {
    boolean isOne = arguments == null || arguments.getClass() != Object[].class;
    try {
      Input input = Input.of(isOne ? new Object[] {arguments} : arguments);
      fixed.add(new Fixed(groups.size(), isVisible, input));
    } catch (Values.Odd odd) {
      throw new MasterFlaw("An example holds " + MasterFlaw.odd(odd.getMessage()) + ".");
    }
  }

  public void add(boolean isVisible, int count, Function<Random, ?> make) {
    makers.add(new Maker(groups.size(), isVisible, requirePositive(count, "inputs"), make));
  }

  /** For the example just before, or else as one with no arguments. */
  public void typing(String text) {
    boolean hasAnExample =
        calls.size() > 1
            && List.of("example", "hiddenExample").contains(calls.get(calls.size() - 2));
    Fixed example =
        hasAnExample ? fixed.remove(fixed.size() - 1) : new Fixed(groups.size(), true, Input.of());
    fixed.add(
        new Fixed(
            example.group(),
            example.isVisible(),
            example.input().typing(Objects.requireNonNull(text, "Give typing(...) the text."))));
  }

  public void mayThrow(Class<? extends Throwable> exception) {
    exceptions.add(exception.getSimpleName());
  }

  public void writes(String file) {
    if (!String.valueOf(file).matches("(?U)\\w[\\w .-]*")) {
      throw MasterFlaw.of("writes(...) takes a plain name, such as \"report.txt\", not %s.", file);
    }
    files.put(file, Uncheck.get(() -> WrittenFiles.textOf(new File(file))));
  }

  public void hints(List<String> more) {
    hints.addAll(more);
  }

  public void uses(List<String> functions) {
    uses = Optional.of(Stream.concat(uses.orElse(List.of()).stream(), functions.stream()).toList());
  }

  public void mistake(String wrongFunction, String sentence) {
    mistakes.put(wrongFunction, sentence);
  }

  public void tests(int share) {
    testMarks = requirePositive(share, "marks for tests");
  }

  public void mustCatch(String wrongFunction, String hint) {
    toCatch.put(wrongFunction, hint);
  }

  public void rule(String method) {
    rule = Optional.of(method);
  }

  public void testedBy(String tests) {
    if (testClass.isPresent()) {
      throw new MasterFlaw(
          "Give testedBy(...) once. Put all the tests in one class, the hidden ones between markers.");
    }
    testClass = Optional.of(tests);
  }

  public void changeRules(UnaryOperator<MethodRules> change) {
    rules = change.apply(rules);
  }

  List<String> wrongFunctions() {
    return Stream.concat(mistakes.keySet().stream(), toCatch.keySet().stream()).toList();
  }

  /** Every declaration that the question names. */
  public List<String> namedCode() {
    return Stream.of(
            wrongFunctions().stream(), Stream.of(name()), rule.stream(), testClass.stream())
        .flatMap(names -> names)
        .toList();
  }

  /** The groups, each with its marks. Refuses marks and inputs that do not fit together. */
  List<Share> shares() {
    if (fixed.size() + makers.stream().mapToLong(Maker::count).sum() > MAX_INPUTS) {
      throw MasterFlaw.of("%s has over %s inputs. Ask for fewer.", name, MAX_INPUTS);
    }
    if (fixed.stream().noneMatch(Fixed::isVisible) && makers.stream().noneMatch(Maker::isVisible)) {
      throw MasterFlaw.of("%s has no example for the students' check. Add .example(...).", name);
    }
    for (Share group : groups) {
      if (!hasInputs(group.index())) {
        throw MasterFlaw.of("The group \"%s\" is empty. Put its inputs after it.", group.name());
      }
    }
    if (toCatch.isEmpty() != (testMarks == 0)) {
      throw MasterFlaw.of("For tests of %s, give both .tests(marks) and .mustCatch(...).", name);
    }
    if (marks.equals(Optional.of(0)) && groups.isEmpty()) {
      requirePositive(testMarks, "marks");
      return List.of(new Share(0, "", 0));
    }
    int shared = groups.stream().mapToInt(Share::marks).sum();
    int rest = marks.orElse(Math.max(1, shared)) - shared;
    if (rest < 0 || (rest > 0 && !hasInputs(0))) {
      throw MasterFlaw.of(
          "%s is worth %s, but its groups add up to %s. Make the two agree.",
          name, shared + rest, shared);
    }
    if (rest == 0 && hasInputs(0)) {
      throw MasterFlaw.of(
          "The groups of %s leave no marks for the inputs before them. Move those into a group, or"
              + " give a larger total with .marks(...).",
          name);
    }
    List<Share> all = new ArrayList<>(rest > 0 ? List.of(new Share(0, "", rest)) : List.of());
    all.addAll(groups);
    return all;
  }

  private boolean hasInputs(int group) {
    return fixed.stream().anyMatch(each -> each.group() == group)
        || makers.stream().anyMatch(each -> each.group() == group);
  }

  private static int requirePositive(int number, String what) {
    if (number < 1) {
      throw MasterFlaw.of("The number of %s must be 1 or more, not %s.", what, number);
    }
    return number;
  }
}
