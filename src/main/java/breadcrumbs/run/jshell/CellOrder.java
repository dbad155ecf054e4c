package breadcrumbs.run.jshell;

import breadcrumbs.source.Fragment.Span;
import breadcrumbs.source.Reach;
import breadcrumbs.source.Syntax;
import breadcrumbs.source.Token;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;

/**
 * A cell in an order that JShell can take. In Java the order of methods and classes does not
 * matter, but JShell cannot wait for an exception's class, or for what an overloaded method calls.
 * So such a declaration goes below what it needs. No order helps classes that use each other, or
 * that have a statement between them: for those, see {@link CellHistory#restThatIsAwaited}.
 */
final class CellOrder {
  private static final Pattern SUPERTYPES = Pattern.compile("(?s)\\b(extends|implements)\\b.*");

  /** A method or a class. The heading tells overloads apart. The types are those inside it. */
  private record Piece(
      int start,
      int end,
      String name,
      String heading,
      boolean isAClass,
      Set<String> mentions,
      List<String> types) {}

  private final String typed;
  private final StringBuilder text = new StringBuilder();
  private final NavigableMap<Integer, Integer> typedStarts = new TreeMap<>(Map.of(0, 0));

  CellOrder(String typed) {
    this.typed = typed;
    List<Integer> ends = ends(typed);
    boolean mayMove = ends.stream().filter(end -> typed.charAt(end - 1) == '}').count() > 1;
    List<Piece> neighbours = new ArrayList<>();
    int start = 0;
    for (int end : ends) {
      if (!mayMove || !neighbours.addAll(declaration(start, end))) {
        addInOrder(neighbours);
        add(start, end);
      }
      start = end;
    }
    addInOrder(neighbours);
    add(start, typed.length());
  }

  String typed() {
    return typed;
  }

  String text() {
    return text.toString();
  }

  /** Where a stretch of the text was typed, less any comment that a move has put after it. */
  Span typedSpan(String place, int start, int end) {
    int seam = Objects.requireNonNullElse(typedStarts.higherKey(start), end);
    return new Span(place, typed, typedAt(start), typedAt(start) + Math.min(end, seam) - start);
  }

  private int typedAt(int position) {
    var piece = typedStarts.floorEntry(position);
    return piece.getValue() + position - piece.getKey();
  }

  private static List<Integer> ends(String cell) {
    List<Integer> ends = new ArrayList<>();
    int depth = 0;
    for (Token token : Token.of(cell)) {
      depth += token.is("{", "(") ? 1 : token.is("}", ")") ? -1 : 0;
      if (depth == 0 && token.is(";", "}")) {
        ends.add(token.end());
      }
    }
    return ends;
  }

  /** Empty for anything else, which nothing may be moved past. */
  private List<Piece> declaration(int start, int end) {
    if (typed.charAt(end - 1) != '}') {
      return List.of();
    }
    Syntax syntax = Syntax.ofMembers(typed.substring(start, end));
    return syntax.members().stream()
        .filter(it -> syntax.isSound() && (it instanceof ClassTree || it instanceof MethodTree))
        .map(
            it ->
                new Piece(
                    start,
                    end,
                    Syntax.declaredBy(it),
                    Syntax.declaredBy(it)
                        + (it instanceof MethodTree method ? Syntax.parameterTypes(method) : ""),
                    it instanceof ClassTree,
                    syntax.mentions().keySet(),
                    typesIn(it)))
        .limit(1)
        .toList();
  }

  /** An enum or a record could not do without its other members. */
  private static List<String> typesIn(Tree declaration) {
    return declaration instanceof ClassTree type
            && List.of(Tree.Kind.CLASS, Tree.Kind.INTERFACE).contains(type.getKind())
        ? type.getMembers().stream()
            .filter(ClassTree.class::isInstance)
            .map(Syntax::declaredBy)
            .toList()
        : List.of();
  }

  /** Takes them out of the list. Where one replaces another, the order is the learner's own. */
  private void addInOrder(List<Piece> waiting) {
    List<Piece> all = List.copyOf(waiting);
    boolean isFixed = all.stream().map(Piece::heading).distinct().count() < all.size();
    while (!waiting.isEmpty()) {
      Piece next =
          waiting.stream()
              .filter(it -> isFixed || waiting.stream().noneMatch(other -> awaits(it, other, all)))
              .findFirst()
              .orElseThrow();
      waiting.remove(next);
      if (!isFixed) {
        addUsersOfItsTypes(next, waiting, all);
      }
      add(next.start(), next.end());
    }
  }

  /**
   * JShell cannot wait for Deck.Card. Where Deck needs a user of that, the user goes first, below a
   * Deck with nothing but its types, which the real one then replaces.
   */
  private void addUsersOfItsTypes(Piece outer, List<Piece> waiting, List<Piece> all) {
    Set<String> needed = reachedFrom(outer, all);
    List<Piece> users =
        waiting.stream()
            .filter(it -> needed.contains(it.name()) && usesATypeOf(outer, it))
            .toList();
    if (!users.isEmpty()) {
      add(outer.start(), withOnlyItsTypes(outer));
      users.forEach(it -> add(it.start(), it.end()));
      waiting.removeAll(users);
    }
  }

  private static boolean usesATypeOf(Piece outer, Piece user) {
    return user.mentions().contains(outer.name())
        && !Collections.disjoint(user.mentions(), outer.types());
  }

  /** What is left stays where it was typed. */
  private String withOnlyItsTypes(Piece outer) {
    String code = typed.substring(outer.start(), outer.end());
    Syntax syntax = Syntax.ofMembers(code);
    ClassTree type = (ClassTree) syntax.members().get(0);
    StringBuilder kept = new StringBuilder(code);
    BiConsumer<Integer, Integer> blank =
        (from, to) -> kept.replace(from, to, " ".repeat(to - from));
    type.getMembers().stream()
        .filter(it -> !(it instanceof ClassTree))
        .forEach(it -> blank.accept(syntax.start(it), syntax.end(it)));
    int name =
        type.getTypeParameters().stream().map(syntax::end).reduce(syntax.start(type), Math::max);
    SUPERTYPES
        .matcher(code)
        .region(name, code.indexOf('{', name))
        .results()
        .forEach(it -> blank.accept(it.start(), it.end()));
    return kept.toString();
  }

  private static boolean awaits(Piece user, Piece used, List<Piece> all) {
    boolean isOverloaded = all.stream().filter(it -> it.name().equals(user.name())).count() > 1;
    return user.start() < used.start()
        && (!used.mentions().contains(user.name()) || usesATypeOf(used, user))
        && (isOverloaded
            ? reachedFrom(user, all).contains(used.name())
            : used.isAClass() && user.mentions().contains(used.name()));
  }

  /** The names that it mentions, however indirectly. */
  private static Set<String> reachedFrom(Piece user, List<Piece> all) {
    return Reach.from(
        user.mentions(),
        name ->
            all.stream()
                .filter(it -> it.name().equals(name))
                .flatMap(it -> it.mentions().stream()));
  }

  /**
   * JShell copies an import, with the line ends before it, to the top of every snippet. That moves
   * their lines, so they count as changed, and each variable loses its value. So those are left
   * out.
   */
  private void add(int start, int end) {
    String piece = typed.substring(start, end);
    int code = piece.contains("import") ? Token.startOfCode(piece, 0) : 0;
    int gap = piece.substring(code).matches("(?s)import\\s.*") ? code : 0;
    add(start + gap, piece.substring(gap));
  }

  private void add(int start, String code) {
    if (typedAt(text.length()) != start) {
      typedStarts.put(text.length(), start);
    }
    text.append(code);
  }
}
