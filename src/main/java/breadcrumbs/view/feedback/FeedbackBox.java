package breadcrumbs.view.feedback;

import static breadcrumbs.view.html.Html.escape;

import breadcrumbs.exercise.Verdict;
import breadcrumbs.grid.Point;
import breadcrumbs.tutor.feedback.Blame;
import breadcrumbs.tutor.feedback.Feedback;
import breadcrumbs.view.html.Html;
import breadcrumbs.view.map.MapPicture;
import breadcrumbs.view.map.Scene;
import breadcrumbs.view.map.Window;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;

/** Feedback as HTML. Boxes set both their colours, so that they read in any theme. */
public final class FeedbackBox {

  static final String GREEN = "background-color:#e3f5ec;border-left:5px solid #009e73";
  static final String RED = "background-color:#fdf0e7;border-left:5px solid #d55e00";

  private static final int LONGEST_TITLE = 40;

  private FeedbackBox() {}

  public static String html(Feedback feedback) {
    if (feedback.passed()) {
      return Html.box(
          GREEN, "<b>✓ " + escape(feedback.headline()) + "</b> " + withCode(feedback.advice()));
    }
    StringBuilder html = new StringBuilder("<b>✗ " + escape(feedback.headline()) + "</b>");
    feedback.example().ifPresent(example -> html.append(example(example)));
    feedback.blame().ifPresent(blame -> html.append(blame(blame)));
    feedback
        .diagnosis()
        .ifPresent(
            d ->
                html.append(
                    paragraph(
                        (d.name().isEmpty() ? "" : "<b>" + escape(d.name()) + ".</b> ")
                            + withCode(d.explanation()))));
    if (!feedback.advice().isEmpty()) {
      html.append(paragraph(withCode(feedback.advice())));
    }
    feedback
        .example()
        .filter(example -> !example.expectedPoints().equals(example.actualPoints()))
        .ifPresent(example -> html.append(paragraph(difference(example).html())));
    return Html.box(feedback.kind() == Verdict.Kind.NOT_STARTED ? Html.BLUE : RED, html.toString());
  }

  private static String example(Feedback.Example example) {
    return line("The smallest call that fails", code(example.call()))
        + line("Expected", answer(example.expected()))
        + line("Yours", answer(example.actual()))
        + (example.printed().isEmpty()
            ? ""
            : line("It printed", block(escape(example.printed().stripTrailing()))));
  }

  /** An answer that was printed has its lines below. */
  private static String answer(String text) {
    String[] parts = text.split("\n", 2);
    return code(parts[0]) + (parts.length == 1 ? "" : block(escape(parts[1])));
  }

  static String blame(Blame blame) {
    String number = "<span style=\"color:#666\">" + blame.number() + "  </span>";
    return paragraph("<b>" + escape(blame.heading()) + ":</b>")
        + block(number + escape(blame.code()))
        + "<div style=\"white-space:pre-wrap\">"
        + withCode(blame.reason())
        + "</div>";
  }

  private static String withCode(String text) {
    return escape(text).replaceAll("`([^`]+)`", code("$1"));
  }

  static String block(String html) {
    return "<div style=\"font-family:monospace;white-space:pre-wrap;background-color:#fff;"
        + "padding:2px 8px;margin:2px 0;max-height:16em;overflow:auto\">"
        + html
        + "</div>";
  }

  private static MapPicture difference(Feedback.Example example) {
    Set<Point> expected = example.expectedPoints();
    Set<Point> actual = example.actualPoints();
    if (expected.isEmpty()) {
      return map(Scene.empty().with("your answer", Scene.SKY, '#', actual), actual, example);
    }
    Set<Point> right = expected.stream().filter(actual::contains).collect(Collectors.toSet());
    Set<Point> missing = without(expected, right);
    Set<Point> extra = without(actual, right);
    Set<Point> all = new HashSet<>(expected);
    all.addAll(extra);
    Scene scene =
        Scene.empty()
            .with(right.size() + " right", Scene.SKY, '#', right)
            .with(missing.size() + " missing", Scene.ORANGE, '?', missing)
            .with(extra.size() + " extra", Scene.DARK, 'x', extra)
            .labelled(
                p -> missing.contains(p) ? "?" : extra.contains(p) ? "×" : "",
                "? is missing, × is extra");
    return map(scene, all, example);
  }

  private static MapPicture map(Scene scene, Set<Point> all, Feedback.Example example) {
    Window window = Window.holding(all, 1);
    String title = example.call().length() > LONGEST_TITLE ? "Your answer" : example.call();
    return new MapPicture(scene, window, title, window.side() < 24 ? 330 : 480);
  }

  private static Set<Point> without(Set<Point> points, Set<Point> these) {
    return points.stream().filter(point -> !these.contains(point)).collect(Collectors.toSet());
  }

  private static String line(String label, String html) {
    return "<div>" + label + ": " + html + "</div>";
  }

  private static String code(String text) {
    return "<span style=\"font-family:monospace;white-space:pre-wrap\">" + escape(text) + "</span>";
  }

  private static String paragraph(String html) {
    return "<div style=\"margin-top:8px\">" + html + "</div>";
  }
}
