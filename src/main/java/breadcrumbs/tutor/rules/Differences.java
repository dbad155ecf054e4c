package breadcrumbs.tutor.rules;

import breadcrumbs.source.Shapes;
import breadcrumbs.source.Syntax;
import breadcrumbs.source.Token;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The edits that together turn a learner's methods into the solution's, line by line. */
final class Differences {
  /** To throw away a word of the learner's says more of another approach than to add one does. */
  private static final int FOR_A_LOST_WORD = 4;

  private static final int WORDS_FOR_A_CHANGE = 3;

  private record Pair(int own, int right, double likeness) {}

  private final TypedCode code;
  private final TypedCode solution;
  private final Renaming renaming;
  private final List<Edit> edits = new ArrayList<>();
  private long words;
  private long changes;
  private boolean isAnotherWay;

  Differences(TypedCode code, TypedCode solution, Renaming renaming) {
    this.code = code;
    this.solution = solution;
    this.renaming = renaming;
    for (MethodTree own : code.suspects(MethodTree.class)) {
      words += words(code.text(own)).size();
      solution.all(MethodTree.class).stream()
          .filter(right -> heading(own, code).equals(heading(right, solution)))
          .filter(right -> own.getBody() != null && right.getBody() != null)
          .findFirst()
          .ifPresent(right -> bodies(own.getBody(), right.getBody()));
    }
  }

  /** In the order of the text. None if there are many: a mix of two methods proves nothing. */
  List<Edit> ifFew() {
    return !isAnotherWay
            && edits.stream().noneMatch(it -> it.goesRoundAMethod(code))
            && changes * WORDS_FOR_A_CHANGE <= words
        ? edits
        : List.of();
  }

  private static List<Object> heading(MethodTree method, TypedCode code) {
    boolean isNested = code.around(code.parent(method)).count() > 1;
    return List.of(
        isNested ? Syntax.declaredBy(code.parent(method)) : "",
        Syntax.declaredBy(method),
        method.getParameters().size());
  }

  private void bodies(Tree own, Tree right) {
    List<? extends Tree> theirs =
        right instanceof BlockTree block ? solution.statements(block) : List.of(right);
    if (own instanceof BlockTree block) {
      runs(code.statements(block), theirs, code.start(own) + 1);
    } else if (theirs.size() == 1) {
      statements(own, theirs.get(0));
    } else {
      add(code.start(own), code.end(own), renaming.text(right));
    }
  }

  /** Pairs the two statements that are most alike, and then those on either side of them. */
  private void runs(List<? extends Tree> own, List<? extends Tree> right, int start) {
    List<Pair> pairs = new ArrayList<>();
    for (int i = 0; i < own.size(); i++) {
      for (int j = 0; j < right.size(); j++) {
        if (own.get(i).getKind() == right.get(j).getKind()) {
          pairs.add(new Pair(i, j, likeness(code.text(own.get(i)), renaming.text(right.get(j)))));
        }
      }
    }
    if (pairs.isEmpty()) {
      // Such as a while with its counter, for a for: the fault may be anywhere in it.
      isAnotherWay |= own.size() > 1;
      add(
          own.isEmpty() ? start : code.start(own.get(0)),
          own.isEmpty() ? start : code.end(own.get(own.size() - 1)),
          right.stream().map(renaming::text).collect(Collectors.joining(" ")));
      return;
    }
    Pair best = Collections.max(pairs, Comparator.comparingDouble(Pair::likeness));
    runs(own.subList(0, best.own()), right.subList(0, best.right()), start);
    statements(own.get(best.own()), right.get(best.right()));
    runs(
        own.subList(best.own() + 1, own.size()),
        right.subList(best.right() + 1, right.size()),
        code.end(own.get(best.own())));
  }

  private static double likeness(String own, String right) {
    return (double) shared(own, right) / (words(own).size() + words(right).size());
  }

  private static long shared(String own, String right) {
    List<String> left = new ArrayList<>(words(own));
    return words(right).stream().filter(left::remove).count();
  }

  private void statements(Tree own, Tree right) {
    Tree body = Shapes.bodyOf(own);
    if (body == null || own.getKind() != right.getKind()) {
      add(code.start(own), code.end(own), renaming.text(right));
      return;
    }
    Tree theirs = Shapes.bodyOf(right);
    add(
        code.start(own),
        code.start(body),
        renaming.text(solution.start(right), solution.start(theirs)));
    bodies(body, theirs);
    List<Tree> others =
        Stream.of(own, right)
            .<Tree>flatMap(
                it -> Stream.ofNullable(it instanceof IfTree test ? test.getElseStatement() : null))
            .toList();
    if (others.size() == 2) {
      bodies(others.get(0), others.get(1));
    } else {
      add(code.end(body), code.end(own), renaming.text(solution.end(theirs), solution.end(right)));
    }
  }

  private void add(int start, int end, String right) {
    List<Token> own = Token.of(code.text(start, end));
    List<String> wanted = words(right);
    int same = 0;
    while (same < Math.min(own.size(), wanted.size()) && own.get(same).is(wanted.get(same))) {
      same++;
    }
    if (same < Math.max(own.size(), wanted.size())) {
      // What is missing at the top of a block belongs with the line below.
      int at =
          same < own.size()
              ? start + own.get(same).start()
              : code.text().charAt(end - 1) == '{' ? Token.startOfCode(code.text(), end) : end - 1;
      long kept = shared(code.text(start, end), right);
      changes += FOR_A_LOST_WORD * (own.size() - kept) + wanted.size() - kept;
      String reason =
          own.isEmpty()
              ? "A step is missing beside this line."
              : "This line does not do what is needed here.";
      edits.add(new Edit(start, end, right, "", 1, at, reason, null));
    }
  }

  private static List<String> words(String text) {
    return Token.of(text).stream().map(Token::text).toList();
  }
}
