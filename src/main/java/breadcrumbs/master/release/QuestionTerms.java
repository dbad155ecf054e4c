package breadcrumbs.master.release;

import breadcrumbs.exercise.Aspects;
import breadcrumbs.exercise.MethodRules;
import breadcrumbs.exercise.value.Values;
import breadcrumbs.grid.Point;
import breadcrumbs.master.Master;
import breadcrumbs.master.question.CodeQuestion;
import breadcrumbs.master.question.MasterQuestion;
import breadcrumbs.master.question.SuiteQuestion;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * What students are told of a question besides its story: its marks, what counts, and its rules.
 */
final class QuestionTerms {
  private QuestionTerms() {}

  /** In Markdown. */
  static String of(MasterQuestion asked, Master master) {
    List<String> sentences =
        new ArrayList<>(
            List.of(
                "**" + asked.name() + ": " + MasterQuestion.count(asked.marks(), "mark") + ".**"));
    if (!(asked instanceof CodeQuestion question)) {
      return sentences.get(0) + " Answer in your own words.";
    }
    if (question instanceof SuiteQuestion tested) {
      sentences.add(
          "Each test in `"
              + tested.testClass()
              + "`"
              + (tested.hidden().isEmpty() ? "" : ", and each of some others like them,")
              + " has an equal share.");
    }
    Aspects aspects = question.task().aspects();
    if (aspects.printed()) {
      sentences.add(
          "What it prints is checked"
              + (question.task().rule().isPresent() ? "." : ", line by line."));
    }
    aspects
        .files()
        .keySet()
        .forEach(file -> sentences.add("What it writes to `" + file + "` is checked."));
    boolean canChange =
        question.visible().stream()
            .flatMap(it -> it.values().stream())
            .anyMatch(it -> it instanceof Collection || it instanceof Map || Values.isArray(it));
    if (aspects.arguments() && (aspects.returned() || (aspects.printed() && canChange))) {
      sentences.add("What it leaves in its arguments is checked too.");
    }
    MethodRules rules = master.rulesOf(question);
    if (rules.isRecursive()) {
      sentences.add("Use recursion.");
    }
    // An assignment that has nothing to do with the puzzle need not speak of its library.
    boolean knowsThePuzzle =
        master.cells().stream()
            .anyMatch(cell -> cell.text().contains(Point.class.getPackageName()));
    List<String> barred =
        rules.barred().stream()
            .filter(
                name ->
                    !rules.allowed().contains(name)
                        && (knowsThePuzzle || !MethodRules.LIBRARY.contains(name)))
            .toList();
    if (!barred.isEmpty()) {
      List<String> exceptions =
          rules.allowed().stream().filter(name -> !rules.barred().contains(name)).toList();
      sentences.add(
          "Do not use "
              + inCode(barred, " or ")
              + (exceptions.isEmpty() ? "" : ", except for " + inCode(exceptions, " and "))
              + ".");
    }
    return String.join(" ", sentences);
  }

  private static String inCode(List<String> names, String between) {
    return names.stream().map(name -> "`" + name + "`").collect(Collectors.joining(between));
  }
}
