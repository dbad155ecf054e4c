package breadcrumbs.tutor.locate;

import breadcrumbs.source.Line;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * The evidence against each line. An edit can pass by luck, so a line is the cause only if it has
 * most of the odds.
 */
public record Ranking(Map<Line, List<Suspect>> evidence) {
  /** The least chance at which a line is called the cause. */
  public static final double SURE = 0.6;

  /** The least at which it is worth a mention. */
  private static final double POSSIBLE = 0.3;

  public static final Ranking NONE = new Ranking(Map.of());

  /** The strongest evidence against the likeliest line, if that is likely enough. */
  Optional<Suspect> likeliest() {
    return likeliestLine().filter(unused -> chance() >= POSSIBLE).map(this::strongest);
  }

  boolean isSure() {
    return chance() >= SURE;
  }

  private double chance() {
    Line best = likeliestLine().orElse(null);
    if (best == null) {
      return 0;
    }
    double all = evidence.keySet().stream().mapToDouble(it -> odds(rivalsOn(it, best))).sum();
    return odds(evidence.get(best)) / (1 + all);
  }

  /** Repairs on two lines that touch show one place, and do not speak against each other. */
  private List<Suspect> rivalsOn(Line line, Line best) {
    boolean isOnePlace =
        line.place().equals(best.place())
            && Math.abs(line.number() - best.number()) == 1
            && strongest(best).clue() == Clue.REPAIR;
    return evidence.get(line).stream()
        .filter(it -> !isOnePlace || it.clue() != Clue.REPAIR)
        .toList();
  }

  private Optional<Line> likeliestLine() {
    return evidence.keySet().stream().max(Comparator.comparingDouble(it -> odds(evidence.get(it))));
  }

  private Suspect strongest(Line line) {
    return Collections.max(evidence.get(line), Comparator.comparingDouble(it -> it.signs().odds()));
  }

  private static double odds(List<Suspect> against) {
    return against.stream()
        .collect(Collectors.toMap(Suspect::group, it -> it.signs().odds(), Math::max, TreeMap::new))
        .values()
        .stream()
        .mapToDouble(Double::doubleValue)
        .sum();
  }
}
