package breadcrumbs.tutor.compile;

import breadcrumbs.source.CompileError;
import breadcrumbs.source.Token;
import breadcrumbs.tutor.feedback.Blame;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Habits from other languages, and other slips that show in the line that the parser refused. */
final class Slips {
  private static final int MAX_TOKENS = 200;

  private static final String TYPED_NAME = "(?!else|new)\\w+ (<[^()]*> )?(\\[ \\] )*\\w+ ";
  private static final String KEYWORDS =
      "break|byte|case|catch|char|class|const|continue|default|do|double|else|enum|false|final|float|for|if|import|int|interface|long|new|null|package|private|public|return|short|static|super|switch|this|throw|true|try|void|while";

  /** Matched against the line's tokens, with one space between each two. */
  private static final List<Slip> SLIPS =
      List.of(
          new Slip(
              "^([<=>]) (\\1 ){5}",
              "Git left this mark between two versions. Keep one of them, and delete the lines with <<<<<<<, ======= and >>>>>>>."),
          new Slip(
              "^package \\w",
              "Only a .java file can name its package, above everything else. In a notebook, leave this line out."),
          new Slip("[“”‘’]", "These are a word processor's curly quotes. Type plain \" or ' here."),
          new Slip(
              "[\u2010-\u2015\u2212]", "This is a word processor's dash. Type a plain - here."),
          new Slip(
              "[\u00A0\u2007\u202F]",
              "One of the spaces here is a no-break space, which came with pasted text. Type the line again."),
          new Slip("\\b[a-z]\\w* < > \\w", "Java writes != for \"is not equal to\"."),
          new Slip("\\bclass \\w+ \\(", "The name of a class takes no round brackets after it."),
          new Slip("`", "Text goes in double quotes, and not in backticks."),
          new Slip("^#", "In Java, a comment starts with //."),
          new Slip("\\b(elif|elseif|elsif) ", "Java writes else if, in two words."),
          new Slip("\\belse \\(", "An else takes no condition. For another one, write else if."),
          new Slip(
              "[\\w)\\]] (and|or) [\\w(!]|([(&|=]|\\breturn) not [\\w(]",
              "Java writes && for and, || for or and ! for not."),
          new Slip(
              "^(def|function) \\w+ \\(",
              "A Java method starts with the type that it returns, as in int twice(int n) {."),
          new Slip(
              "\\bfor .*\\w (in|of) \\w|\\bforeach \\(|\\bfor \\( \\w+ :",
              "A loop over a collection names the type and uses a colon, as in for (Point p : points)."),
          new Slip(
              "\\bfor \\((?![^=;]*:)(?!.*;.*;.*\\)).*\\)",
              "A for has three parts with a semicolon between each two: for (start; condition; step). Or else it has a variable, a colon and a collection."),
          new Slip(
              "\\b(if|while|for|switch) [^(]",
              "The condition after if, while, for or switch goes in round brackets."),
          new Slip(
              "\\b(if|while) \\([^()]*(\\([^()]*\\)[^()]*)*\\) (& &|\\| \\|)",
              "The whole condition goes inside one pair of round brackets."),
          new Slip(
              "\\b(If|While|For|Else|Return|New) ",
              "Java's own words are written in small letters."),
          new Slip(
              "\\b(?!0[xXbB])\\d+(?![lLfFdD]\\b|[eE]\\d*\\b)\\p{L}",
              "A number cannot run into a name. To multiply, write * between them, as in 2 * n. A name of your own cannot start with a digit."),
          new Slip(
              "\\b\\d+ \\(|[\\d)] [×÷]",
              "A sign that Java knows is missing here. It multiplies only with *, as in 2 * (n + 1), and divides with /."),
          new Slip(
              "\\b(int|long|double|boolean|char|void|[A-Z]\\w*) ("
                  + KEYWORDS
                  + ") [=:;,()]|[>\\]] ("
                  + KEYWORDS
                  + ") =",
              "One of Java's own words, such as new or class, cannot be a name. Choose another."),
          new Slip(
              "[(,] [a-z]\\w*(?<!\\b(int|long|double|char|boolean|byte|float|short)) \\[ \\] [,)]",
              "To pass a whole array, write its name alone, without the square brackets."),
          new Slip("= [<>] ", "Java writes <= and >=, with the = second. A lambda's arrow is ->."),
          new Slip("\\w \\* \\* \\w", "Java has no ** sign. Multiply, or use Math.pow."),
          new Slip(
              "(& &|\\| \\|) ([<>]|[=!] =)",
              "Each side of && or || is a whole comparison, as in 0 < x && x < 9."),
          new Slip(
              "\\bnew [\\w .]+(<[^()]*> )?;",
              "After new and the type come round brackets, as in new HashSet<>()."),
          new Slip(
              "^((public|private|static) )*(?!(if|for|while|switch|catch|try)\\b)[a-z]\\w* \\( (\\w[^()]* \\w+ )?\\) \\{",
              "A method needs a type in front of its name: the type that it returns, or void. A constructor has none, and has exactly the name of its class."),
          new Slip(
              "^(?!(else|new|return)\\b)\\w[\\w <>,\\[\\]]* \\w+ \\( (.* , )?\\w+ (,.*)?\\) \\{",
              "Each parameter needs its own type and then its name, as in (int x, int y)."),
          new Slip(
              "(^|([=(.&|+]|\\breturn) )(?!for\\b|catch\\b|try\\b)\\w+ \\( ([^()]* , )?(int|long|double|boolean|[A-Z]\\w*) \\w+ [,)](?![^(]*\\{)",
              "A call takes only values. Leave out the types, which belong in the method's definition."),
          new Slip(
              "(=|return) [A-Z]\\w* <[\\w <>,]*> \\(",
              "To make an object, put new in front of its type."),
          new Slip(
              "(=|return) \\[",
              "Java has no [ ] for a list of values. Write {1, 2} for an array, or else List.of(…) or Set.of(…)."),
          new Slip(
              "(\\(|\\breturn|^\\w+ (\\. \\w+ |\\[ [^=]+\\] )*=|\\w \\( [^{}]*,) \\{ [^;]+ \\}",
              "Values in { } can stand alone only where an array is declared. Here they need new and their type in front, as in new int[] {1, 2}."),
          new Slip(
              "[\\w)] (not )?in \\w",
              "To ask whether a collection holds something, call its contains method."),
          new Slip(
              "^((public|private|static) )*+"
                  + TYPED_NAME
                  + "\\( ("
                  + TYPED_NAME
                  + ")?(, "
                  + TYPED_NAME
                  + ")*\\) \\{$",
              "A method cannot be defined inside another. Is the } of the one above in its place?"));

  private record Slip(Pattern pattern, String reason) {
    Slip(String pattern, String reason) {
      this(Pattern.compile(pattern), reason);
    }
  }

  private Slips() {}

  static Optional<Blame> find(CompileError error, List<Token> tokens) {
    int number = error.line().number();
    String line =
        tokens.stream()
            // A heading's brace may stand on the next line.
            .filter(
                token ->
                    token.line() == number
                        || (token.line() == number + 1 && token.first() && token.is("{")))
            .map(token -> "\"'".indexOf(token.text().charAt(0)) < 0 ? token.text() : "text")
            .limit(MAX_TOKENS)
            .collect(Collectors.joining(" "));
    return SLIPS.stream()
        .filter(slip -> slip.pattern().matcher(line).find())
        .findFirst()
        .map(slip -> new Blame(error.line(), slip.reason()));
  }
}
