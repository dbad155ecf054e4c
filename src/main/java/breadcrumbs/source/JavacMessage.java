package breadcrumbs.source;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * What the compiler says. Neither javax.tools nor JShell gives a diagnostic's arguments, but both
 * give its text in any language. So we ship a language in which each message is just its arguments,
 * with names: com/sun/tools/javac/resources/compiler_qaa.properties.
 *
 * @param code javac's key without its compiler.err, such as cant.deref
 * @param text javac's English, which is only ever shown
 */
public record JavacMessage(String code, String text, Map<String, String> arguments) {
  /** For code that ends in the middle of a statement, which JShell does not compile at all. */
  public static final JavacMessage CUT_SHORT =
      new JavacMessage("premature.eof", "reached end of file while parsing", Map.of());

  /** For a semicolon between a method's heading and its body. */
  static final JavacMessage NO_BODY =
      new JavacMessage(
          "missing.meth.body.or.decl.abstract",
          "missing method body, or declare abstract",
          Map.of());

  private static final String UNKNOWN_NAME = "cant.resolve";

  /** ISO 639 keeps this code for private use. */
  private static final Locale ARGUMENTS = Locale.forLanguageTag("qaa");

  private static final Pattern ARGUMENT = Pattern.compile("«(\\w+) ([^«»]*)»");

  /** From a diagnostic's getCode and getMessage. */
  public static JavacMessage of(String code, Function<Locale, String> message) {
    Map<String, String> arguments = new HashMap<>();
    ARGUMENT
        .matcher(message.apply(ARGUMENTS))
        .results()
        .forEach(each -> arguments.putIfAbsent(each.group(1), each.group(2)));
    return new JavacMessage(
        code.replace("compiler.err.", ""), message.apply(Locale.ROOT), arguments);
  }

  /** From one of JShell's unresolved dependencies, such as "variable n" or "method sum(int)". */
  public static JavacMessage ofUnresolved(String symbol) {
    String[] words = symbol.replaceFirst("\\(.*", "").split("[ >]", -1);
    return new JavacMessage(
        UNKNOWN_NAME,
        "cannot find symbol\n  symbol:   " + symbol,
        Map.of("kind", words[0], "name", words[words.length - 1]));
  }

  /** Empty if it has none of this name. Types have their packages. */
  public String argument(String name) {
    return arguments.getOrDefault(name, "");
  }

  /** Whether it is about a name that is not defined, or not yet. */
  public boolean isUnknownName() {
    return (code.startsWith(UNKNOWN_NAME) || code.equals("invalid.mref"))
        && arguments.containsKey("name");
  }
}
