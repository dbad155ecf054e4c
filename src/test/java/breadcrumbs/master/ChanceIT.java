package breadcrumbs.master;

import static breadcrumbs.master.Samples.solution;
import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.grade.Marksheet;
import breadcrumbs.grade.UntidyNotebooks;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A simulation, whose answers a rule accepts. */
class ChanceIT {
  private static final String FILE =
      """
      class Dice {
        static java.util.Random dice = new java.util.Random();
        static double mean(int sides) {
          int sum = 0;
          for (int i = 0; i < 5000; i++) {
            sum += dice.nextInt(sides) + 1;
          }
          return sum / 5000.0;
        }
      }
      """;

  private static Path master;
  @AutoClose private static SetAssignment set;

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    master =
        Samples.write(
            folder.resolve("dice.ipynb"),
            "Random chance = new Random();",
            solution(
                """
                double mean(int sides) {
                    double sum = 0;
                    for (int i = 0; i < 5000; i++) sum += 1 + chance.nextInt(sides);
                    return sum / 5000;
                }"""),
            """
            boolean near(int sides, double expected, double given) { return Math.abs(expected - given) < 0.3; }
            Question.about("mean").rule("near").example(2).example(4).example(6).hiddenExample(8).check();""");
    set = SetAssignment.of(master);
  }

  @Test
  void theSolutionDrawsTheSameInEveryMarking() throws IOException {
    assertThat(answers()).isEqualTo(answers());
  }

  private static List<Object> answers() throws IOException {
    Exercise exercise = Master.read(master, (done, total) -> {}).assignment(7).exercises().get(0);
    return exercise.inputs(7).stream().map(exercise::answerTo).toList();
  }

  @ParameterizedTest
  @CsvSource({
    "1, passes, dice.nextInt(sides), (int) (Math.random() * sides)",
    "0, line 6, ' + 1;', ;",
    "0, line 8, 5000.0, 5000"
  })
  void chanceIsNoFaultWhereARuleAllowsIt(String marks, String words, String right, String slip)
      throws Exception {
    Marksheet sheet = set.mark("Dice.java", FILE.replace(right, slip));
    assertThat(UntidyNotebooks.marks(sheet)).isEqualTo(marks);
    assertThat(UntidyNotebooks.feedback(sheet))
        .contains(words)
        .doesNotContain("Gives different answers", "Remembers");
  }
}
