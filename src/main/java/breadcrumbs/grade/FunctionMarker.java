package breadcrumbs.grade;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.exercise.Verdict;
import breadcrumbs.run.CompiledProgram;
import breadcrumbs.tutor.Assessor;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/** The marks that one method or class earns in one state of a student's program. */
record FunctionMarker(Assessor assessor, CompiledProgram build) {
  private static final int SMALL_INPUTS = 3;

  /** The reason is a sentence for marks that are neither all nor none, and otherwise empty. */
  record Result(FunctionMarker marker, Verdict verdict, BigDecimal marks, String reason) {
    boolean earnsMoreThan(Result other) {
      return marks.compareTo(other.marks) > 0;
    }
  }

  Result mark() {
    Exercise exercise = assessor.exercise();
    Verdict verdict = verdict(exercise);
    if (verdict.passed() || verdict.evidence().isEmpty()) {
      return new Result(this, verdict, BigDecimal.valueOf(earned(exercise.marks(), verdict)), "");
    }
    if (exercise.suite().isPresent()) {
      BigDecimal tests = BigDecimal.valueOf(verdict.evidence().get().trials().size());
      BigDecimal share =
          BigDecimal.valueOf(exercise.marks() * assessor.testsPassed(verdict))
              .divide(tests, 2, RoundingMode.DOWN);
      return new Result(
          this,
          verdict,
          new BigDecimal(share.stripTrailingZeros().toPlainString()),
          share.signum() == 0 ? "" : "Each test has an equal share of the marks.");
    }
    if (exercise.groups().size() > 1) {
      return byGroups(verdict);
    }
    int half = earned(exercise.marks(), verdict);
    return new Result(
        this,
        verdict,
        BigDecimal.valueOf(half),
        half == 0
            ? ""
            : "Code that is right until the input is too large for it earns half marks, rounded down.");
  }

  /**
   * A group of large inputs starts with small ones that passed, which show that it is only slow.
   */
  private Result byGroups(Verdict whole) {
    Exercise exercise = assessor.exercise();
    Function<Exercise.Group, List<Input>> inputs =
        group -> group.inputs().apply(new Random(assessor.seed()));
    List<Exercise.Group> smallestFirst =
        exercise.groups().stream()
            .sorted(
                Comparator.comparingLong(
                    group ->
                        inputs.apply(group).stream().mapToLong(exercise::workFor).min().orElse(0)))
            .toList();
    List<Input> passed = new ArrayList<>();
    List<String> earning = new ArrayList<>();
    List<String> lost = new ArrayList<>();
    int marks = 0;
    for (Exercise.Group group : smallestFirst) {
      List<Input> tried =
          Stream.concat(passed.stream().limit(SMALL_INPUTS), inputs.apply(group).stream()).toList();
      Verdict verdict = verdict(exercise.inputs(group.marks(), random -> tried));
      int earned = earned(group.marks(), verdict);
      marks += earned;
      passed.addAll(verdict.passed() ? tried : List.of());
      String name = group.name().isEmpty() ? "the first inputs" : '"' + group.name() + '"';
      if (earned == 0) {
        lost.add(name);
      } else {
        earning.add(
            "%d of %d for %s%s"
                .formatted(
                    earned,
                    group.marks(),
                    name,
                    verdict.passed() ? "" : ", where it is right until an input is too large"));
      }
    }
    String reason =
        "The marks go by groups of inputs. It earns "
            + String.join("; ", earning)
            + "."
            + (lost.isEmpty() ? "" : " It earns nothing for " + String.join(" or ", lost) + ".");
    return new Result(this, whole, BigDecimal.valueOf(marks), earning.isEmpty() ? "" : reason);
  }

  private Verdict verdict(Exercise exercise) {
    return assessor
        .of(exercise)
        .verdict(() -> build.restoredIn(assessor.runner(), assessor.function()));
  }

  private static int earned(int marks, Verdict verdict) {
    return verdict.passed() ? marks : verdict.kind().isRightButDoesNotScale() ? marks / 2 : 0;
  }
}
