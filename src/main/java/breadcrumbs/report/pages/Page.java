package breadcrumbs.report.pages;

import breadcrumbs.report.store.ResultsFolder;
import breadcrumbs.view.html.Html;

/** The frame round the feedback pages and the summary. They need no other file. */
final class Page {

  private static final String FRAME =
      """
      <!DOCTYPE html>
      <html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
      <meta http-equiv="Content-Security-Policy"
        content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
      %3$s<title>%1$s</title><style>
      body {font: 16px/1.5 system-ui, sans-serif; max-width: 800px; margin: 2em auto; padding: 0 1em}
      pre {background: #f1f1f1; padding: 8px 12px; overflow-x: auto}
      table {border-collapse: collapse; width: 100%%}
      td, th {border-bottom: 1px solid #ccc; padding: 3px 10px 3px 0; text-align: left}
      td {vertical-align: top; overflow-wrap: break-word; max-width: 28em}
      h2 {margin: 1.5em 0 0.4em}
      a {unicode-bidi: isolate}
      @media (width < 600px) {body, td {overflow-wrap: anywhere} pre {white-space: pre-wrap}}
      .prose {white-space: pre-wrap; overflow-wrap: anywhere; background: #f1f1f1; padding: 8px 12px}
      body:has(.cards) {max-width: 1400px}
      .cards {display: grid; grid-template-columns: repeat(auto-fill, minmax(20em, 1fr)); gap: 1em; margin-top: 1em}
      </style></head><body><h1>%1$s</h1>
      %2$s</body></html>
      """;

  private Page() {}

  static String of(String title, String body) {
    return FRAME.formatted(Html.escape(title), body, ResultsFolder.SIGNATURE);
  }

  /** Somebody's own words, as they typed them. */
  static String prose(String text) {
    return "<div class=\"prose\">"
        + (text.isBlank() ? "<i>No answer was found in its place.</i>" : Html.escape(text.strip()))
        + "</div>\n";
  }

  static String paragraph(String text) {
    return "<p>" + Html.escape(text) + "</p>\n";
  }
}
