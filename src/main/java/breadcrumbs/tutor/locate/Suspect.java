package breadcrumbs.tutor.locate;

import breadcrumbs.tutor.repair.Repair;
import breadcrumbs.tutor.rules.Edit;
import java.util.Optional;

/**
 * What one clue has against one place in the copy.
 *
 * @param edit one whose first effect shows the step at which things go wrong
 */
public record Suspect(Clue clue, int at, Signs signs, String reason, Optional<Edit> edit) {
  private static final String MORE = " That is not the only change that it needs.";

  /** The sign names what was found. */
  static Suspect of(Clue clue, String sign, int at, String reason) {
    return new Suspect(clue, at, Signs.NONE.with(sign, true), reason, Optional.empty());
  }

  /** What a repair says of the line of one of its edits. */
  static Suspect of(Repair repair, Edit edit, int failingCalls) {
    String sort = repair.isWhole() ? "mends all" : "mends some";
    String more = repair.edits().size() > 1 ? MORE : "";
    Signs signs =
        Signs.NONE
            .with(sort, true)
            .with(sort + ": how likely a slip", Math.log(repair.weight()))
            .with(sort + ": calls mended", Math.log(1 + repair.gain() * failingCalls));
    return repair.isWhole()
        ? new Suspect(Clue.REPAIR, edit.at(), signs, edit.reason() + more, Optional.of(edit))
        : new Suspect(
            Clue.PARTIAL_REPAIR,
            edit.at(),
            signs,
            "More answers come out right if this line is changed. There may be another fault too.",
            Optional.of(edit));
  }

  /** The reason, where the line is not sure. */
  String asADoubt() {
    return clue != Clue.REPAIR
        ? reason
        : "A change here%s passes the examples, but that may be luck."
            .formatted(reason.endsWith(MORE) ? ", together with another," : "");
  }

  Suspect with(Signs more) {
    return new Suspect(clue, at, signs.with(more), reason, edit);
  }

  /** Many edits of one rule, or many partial repairs, say no more than the best of them. */
  public String group() {
    return clue == Clue.REPAIR ? rule() : clue.name();
  }

  /** The name of its edit's rule, or nothing. */
  public String rule() {
    return edit.map(Edit::rule).orElse("");
  }
}
