package breadcrumbs.report.pages;

import static breadcrumbs.view.html.Html.escape;

import breadcrumbs.report.adjust.AdjustedMarks;
import breadcrumbs.report.store.MarkingSettings;
import breadcrumbs.report.store.Records;
import breadcrumbs.report.store.ResultsFolder;
import breadcrumbs.report.store.StudentResult;
import breadcrumbs.report.store.StudentResult.MarkedBy;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The teacher's page: who needs attention, how the class did, and what to teach again. */
final class SummaryPage {
  private static final Comparator<AdjustedMarks> LOWEST_FIRST =
      Comparator.comparing(marks -> marks.total().orElse(BigDecimal.valueOf(-1)));

  private SummaryPage() {}

  static String of(
      List<AdjustedMarks> all,
      MarkingSettings settings,
      Records records,
      List<String> news,
      List<String> aboutGradebook) {
    List<AdjustedMarks> marked = all.stream().filter(each -> each.total().isPresent()).toList();
    List<AdjustedMarks> inDoubt =
        all.stream().filter(each -> !each.doubts().isEmpty()).sorted(LOWEST_FIRST).toList();
    List<AdjustedMarks> close =
        all.stream().filter(each -> !each.result().oneEditAway().isEmpty()).toList();
    List<AdjustedMarks> adjusted = all.stream().filter(each -> !each.changes().isEmpty()).toList();
    String body =
        Page.paragraph(headline(marked, all.size(), settings) + " " + conditions(all, settings))
            + incomplete(all)
                .map(
                    line ->
                        "<p><a href=\"" + ResultsFolder.WRITTEN + "\">" + escape(line) + "</a></p>")
                .orElse("")
            + "<h2>Needs attention</h2>"
            + (inDoubt.isEmpty()
                ? Page.paragraph(
                    "Nobody: all the code was marked, and no total is under half marks.")
                : list(inDoubt, each -> String.join("; ", each.doubts())))
            + section(
                "One small edit from right",
                list(close, each -> String.join(", ", each.result().oneEditAway())))
            + section("In this run", paragraphs(news))
            + section("Adjusted", list(adjusted, AdjustedMarks::changes))
            + section("Code that is alike", alike(all, records))
            + section("Gradebook", paragraphs(aboutGradebook))
            + (marked.isEmpty() ? "" : section("Marks", ClassCharts.marks(marked, settings)))
            + (all.stream().anyMatch(AdjustedMarks::hasMarks)
                ? section("What to teach again", ClassCharts.mistakes(all))
                : "")
            + section("Everyone", list(all, SummaryPage::remarks));
    return Page.of("Class summary: " + settings.title(), body);
  }

  static Optional<String> incomplete(List<AdjustedMarks> all) {
    long count = all.stream().filter(each -> !each.awaited().isEmpty()).count();
    return count == 0
        ? Optional.empty()
        : Optional.of(
            "Totals that are incomplete until you mark the answers in %s: %s."
                .formatted(ResultsFolder.WRITTEN, count));
  }

  private static String paragraphs(List<String> lines) {
    return lines.stream().map(Page::paragraph).collect(Collectors.joining());
  }

  /** What the marks rest on. */
  static String conditions(List<AdjustedMarks> all, MarkingSettings settings) {
    String text = "Seed " + settings.seed() + ".";
    if (count(all, MarkedBy.NO_SANDBOX) > 0) {
      text +=
          " The bubblewrap sandbox was OFF for %s: that code could use your files and your network."
              .formatted(count(all, MarkedBy.NO_SANDBOX));
    } else if (count(all, MarkedBy.SANDBOX) > 0) {
      text += " The bubblewrap sandbox was on.";
    }
    if (count(all, MarkedBy.EARLIER_VERSION) > 0) {
      text +=
          (" Kept from an earlier version, whose marker may differ: %s. To mark them again, give"
                  + " their work with --update.")
              .formatted(count(all, MarkedBy.EARLIER_VERSION));
    }
    return text;
  }

  private static long count(List<AdjustedMarks> all, MarkedBy markedBy) {
    return all.stream().filter(each -> each.result().markedBy() == markedBy).count();
  }

  private static String headline(List<AdjustedMarks> marked, int all, MarkingSettings settings) {
    String count =
        marked.size()
            + " of "
            + all
            + (all == 1 ? " submission has" : " submissions have")
            + " a total";
    OptionalDouble mean =
        marked.stream().mapToDouble(each -> each.total().orElseThrow().doubleValue()).average();
    return mean.isEmpty()
        ? count + "."
        : String.format(
            Locale.ROOT,
            "%s; the mean is %.1f of %d.",
            count,
            mean.getAsDouble(),
            settings.total());
  }

  private static String remarks(AdjustedMarks marks) {
    StudentResult result = marks.result();
    List<String> remarks = new ArrayList<>(result.hasMarks() ? result.mistakes() : result.doubts());
    if (marks.isLate()) {
      remarks.add("late");
    }
    if (!marks.changes().isEmpty()) {
      remarks.add("adjusted: " + marks.changes());
    }
    return String.join("; ", remarks);
  }

  private static String alike(List<AdjustedMarks> all, Records records) {
    String groups =
        all.stream()
            .filter(each -> !records.of(each.result()).likeness().isEmpty())
            .collect(
                Collectors.groupingBy(
                    each -> records.of(each.result()).likeness(),
                    LinkedHashMap::new,
                    Collectors.mapping(SummaryPage::link, Collectors.toList())))
            .values()
            .stream()
            .filter(group -> group.size() > 1)
            .sorted(Comparator.comparing(List::size))
            .map(group -> "<li>" + String.join("; ", group) + "</li>\n")
            .collect(Collectors.joining());
    return groups.isEmpty()
        ? ""
        : Page.paragraph(
                "In each group, the answers are the same but for own names, modifiers, layout and comments."
                    + " That is a reason to look in code/, and no proof: people who follow the"
                    + " same lesson can write the same code. No mark was changed for it.")
            + "<ul>"
            + groups
            + "</ul>";
  }

  private static String section(String heading, String html) {
    return html.isEmpty() ? "" : "<h2>" + heading + "</h2>" + html + "\n";
  }

  static String link(AdjustedMarks marks) {
    return "<a href=\"%s\">%s</a>"
        .formatted(FeedbackPage.path(marks.result()), escape(marks.student().toString()));
  }

  private static String list(List<AdjustedMarks> all, Function<AdjustedMarks, String> remark) {
    if (all.isEmpty()) {
      return "";
    }
    return all.stream()
        .map(
            each ->
                "<tr><td>%s</td><td>%s</td><td>%s</td></tr>\n"
                    .formatted(
                        link(each),
                        each.awaited().isEmpty() ? AdjustedMarks.text(each.total()) : "incomplete",
                        escape(remark.apply(each))))
        .collect(
            Collectors.joining(
                "", "<table><tr><th>student</th><th>total</th><th>why</th></tr>\n", "</table>"));
  }
}
