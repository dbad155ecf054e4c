package breadcrumbs.source;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;

/**
 * After a missing brace or quote the parser cannot tell where the next member starts, but the
 * indentation can.
 */
final class MemberLines {
  private static final Pattern HEADING =
      Pattern.compile(
          "@|(public|private|protected|static|class|interface|enum) "
              + "|((?!(else|new|return|throw)\\b)\\w[\\w<>\\[\\], ]* \\w+|[A-Z]\\w*) ?\\([^=;{]*?\\)[\\w ,]*(\\{|\n)");

  private static final Pattern CLASS = Pattern.compile("(\\w+ )*class ");

  private MemberLines() {}

  /**
   * A part starts with each line that is indented no more than a member, and does not close one.
   */
  static List<String> split(String text, int indent) {
    List<String> parts = new ArrayList<>();
    int from = 0;
    boolean isAnnotated = false;
    for (Token token : Token.of(text)) {
      int line = text.lastIndexOf('\n', token.start()) + 1;
      boolean goesOn = isAnnotated || (token.indent() == indent && token.is("{", "}", ")"));
      if (token.first() && token.indent() <= indent && !goesOn && line > from) {
        parts.add(text.substring(from, line));
        from = line;
      }
      isAnnotated = token.first() ? token.is("@") : isAnnotated && !token.is("{", ";");
    }
    parts.add(text.substring(from));
    return parts;
  }

  /** A file as it would be indented by its braces and, if one is missing, by its headings. */
  static String indented(String text) {
    List<Token> tokens = Token.of(text);
    int surplus = Token.surplus(tokens, "{", "}");
    Splices indents = new Splices();
    Deque<Boolean> areClasses = new ArrayDeque<>();
    boolean opensAClass = false;
    boolean follows = true;
    for (int at = 0; at < tokens.size(); at++) {
      Token token = tokens.get(at);
      boolean isAHeading =
          token.first() && HEADING.matcher(text).region(token.start(), text.length()).lookingAt();
      while (surplus > 0
          && isAHeading
          && areClasses.size() > 1
          && (!areClasses.peek()
              || CLASS.matcher(text).region(token.start(), text.length()).lookingAt())) {
        areClasses.pop();
        surplus--;
      }
      if (at == tokens.size() - 1) {
        areClasses.clear();
      } else if (token.is("}") && (surplus >= 0 || areClasses.size() > 1)) {
        areClasses.poll();
      }
      int line = text.lastIndexOf('\n', token.start()) + 1;
      if (token.first() && text.substring(line, token.start()).isBlank()) {
        // After a lost {, a statement can seem to stand among the members.
        boolean starts = follows && (surplus >= 0 || at == 0 || tokens.get(at - 1).is("{"));
        boolean goesOn = !isAHeading && !token.is("{", "}") && !starts;
        indents.replace(line, token.start(), " ".repeat(4 * areClasses.size() + (goesOn ? 2 : 0)));
      }
      if (token.is("{")) {
        areClasses.push(opensAClass);
      }
      follows = token.is(";", "{", "}");
      opensAClass = !follows && (opensAClass || token.is("class", "interface", "enum", "record"));
    }
    return indents.applyTo(text);
  }

  /** The positions of the braces that close a class, or anything else, at the top of a file. */
  static List<Integer> outermostEnds(String text) {
    return Token.of(text).stream()
        .filter(it -> it.is("}") && it.depth() == 0)
        .map(Token::start)
        .toList();
  }

  static int openBraces(String code) {
    return Token.surplus(Token.of(code), "{", "}");
  }

  static int indentOf(String line) {
    return Token.of(line).stream().findFirst().map(Token::indent).orElse(0);
  }
}
