package breadcrumbs.source;

import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * After a missing brace or quote the parser cannot tell where the next method starts, but the
 * indentation can.
 */
public final class BrokenMembers {
  private static final Pattern HEADING =
      Pattern.compile(
          "(public|private|protected|static) |(?!else|new|return)[\\w<>\\[\\], ]+ \\w+ ?\\([^=]*\\) ?\\{");

  private BrokenMembers() {}

  /** The file with each member that cannot be parsed blanked out, and noted with its errors. */
  public static String takenOutOf(
      String file, String text, Map<String, List<CompileError>> uncompiled) {
    Syntax whole = Syntax.ofFile(text);
    if (whole.isSound()) {
      return text;
    }
    StringBuilder kept = new StringBuilder();
    Map<String, List<CompileError>> found = new HashMap<>();
    int indent = memberIndent(whole, text);
    for (String part : split(text, indent)) {
      Syntax member = Syntax.ofMembers(part);
      if (indentOf(part) < indent || member.isSound()) {
        kept.append(part);
        continue;
      }
      // The member by itself, or the braces round it would seem never to be closed.
      String above = kept.toString().replaceAll("[^\n]", "");
      List<CompileError> errors = member.errors(file, above + part, above.length());
      member.methods().forEach(name -> found.put(name, errors));
      member.all(VariableTree.class).stream()
          .limit(1)
          .forEach(first -> found.putIfAbsent(Syntax.declaredBy(first), errors));
      kept.append(part.replaceAll("[^\n]", " "));
    }
    String rest = kept.toString();
    String shorter = rest.substring(0, Math.max(0, rest.lastIndexOf('}')));
    Optional<String> mended =
        Stream.of(rest, rest + "\n}", rest + "\n}}", shorter)
            .filter(each -> !each.isBlank() && Syntax.ofFile(each).isSound())
            .findFirst();
    if (mended.isEmpty()) {
      whole.methods().forEach(name -> found.putIfAbsent(name, whole.errors(file, text, 0)));
    }
    uncompiled.putAll(found);
    return mended.orElse("");
  }

  private static int memberIndent(Syntax whole, String text) {
    return whole.all(Tree.class).stream()
        .filter(tree -> tree instanceof MethodTree || tree instanceof VariableTree)
        .findFirst()
        .map(first -> indentOf(Line.at("", text, whole.start(first)).text()))
        .orElse(0);
  }

  /**
   * A part starts with each line that is indented no more than a member, and does not close one.
   */
  private static List<String> split(String text, int indent) {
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
              || (indentOf(line) == indent && "{})".indexOf(code.charAt(0)) >= 0);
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

  /** Where a method's body is not indented, only its braces or the next heading show its end. */
  private static boolean isOpenAndFlat(String part, int indent) {
    return indentOf(part) == indent
        && part.lines()
            .filter(line -> !line.isBlank())
            .limit(2)
            .allMatch(line -> indentOf(line) <= indent && !line.strip().equals("{"))
        && Token.of(part).stream().mapToInt(it -> it.is("{") ? 1 : it.is("}") ? -1 : 0).sum() > 0;
  }

  private static int indentOf(String line) {
    return line.substring(0, line.length() - line.stripLeading().length())
        .replace("\t", "    ")
        .length();
  }
}
