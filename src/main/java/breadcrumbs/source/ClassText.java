package breadcrumbs.source;

import breadcrumbs.source.Fragment.Kind;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.ModifiersTree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.stream.IntStream;
import javax.lang.model.element.Modifier;

/** Fragments as the static members of one class, with the way back to the learner's lines. */
public final class ClassText {
  private static final String ITSELF = "$Itself$";
  private static final List<String> KERNEL_METHODS =
      List.of("display", "updateDisplay", "render", "printf");

  /**
   * A fragment's place in the class.
   *
   * @param shift what to add to a position in the fragment's code to get its position here
   */
  public record Part(Fragment fragment, int start, int shift, int end) {
    /** Whether a position of the class is in this part, and in none of a stand-in's code. */
    public boolean holdsOwnCodeAt(int position) {
      return start <= position && position < end && fragment.isOwnAt(position - shift);
    }
  }

  /** A member is a stretch of a fragment, with something in front and behind. */
  private record Member(String front, int from, int to, String back) {
    String textOf(Fragment fragment) {
      // javac reads a Unicode escape even in a comment, where JShell does not.
      return (front + fragment.text().substring(from, to) + back)
          .replaceAll("(?<!\\\\)\\\\u(?!\\p{XDigit}{4})", "/u");
    }
  }

  private final List<Part> parts = new ArrayList<>();
  private final String opening;

  /** The program gives the imports. */
  public ClassText(String name, Program program, List<Fragment> fragments) {
    StringBuilder text = new StringBuilder(imports(program, fragments) + "class " + name + " {\n");
    for (Fragment fragment : once(fragments)) {
      int start = text.length();
      Member member = fragment.kind() == Kind.STATEMENT ? tried(fragment) : asMember(fragment);
      text.append(opened(member.textOf(fragment), fragment).replace(ITSELF, name)).append('\n');
      parts.add(
          new Part(
              fragment, start, start + member.front().length() - member.from(), text.length()));
    }
    opening = text.toString();
  }

  /**
   * A notebook ignores private, and final on a variable that is set later. Tests stand in a class
   * of their own.
   */
  private static String opened(String member, Fragment fragment) {
    boolean isSetLater = fragment.kind() == Kind.VARIABLE && !member.contains("=");
    Splices blanks = new Splices();
    Token.of(member).stream()
        .takeWhile(token -> token.is("static", "final", "private"))
        .filter(token -> token.is("private") || (isSetLater && token.is("final")))
        .forEach(it -> blanks.replace(it.start(), it.end(), " ".repeat(it.text().length())));
    return blanks.applyTo(member);
  }

  /** Lets {@code Work.total} or {@code util.Cell} be found, when both are members of one class. */
  static Fragment alias(String qualifier) {
    String code = "class " + qualifier + " extends " + ITSELF + " {}";
    return Fragment.given(Kind.TYPE, qualifier, "", code);
  }

  public String text() {
    return opening + "}\n";
  }

  /** All but the last brace, so that more members can follow. */
  public String opening() {
    return opening;
  }

  public List<Part> parts() {
    return parts;
  }

  Optional<Part> partAt(int position) {
    return parts.stream()
        .filter(part -> part.start() <= position && position < part.end())
        .findAny();
  }

  /** The learner's line for a position within one of the parts. */
  public Line lineAt(int position) {
    Part part = partAt(position).orElseThrow();
    return part.fragment().lineAt(offsetIn(part, position));
  }

  /** An error in this text, as one in the learner's own. */
  public Optional<CompileError> errorFor(CompileError error) {
    return partAt(error.position())
        .map(
            part -> {
              Fragment.Span span = part.fragment().span();
              return new CompileError(
                  span.place(),
                  span.source(),
                  span.start() + offsetIn(part, error.position()),
                  error.message());
            });
  }

  /** The learner's line for each line of this text, as stack traces count them. */
  public Map<Integer, Line> lines() {
    Map<Integer, Line> lines = new HashMap<>();
    for (int start = 0, number = 1; start < opening.length(); number++) {
      int end = opening.indexOf('\n', start);
      if (isOwnAt(start)) {
        lines.put(number, lineAt(end));
      }
      start = end + 1;
    }
    return lines;
  }

  public boolean isOwnAt(int position) {
    return parts.stream().anyMatch(part -> part.holdsOwnCodeAt(position));
  }

  private static int offsetIn(Part part, int position) {
    return Math.max(0, Math.min(position - part.shift(), part.fragment().text().length()));
  }

  /** Leaves out imports and, of variables that are declared together, all but the last. */
  public static List<Fragment> once(List<Fragment> fragments) {
    return IntStream.range(0, fragments.size())
        .filter(
            i ->
                i + 1 == fragments.size() || !fragments.get(i + 1).isDeclaredWith(fragments.get(i)))
        .mapToObj(fragments::get)
        .filter(each -> each.kind() != Kind.IMPORT)
        .toList();
  }

  /** One fragment as a static member. */
  public static String member(Fragment fragment) {
    return asMember(fragment).textOf(fragment);
  }

  /** A notebook goes on after a statement that throws. */
  private static Member tried(Fragment statement) {
    return new Member(
        "static { try {\n    ",
        0,
        asMember(statement).to(),
        ";\n} catch (Exception | StackOverflowError thrown$) {} }");
  }

  private static Member asMember(Fragment fragment) {
    String text = fragment.text();
    List<Token> tokens = Token.of(text);
    Token last = tokens.get(tokens.size() - 1);
    int end = last.is(";") ? last.start() : last.end();
    if (fragment.kind() == Kind.STATEMENT) {
      boolean isABlock =
          last.is("}") && tokens.get(0).is("for", "while", "if", "try", "switch", "{");
      return mayReadAFile(fragment)
          ? new Member("static { unchecked(() -> {\n    ", 0, end, ";\nreturn null; }); }")
          : new Member("static {\n    ", 0, end, isABlock ? "\n}" : ";\n}");
    }
    int start = tokens.get(tokens.get(0).is("public", "protected", "private") ? 1 : 0).start();
    String front = text.substring(0, start) + (isStatic(fragment) ? "" : "static ");
    if (fragment.kind() != Kind.VARIABLE) {
      return new Member(front, start, last.end(), "");
    }
    List<Token> heading = tokens.stream().takeWhile(token -> !token.is("=")).toList();
    int value = heading.size() < tokens.size() ? tokens.get(heading.size()).end() : end;
    String declared = text.substring(start, value);
    if (!fragment.type().isEmpty() && heading.stream().anyMatch(token -> token.is("var"))) {
      String type = fragment.type().replaceAll("<anonymous class \\w+ (.*)>", "$1");
      declared = declared.replaceFirst("\\bvar\\b", Matcher.quoteReplacement(type));
    }
    return mayReadAFile(fragment)
            && fragment.syntax().members().size() == 1
            && !text.substring(value).strip().startsWith("{")
        ? new Member(front + declared + " unchecked(() ->", value, end, ");")
        : new Member(front + declared, value, end, ";");
  }

  /**
   * Only the compiler could tell for sure, and the wrapping does no harm where it is not needed.
   */
  private static boolean mayReadAFile(Fragment fragment) {
    return (fragment.kind() == Kind.VARIABLE || fragment.kind() == Kind.STATEMENT)
        && fragment.text().contains("(")
        && (fragment.mentions().keySet().stream().anyMatch(name -> name.matches("(File|Path)\\w*"))
            || (!fragment.uses().methods().isEmpty()
                && fragment.span().source().contains("throws ")));
  }

  private static boolean isStatic(Fragment declaration) {
    return Syntax.all(ModifiersTree.class, declaration.syntax().members().get(0)).stream()
        .limit(1)
        .anyMatch(modifiers -> modifiers.getFlags().contains(Modifier.STATIC));
  }

  /** The learner's own imports, and those of the kernel's that these fragments need, one a line. */
  public static String imports(Program program, List<Fragment> fragments) {
    Set<String> names = new HashSet<>();
    fragments.forEach(each -> names.addAll(each.mentions().keySet()));
    Set<String> lines = new TreeSet<>(Set.of("import java.util.*;"));
    List<String> defaults = new ArrayList<>(CellSyntax.IMPORTS);
    for (Fragment fragment :
        program.of(Kind.IMPORT).stream()
            .filter(it -> fragments.isEmpty() || fragments.stream().anyMatch(it::reaches))
            .toList()) {
      for (ImportTree each : fragment.syntax().unit().getImports()) {
        if (!fragment.span().place().isEmpty()) {
          lines.add(each.toString().strip());
        } else if (!each.isStatic()) {
          defaults.add(each.getQualifiedIdentifier().toString());
        }
      }
    }
    defaults.stream()
        .distinct()
        .filter(imported -> names.stream().anyMatch(name -> brings(imported, name)))
        .forEach(imported -> lines.add("import " + imported + ";"));
    if (!Collections.disjoint(names, KERNEL_METHODS)
        || fragments.stream().anyMatch(ClassText::mayReadAFile)) {
      lines.add(CellSyntax.IMPORT_KERNEL_METHODS);
    }
    return String.join("\n", lines) + "\n";
  }

  private static boolean brings(String imported, String name) {
    String type = imported.replace("*", name);
    return Character.isUpperCase(name.charAt(0))
        && type.endsWith("." + name)
        && ClassText.class.getResource("/" + type.replace('.', '/') + ".class") != null;
  }
}
