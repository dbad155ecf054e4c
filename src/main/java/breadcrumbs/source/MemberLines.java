package breadcrumbs.source;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * After a missing brace or quote the parser cannot tell where the next member starts, but the
 * indentation can.
 */
final class MemberLines {
  private static final Pattern HEADING =
      Pattern.compile(
          "(public|private|protected|static) |(?!else|new|return)[\\w<>\\[\\], ]+ \\w+ ?\\([^=]*\\) ?\\{");

  private MemberLines() {}

  /**
   * A part starts with each line that is indented no more than a member, and does not close one.
   */
  static List<String> split(String text, int indent) {
    List<String> parts = new ArrayList<>();
    boolean inComment = false;
    boolean annotated = false;
    int lastBrace = text.lastIndexOf('}');
    int position = 0;
    for (String line : text.split("(?<=\n)", -1)) {
      position += line.length();
      String code = line.strip();
      boolean goesOn =
          inComment
              || annotated
              || code.isEmpty()
              || (!parts.isEmpty()
                  && position <= lastBrace
                  && !HEADING.matcher(code).lookingAt()
                  && isOpenAndFlat(parts.get(parts.size() - 1), indent))
              || (indentOf(line) == indent
                  && "{})".indexOf(code.charAt(0)) >= 0
                  && !(position > lastBrace && endsClosed(parts)));
      if (parts.isEmpty()
          || (!goesOn
              && indentOf(line) <= indent
              && !(indentOf(line) < indent && code.startsWith("//")))) {
        parts.add(line);
      } else {
        parts.set(parts.size() - 1, parts.get(parts.size() - 1) + line);
      }
      inComment = (inComment || code.startsWith("/*")) && !code.contains("*/");
      annotated = code.startsWith("@") && !code.contains("{");
    }
    return parts;
  }

  /** If so, the file's last brace is that of a class whose members are not indented. */
  private static boolean endsClosed(List<String> parts) {
    return !parts.isEmpty() && openBraces(parts.get(parts.size() - 1)) <= 0;
  }

  /** Where a method's body is not indented, only its braces or the next heading show its end. */
  private static boolean isOpenAndFlat(String part, int indent) {
    return indentOf(part) == indent
        && part.lines()
            .filter(line -> !line.isBlank())
            .limit(2)
            .allMatch(line -> indentOf(line) <= indent && !line.strip().equals("{"))
        && openBraces(part) > 0;
  }

  static int openBraces(String code) {
    return Token.surplus(Token.of(code), "{", "}");
  }

  static int indentOf(String line) {
    return line.substring(0, line.length() - line.stripLeading().length())
        .replace("\t", "    ")
        .length();
  }
}
