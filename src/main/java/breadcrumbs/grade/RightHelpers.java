package breadcrumbs.grade;

import breadcrumbs.exercise.Assignment;
import breadcrumbs.exercise.Exercise;
import breadcrumbs.run.CompiledProgram;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.LostCallers;
import breadcrumbs.source.OwnCalls;
import breadcrumbs.source.Program;
import breadcrumbs.source.RejectedClasses;
import breadcrumbs.source.Syntax;
import com.sun.source.tree.MethodTree;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Copies an answer with the teacher's versions of the other answers that went wrong, so that a bug
 * is charged once.
 */
final class RightHelpers {
  private final Exercise asked;
  private final List<Exercise> suspects;
  private final Assignment assignment;
  private final LostCallers lostCallers;
  private final Set<String> used = new HashSet<>();

  RightHelpers(Exercise asked, List<Exercise> suspects, StudentCode code) {
    this.asked = asked;
    this.suspects = suspects;
    this.assignment = code.assignment();
    this.lostCallers = new LostCallers(code.javaFiles());
  }

  /** A copy of each state in which something stands in. */
  List<CompiledProgram> copies(List<CompiledProgram> states) {
    List<CompiledProgram> copies = new ArrayList<>();
    for (CompiledProgram state : suspects.isEmpty() ? List.<CompiledProgram>of() : states) {
      Program own = RejectedClasses.restoredIn(state.program());
      for (Exercise helper : suspects) {
        own = lostCallers.of(methodOf(helper), own);
      }
      Program helped = own;
      // The last goes in first, since the teacher's version may call an earlier one.
      for (int at = suspects.size() - 1; at >= 0; at--) {
        helped = with(suspects.get(at), helped);
      }
      if (!helped.equals(own)) {
        copies.add(compiled(helped, asked));
      }
    }
    return copies;
  }

  /** Those that stand in, in any copy. */
  List<String> names() {
    return suspects.stream().map(Exercise::function).filter(used::contains).toList();
  }

  /** A class of tests has a stand-in for the function that it tests. */
  private static String methodOf(Exercise exercise) {
    return exercise.implementations().map(it -> it.function()).orElse(exercise.function());
  }

  private Program with(Exercise helper, Program program) {
    Program helped = program;
    for (String method : standingInFor(helper)) {
      helped = with(method, helper, helped);
    }
    return helped;
  }

  /** A class cannot stand in for a part of itself, but the methods that its tests call can. */
  private List<String> standingInFor(Exercise helper) {
    String name = methodOf(helper);
    if (!Program.ownerOf(asked.function()).equals(name) || helper.suite().isEmpty()) {
      return List.of(name);
    }
    List<String> declared = Syntax.ofFile(helper.solution()).declarations().toList();
    return Syntax.ofMembers(helper.suite().get().source()).mentions().keySet().stream()
        .sorted()
        .map(method -> name + "." + method)
        .filter(method -> declared.stream().anyMatch(it -> it.endsWith("." + method)))
        .filter(method -> assignment.exercise(method).isEmpty())
        .toList();
  }

  private Program with(String method, Exercise helper, Program program) {
    StandIn standIn = new StandIn(method, helper, assignment);
    if (!isNeeded(method, program)
        || !standIn.mayServe(asked.function())
        || callsBack(method, program)) {
      return program;
    }
    used.add(methodOf(helper));
    return standIn.putInto(program, asked.function());
  }

  private boolean isNeeded(String helper, Program program) {
    String name = Program.lastName(helper);
    List<Fragment> needed = new ArrayList<>(program.definitionsOf(asked.function()));
    asked
        .suite()
        .ifPresent(
            it -> needed.add(Fragment.given(Fragment.Kind.TYPE, it.name(), "", it.source())));
    needed.addAll(program.neededBy(needed));
    return needed.stream().anyMatch(it -> it.mentions().containsKey(name));
  }

  /** A right helper would then do the work that the student wrote in neither. */
  private boolean callsBack(String helper, Program program) {
    List<MethodTree> methods =
        program.neededBy(helper).stream()
            .filter(it -> !it.isGiven())
            .flatMap(it -> it.syntax().all(MethodTree.class).stream())
            .toList();
    List<MethodTree> own =
        methods.stream()
            .filter(it -> it.getName().contentEquals(Program.lastName(helper)))
            .toList();
    OwnCalls calls =
        new OwnCalls(program.of(Fragment.Kind.TYPE).stream().map(it -> it.names().get(0)).toList());
    String caller = Program.lastName(asked.function());
    return !caller.equals(Program.lastName(helper))
        && calls.reachedFrom(own, methods).stream()
            .flatMap(it -> calls.in(it).stream())
            .anyMatch(it -> Syntax.nameOf(it).equals(caller));
  }

  /** The answer with only what it needs. */
  static CompiledProgram compiled(Program program, Exercise asked) {
    // Tests make their own copy.
    return asked.suite().isPresent()
        ? new CompiledProgram(program, Map.of(), List.of(), Map.of())
        : CompiledProgram.copyOf(program, asked.function(), methodOf(asked));
  }
}
