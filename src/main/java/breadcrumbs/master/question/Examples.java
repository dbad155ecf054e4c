package breadcrumbs.master.question;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.value.Effects;
import breadcrumbs.exercise.value.ValueText;
import breadcrumbs.source.Syntax;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Calls and their answers, as a story shows them. */
final class Examples {
  private static final int MAX_SHOWN = 8;
  private static final int MAX_SPELT = 16;
  private static final int WIDTH = 90;

  /** What is printed or written stands below, line by line. */
  private record Row(String call, String answer, List<String> below) {}

  private Examples() {}

  /** A long example is left out, unless all are long. An echoed answer has the typing in it. */
  static String text(
      String signature,
      boolean manyAreRight,
      List<Task.Case> cases,
      Function<Input, Effects> echoed) {
    String function = Exercise.of(signature).function();
    List<String> types = Syntax.parameterTypes(signature);
    List<Row> all =
        cases.stream()
            .map(it -> row(it.input().declaredAs(types).call(function), it, manyAreRight, echoed))
            .toList();
    List<Row> rows =
        all.stream()
            .filter(
                row ->
                    row.call().length() <= 2 * WIDTH
                        && row.answer().length() <= WIDTH
                        && row.below().size() <= MAX_SPELT)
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
                    + row.below().stream().map("\n"::concat).collect(Collectors.joining()))
        .collect(Collectors.joining("\n"));
  }

  private static Row row(
      String call, Task.Case example, boolean manyAreRight, Function<Input, Effects> echoed) {
    if (!(example.answer() instanceof Effects plain)) {
      return new Row(
          call, (manyAreRight ? "may give " : "gives ") + spelt(example.answer()), List.of());
    }
    Effects screen =
        example.input().isTyped() && !plain.lines().isEmpty()
            ? echoed.apply(example.input())
            : plain;
    // Prompts run together without the typing between them.
    boolean hasPrompts =
        screen.lines().stream()
            .anyMatch(it -> it.matches("[^\\[].*\\[.*]") && !plain.lines().contains(it));
    String prints = (manyAreRight ? "may print" : "prints") + (hasPrompts ? " ([ ] is typed)" : "");
    String writes = manyAreRight ? "may write to " : "writes to ";
    List<String> lines = new ArrayList<>();
    (hasPrompts ? screen : plain)
        .texts()
        .forEach(
            (where, text) -> {
              lines.add(
                  (lines.isEmpty() ? "" : "  and ")
                      + (where.isEmpty() ? prints : writes + where)
                      + ":");
              text.forEach(line -> lines.add("    " + line));
            });
    String rest =
        ValueText.brief(
            new Effects(plain.returned(), List.of(), plain.arguments(), plain.thrown()));
    if (lines.isEmpty()) {
      return new Row(call, rest, lines);
    }
    String start = rest.equals(ValueText.brief(Effects.of(null))) ? "" : rest + ", and ";
    return new Row(call, start + lines.get(0), lines.subList(1, lines.size()));
  }

  /** Feedback only counts a set of points, beside a map. Here there is no map. */
  private static String spelt(Object answer) {
    return ValueText.brief(
        answer instanceof Set<?> set && !set.isEmpty() && set.size() <= MAX_SPELT
            ? set.stream().toList()
            : answer);
  }
}
