package breadcrumbs.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * A word, literal or sign. Code that parses is read through {@link Syntax}; this is for code that
 * may not, as the JDK does not export javac's scanner.
 *
 * @param line counted from 1
 * @param indent the width of the space in front of its line
 * @param depth how many braces are open round it; a brace is outside its own pair
 * @param first whether it is the first on its line
 * @param closed false for a string or a comment that has no end, and is cut off with its line
 */
public record Token(
    String text, int start, int line, int indent, int depth, boolean first, boolean closed) {
  private static final int TAB = 4;

  public static List<Token> of(String source) {
    List<Token> tokens = new ArrayList<>();
    int line = 1;
    int indent = indentAt(source, 0);
    int lastLine = 0;
    int depth = 0;
    for (int start = 0; start < source.length(); ) {
      int end = endOf(source, start);
      boolean closed = end >= 0;
      String text = source.substring(start, Math.abs(end));
      if (!text.isBlank() && !text.startsWith("//") && !(closed && text.startsWith("/*"))) {
        depth -= text.equals("}") ? 1 : 0;
        tokens.add(new Token(text, start, line, indent, depth, line > lastLine, closed));
        depth += text.equals("{") ? 1 : 0;
        lastLine = line + breaks(text);
      }
      line += breaks(text);
      start = Math.abs(end);
      indent = text.equals("\n") ? indentAt(source, start) : indent;
    }
    return tokens;
  }

  /** The first position from here on that is neither space nor comment. */
  public static int startOfCode(String source, int from) {
    int at = from;
    while (at < source.length()
        && (Character.isWhitespace(source.charAt(at))
            || source.startsWith("//", at)
            || source.startsWith("/*", at))) {
      at = Math.abs(endOf(source, at));
    }
    return at;
  }

  /** The source with each comment changed. */
  static String withComments(String source, UnaryOperator<String> change) {
    StringBuilder all = new StringBuilder();
    for (int at = 0; at < source.length(); ) {
      String text = source.substring(at, Math.abs(endOf(source, at)));
      all.append(text.startsWith("//") || text.startsWith("/*") ? change.apply(text) : text);
      at += text.length();
    }
    return all.toString();
  }

  /** How many more brackets of a kind are opened than closed. */
  public static int surplus(List<Token> tokens, String open, String close) {
    return tokens.stream().mapToInt(token -> token.is(open) ? 1 : token.is(close) ? -1 : 0).sum();
  }

  public boolean is(String... texts) {
    return Set.of(texts).contains(text);
  }

  public int end() {
    return start + text.length();
  }

  public boolean isWord() {
    return Character.isJavaIdentifierStart(text.charAt(0));
  }

  /** A sign that is not in the code, tried where this token is. */
  public Token imagined(String sign) {
    return new Token(sign, start, line, indent, depth, false, true);
  }

  /** Negative if the token is cut off there. */
  private static int endOf(String source, int start) {
    int lineBreak = source.indexOf('\n', start);
    int lineEnd = lineBreak < 0 ? source.length() : lineBreak;
    if (source.startsWith("//", start)) {
      return lineEnd;
    }
    if (source.startsWith("/*", start)) {
      int close = source.indexOf("*/", start + 2);
      return close < 0 ? -lineEnd : close + 2;
    }
    for (String quote : List.of("\"\"\"", "\"", "'")) {
      if (source.startsWith(quote, start)) {
        int limit = quote.length() > 1 ? source.length() : lineEnd;
        for (int i = start + quote.length(); i < limit; i += source.charAt(i) == '\\' ? 2 : 1) {
          if (source.startsWith(quote, i)) {
            return i + quote.length();
          }
        }
        return -limit;
      }
    }
    int end = start;
    while (end < source.length() && Character.isJavaIdentifierPart(source.charAt(end))) {
      end++;
    }
    return Math.max(end, start + 1);
  }

  private static int indentAt(String source, int lineStart) {
    int width = 0;
    for (int i = lineStart; i < source.length() && " \t".indexOf(source.charAt(i)) >= 0; i++) {
      width += source.charAt(i) == '\t' ? TAB - width % TAB : 1;
    }
    return width;
  }

  private static int breaks(String text) {
    return (int) text.chars().filter(c -> c == '\n').count();
  }

  /** Equal for code that differs only in layout, comments and the words that a starter adds. */
  public static int digest(String code) {
    return of(code).stream()
        .filter(token -> !token.is("public", "static"))
        .map(Token::text)
        .toList()
        .hashCode();
  }
}
