package breadcrumbs.grade;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A code cell or a Java file.
 *
 * @param mask the text with comments, annotations and the insides of literals blanked out
 */
record Source(String place, boolean isCell, String text, String mask) {
  private static final int MAX_CODE = 200_000;
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Pattern NOT_CODE =
      Pattern.compile(
          "//.*|/\\*(?s:.*?)(?:\\*/|\\z)|\"\"\"(?s:.*?)(?<!\\\\)\"\"\""
              + "|\"(?:[^\"\\\\\n]++|\\\\.)*+\"?|'(?:[^'\\\\\n]|\\\\.[0-9a-fA-F]{0,4})'");
  private static final Pattern ANNOTATION = Pattern.compile("@(?!interface)\\w+(\\([^()]*\\))?");

  /** The code in a file. Outputs and metadata are not even looked at. */
  static List<Source> in(Upload upload) throws IOException {
    String text = upload.text();
    if (text.isBlank()) {
      throw new IOException("it is empty. Ask for it again");
    }
    if (text.indexOf('\0') >= 0) {
      throw new IOException("it is not a text file. Ask for it again");
    }
    if (!upload.isNotebook()) {
      requireShort(text.length());
      return List.of(of(upload.name(), false, text));
    }
    List<Source> sources = new ArrayList<>();
    int number = 0;
    int length = 0;
    for (JsonNode cell : cells(text)) {
      number++;
      JsonNode lines = cell.path("source");
      String code =
          lines.isArray()
              ? lines.valueStream().map(JsonNode::asText).collect(Collectors.joining())
              : lines.asText();
      if (cell.path("cell_type").asText().equals("code") && !code.startsWith("%%")) {
        length += code.length();
        requireShort(length);
        // A line such as %maven is for the kernel, and is not Java.
        sources.add(of("cell " + number, true, code.replaceAll("(?m)^%[a-zA-Z].*", "")));
      }
    }
    return sources;
  }

  static Source of(String place, boolean isCell, String code) {
    String text = code.replace("\r\n", "\n").replace('\r', '\n').replace("\uFEFF", "");
    return new Source(place, isCell, text, blank(ANNOTATION, blank(NOT_CODE, text)));
  }

  /** For example "cell 4, line 2". */
  String where(int offset) {
    return place
        + ", line "
        + (1 + text.substring(0, offset).chars().filter(c -> c == '\n').count());
  }

  String lineAt(int offset) {
    int end = text.indexOf('\n', offset);
    return text.substring(lineStart(offset), end < 0 ? text.length() : end);
  }

  int indentAt(int offset) {
    return lineAt(offset).length() - lineAt(offset).stripLeading().length();
  }

  private int lineStart(int offset) {
    return text.lastIndexOf('\n', offset - 1) + 1;
  }

  private static String blank(Pattern pattern, String text) {
    StringBuilder blanked = new StringBuilder(text);
    pattern
        .matcher(text)
        .results()
        .forEach(
            match -> {
              for (int i = match.start(); i < match.end(); i++) {
                char c = text.charAt(i);
                blanked.setCharAt(
                    i, c == '\n' || (i == match.start() && (c == '"' || c == '\'')) ? c : ' ');
              }
            });
    return blanked.toString();
  }

  private static JsonNode cells(String text) throws IOException {
    JsonNode cells;
    try {
      cells = JSON.readTree(text).path("cells");
    } catch (JsonProcessingException e) {
      throw new IOException("it is cut short, or is not a notebook. Ask for it again", e);
    }
    if (!cells.isArray()) {
      throw new IOException("it has no cells. Ask for it again, saved from JupyterLab");
    }
    return cells;
  }

  private static void requireShort(int characters) throws IOException {
    if (characters > MAX_CODE) {
      throw new IOException("it has over 200,000 characters of code. Ask for the answers alone");
    }
  }
}
