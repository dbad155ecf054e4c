package breadcrumbs.source;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One declaration or statement of a learner's, and where it stands. */
public final class Fragment {
  /** What a fragment is. */
  public enum Kind {
    IMPORT,
    METHOD,
    TYPE,
    VARIABLE,
    STATEMENT
  }

  /** Where a fragment comes from, which decides how other code can name it. */
  public enum Origin {
    /** The top level of a notebook or of a file. */
    TOP_LEVEL,
    /** A member of the class that holds a file's answers. Its name may follow a dot. */
    MEMBER,
    /** The teacher's or ours, and so never the learner's fault. */
    GIVEN
  }

  /**
   * A stretch of a cell or file.
   *
   * @param source the whole cell or file
   */
  public record Span(String place, String source, int start, int end) {}

  private final Kind kind;
  private final List<String> names;
  private final String type;
  private final Span span;
  private final Origin origin;
  private final int ownLength;
  private Syntax syntax;
  private Map<String, Integer> mentions;
  private Uses uses;

  /** The methods that code calls and the other names that it takes from elsewhere. */
  record Uses(Set<String> methods, Set<String> values, Set<String> afterADot) {}

  public Fragment(Kind kind, List<String> names, String type, Span span) {
    this(kind, names, type, span, Origin.TOP_LEVEL);
  }

  Fragment(Kind kind, List<String> names, String type, Span span, Origin origin) {
    this(kind, names, type, span, origin, Integer.MAX_VALUE);
  }

  private Fragment(
      Kind kind, List<String> names, String type, Span span, Origin origin, int ownLength) {
    this.ownLength = ownLength;
    this.origin = origin;
    this.kind = kind;
    this.names = names;
    this.type = type;
    this.span = span;
  }

  /** Code that is not the learner's. The place is what a line of it is said to be in. */
  public static Fragment given(Kind kind, String name, String place, String code) {
    return new Fragment(
        kind,
        name.isEmpty() ? List.of() : List.of(name),
        "",
        new Span(place, code, 0, code.length()),
        Origin.GIVEN);
  }

  /** A teacher's code, of which no line is edited, blamed or shown. */
  public static Fragment unseen(Kind kind, String name, String code) {
    return new Fragment(
        kind,
        List.of(name),
        "",
        new Span("", code, 0, code.length()),
        Origin.GIVEN,
        Integer.MIN_VALUE);
  }

  /** Whether an import is in force there. A file's are for that file alone. */
  boolean reaches(Fragment user) {
    return origin != Origin.MEMBER || span.place().equals(user.span.place());
  }

  /** Whether it is not the learner's, and so is never edited or blamed. */
  public boolean isGiven() {
    return origin == Origin.GIVEN;
  }

  /**
   * This class without some of its members, and with a teacher's code below the learner's. No line
   * of that code is edited, blamed or shown.
   */
  public Fragment replacing(List<? extends Tree> members, String code) {
    Splices gone = new Splices();
    members.forEach(it -> gone.replace(syntax().start(it), syntax().end(it), ""));
    int end = Math.min(ownLength, syntax().end(syntax().members().get(0)) - 1);
    String own = gone.applyTo(text().substring(0, end));
    String source =
        span.source().substring(0, span.start()) + own + "\n" + code + "\n" + text().substring(end);
    return new Fragment(
        kind,
        names,
        type,
        new Span(span.place(), source, span.start(), source.length()),
        origin,
        own.length());
  }

  /** Whether a position of its text is in none of a teacher's unseen code. */
  boolean isOwnAt(int position) {
    return position <= ownLength;
  }

  /** The {@link Token#digest} of its code. */
  public int digest() {
    return Token.digest(text());
  }

  /** Whether no other code stands before it on its line. */
  public boolean startsItsLine() {
    return span.source().substring(0, span.start()).matches("(?s)(.*\n)?\\h*");
  }

  /** What it is. */
  public Kind kind() {
    return kind;
  }

  /** The names that it declares. */
  public List<String> names() {
    return names;
  }

  /** A variable's type, which var does not spell out. */
  public String type() {
    return type;
  }

  /** Where it stands. */
  public Span span() {
    return span;
  }

  /** Its code. */
  public String text() {
    return span.source().substring(span.start(), span.end());
  }

  /**
   * Whether both are variables of one declaration. They share their start; the last has all the
   * text.
   */
  boolean isDeclaredWith(Fragment other) {
    return kind == Kind.VARIABLE
        && span.start() == other.span.start()
        && span.source().equals(other.span.source());
  }

  /** The line that holds a position of its text. */
  public Line lineAt(int position) {
    return Line.at(span.place(), span.source(), span.start() + position);
  }

  /** At any depth. */
  public Stream<MethodTree> methodsCalled(String name) {
    return syntax().all(MethodTree.class).stream().filter(it -> it.getName().contentEquals(name));
  }

  /** At any depth. */
  boolean declares(String name) {
    return syntax().all(Tree.class).stream().map(Syntax::declaredBy).anyMatch(name::equals);
  }

  /** Where its code starts in its cell or file, after the comments that lead up to it. */
  public int codeStart() {
    return span.start() + Token.startOfCode(text(), 0);
  }

  /** Its code, parsed. */
  public synchronized Syntax syntax() {
    if (syntax == null) {
      syntax =
          switch (kind) {
            case IMPORT -> Syntax.ofFile(text() + "\n;");
            case STATEMENT -> Syntax.ofStatements(text());
            default -> Syntax.ofMembers(text() + "\n;");
          };
    }
    return syntax;
  }

  /** Each name that it uses, with the position in its text of the first use. */
  public synchronized Map<String, Integer> mentions() {
    if (mentions == null) {
      mentions = syntax().mentions();
    }
    return mentions;
  }

  /** Whether it uses a declaration. A variable is no call of a method, and hides a notebook's. */
  public boolean uses(Fragment declaration) {
    Set<String> plain = declaration.kind == Kind.METHOD ? uses().methods() : uses().values();
    return isDeclaredWith(declaration)
        || declaration.names.stream()
            .anyMatch(
                name ->
                    plain.contains(name)
                        || (declaration.origin != Origin.TOP_LEVEL
                            && uses().afterADot().contains(name)));
  }

  synchronized Uses uses() {
    if (uses == null) {
      Set<String> own = namesOf(syntax().all(VariableTree.class));
      uses =
          new Uses(
              namesOf(syntax().plainCalls()),
              namesOf(syntax().freeNames()),
              namesOf(syntax().all(MemberReferenceTree.class)));
      if (kind == Kind.TYPE && syntax().members().get(0) instanceof ClassTree type) {
        type.getMembers().stream()
            .filter(MethodTree.class::isInstance)
            .map(Syntax::declaredBy)
            .forEach(uses.methods()::remove);
      }
      syntax().all(MemberSelectTree.class).stream()
          .filter(member -> !own.contains(Syntax.nameOf(member.getExpression())))
          .forEach(member -> uses.afterADot().add(Syntax.nameOf(member)));
    }
    return uses;
  }

  private static Set<String> namesOf(List<? extends Tree> trees) {
    return trees.stream()
        .map(tree -> tree instanceof VariableTree ? Syntax.declaredBy(tree) : Syntax.nameOf(tree))
        .collect(Collectors.toCollection(HashSet::new));
  }
}
