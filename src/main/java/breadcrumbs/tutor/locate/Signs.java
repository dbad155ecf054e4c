package breadcrumbs.tutor.locate;

import breadcrumbs.tutor.rules.Rule;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Named facts that speak for or against a line. What each is worth is in weights.txt, which {@code
 * bench tutor-weights} fits to labelled answers.
 *
 * @param amounts 1 for a fact that simply holds
 */
public record Signs(Map<String, Double> amounts) {
  static final Signs NONE = new Signs(Map.of());

  /** The code is wrong there, whatever else is wrong with it. */
  static final String PLAIN_FAULT = "plain fault";

  private static final Map<String, List<String>> WEIGHTS = Rule.table(Signs.class, "weights.txt");

  Signs with(String name, boolean holds) {
    return with(name, holds ? 1 : 0);
  }

  Signs with(String name, double amount) {
    return amount == 0 ? this : with(new Signs(Map.of(name, amount)));
  }

  Signs with(Signs more) {
    Map<String, Double> all = new TreeMap<>(amounts);
    all.putAll(more.amounts);
    return new Signs(all);
  }

  /** Against the odds of 1 that the fault is where nothing points. */
  double odds() {
    return StrictMath.exp(
        amounts.entrySet().stream()
            .filter(it -> WEIGHTS.containsKey(it.getKey()))
            .mapToDouble(it -> it.getValue() * Double.parseDouble(WEIGHTS.get(it.getKey()).get(1)))
            .sum());
  }
}
