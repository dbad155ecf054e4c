package breadcrumbs.tutor.compile;

import breadcrumbs.source.CompileError;
import breadcrumbs.source.Syntax;
import breadcrumbs.source.Token;
import breadcrumbs.tutor.feedback.Blame;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/**
 * Explains code that the parser cannot read. Its complaint is often a symptom, some lines on.
 *
 * @param before the tokens in front of the place that javac points at
 * @param after the others
 */
record SyntaxErrors(CompileError error, List<Token> before, List<Token> after) {
  /** The codes of the complaints that a stray or missing sign can lead to. */
  private static final Pattern ABOUT_FORM =
      Pattern.compile(
          ".*\\bexpected.*|illegal\\.(start|char|dot).*|unclosed\\..*|\\w+\\.without\\.(if|try|catch).*"
              + "|premature.eof|not.stmt|orphaned|bad.initializer|empty.char.lit|variable.not.allowed"
              + "|invalid.meth.decl.*|missing.meth.body.*|extraneous.semicolon|array.dimension.missing");

  private static final Pattern ENDS_IN_A_COMMENT =
      Pattern.compile("[^\"]*[\\w)\\]] *// *\\w++(?! *[=(\\w:]).*[;{]");
  private static final Pattern RUNS_ON = Pattern.compile("(?s)/\\*((?:(?!\\*/|/\\*).)*+)/\\*");
  private static final Pattern LONG_SIGN = Pattern.compile("\\+\\+|--|&&|\\|\\||->|[-+*/=!<>]=");
  private static final String NO_DIVISION =
      "In Java, // starts a comment, so the rest of this line is not read. To divide, write one slash.";
  private static final String SIGNS = "such as a comma, + or &&";

  /** Empty if the complaint is not about the code's form, or if its code says enough. */
  static Optional<Blame> explain(CompileError error) {
    List<Token> tokens = Token.of(error.source());
    int split = (int) tokens.stream().filter(each -> each.start() < error.position()).count();
    SyntaxErrors at =
        new SyntaxErrors(error, tokens.subList(0, split), tokens.subList(split, tokens.size()));
    Optional<Blame> unpaired =
        Brackets.fault(tokens)
            .map(fault -> at.commentThatRunsOn().orElse(at.blame(fault.token(), fault.reason())));
    if (!ABOUT_FORM.matcher(error.message().code()).matches()) {
      // One } too many ends a method early, and JShell compiles that much by itself.
      return unpaired.filter(
          blame -> Token.surplus(tokens, "{", "}") < 0 && blame.number() <= error.line().number());
    }
    return unpaired
        .or(() -> Slips.find(error, tokens))
        .or(at::byPlace)
        .map(
            it ->
                ENDS_IN_A_COMMENT.matcher(it.code()).matches()
                    ? new Blame(it.line(), NO_DIVISION)
                    : it);
  }

  /** One that was left open ends with the next, and takes the braces between them along. */
  private Optional<Blame> commentThatRunsOn() {
    return RUNS_ON
        .matcher(error.source())
        .results()
        .filter(it -> Token.surplus(Token.of(it.group(1)), "{", "}") != 0)
        .filter(
            it ->
                Stream.concat(before.stream(), after.stream())
                    .noneMatch(code -> it.start() < code.end() && code.start() < it.end()))
        .findFirst()
        .map(
            it ->
                new Blame(
                    error.lineAt(it.start()),
                    "The comment that starts here with /* has no */ of its own, so it hides the code up to the end of the next comment."));
  }

  private Optional<Blame> byPlace() {
    String code = error.message().code();
    if (code.startsWith("try.without.catch")) {
      return after.stream()
          .filter(it -> it.is("except", "Catch"))
          .findFirst()
          .map(it -> blame(it, "Java writes catch, not " + it.text() + "."));
    }
    if (before.isEmpty()) {
      return Optional.empty();
    }
    if (code.equals("else.without.if")) {
      return Optional.of(strandedElse());
    }
    if (code.equals("premature.eof")) {
      // JShell takes a stranded else, outside any method, for the start of something.
      return Syntax.ofStatements(error.source()).errors(error.place(), error.source(), 0).stream()
          .filter(it -> it.message().code().equals("else.without.if"))
          .findFirst()
          .flatMap(SyntaxErrors::explain)
          .or(
              () ->
                  Optional.of(blame(last(), "The code ends here, in the middle of a statement.")));
    }
    if (!code.startsWith("expected") && !code.startsWith("illegal.start")) {
      return Optional.empty();
    }
    boolean endsItsLine = after.isEmpty() || after.get(0).first() || after.get(0).is("}");
    return (endsItsLine && !last().is(";", "{", "}") ? atTheEndOfALine() : Optional.<String>empty())
        .map(reason -> blame(last(), reason))
        .or(() -> after.stream().findFirst().map(this::unexpected));
  }

  /** No more than javac knows, in plainer words than "illegal start of expression". */
  private Blame unexpected(Token next) {
    String reason =
        isValue(last()) && isValue(next) && !next.is(")", "]")
            ? "Nothing stands between %s and %s. A sign is missing there, or one of them is too much."
            : "After %s, Java did not expect %s. Look there for something that is missing or too much.";
    return new Blame(error.line(), reason.formatted(shown(last()), shown(next)));
  }

  /** A sign of two characters is two tokens. */
  private String shown(Token token) {
    String text =
        LONG_SIGN
            .matcher(error.source())
            .results()
            .filter(it -> it.start() <= token.start() && token.end() <= it.end())
            .map(MatchResult::group)
            .findFirst()
            .orElse(token.text());
    return isValue(token) && !token.is(")", "]", "!") ? text : "\"" + text + "\"";
  }

  private Optional<String> atTheEndOfALine() {
    String goesOn =
        "The statement goes on in the next line, but nothing joins the two. A sign is missing, "
            + SIGNS
            + ".";
    boolean canGoOn = !after.isEmpty() && isValue(after.get(0));
    if (!lacksASemicolon()) {
      if (canGoOn) {
        return Optional.of(goesOn).filter(it -> isValue(last()) && isInsideBrackets());
      }
      return Optional.of("The statement on this line is not finished.")
          .filter(it -> after.isEmpty() || after.get(0).is("return", "if", "for", "while", "}"));
    }
    List<Token> statement = statement();
    if (canGoOn && (statement.get(0).is("return", "throw") || restIsOnlyAValue())) {
      return Optional.of(goesOn);
    }
    return Optional.of(
        canGoOn && after.get(0).indent() > statement.get(0).indent()
            ? "A sign is missing at the end of this line: a semicolon if the statement ends here, or else one that joins it to the next line, "
                + SIGNS
                + "."
            : "The statement on this line does not end. Is its semicolon missing?");
  }

  private boolean lacksASemicolon() {
    return error.message().argument("sign").equals("';'");
  }

  private boolean isInsideBrackets() {
    return Token.surplus(before, "(", ")") > 0 || error.message().argument("sign").equals("'}'");
  }

  private Token last() {
    return before.get(before.size() - 1);
  }

  /** Whether a value can start or end with this token. */
  private static boolean isValue(Token token) {
    return token.is(")", "]", "!", "new", "this", "true", "false", "null")
        || (token.text().matches("(?s)[\\p{L}\\d_$\"'].*")
            && !SourceVersion.isKeyword(token.text()));
  }

  /** The statement that javac stopped in, up to there. */
  private List<Token> statement() {
    int start = before.size() - 1;
    while (start > 0 && !before.get(start - 1).is(";", "{", "}")) {
      start--;
    }
    return before.subList(start, before.size());
  }

  /** Whether a semicolon would leave something like {@code b > 0;} to stand by itself. */
  private boolean restIsOnlyAValue() {
    return after.stream()
        .filter(each -> each.is(";", "{", "}"))
        .findFirst()
        .filter(end -> end.is(";"))
        .map(end -> error.source().substring(after.get(0).start(), end.end()))
        .flatMap(
            rest ->
                Syntax.ofStatements(rest).errors("", rest, 0).stream()
                    .reduce((first, later) -> later))
        .filter(complaint -> complaint.message().code().equals("not.stmt"))
        .isPresent();
  }

  /** The cause is at the if: a semicolon after its condition, or no braces round its lines. */
  private Blame strandedElse() {
    int depth = after.get(0).depth();
    for (int at = before.size() - 1; at >= 0 && before.get(at).depth() >= depth; at--) {
      Token token = before.get(at);
      if (token.depth() == depth && token.is("else")) {
        break;
      }
      if (token.depth() == depth && token.is("if")) {
        return blame(
            token,
            "This if is over before the else on line %d. Look for a semicolon after its condition or its }, or for several lines with no braces round them."
                .formatted(error.line().number()));
      }
    }
    return new Blame(error.line(), "This else has no if just before it to belong to.");
  }

  private Blame blame(Token token, String reason) {
    return new Blame(error.lineAt(token.start()), reason);
  }
}
