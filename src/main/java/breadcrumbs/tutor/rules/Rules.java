package breadcrumbs.tutor.rules;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The whole table of rules. */
public final class Rules {
  public static final List<Rule<?>> ALL =
      Stream.of(
              TrapRules.TABLE,
              ExceptionRules.TABLE,
              ObjectRules.TABLE,
              OperatorRules.TABLE,
              ConstantRules.TABLE,
              ValueRules.TABLE,
              StatementRules.TABLE,
              OmissionRules.TABLE,
              SearchRules.TABLE)
          .flatMap(List::stream)
          .toList();

  private Rules() {}

  /** The edits that these rules offer, alone and repeated along a line, the likeliest first. */
  public static List<Edit> edits(List<Rule<?>> rules, TypedCode code, Symptom symptom) {
    List<Edit> singles =
        rules.stream().flatMap(rule -> rule.edits(code, symptom).stream()).toList();
    return ranked(Stream.concat(singles.stream(), repeatedInALine(singles, code)));
  }

  /** Those that change one thing in code that does not fail. */
  public static List<Edit> singleEdits(List<Rule<?>> rules, TypedCode code) {
    return ranked(rules.stream().flatMap(rule -> rule.edits(code, Symptom.NONE).stream()));
  }

  private static List<Edit> ranked(Stream<Edit> edits) {
    return Edit.distinct(edits.sorted(Comparator.comparingDouble(Edit::weight).reversed()))
        .toList();
  }

  /** A slip that is made once in a line is often made all along it. */
  private static Stream<Edit> repeatedInALine(List<Edit> edits, TypedCode code) {
    return edits.stream()
        .filter(edit -> edit.value() != null && !edit.isAGuess())
        .sorted(Comparator.comparingInt(Edit::start))
        .collect(
            Collectors.groupingBy(
                edit -> List.of(edit.family(code), code.text().lastIndexOf('\n', edit.start())),
                LinkedHashMap::new,
                Collectors.toList()))
        .values()
        .stream()
        .flatMap(
            family ->
                family.stream()
                    .reduce((one, later) -> one.with(later, code))
                    .filter(all -> all.value() == null)
                    .stream())
        .map(edit -> edit.times(0.5));
  }
}
