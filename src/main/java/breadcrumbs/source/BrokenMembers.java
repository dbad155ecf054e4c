package breadcrumbs.source;

import static breadcrumbs.source.MemberLines.indentOf;
import static breadcrumbs.source.MemberLines.openBraces;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Modifier;

/** Makes a syntax error in a Java file cost only the member that it is in. */
public final class BrokenMembers {
  private final String file;

  /** The classes round the text, as in "Shop.". */
  private final String outer;

  private final Map<String, List<CompileError>> uncompiled;
  private final List<String> parts;
  private final List<String> kept;

  private BrokenMembers(
      String file, String outer, List<String> parts, Map<String, List<CompileError>> uncompiled) {
    this.file = file;
    this.outer = outer;
    this.uncompiled = uncompiled;
    this.parts = parts;
    this.kept = new ArrayList<>(parts);
  }

  /**
   * The file without the members that cannot be parsed, which are noted with their errors. A method
   * keeps its heading if it can, and throws.
   */
  public static String takenOutOf(
      String file, String text, Map<String, List<CompileError>> uncompiled) {
    return withoutStrayBodies(
        file, Syntax.ofFile(text).isSound() ? text : parsable(file, text, uncompiled), uncompiled);
  }

  /**
   * After {@code int f();} a body parses as an initialiser, whose loss would cost the whole class.
   */
  private static String withoutStrayBodies(
      String file, String text, Map<String, List<CompileError>> uncompiled) {
    Syntax syntax = Syntax.ofFile(text);
    Splices bodies = new Splices();
    for (ClassTree type : syntax.all(ClassTree.class)) {
      List<? extends Tree> members = type.getMembers();
      for (int at = 1; at < members.size(); at++) {
        if (members.get(at - 1) instanceof MethodTree method
            && method.getBody() == null
            && !method.getModifiers().getFlags().contains(Modifier.ABSTRACT)
            && members.get(at) instanceof BlockTree body
            && !body.isStatic()) {
          int semicolon = syntax.end(method) - 1;
          bodies.replace(semicolon, syntax.end(body), Uncompiled.BODY);
          uncompiled.put(
              syntax.fullName(method),
              List.of(new CompileError(file, text, semicolon, JavacMessage.NO_BODY)));
        }
      }
    }
    return bodies.applyTo(text);
  }

  private static String parsable(
      String file, String text, Map<String, List<CompileError>> uncompiled) {
    Map<String, List<CompileError>> asWritten = new HashMap<>();
    Map<String, List<CompileError>> tidied = new HashMap<>();
    String kept = byIndentation(file, "", text, asWritten);
    String keptIfTidy = byIndentation(file, "", MemberLines.indented(text), tidied);
    // The writer's own indentation says the most, unless it is what costs a member.
    boolean onlySeemsWhole = asWritten.isEmpty() && text.stripTrailing().endsWith("\n}");
    if (wordsIn(kept) >= wordsIn(keptIfTidy) + (onlySeemsWhole ? 1 : 0)
        || (tidied.isEmpty() && asWritten.size() == 1 && !kept.isEmpty())) {
      uncompiled.putAll(asWritten);
      return kept;
    }
    tidied.forEach(
        (name, errors) ->
            uncompiled.put(name, errors.stream().map(it -> asTyped(it, text)).toList()));
    return keptIfTidy;
  }

  /** An error that was found in one member alone is still told of that alone. */
  private static CompileError asTyped(CompileError error, String text) {
    List<String> lines = List.of(error.source().split("(?<=\n)", -1));
    List<String> typed = List.of(text.split("(?<=\n)", -1));
    return error.in(
        IntStream.range(0, Math.min(lines.size(), typed.size()))
            .mapToObj(i -> lines.get(i).isBlank() ? blanked(typed.get(i)) : typed.get(i))
            .collect(Collectors.joining()));
  }

  private static int wordsIn(String kept) {
    return Token.of(kept.replace(Uncompiled.BODY, "")).size();
  }

  private static String byIndentation(
      String file, String outer, String text, Map<String, List<CompileError>> uncompiled) {
    Syntax whole = Syntax.ofFile(text);
    int first = lineOfTheFirstMember(whole, text);
    int indent = indentOf(text.substring(first));
    List<String> parts = new ArrayList<>(List.of(text.substring(0, first)));
    parts.addAll(MemberLines.split(text.substring(first), indent));
    BrokenMembers members = new BrokenMembers(file, outer, parts, uncompiled);
    Optional<String> mended = members.mended(indent);
    if (mended.isEmpty()) {
      members.note(outer, whole.declarations(), whole.errors(file, text, 0));
    }
    return mended.orElse("");
  }

  /** The full names of a cell's methods and classes, even if a lost bracket hides them. */
  public static Stream<String> declaredIn(String cell) {
    return Stream.concat(Stream.of(cell), MemberLines.split(cell, 0).stream())
        .flatMap(part -> Syntax.ofMembers(part).declarations());
  }

  private Optional<String> mended(int indent) {
    List<Integer> unsound =
        IntStream.range(1, parts.size())
            .filter(at -> indentOf(parts.get(at)) >= indent && !parts.get(at).strip().equals("}"))
            .filter(at -> !Syntax.ofMembers(parts.get(at)).isSound())
            .boxed()
            .toList();
    unsound.forEach(at -> kept.set(at, blanked(parts.get(at))));
    unsound.forEach(this::putBackWhatFits);
    return closed(String.join("", kept));
  }

  private void putBackWhatFits(int at) {
    String part = parts.get(at);
    // A constructor is sound only in its own class.
    if ((openBraces(part) <= 0 || openBraces(with(at, part)) == 0) && putBack(at, part)) {
      return;
    }
    Syntax member = Syntax.ofMembers(part);
    boolean isAClassOfSeveralLines =
        member.members().stream().limit(1).anyMatch(ClassTree.class::isInstance)
            && lineOfTheFirstMember(Syntax.ofFile(part), part) > 0;
    if (isAClassOfSeveralLines) {
      String rest = byIndentation(file, holderOf(at), above(at) + part, uncompiled);
      if (!rest.isEmpty()) {
        putBack(at, rest.substring(above(at).length()));
      }
      return;
    }
    Stream<String> first =
        member.members().stream()
            .limit(1)
            .map(member::fullName)
            .map(name -> SourceVersion.isName(name) ? name : nameBeforeABracket(part).orElse(name));
    note(holderOf(at), Stream.concat(first, member.declarations()), errorsIn(at));
    Token.of(part).stream()
        .filter(token -> token.is("{"))
        // An annotation's braces are within its round brackets.
        .filter(brace -> Token.surplus(Token.of(part.substring(0, brace.start())), "(", ")") == 0)
        .findFirst()
        .map(brace -> part.substring(0, brace.start()))
        .ifPresent(
            heading ->
                putBack(at, heading + Uncompiled.BODY + blanked(part.substring(heading.length()))));
  }

  /** The parser finds no name in a heading such as Public int size(). */
  private static Optional<String> nameBeforeABracket(String member) {
    return Token.of(member).stream()
        .takeWhile(token -> !token.is("(", "{", "=", ";"))
        .reduce((earlier, later) -> later)
        .map(Token::text)
        .filter(SourceVersion::isName);
  }

  /** In its class, where a constructor is no error. But a lost brace is easier to place alone. */
  private List<CompileError> errorsIn(int at) {
    String part = parts.get(at);
    // A } that comes too late leaves two parts uneven, though none is missing.
    String whole = String.join("", parts);
    String inPlace = openBraces(part) != 0 && openBraces(whole) == 0 ? whole : with(at, part);
    List<CompileError> errors = Syntax.ofFile(inPlace).errors(file, inPlace, 0);
    return openBraces(inPlace) == 0 && !errors.isEmpty()
        ? errors
        : Syntax.ofMembers(part).errors(file, above(at) + part, above(at).length());
  }

  /** What keeps a part at its own line. */
  private String above(int at) {
    return blanked(String.join("", parts.subList(0, at)));
  }

  private boolean putBack(int at, String part) {
    boolean fits = closed(with(at, part)).isPresent();
    if (fits) {
      kept.set(at, part);
    }
    return fits;
  }

  private String with(int at, String part) {
    return String.join("", kept.subList(0, at))
        + part
        + String.join("", kept.subList(at + 1, kept.size()));
  }

  /** The file if it can be parsed, forgiving the braces that should be at its very end. */
  private static Optional<String> closed(String text) {
    String shorter = text.substring(0, Math.max(0, text.lastIndexOf('}')));
    String ended = text.endsWith("\n") ? text : text + "\n";
    Stream<String> endedTooEarly =
        MemberLines.outermostEnds(text).stream()
            .map(at -> ended.substring(0, at) + " " + ended.substring(at + 1) + "}");
    return Stream.concat(Stream.of(text, ended + "}", ended + "}}", shorter), endedTooEarly)
        .filter(each -> !each.isBlank() && openBraces(each) == 0 && Syntax.ofFile(each).isSound())
        .findFirst();
  }

  private String holderOf(int at) {
    return Syntax.ofFile(String.join("", kept.subList(0, at))).topClasses().stream()
        .map(type -> outer + type.getSimpleName() + ".")
        .reduce(outer, (earlier, later) -> later);
  }

  private void note(String holder, Stream<String> lost, List<CompileError> errors) {
    lost.forEach(name -> uncompiled.put(Syntax.asCompiled(holder + name), errors));
  }

  static String blanked(String code) {
    return code.replaceAll("[^\n]", " ");
  }

  /** After a brace too many, the parser makes up a class round everything, which has no end. */
  private static int lineOfTheFirstMember(Syntax whole, String text) {
    return whole.all(ClassTree.class).stream()
        .filter(type -> whole.end(type) > 0)
        .flatMap(
            type ->
                type.getMembers().stream()
                    // A record's components are members too.
                    .filter(it -> whole.start(it) > text.indexOf('{', whole.start(type))))
        .findFirst()
        .map(first -> text.lastIndexOf('\n', whole.start(first)) + 1)
        .orElse(0);
  }
}
