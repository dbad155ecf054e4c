package breadcrumbs.tutor.compile;

import breadcrumbs.source.Token;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Finds the quote, comment, bracket or brace that has no partner. */
final class Brackets {
  record Fault(Token token, String reason) {}

  private Brackets() {}

  static Optional<Fault> fault(List<Token> tokens) {
    return tokens.stream()
        .filter(token -> !token.closed())
        .findFirst()
        .map(Brackets::unclosed)
        .or(() -> mistyped(tokens))
        .or(() -> unpaired(tokens, "(", ")"))
        .or(() -> unpaired(tokens, "[", "]"))
        .or(() -> Braces.fault(tokens));
  }

  private static Fault unclosed(Token token) {
    return new Fault(
        token,
        token.text().startsWith("/*")
            ? "The comment that starts here with /* never ends with */."
            : "The text that starts here with %1$s has no %1$s to end it."
                .formatted(token.text().charAt(0)));
  }

  /** One kind of bracket closed by another, when nothing else is amiss. */
  private static Optional<Fault> mistyped(List<Token> tokens) {
    Deque<Token> open = new ArrayDeque<>();
    Optional<Fault> first = Optional.empty();
    for (Token token : tokens) {
      if (token.is("(", "[", "{")) {
        open.push(token);
      } else if (token.is(")", "]", "}")) {
        Token partner = open.poll();
        if (partner == null || (first.isPresent() && !pairs(partner, token))) {
          return Optional.empty();
        }
        if (!pairs(partner, token)) {
          String reason = "This %s does not match the %s on line %d.";
          first =
              Optional.of(
                  new Fault(token, reason.formatted(token.text(), partner.text(), partner.line())));
        }
      }
    }
    return open.isEmpty() ? first : Optional.empty();
  }

  private static boolean pairs(Token open, Token close) {
    return "([{".indexOf(open.text()) == ")]}".indexOf(close.text());
  }

  private static Optional<Fault> unpaired(List<Token> tokens, String open, String close) {
    if (Token.surplus(tokens, open, close) == 0) {
      return Optional.empty();
    }
    Deque<Integer> waiting = new ArrayDeque<>();
    int at = 0;
    for (; at < tokens.size(); at++) {
      Token token = tokens.get(at);
      boolean inside = !waiting.isEmpty() && tokens.get(waiting.peek()).is(open);
      if (token.is(open, "{")) {
        waiting.push(at);
      } else if (token.is(close) && !inside) {
        String reason = "A %s on this line has no %s to match it. Count the brackets.";
        return Optional.of(new Fault(token, reason.formatted(close, open)));
      } else if (inside
          && (token.is("}") || (token.is(";") && !holdsSemicolons(tokens, waiting)))) {
        break;
      } else if (token.is(close, "}")) {
        waiting.poll();
      }
    }
    List<Token> rest = tokens.subList(waiting.isEmpty() ? 0 : waiting.peek(), at);
    String reason = "A %s on this line is never closed: a %s is missing. Count the brackets.";
    return Optional.of(new Fault(leftOpen(rest, open, close), reason.formatted(open, close)));
  }

  private static boolean holdsSemicolons(List<Token> tokens, Deque<Integer> waiting) {
    return waiting.element() > 0 && tokens.get(waiting.element() - 1).is("for", "try");
  }

  /**
   * In a statement of several lines, the line at fault leaves a bracket open although the next is
   * not indented under it. Failing that, it is the first.
   */
  private static Token leftOpen(List<Token> statement, String open, String close) {
    int lineStart = 0;
    for (int at = 1; at < statement.size(); at++) {
      if (statement.get(at).first()) {
        List<Token> line = statement.subList(lineStart, at);
        if (Token.surplus(line, open, close) > 0
            && statement.get(at).indent() <= line.get(0).indent()) {
          return line.get(0);
        }
        lineStart = at;
      }
    }
    List<Token> last = statement.subList(lineStart, statement.size());
    boolean lastLineShouldClose =
        lineStart > 0
            && last.stream().anyMatch(token -> token.is(close))
            && Token.surplus(last, open, close) == 0
            && statement.stream().noneMatch(token -> token.is("{"));
    return lastLineShouldClose ? last.get(0) : statement.get(0);
  }
}
