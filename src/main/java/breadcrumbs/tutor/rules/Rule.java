package breadcrumbs.tutor.rules;

import com.sun.source.tree.Tree;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/**
 * One kind of slip, and the edits that would undo it. Its row in table.txt has its weight and its
 * words.
 *
 * @param kind the trees in which it can be made
 */
public record Rule<T extends Tree>(String name, Class<T> kind, Undo<T> undo) {
  /** An edit that weighs less is a guess. There is no end of those, so they share no weight. */
  static final double GUESS = 1;

  private static final Map<String, List<String>> TABLE = table(Rule.class, "table.txt");

  /** Offers the edits for one tree. */
  interface Undo<T> {
    void offer(T tree, TypedCode code, Editor editor);
  }

  /** The rows of a table beside a class, by their first cells. Bars part the cells. */
  public static Map<String, List<String>> table(Class<?> owner, String name) {
    return Uncheck.get(() -> IOUtils.toString(owner.getResource(name), StandardCharsets.UTF_8))
        .lines()
        .filter(line -> line.contains("|"))
        .map(line -> List.of(line.split(" *\\| *")))
        .collect(Collectors.toMap(row -> row.get(0), row -> row));
  }

  public double weight() {
    return Double.parseDouble(TABLE.get(name).get(1));
  }

  /** Whether it tries all that could be written, which takes long even to list. */
  public boolean guesses() {
    return weight() < GUESS;
  }

  /** What the learner is told, with %s for the code that it is about. */
  String reason() {
    return TABLE.get(name).get(2);
  }

  List<Edit> edits(TypedCode code, Symptom symptom) {
    List<Edit> edits = new ArrayList<>();
    for (T tree : code.suspects(kind)) {
      List<Edit> offered = new ArrayList<>();
      undo.offer(
          tree, code, new Editor(code, symptom, this, offered, code.start(tree), code.quote(tree)));
      offered.forEach(edit -> edits.add(edit.times(guesses() ? 1 : 1.0 / offered.size())));
    }
    return edits;
  }
}
