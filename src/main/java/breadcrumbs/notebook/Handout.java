package breadcrumbs.notebook;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.master.question.Task;
import breadcrumbs.master.question.TaskCodec;
import breadcrumbs.notebook.check.Caller;
import breadcrumbs.notebook.check.Checker;
import breadcrumbs.notebook.check.Screen;
import breadcrumbs.run.Examiner;
import breadcrumbs.run.limits.Callee;
import breadcrumbs.run.limits.LimitedCallee;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * The checks of a teacher's own assignment. Handouts and starters call this; nobody else needs to.
 */
public final class Handout {
  private static final int SECONDS = 60;
  private static final Map<String, Task> TASKS = new LinkedHashMap<>();

  private Handout() {}

  /** Takes in the data that release wrote. */
  public static void open(String... data) {
    TaskCodec.read(String.join("", data)).forEach(Handout::add);
  }

  /** Stands before a check that would otherwise be taken for the course's one of that name. */
  public static void requireOpen() {
    if (TASKS.isEmpty()) {
      throw stop("Run the folded cell at the top of this notebook first. It sets up the checks.");
    }
  }

  /** Runs each check, going on past those that fail, and says whether all passed. */
  public static boolean checkAll(String... names) {
    int passed = 0;
    for (String name : names) {
      try {
        Check.task(name);
        passed++;
      } catch (AssertionError failed) {
        // The feedback has been shown, unless the check could not even start.
        failed
            .getMessage()
            .lines()
            .filter(line -> !line.startsWith(name + " "))
            .forEach(System.out::println);
      }
      System.out.println();
    }
    System.out.println(passed + " of " + names.length + " done.");
    return passed == names.length;
  }

  static void add(Task task) {
    TASKS.put(task.function(), task);
  }

  static Set<String> functions() {
    return TASKS.keySet();
  }

  static Optional<List<String>> hints(String function) {
    return Optional.ofNullable(TASKS.get(function)).map(Task::hints);
  }

  static Optional<Checker> checker(String function) {
    Task task = TASKS.get(function);
    if (task == null) {
      return Optional.empty();
    }
    Caller caller = Caller.find(function);
    Function<String, Callee> methods = name -> new LimitedCallee(caller.method(name), SECONDS);
    task.changedIn(caller.program()).forEach(change -> Screen.note("Take care.", change));
    task.rule().ifPresent(rule -> requireWorking(task, rule, caller, methods));
    List<Exercise> all = TASKS.values().stream().map(each -> each.exercise(methods)).toList();
    return Optional.of(new Checker(task.exercise(methods), all));
  }

  /** Here the rule calls the student's own helpers, and would misjudge if they were wrong. */
  private static void requireWorking(
      Task task, Task.Rule rule, Caller caller, Function<String, Callee> methods) {
    if (Screen.history().isPresent()
        && (caller.program().definitionsOf(rule.name()).isEmpty()
            || caller.program().neededBy(rule.name()).stream()
                .flatMap(fragment -> fragment.names().stream())
                .anyMatch(name -> isUnresolved(name, caller)))) {
      throw stop(
          "The check of %s needs %s, which is not ready. Run all the cells above this one."
              .formatted(task.function(), rule.name()));
    }
    for (Task helper : TASKS.values()) {
      String name = helper.function();
      if (task.setting().ruleCalls().contains(name)
          && !Examiner.examine(helper.exercise(methods), methods.apply(name), 0).passed()) {
        throw stop(
            "The check of %s needs your %s, which does not pass its own check yet. Do that one first."
                .formatted(task.function(), name));
      }
    }
  }

  private static boolean isUnresolved(String name, Caller caller) {
    return caller.program().unresolved().containsKey(name) && !TASKS.containsKey(name);
  }

  private static AssertionError stop(String message) {
    return Screen.untraced(new AssertionError(message));
  }
}
