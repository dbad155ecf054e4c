package breadcrumbs.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import breadcrumbs.exercise.Aspects;
import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Outcome;
import breadcrumbs.exercise.Outcome.Ending;
import breadcrumbs.exercise.Verdict;
import breadcrumbs.exercise.Verdict.Kind;
import breadcrumbs.grade.sandbox.Bubblewrap;
import breadcrumbs.grade.sandbox.ChildRunner;
import breadcrumbs.grade.sandbox.Sandbox;
import breadcrumbs.run.limits.Callee;
import breadcrumbs.run.limits.Callee.Call;
import breadcrumbs.run.limits.ClassFile;
import breadcrumbs.run.limits.OurFault;
import breadcrumbs.tutor.feedback.Wording;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.InsnNode;

/** The step counter and the limits, on classes compiled from text. */
class LimitsTest {
  private static final long STEPS = 2_000_000;

  @Test
  void anEndlessLoopIsEndedByItsStepsWhateverItGrows() {
    List<String> names = List.copyOf(EndlessLoops.WAYS.keySet());
    String members =
        IntStream.range(0, names.size())
            .mapToObj(i -> "void f" + i + "() " + EndlessLoops.WAYS.get(names.get(i)))
            .collect(Collectors.joining());
    for (int i = 0; i < names.size(); i++) {
      assertThat(run(members, "f" + i).ending()).as(names.get(i)).isEqualTo(Ending.OUT_OF_STEPS);
    }
  }

  @Test
  void copyingAHugeTextCostsMoreForEachCharacter() {
    String members = "int f() { return \"a\".repeat(%d).length(); }";
    assertThat(run(members.formatted(1_000_000), "f").steps()).isBetween(15_000L, 16_000L);
    assertThat(run(members.formatted(2_000_000), "f").steps()).isBetween(500_000L, 501_000L);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          var table = new int[100][3200];                                       | 10000
          new ArrayList<Integer>(320_000);                                      | 10000
          new BitSet().set(10_240_100);                                         | 10000
          new String(new char[320_000]);                                        | 20000
          java.util.stream.IntStream.range(0, 80_000).sum();                    | 10000
          Collections.nCopies(80_000, 1).stream().toList();                     | 10000
          Collections.nCopies(80_000, 1).stream().findFirst();                  | 0
          Collections.frequency(Collections.nCopies(80_000, 1), 2);             | 10000
          Collections.nCopies(80_000, 1).equals(Collections.nCopies(80_000, 1)); | 10000
          new ArrayList<>(Collections.nCopies(16_000, "a")).remove("b");        | 10000
          new ArrayList<>(Collections.nCopies(16_000, "a")).remove("a");        | 2000
          for (int i = 0; i < 100; i++) String.format("%d", i);                 | 3000
          var in = new Scanner("x"); for (int i = 0; i < 100; i++) try { in.nextInt(); } catch (RuntimeException e) {} | 28000
          """)
  void workThatTheJdkDoesIsCounted(String statements, long steps) {
    assertThat(run("void f() { " + statements + " }", "f").steps()).isBetween(steps, steps + 200);
  }

  @Test
  void workAtTheEndOfSomethingLongIsCheap() {
    String members =
        """
        int f() {
          StringBuilder text = new StringBuilder();
          List<Integer> list = new ArrayList<>();
          for (int i = 0; i < 50_000; i++) { text.append("ab"); list.add(list.size(), i); }
          while (!list.isEmpty()) { text.deleteCharAt(text.length() - 1); list.remove(list.size() - 1); }
          return text.length();
        }""";
    assertThat(run(members, "f").steps()).isLessThan(101_000);
  }

  @Test
  void whatNobodyWillSeePrintedCostsNoSteps() {
    String members =
        """
        record Coin() { public String toString() { return "1"; } }
        void f(boolean prints) {
          List<Coin> all = Collections.nCopies(10_000, new Coin());
          for (int i = 0; i < 1000; i++) if (prints) System.out.println(all.size() + " in " + all + Objects.isNull(all));
        }""";
    assertThat(run(members, "f", true).steps())
        .isEqualTo(run(members, "f", false).steps() + 10_000);
    assertThat(run(members, "f", true).printed())
        .startsWith("10000 in [1, 1")
        .endsWith("…")
        .hasSize(601);
  }

  @Test
  void eachWayOfNotReturningHasItsEnding() {
    String members =
        """
        int deep(int n) { return deep(n + 1) + 1; }
        void exits() { System.exit(0); }
        void main() { System.exit(0); }
        int swallows() { try { while (true) {} } catch (Throwable t) { return 1; } }
        Object reads() throws Exception { return java.nio.file.Files.readString(java.nio.file.Path.of("none")); }
        int divides(int n) { return 1 / n; }""";
    assertThat(run(members, "deep", 0).ending()).isEqualTo(Ending.OVERFLOWED);
    assertThat(run(members, "exits").ending()).isEqualTo(Ending.EXITED);
    assertThat(run(members, "main").ending()).isEqualTo(Ending.RETURNED);
    assertThat(run(members, "swallows").ending()).isEqualTo(Ending.OUT_OF_STEPS);
    assertThat(run(members, "divides", "1").ending()).isEqualTo(Ending.MISSING);
    assertThat(run(members, "reads").lackedSomething()).isTrue();
    assertThat(run(members, "divides", 0).lackedSomething()).isFalse();
  }

  @Test
  void aListOfCallsEndsWhenItsStepsInAllAreUsed() {
    Callee callee =
        Snippets.callee(
            "void f() { for (int i = 0; i < 999; i++) {} }", "f", Snippets.localRunner());
    assertThat(
            callee.call(
                Collections.nCopies(9, new Call(Input.of(), STEPS, Aspects.RETURNED, 2500))))
        .extracting(Outcome::ending)
        .containsExactly(Ending.RETURNED, Ending.RETURNED, Ending.OUT_OF_STEPS);
  }

  @Test
  void slowEndlessAndSleepingCodeAreToldApart() {
    String members =
        """
        long naive(int n) { return n < 2 ? n : naive(n - 1) + naive(n - 2); }
        long stuck(int n) { while (n > 1) { naive(9); } return n; }
        long sleeps(int n) throws Exception { Thread.sleep(60_000); return n; }""";
    Map<String, Kind> kinds =
        Map.of("naive", Kind.TOO_SLOW, "stuck", Kind.NEVER_ENDS, "sleeps", Kind.SLEEPS);
    kinds.forEach(
        (name, kind) -> {
          Exercise fibonacci =
              Exercise.of("long " + name + "(int n)")
                  .inputs(1, random -> List.of(Input.of(0), Input.of(1), Input.of(60)))
                  .answers(in -> in.integer(0) < 2 ? in.integer(0) : 1_548_008_755_920L);
          Verdict verdict =
              Examiner.examine(
                  fibonacci, Snippets.callee(members, name, Snippets.localRunner()), 1);
          assertThat(verdict.kind()).isEqualTo(kind);
          assertThat(Wording.advice(kind, verdict.failure().orElseThrow()))
              .contains(
                  Map.of("naive", "recursion", "stuck", "loop", "sleeps", "Thread.sleep")
                      .get(name));
        });
  }

  @Test
  void aCrashOfOursIsNoVerdictHereOrInAChild() throws IOException {
    try (Sandbox sandbox = new Sandbox(Bubblewrap.tryOut(), Map.of(), false);
        ChildRunner child = new ChildRunner(sandbox, true, 1)) {
      byte[] spoilt =
          ClassFile.rewrite(
              Snippets.compile("int f() { return 1; }").get("Work"),
              method -> method.instructions.insert(new InsnNode(Opcodes.POP)));
      for (Runner runner : List.of(Snippets.localRunner(), child)) {
        runner.load(Map.of("Work", spoilt));
        Callee callee = runner.callee(new Runner.Target(List.of("Work"), "f", false));
        assertThatThrownBy(() -> callee.call(List.of(new Call(Input.of(), STEPS))))
            .isInstanceOf(OurFault.class)
            .hasMessageContaining("VerifyError");
      }
    }
  }

  @Test
  void eachTryFindsTheDataFilesAsTheyWereHandedOut() throws IOException {
    String members =
        """
        String f() throws Exception {
          var file = java.nio.file.Path.of("data/trail.txt");
          String text = java.nio.file.Files.readString(file);
          java.nio.file.Files.writeString(file, "spoilt");
          return text;
        }""";
    for (Bubblewrap walls : List.of(Bubblewrap.tryOut(), Bubblewrap.tryOut("no-such-program"))) {
      try (Sandbox sandbox =
          new Sandbox(walls, Map.of("data/trail.txt", new byte[] {'o', 'k'}), false)) {
        for (int submission = 0; submission < 2; submission++) {
          try (ChildRunner child = new ChildRunner(sandbox, true, 1)) {
            for (int attempt = 0; attempt < 2; attempt++) {
              assertThat(
                      Snippets.callee(members, "f", child)
                          .call(List.of(new Call(Input.of(), STEPS)))
                          .get(0)
                          .value())
                  .isEqualTo("ok");
            }
          }
        }
      }
    }
  }

  private static Outcome run(String members, String function, Object... arguments) {
    return Snippets.callee(members, function, Snippets.localRunner())
        .call(List.of(new Call(Input.of(arguments), STEPS)))
        .get(0);
  }
}
