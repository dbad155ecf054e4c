package breadcrumbs.bench;

import breadcrumbs.grade.TestMarker;
import breadcrumbs.tutor.ExerciseSets;
import breadcrumbs.tutor.LabelledCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Writes the weights under which the tuning answers' labelled lines are likeliest. */
public final class TutorWeights {
  private static final Path FILE =
      Path.of("src/main/resources/breadcrumbs/tutor/locate/weights.txt");
  private static final int ROUNDS = 1_500;
  private static final double STRIDE = 0.5;
  private static final double PULL_TO_ZERO = 0.3;

  /** The puzzle's answers outnumber the rest, so only one in so many is used. */
  private static final int PUZZLE_SAMPLE = 3;

  /** The signs of each suspect that one clue or rule has on one line. The best of them counts. */
  public record Group(boolean isAtFault, String rule, List<Map<String, Double>> suspects) {
    Group withoutTheSolution() {
      List<Map<String, Double>> kept =
          suspects.stream().<Map<String, Double>>map(HashMap::new).toList();
      kept.forEach(signs -> signs.keySet().removeIf(name -> name.contains("solution")));
      return new Group(isAtFault, rule, kept);
    }
  }

  private final Map<String, Double> weights = new TreeMap<>();

  private TutorWeights() {}

  static void run() throws Exception {
    List<LabelledCase> all = new ArrayList<>(LabelledCase.read("answers.json"));
    List<LabelledCase> puzzle = LabelledCase.read("answers-tuning.txt");
    for (int i = 0; i < puzzle.size(); i += PUZZLE_SAMPLE) {
      all.add(puzzle.get(i));
    }
    for (Path file : ExerciseSets.tuningFiles()) {
      all.addAll(LabelledCase.read(file.getFileName().toString()));
    }
    List<List<Group>> answers = new ArrayList<>();
    try (TestMarker marker = new TestMarker()) {
      for (LabelledCase answer : all) {
        List<Group> groups = new ArrayList<>();
        answer
            .search(marker)
            .ifPresent(
                search ->
                    search
                        .apply(Set.of())
                        .ranking()
                        .evidence()
                        .forEach(
                            (line, suspects) ->
                                suspects.stream()
                                    .collect(
                                        Collectors.groupingBy(
                                            it ->
                                                it.group()
                                                    + (it.rule().contains("solution")
                                                        ? it.rule()
                                                        : ""),
                                            Collectors.mapping(
                                                it -> it.signs().amounts(), Collectors.toList())))
                                    .forEach(
                                        (rule, signs) ->
                                            groups.add(
                                                new Group(answer.isAtFault(line), rule, signs)))));
        answers.add(groups);
      }
    }
    write(answers);
  }

  /** Each answer counts twice: as the marker sees it, and as a handout's check does. */
  public static void write(List<List<Group>> marked) throws IOException {
    List<List<Group>> answers = new ArrayList<>(marked);
    for (List<Group> groups : marked) {
      answers.add(
          groups.stream()
              .filter(it -> !it.rule().contains("solution"))
              .map(Group::withoutTheSolution)
              .toList());
    }
    StringBuilder text =
        new StringBuilder(
            "What each sign adds to the logarithm of a suspect's odds. ./breadcrumbs bench tutor-weights writes this.\n\n");
    new TutorWeights()
        .fit(answers)
        .forEach(
            (name, weight) ->
                text.append(String.format(Locale.ROOT, "%-32s | %5.2f\n", name, weight)));
    Files.writeString(FILE, text);
  }

  /** By gradient ascent, in which each weight's stride shrinks as it moves (AdaGrad). */
  private Map<String, Double> fit(List<List<Group>> answers) {
    Map<String, Double> travelled = new HashMap<>();
    for (int round = 0; round < ROUNDS; round++) {
      Map<String, Double> slopes = new HashMap<>();
      weights.forEach((name, weight) -> slopes.put(name, -PULL_TO_ZERO * weight));
      for (List<Group> groups : answers) {
        List<Group> atFault = groups.stream().filter(Group::isAtFault).toList();
        addShares(atFault, 0, 1, slopes);
        addShares(groups, 1, -1, slopes);
      }
      slopes.forEach(
          (name, slope) ->
              weights.merge(
                  name,
                  STRIDE * slope / Math.sqrt(1 + travelled.merge(name, slope * slope, Double::sum)),
                  Double::sum));
    }
    return weights;
  }

  /** Adds each sign, by its suspect's share of the odds. */
  private void addShares(
      Collection<Group> groups, double otherOdds, int direction, Map<String, Double> slopes) {
    List<Map<String, Double>> best =
        groups.stream()
            .map(it -> Collections.max(it.suspects(), Comparator.comparingDouble(this::odds)))
            .toList();
    double total = otherOdds + best.stream().mapToDouble(this::odds).sum();
    for (Map<String, Double> signs : best) {
      double share = direction * odds(signs) / total;
      signs.forEach((name, amount) -> slopes.merge(name, share * amount, Double::sum));
    }
  }

  private double odds(Map<String, Double> signs) {
    double sum = 0;
    for (Map.Entry<String, Double> sign : signs.entrySet()) {
      sum += sign.getValue() * weights.getOrDefault(sign.getKey(), 0.0);
    }
    return Math.exp(sum);
  }
}
