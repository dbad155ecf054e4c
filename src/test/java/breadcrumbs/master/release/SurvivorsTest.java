package breadcrumbs.master.release;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.run.LocalRunner;
import breadcrumbs.source.JavaFileProgram;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SurvivorsTest {
  @Test
  void listsTheEditsThatTheExamplesMissButNoneThatCannotShow() {
    String file =
        """
        class Work {
          static boolean passes(int mark) {
            System.out.println("mark " + (mark + 1));
            return (mark >= 50 - 10);
          }
        }""";
    List<Survivors.Survivor> survivors =
        Survivors.of(
            Exercise.of("boolean passes(int mark)").answers(input -> input.integer(0) >= 40),
            "passes",
            JavaFileProgram.of(Map.of("Work.java", file), List.of("passes"), Map.of()),
            new LocalRunner(getClass().getClassLoader(), 60),
            List.of(Input.of(0), Input.of(39), Input.of(41)),
            List.of(Input.of(40)));
    assertThat(survivors)
        .allMatch(edit -> edit.line().number() == 4 && edit.caughtByHidden())
        .extracting(edit -> edit.before() + " to " + edit.after())
        .contains("mark >= 50 - 10 to mark > 50 - 10", "50 to 51", "10 to 9");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void anEditThatChangesNothingIsNotCaughtHoweverManyInputsThereAre(boolean areVisible) {
    List<Input> many = IntStream.range(100_000, 100_300).mapToObj(Input::of).toList();
    String file =
        "class Work { static int f(int n) { int s = 0; for (int i = 0; i < n; i++) s += 2; return s; } }";
    assertThat(
            Survivors.of(
                Exercise.of("int f(int n)")
                    .answers(input -> 2 * input.integer(0))
                    .work(input -> input.integer(0)),
                "f",
                JavaFileProgram.of(Map.of("Work.java", file), List.of("f"), Map.of()),
                new LocalRunner(getClass().getClassLoader(), 60),
                areVisible ? many : List.of(Input.of(0), Input.of(3)),
                many))
        .filteredOn(edit -> edit.after().equals("i != n"))
        .singleElement()
        .matches(edit -> !edit.caughtByHidden());
  }

  @Test
  void noEditOfAnEnumsSetUpIsSaidToSurvive() {
    String file =
        "class Work { static int calls; enum Coin { DIME(10); int cents; Coin(int c) { cents = c; } } static int f(int n) { calls++; return n * Coin.DIME.cents; } }";
    assertThat(
            Survivors.of(
                Exercise.of("int f(int n)").answers(input -> 10 * input.integer(0)),
                "f",
                JavaFileProgram.of(Map.of("Work.java", file), List.of("f"), Map.of()),
                new LocalRunner(getClass().getClassLoader(), 60),
                List.of(Input.of(2), Input.of(3)),
                List.of()))
        .isNotEmpty()
        .allMatch(edit -> edit.before().contains("calls"));
  }
}
