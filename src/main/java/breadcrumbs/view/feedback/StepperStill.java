package breadcrumbs.view.feedback;

import breadcrumbs.exercise.value.ValueText;
import breadcrumbs.grid.Point;
import breadcrumbs.view.html.Html;
import breadcrumbs.view.map.MapPicture;
import breadcrumbs.view.map.Scene;
import breadcrumbs.view.map.Window;
import breadcrumbs.watch.Trace;
import java.awt.Color;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A trace where no script runs: as plain text, and as a poster of its middle step. */
final class StepperStill {
  private static final int FIRST_STEPS = 30;
  private static final int LAST_STEPS = 6;
  private static final int MAX_INDENT = 8;
  private static final int MAX_VALUE = 60;
  private static final List<Color> COLORS = List.of(Scene.BLUE, Scene.ORANGE, Scene.SKY);

  private StepperStill() {}

  static String nothingRan(Trace trace) {
    return trace.outcome()
        + " There are no steps to show, as no code from this notebook's cells ran.";
  }

  static String text(Trace trace) {
    List<Trace.Step> steps = trace.steps();
    if (steps.isEmpty()) {
      return "Watch: " + nothingRan(trace);
    }
    List<String> lines =
        new ArrayList<>(
            List.of("Watch: " + count(steps.size()) + (steps.size() == 1 ? " step" : " steps")));
    int skipped = Math.max(0, steps.size() - FIRST_STEPS - LAST_STEPS);
    for (int i = 0; i < steps.size(); i++) {
      if (i < FIRST_STEPS || i >= FIRST_STEPS + skipped) {
        describe(steps.get(i), lines);
      } else if (i == FIRST_STEPS) {
        lines.add("… " + count(skipped) + (skipped == 1 ? " more step" : " more steps"));
      }
    }
    lines.add(trace.outcome());
    return String.join("\n", lines);
  }

  static String html(Trace trace) {
    int middle = trace.steps().size() / 2;
    Trace.Step step = trace.steps().get(middle);
    Trace.Call call = step.calls().get(0);
    Trace.Listing listing = call.spot().listing();
    StringBuilder code = new StringBuilder();
    for (int i = listing.firstLine(); i < listing.firstLine() + listing.lines().size(); i++) {
      String line = Html.escape(String.format(Locale.ROOT, "%2d  %s", i, listing.line(i)));
      code.append(i == call.spot().line() ? "<b>▸" + line + "</b>\n" : " " + line + "\n");
    }
    String title = "Step " + count(middle + 1) + " of " + count(trace.steps().size());
    return "<pre>%s</pre><p>%s: <code>%s</code></p>%s<p>%s</p><p>%s</p>"
        .formatted(
            code,
            title,
            Html.escape(variables(step)),
            map(step, title),
            "Later: " + Html.escape(trace.outcome()),
            "This is a still picture. Run the cell to step through the code.");
  }

  private static void describe(Trace.Step step, List<String> lines) {
    Trace.Call call = step.calls().get(0);
    String indent = "  ".repeat(Math.min(MAX_INDENT, call.depth() - 1));
    step.printed().lines().forEach(line -> lines.add(indent + "Printed: " + line));
    if (!step.event().isEmpty()) {
      lines.add(indent + step.event());
    }
    if (step.kind() == Trace.Kind.LINE) {
      int number = call.spot().line();
      String code = call.spot().listing().line(number).strip();
      String line =
          String.format(Locale.ROOT, "%sline %d: %-32s  %s", indent, number, code, variables(step));
      lines.add(line.stripTrailing());
    }
  }

  private static String variables(Trace.Step step) {
    return Stream.concat(step.calls().get(0).variables().stream(), step.topLevel().stream())
        .map(each -> each.name() + " = " + ValueText.cut(each.text().replace("\n", ""), MAX_VALUE))
        .distinct()
        .collect(Collectors.joining(", "));
  }

  private static String map(Trace.Step step, String title) {
    Map<String, List<Point>> sets = new LinkedHashMap<>();
    Stream.concat(
            step.calls().stream().flatMap(call -> call.variables().stream()),
            step.topLevel().stream())
        .filter(each -> !each.isPoint() && !each.points().isEmpty())
        .forEach(each -> sets.putIfAbsent(each.name(), each.points()));
    Scene scene = Scene.empty();
    List<Point> all = new ArrayList<>();
    List<String> names = sets.keySet().stream().limit(COLORS.size()).toList();
    for (int i = 0; i < names.size(); i++) {
      List<Point> points = sets.get(names.get(i));
      scene = scene.with(names.get(i), COLORS.get(i), '#', new HashSet<>(points));
      all.addAll(points);
    }
    return all.isEmpty() ? "" : new MapPicture(scene, Window.holding(all, 1), title, 300).html();
  }

  private static String count(int number) {
    return String.format(Locale.ROOT, "%,d", number);
  }
}
