package breadcrumbs.master;

import breadcrumbs.ipynb.BlankExercise;
import breadcrumbs.ipynb.Markers;
import breadcrumbs.ipynb.Markers.Region;
import breadcrumbs.ipynb.NotebookFile;
import breadcrumbs.master.question.CodeQuestion;
import breadcrumbs.master.question.MasterQuestion;
import breadcrumbs.source.Fragment;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * One cell of a master, once it has run.
 *
 * @param fragments what it declared and did; none for prose
 * @param questions those that it states
 */
public record MasterCell(
    String place,
    ObjectNode json,
    String text,
    List<Fragment> fragments,
    List<MasterQuestion> questions) {
  private static final Pattern HAND_OUT =
      Pattern.compile("//\\h*HAND ?OUT:?\\h*\n((?:(?!.*END SOLUTION)\\h*(?://.*)?\n)*+)");

  public boolean isCode() {
    return NotebookFile.isCode(json);
  }

  public List<Region> solutions() {
    return BlankExercise.isAllSolution(json)
        ? List.of(new Region(0, text.length()))
        : Markers.solutions(text);
  }

  /**
   * Whether markers keep a fragment's very beginning, and so the whole of it, from the students.
   */
  public boolean hides(Fragment fragment) {
    return BlankExercise.isAllSolution(json) || Markers.hides(text, fragment.codeStart());
  }

  /** What students may read of a cell of prose, apart from any place for an answer. */
  public String story() {
    return isCode() || BlankExercise.isAllSolution(json) ? "" : Markers.blanked(text, "").strip();
  }

  /** The code that the teacher wrote, as comments, for the students to have in place of a stub. */
  public Optional<String> handedOutFor(Region solution) {
    return HAND_OUT
        .matcher(text.substring(solution.start(), solution.end()))
        .results()
        .findFirst()
        .map(found -> found.group(1).replaceAll("(?m)^(\\h*)// ?", "$1"));
  }

  /** The wanted fragments as the students get them; empty if none is wanted. */
  public String blanked(Predicate<Fragment> wanted, List<CodeQuestion> asked) {
    return BlankedCell.of(this, wanted, asked);
  }
}
