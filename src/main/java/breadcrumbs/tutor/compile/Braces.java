package breadcrumbs.tutor.compile;

import breadcrumbs.source.Token;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Finds a missing or extra brace. The compiler notices one only at the end, so this tries the
 * likely repairs and takes the one after which the braces agree best with the indentation.
 */
final class Braces {
  private static final int MAX_TRIES = 300;
  private static final int LINES_FOR_A_MISFIT = 5;

  /** The fault is at a token, and mending it leaves this many lines at odds with their block. */
  private record Repair(Brackets.Fault fault, int misfits) {}

  /** An open block, and the indent of the line on which its heading starts. */
  private record Block(Token brace, int indent) {}

  /** For each token whose line is at odds with its block, that block. */
  private record Layout(Map<Integer, Block> misfits, Deque<Block> leftOpen) {}

  private final List<Token> tokens;

  private Braces(List<Token> tokens) {
    this.tokens = tokens;
  }

  static Optional<Brackets.Fault> fault(List<Token> tokens) {
    int surplus = Token.surplus(tokens, "{", "}");
    if (surplus == 0) {
      return Optional.empty();
    }
    Braces braces = new Braces(tokens);
    List<Repair> repairs = surplus > 0 ? braces.closings() : braces.openings();
    repairs.addAll(braces.removals(surplus > 0 ? "{" : "}"));
    long lines = tokens.stream().filter(Token::first).count();
    return repairs.stream()
        .min(Comparator.comparingInt(Repair::misfits))
        .map(
            it ->
                it.misfits() > 1 + lines / LINES_FOR_A_MISFIT
                    ? braces.somewhere(surplus)
                    : it.fault());
  }

  /** Indentation that no brace can explain is no guide. */
  private Brackets.Fault somewhere(int surplus) {
    return new Brackets.Fault(
        surplus > 0 ? layout(tokens).leftOpen().element().brace() : tokens.get(0),
        "From here on there are more %s. Indent each block evenly to see where one is missing."
            .formatted(surplus > 0 ? "{ than }" : "} than {"));
  }

  private List<Repair> closings() {
    Layout layout = layout(tokens);
    List<Repair> repairs = new ArrayList<>();
    for (int at : layout.misfits().keySet().stream().sorted().limit(MAX_TRIES).toList()) {
      Block block = layout.misfits().get(at);
      if (block != null && !isUnder(block, tokens.get(at)) && !tokens.get(at - 1).is("{")) {
        String where = "By the indentation, it belongs before line " + tokens.get(at).line() + ".";
        repairs.add(closing(block, at, where));
      }
    }
    repairs.add(closing(layout.leftOpen().element(), tokens.size(), "It may belong at the end."));
    return repairs;
  }

  private Repair closing(Block block, int at, String where) {
    String reason = "The block that starts here with { is never closed: a } is missing. " + where;
    return new Repair(new Brackets.Fault(block.brace(), reason), misfitsWith("}", at));
  }

  private List<Repair> openings() {
    List<Repair> repairs = new ArrayList<>();
    for (int at = 1; at < tokens.size() && repairs.size() < MAX_TRIES; at++) {
      Token last = tokens.get(at - 1);
      if (tokens.get(at).first()
          && (last.is(")") || last.isWord())
          && tokens.get(at).indent() > headingIndent(tokens, at)) {
        String reason = "By the indentation, a block starts after this line, but its { is missing.";
        repairs.add(new Repair(new Brackets.Fault(last, reason), misfitsWith("{", at)));
      }
    }
    return repairs;
  }

  /** From the end, because of two braces that fit equally the second is the extra one. */
  private List<Repair> removals(String brace) {
    String reason = "This " + brace + " has no partner: there are more " + brace + " than ";
    return IntStream.iterate(tokens.size() - 1, at -> at >= 0, at -> at - 1)
        .filter(at -> tokens.get(at).is(brace))
        .filter(at -> brace.equals("}") || (at > 0 && tokens.get(at - 1).is("{")))
        .limit(MAX_TRIES)
        .mapToObj(
            at -> {
              List<Token> without = new ArrayList<>(tokens);
              Token removed = without.remove(at);
              return new Repair(
                  new Brackets.Fault(removed, reason + (brace.equals("{") ? "}." : "{.")),
                  layout(without).misfits().size());
            })
        .toList();
  }

  private int misfitsWith(String brace, int at) {
    List<Token> with = new ArrayList<>(tokens);
    with.add(at, tokens.get(at - 1).imagined(brace));
    return layout(with).misfits().size();
  }

  private static Layout layout(List<Token> tokens) {
    Map<Integer, Block> misfits = new HashMap<>();
    Deque<Block> open = new ArrayDeque<>();
    for (int at = 0; at < tokens.size(); at++) {
      Token token = tokens.get(at);
      Block block = open.peek();
      boolean fits;
      if (token.is("}")) {
        boolean afterCode = !token.first() && !tokens.get(at - 1).is("}");
        fits = open.poll() != null && (afterCode || token.indent() == block.indent());
      } else if (!token.first() || token.is("case", "default", ")", "{")) {
        fits = true;
      } else if (block == null) {
        fits = token.indent() <= tokens.get(0).indent() || !tokens.get(at - 1).is(";", "}");
      } else {
        fits = isUnder(block, token);
      }
      if (!fits) {
        misfits.put(at, block);
      }
      if (token.is("{")) {
        open.push(new Block(token, headingIndent(tokens, at)));
      }
    }
    return new Layout(misfits, open);
  }

  /** An else that has lost the brace in front of it may keep the space between them. */
  private static boolean isUnder(Block block, Token token) {
    return token.indent() > block.indent() + (token.is("else", "catch") ? 1 : 0);
  }

  /** A condition or a list of parameters may run over several lines. */
  private static int headingIndent(List<Token> tokens, int brace) {
    int at = Math.max(0, brace - 1);
    for (int depth = tokens.get(at).is(")") ? 1 : 0; depth > 0 && at > 0; ) {
      at--;
      depth += tokens.get(at).is(")") ? 1 : tokens.get(at).is("(") ? -1 : 0;
    }
    return tokens.get(tokens.get(at).is(";", "{", "}") ? brace : at).indent();
  }
}
