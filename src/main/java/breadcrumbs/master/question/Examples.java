package breadcrumbs.master.question;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.value.Effects;
import breadcrumbs.exercise.value.ValueText;
import breadcrumbs.source.Syntax;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Calls and their answers, as a story shows them. */
final class Examples {
  private static final int MAX_SHOWN = 8;
  private static final int MAX_SPELT = 16;
  private static final int WIDTH = 90;

  /** What is printed stands below, line by line. */
  private record Row(String call, String answer, List<String> printed) {
    /** Prompts run together without the typing between them. */
    Row showing(List<String> screen) {
      return screen.stream()
              .anyMatch(line -> line.matches("[^\\[].*\\[.*]") && !printed.contains(line))
          ? new Row(call, answer.replaceFirst(":$", ", with the typing shown in [ ]:"), screen)
          : this;
    }
  }

  private Examples() {}

  /** A long example is left out, unless all are long. The screens also show what is typed. */
  static String text(
      String signature,
      boolean manyAreRight,
      List<Task.Case> cases,
      Function<Input, List<String>> screens) {
    String function = Exercise.of(signature).function();
    List<String> types = Syntax.parameterTypes(signature);
    List<Row> all =
        cases.stream()
            .map(
                it -> {
                  Row row =
                      row(it.input().declaredAs(types).call(function), it.answer(), manyAreRight);
                  return it.input().isTyped() && !row.printed().isEmpty()
                      ? row.showing(screens.apply(it.input()))
                      : row;
                })
            .toList();
    List<Row> rows =
        all.stream()
            .filter(
                row ->
                    row.call().length() <= 2 * WIDTH
                        && row.answer().length() <= WIDTH
                        && row.printed().size() <= MAX_SPELT)
            .limit(MAX_SHOWN)
            .toList();
    rows = rows.isEmpty() ? all.subList(0, 1) : rows;
    int calls = rows.stream().mapToInt(row -> row.call().length()).max().orElseThrow();
    int answers = rows.stream().mapToInt(row -> row.answer().length()).max().orElseThrow();
    String line = calls + answers > WIDTH ? "%s\n    %s" : "%-" + calls + "s  %s";
    return rows.stream()
        .map(
            row ->
                line.formatted(row.call(), row.answer())
                    + row.printed().stream()
                        .map(each -> "\n    " + each)
                        .collect(Collectors.joining()))
        .collect(Collectors.joining("\n"));
  }

  private static Row row(String call, Object answer, boolean manyAreRight) {
    if (!(answer instanceof Effects effects)) {
      return new Row(call, (manyAreRight ? "may give " : "gives ") + spelt(answer), List.of());
    }
    String nothing = ValueText.brief(Effects.of(null));
    String rest =
        ValueText.brief(
            new Effects(effects.returned(), List.of(), effects.arguments(), effects.thrown()));
    String prints = manyAreRight ? "may print:" : "prints:";
    return new Row(
        call,
        effects.lines().isEmpty() ? rest : rest.equals(nothing) ? prints : rest + ", and prints:",
        effects.lines());
  }

  /** Feedback only counts a set of points, beside a map. Here there is no map. */
  private static String spelt(Object answer) {
    return ValueText.brief(
        answer instanceof Set<?> set && !set.isEmpty() && set.size() <= MAX_SPELT
            ? set.stream().toList()
            : answer);
  }
}
