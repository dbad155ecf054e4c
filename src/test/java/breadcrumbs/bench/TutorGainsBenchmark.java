package breadcrumbs.bench;

import breadcrumbs.grade.TestMarker;
import breadcrumbs.tutor.LabelledCase;
import breadcrumbs.tutor.locate.Clue;
import breadcrumbs.tutor.locate.Findings;
import breadcrumbs.tutor.rules.Rule;
import breadcrumbs.tutor.rules.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * How often the tutor gives the right line, and what is lost when each rule or clue is switched
 * off. Only the answers whose line it found are tried again without it.
 */
final class TutorGainsBenchmark {
  private static final Set<String> NO_SOLUTION = Set.of(Clue.SOLUTION.name());

  private final Map<String, Integer> marked = new TreeMap<>();
  private final Map<String, Integer> checked = new TreeMap<>();
  private final List<Double> seconds = new ArrayList<>();

  /** For each name: the lines that it found, and the right and the wrong ones that rest on it. */
  private final Map<String, int[]> gains = new LinkedHashMap<>();

  static void run() throws Exception {
    try (TestMarker marker = new TestMarker()) {
      for (String file :
          System.getProperty("exercises", "unseen.txt,unseen-long.txt,unseen-grids.txt")
              .split(",")) {
        new TutorGainsBenchmark().measure(file, marker);
      }
    }
  }

  private void measure(String file, TestMarker marker) throws Exception {
    Stream.concat(Stream.of(Clue.values()).map(Clue::name), Rules.ALL.stream().map(Rule::name))
        .filter(name -> !name.equals(Clue.REPAIR.name()))
        .forEach(name -> gains.put(name, new int[3]));
    for (LabelledCase answer : LabelledCase.read(file)) {
      answer.search(marker).ifPresent(search -> measure(answer, search));
    }
    System.out.printf(
        "%s%n  With a solution, as in marking: %s%n  Without, as in a handout: %s%n"
            + "  A search without: median %.2f s, longest %.2f s%n",
        file, marked, checked, Measure.median(seconds), Collections.max(seconds));
    System.out.printf("%-22s %6s %12s %12s%n", "Switched off", "Found", "Right lost", "Wrong lost");
    gains.forEach(
        (name, gain) ->
            System.out.printf("%-22s %6d %12d %12d%n", name, gain[0], gain[1], gain[2]));
  }

  private void measure(LabelledCase answer, Function<Set<String>, Findings> without) {
    long start = System.nanoTime();
    String inACheck = answer.judge(without.apply(NO_SOLUTION));
    seconds.add((System.nanoTime() - start) / 1e9);
    Findings findings = without.apply(Set.of());
    String result = answer.judge(findings);
    checked.merge(inACheck, 1, Integer::sum);
    marked.merge(result, 1, Integer::sum);
    if (!result.equals(inACheck)) {
      count(Clue.SOLUTION.name(), result, inACheck);
    }
    for (String finder : result.equals("no line") ? List.<String>of() : findings.foundBy()) {
      // Repairs are measured rule by rule.
      if (!finder.equals(Clue.REPAIR.name())) {
        count(finder, result, answer.judge(without.apply(Set.of(finder))));
      }
    }
  }

  private void count(String finder, String with, String without) {
    int[] gain = gains.computeIfAbsent(finder, unused -> new int[3]);
    gain[0]++;
    gain[1] += Boolean.compare(with.equals("right line"), without.equals("right line"));
    gain[2] += Boolean.compare(with.equals("wrong line"), without.equals("wrong line"));
  }
}
