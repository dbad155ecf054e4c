package breadcrumbs.tutor.rules;

import breadcrumbs.source.Shapes;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.type.TypeMirror;

/** Gives a solution's variables the names of the learner's that are used most like them. */
final class Renaming {
  /** Starts the name of a variable that has no match. */
  static final String UNMATCHED = "unmatched$";

  private record Match(VariableTree right, VariableTree own, double likeness) {}

  private record Swap(int length, String name) {}

  private final TypedCode solution;
  private final NavigableMap<Integer, Swap> swaps = new TreeMap<>();

  Renaming(TypedCode solution, TypedCode code) {
    this.solution = solution;
    List<Match> matches = new ArrayList<>();
    for (VariableTree right : solution.all(VariableTree.class)) {
      rename(right, UNMATCHED + right.getName());
      Set<String> role = role(right, solution);
      for (VariableTree own : code.suspects(VariableTree.class)) {
        if (sort(solution.type(right), solution).equals(sort(code.type(own), code))) {
          Set<String> other = role(own, code);
          double shared = other.stream().filter(role::contains).count();
          matches.add(new Match(right, own, shared / (role.size() + other.size())));
        }
      }
    }
    Set<Tree> taken = new HashSet<>();
    matches.sort(Comparator.comparingDouble(Match::likeness).reversed());
    for (Match match : matches) {
      if (!taken.contains(match.right()) && taken.add(match.own())) {
        taken.add(match.right());
        rename(match.right(), match.own().getName().toString());
      }
    }
  }

  /** Alike for types that could do each other's job, and comparable between two compilations. */
  static String sort(TypeMirror type, TypedCode code) {
    return code.isWhole(type)
        ? "whole"
        : type.toString()
            .replaceAll("\\b(\\w+\\$?\\.)+", "")
            .replaceFirst("^\\w*(List|Set|Map|Deque|Queue|Stack)<", "$1<");
  }

  /** Its name, where it is declared, and the kinds of tree that it is used in. */
  private static Set<String> role(VariableTree variable, TypedCode code) {
    Set<String> role =
        code.usesOf(variable).stream()
            .map(
                use ->
                    code.around(use).limit(2).map(Tree::getKind).toList()
                        + " "
                        + (code.start(code.parent(use)) == code.start(use)))
            .collect(Collectors.toCollection(HashSet::new));
    Tree parent = code.parent(variable);
    String method =
        code.enclosing(MethodTree.class, variable).map(it -> "" + it.getName()).orElse("");
    String place =
        parent instanceof MethodTree heading
            ? method + heading.getParameters().indexOf(variable)
            : parent.getKind() + " " + code.around(variable).filter(Shapes::isLoop).count();
    role.addAll(List.of("= " + variable.getInitializer(), "in " + method, "at " + place));
    // These two say the most, so they count again.
    for (int again = 0; again < 2; again++) {
      role.addAll(List.of(again + " " + variable.getName(), again + " at " + place));
    }
    return role;
  }

  private void rename(VariableTree variable, String name) {
    Swap swap = new Swap(variable.getName().length(), name);
    solution.usesOf(variable).forEach(use -> swaps.put(solution.end(use) - swap.length(), swap));
    Pattern.compile("\\b" + Pattern.quote(variable.getName().toString()) + "\\b")
        .matcher(solution.text(variable))
        .results()
        .findFirst()
        .ifPresent(found -> swaps.put(solution.start(variable) + found.start(), swap));
  }

  /** A tree of the solution, in the learner's names. */
  String text(Tree tree) {
    return text(solution.start(tree), solution.end(tree));
  }

  String text(int start, int end) {
    StringBuilder text = new StringBuilder();
    int from = start;
    for (Map.Entry<Integer, Swap> swap : swaps.subMap(from, end).entrySet()) {
      text.append(solution.text(from, swap.getKey())).append(swap.getValue().name());
      from = swap.getKey() + swap.getValue().length();
    }
    return text + solution.text(from, end);
  }
}
