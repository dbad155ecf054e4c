package breadcrumbs.tutor.repair;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.run.LocalRunner;
import breadcrumbs.run.Runner;
import breadcrumbs.tutor.rules.Edit;
import breadcrumbs.tutor.rules.Rules;
import breadcrumbs.tutor.rules.Symptom;
import breadcrumbs.tutor.rules.TypedCode;
import com.sun.source.tree.ExpressionTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MutantsTest {
  private static final List<Input> INPUTS = List.of(Input.of(0), Input.of(3), Input.of(7));
  private static final Exercise EXERCISE = Exercise.of("String f(int n)").answers(input -> "");

  /** Each line here could keep a schema from compiling, or change what it does. */
  private static final String AWKWARD =
      """
      class Copy$ {
        static final int TWO = 2;
        static int[] table = {1, 2, 3};
        record Pair(int a, int b) { Pair { a = Math.abs(a); } Pair(int a) { this(a, 1); } }
        static String f(int n) {
          final int late;
          if (n > 2) late = 1; else late = 2;
          char c = 'a';
          Integer none = null;
          var pair = new Pair(n);
          java.util.function.IntSupplier captured = () -> n + late;
          Object any = n;
          int i = 0, sum = 0;
          outer:
          for (; i < n; i++) {
            switch (i % 3) {
              case TWO: continue outer;
              case 0: sum += table[i % 3]; break;
              default: sum--;
            }
          }
          while (true) {
            if (any instanceof Integer k && k >= 0) return "" + c + none + sum + pair + captured.getAsInt();
            else throw new IllegalStateException();
          }
        }
      }
      """;

  private final Runner runner = new LocalRunner(getClass().getClassLoader(), 60);

  private List<String> answers(Mutants mutants, List<Edit> version) {
    return new MutantRunner(EXERCISE, runner, 1)
        .run(mutants, version, INPUTS).stream()
            .map(trial -> trial.ending() + " " + trial.outcome().value())
            .toList();
  }

  private Optional<List<String>> answersOfItsOwnClass(String text) {
    TypedCode code = new TypedCode(text, position -> false);
    return code.compiles()
        ? Optional.of(answers(Mutants.of(new Slots(code), "f", List.of()), List.of()))
        : Optional.empty();
  }

  @Test
  void anEditThatIsSwitchedOnDoesWhatItWouldInAClassOfItsOwn() {
    TypedCode code = new TypedCode(AWKWARD, position -> true);
    List<Edit> offered = Rules.edits(Rules.ALL, code, Symptom.NONE).subList(0, 400);
    Mutants mutants = Mutants.of(new Slots(code), "f", offered);
    List<String> unedited = answersOfItsOwnClass(AWKWARD).orElseThrow();
    assertThat(answers(mutants, List.of()))
        .isEqualTo(unedited)
        .allMatch(answer -> answer.startsWith("RETURNED anull"));
    assertThat(mutants.edits()).hasSizeGreaterThan(200);

    List<Edit> sample = new ArrayList<>(mutants.edits());
    Collections.shuffle(sample, new Random(1));
    List<List<String>> seen = new ArrayList<>();
    for (Edit edit : sample.subList(0, 12)) {
      answersOfItsOwnClass(edit.madeIn(AWKWARD, 0, AWKWARD.length()))
          .ifPresent(
              alone -> {
                assertThat(answers(mutants, List.of(edit))).as(edit.replacement()).isEqualTo(alone);
                seen.add(alone);
              });
    }
    assertThat(seen).filteredOn(each -> !each.equals(unedited)).hasSizeGreaterThan(2);
  }

  @Test
  void eachVersionFindsTheStaticVariablesAsTheyWereDeclared() {
    String counting =
        """
        class Copy$ {
          static final int[] first = {40};
          static class Tally { static int calls; }
          static String f(int n) { Tally.calls++; return "" + (first[0] + Tally.calls); }
        }""";
    TypedCode code = new TypedCode(counting, position -> true);
    Mutants mutants = Mutants.of(new Slots(code), "f", Rules.singleEdits(Rules.ALL, code));
    List<Edit> more = mutants.edits().stream().filter(it -> it.replacement().equals("41")).toList();
    MutantRunner calls = new MutantRunner(EXERCISE, runner, 1);

    assertThat(calls.runEach(mutants, List.of(more, List.of()), INPUTS).values())
        .map(trials -> trials.stream().map(it -> it.outcome().value()).toList().toString())
        .containsExactly("[42, 43, 44]", "[41, 42, 43]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "new java.io.PrintWriter(out).close();",
        "new java.io.FileWriter(new File(out), false).close();",
        "new java.io.FileWriter(in, true).close(); new java.io.FileWriter(out).close();",
        "Files.writeString(Path.of(in), out, StandardOpenOption.APPEND);",
        "Files.move(Path.of(in), Path.of(out));",
        "Files.writeString(Path.of(out), in);",
        "Files.copy(Path.of(in), Path.of(out), StandardCopyOption.REPLACE_EXISTING);",
        "new File(out).createNewFile(); if (new File(in).exists()) n++;"
      })
  void theLearnersFilesAreLeftAsTheyWere(String writing, @TempDir Path folder) throws IOException {
    Path kept = Files.writeString(folder.resolve("in"), "mine");
    String head =
        """
        import java.io.File; import java.nio.file.*;
        class Copy$ {
          static String f(int n) throws Exception { return g(n, "%s", "%s"); }
        """
            .formatted(kept, folder.resolve("out"));
    String rest =
        "static String g(int n, String in, String out) throws Exception { %s return \"\" + (n + 40); } }";
    TypedCode code = new TypedCode(head + rest.formatted(writing), at -> at >= head.length());
    List<Edit> edits =
        Stream.of("out>in", "in>out", "exists>delete", "true>false", "40>41")
            .map(swap -> swap.split(">", 2))
            .flatMap(
                swap ->
                    code.suspects(ExpressionTree.class).stream()
                        .filter(it -> code.isRead(it) && code.text(it).contains(swap[0]))
                        .map(it -> Edit.probe(code, it, code.text(it).replace(swap[0], swap[1]))))
            .toList();
    Mutants mutants = Mutants.of(new Slots(code), "f", edits);
    MutantRunner calls = new MutantRunner(EXERCISE, runner, 100);
    calls.run(mutants, List.of(), INPUTS);

    assertThat(mutants.edits())
        .map(edit -> calls.run(mutants, List.of(edit), INPUTS).get(0).outcome().value())
        .containsAnyOf("41", "42")
        .containsNull();
    assertThat(kept).hasContent("mine");
    assertThat(folder.toFile().list()).containsExactly("in");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "static int f(int n) { int m; if (n > 1) m = 41; else m = 7; return m; }",
        "static class A { final int m; A(int n) { m = 41; } }",
        "static class A { A(int n) {} A() { this(41); } }",
        "static int f(int n) { return switch (n) { default -> { n++; yield 41; } }; }"
      })
  void oneEditThatJavaRefusesDoesNotCostTheOthers(String members) {
    TypedCode code = new TypedCode("class Copy$ { " + members + " }", position -> true);
    List<Edit> offered = Rules.edits(Rules.ALL, code, Symptom.NONE);
    assertThat(Mutants.of(new Slots(code), "f", offered).edits())
        .extracting(Edit::replacement)
        .contains("42");
  }

  @Test
  void aSetUpThatThrowsLeavesNothingToUndoLater(@TempDir Path folder) throws IOException {
    Path notes = Files.writeString(folder.resolve("notes"), "old");
    String throwing =
        "class Copy$ { static { new java.io.File(\"%s\").delete(); int n = 1 / 0; } static String f(int n) { return null; } }";
    answersOfItsOwnClass(throwing.formatted(notes)).orElseThrow();
    assertThat(notes).hasContent("old");
    Files.writeString(notes, "new");
    answersOfItsOwnClass(AWKWARD).orElseThrow();
    assertThat(notes).hasContent("new");
  }
}
