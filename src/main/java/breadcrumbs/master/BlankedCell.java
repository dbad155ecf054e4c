package breadcrumbs.master;

import breadcrumbs.ipynb.BlankExercise;
import breadcrumbs.ipynb.Markers;
import breadcrumbs.master.question.CodeQuestion;
import breadcrumbs.master.question.SuiteQuestion;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Syntax;
import breadcrumbs.source.Token;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One code cell as the students get it. */
final class BlankedCell {
  private static final Pattern REST_OF_LINE = Pattern.compile("[\\h;]*(//.*)?(\n|\\z)");
  private static final Pattern BLOCK_END = Pattern.compile("}|case\\b|default\\b");
  private static final Pattern STATEMENT_GOES_ON =
      Pattern.compile("}\\s*(else|while|catch|finally)\\b");

  private final MasterCell cell;
  private final BitSet gone = new BitSet();
  private final Map<Integer, String> added = new HashMap<>();

  private BlankedCell(MasterCell cell) {
    this.cell = cell;
  }

  static String of(MasterCell cell, Predicate<Fragment> wanted, List<CodeQuestion> questions) {
    BlankedCell blanked = new BlankedCell(cell);
    List<Fragment> kept = cell.fragments().stream().filter(wanted).toList();
    if (kept.isEmpty() && !cell.fragments().isEmpty()) {
      return "";
    }
    if (kept.size() < cell.fragments().size()) {
      blanked.gone.set(0, cell.text().length());
      kept.forEach(blanked::keep);
    }
    Markers.hiddenTests(cell.text())
        .forEach(region -> blanked.gone.set(region.start(), region.end()));
    for (Markers.Region region : cell.solutions()) {
      blanked.gone.set(region.start(), region.end());
      if (kept.size() == cell.fragments().size()
          || kept.stream().anyMatch(it -> region.overlaps(it.codeStart(), it.span().end()))) {
        blanked.added.put(
            region.start(),
            cell.handedOutFor(region).orElseGet(() -> blanked.stub(region, kept, questions)));
      }
    }
    return blanked.text();
  }

  /** With the comments above it and beside it, but not one beside the fragment before. */
  private void keep(Fragment fragment) {
    int start = fragment.span().start();
    boolean startsItsLine = fragment.startsItsLine();
    gone.clear(
        startsItsLine ? lineStart(start) : endOfLine(start), endOfLine(fragment.span().end()));
    int before = lineStart(start) - 1;
    if (startsItsLine && before > 0 && cell.text().charAt(before - 1) == '\n') {
      gone.clear(before);
    }
  }

  private int lineStart(int position) {
    return cell.text().lastIndexOf('\n', position - 1) + 1;
  }

  /** After this line, unless more code stands on it. */
  private int endOfLine(int position) {
    Matcher rest = REST_OF_LINE.matcher(cell.text()).region(position, cell.text().length());
    return rest.lookingAt() ? rest.end() : position;
  }

  private String stub(Markers.Region region, List<Fragment> kept, List<CodeQuestion> questions) {
    String text = cell.text();
    String indent = text.substring(region.start()).replaceFirst("(?s)\\H.*", "");
    if (kept.stream().noneMatch(it -> isInABody(region, it))) {
      Stream<String> asked =
          questions.stream()
              .filter(it -> it.place().equals(cell.place()))
              .map(it -> Outline.of(it, region));
      return Stream.concat(asked, testedBeside(region, kept, questions))
          .map(it -> it.indent(indent.length()))
          .collect(Collectors.joining());
    }
    String next = text.substring(Token.startOfCode(text, region.end()));
    boolean mayLeave =
        Token.of(text.substring(region.start(), region.end())).stream()
            .anyMatch(it -> it.is("return", "throw", "yield"));
    boolean endsBlock =
        BLOCK_END.matcher(next).lookingAt()
            && (mayLeave || !STATEMENT_GOES_ON.matcher(next).lookingAt());
    String call =
        kept.stream()
            .map(it -> Outline.constructorCall(it, it.syntax().unit(), region))
            .collect(Collectors.joining());
    return (call + (endsBlock ? BlankExercise.STUB : BlankExercise.MIDDLE_STUB))
        .indent(indent.isEmpty() ? 4 : indent.length());
  }

  /**
   * The outline of a class with no question of its own, if another extends it or its tests use it,
   * or if its heading is handed out and may call for some methods.
   */
  private static Stream<String> testedBeside(
      Markers.Region region, List<Fragment> kept, List<CodeQuestion> questions) {
    Set<String> tested =
        questions.stream()
            .filter(SuiteQuestion.class::isInstance)
            .flatMap(it -> ((SuiteQuestion) it).testedNames().stream())
            .collect(Collectors.toSet());
    List<String> extended =
        questions.stream().flatMap(it -> Syntax.parentsIn(it.solution().syntax().unit())).toList();
    return kept.stream()
        .filter(it -> it.kind() == Fragment.Kind.TYPE)
        .filter(
            it ->
                tested.containsAll(it.names())
                    || extended.containsAll(it.names())
                    || (!region.holds(it.codeStart())
                        && Outline.hasASupertype((ClassTree) it.syntax().members().get(0))))
        .filter(it -> region.overlaps(it.codeStart(), it.span().end()))
        .filter(it -> questions.stream().noneMatch(asked -> asked.solution().equals(it)))
        .map(it -> new Outline(it, tested, region, false).ofTheType());
  }

  private static boolean isInABody(Markers.Region region, Fragment fragment) {
    Syntax syntax = fragment.syntax();
    int at = region.start() - fragment.span().start();
    return innermost(syntax, at) instanceof BlockTree;
  }

  /** The nearest block or class round a position; null if there is none. */
  static Tree innermost(Syntax syntax, int at) {
    return syntax.all(Tree.class).stream()
        .filter(it -> it instanceof BlockTree || it instanceof ClassTree)
        .filter(it -> 0 <= syntax.start(it) && syntax.surrounds(it, at))
        .reduce(null, (outer, inner) -> inner);
  }

  private String text() {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < cell.text().length(); i++) {
      text.append(added.getOrDefault(i, ""));
      if (!gone.get(i)) {
        text.append(cell.text().charAt(i));
      }
    }
    return text.toString().replaceFirst("^\\s*\n", "").stripTrailing();
  }
}
