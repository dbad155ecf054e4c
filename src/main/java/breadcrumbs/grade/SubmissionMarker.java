package breadcrumbs.grade;

import breadcrumbs.exercise.Assignment;
import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Outcome;
import breadcrumbs.exercise.Trial;
import breadcrumbs.exercise.Verdict.Kind;
import breadcrumbs.grade.AnswerTries.Best;
import breadcrumbs.grade.FunctionMarker.Result;
import breadcrumbs.grade.sandbox.ChildRunner;
import breadcrumbs.submission.Prose;
import breadcrumbs.submission.Source;
import breadcrumbs.tutor.Assessor;
import breadcrumbs.tutor.feedback.Feedback;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Marks one submission with the checks that the learner has. */
final class SubmissionMarker {
  private static final Set<Kind> DOUBTFUL =
      Set.of(
          Kind.DID_NOT_COMPILE,
          Kind.EXITED,
          Kind.TOO_SLOW,
          Kind.USES_THE_LIBRARY,
          Kind.BREAKS_A_RULE,
          Kind.WRONG_HEADING,
          Kind.LACKS_A_MEMBER);

  private final Assignment assignment;
  private final List<Source> sources;
  private final StudentCode code;
  private final ChildRunner runner;
  private final AnswerTries tries;
  private final List<String> doubts = new ArrayList<>();
  private final Set<String> wrong = new HashSet<>();

  /** Right only at some point of the notebook, or perhaps only beside their own wrong helper. */
  private final Set<String> unsteady = new HashSet<>();

  SubmissionMarker(Assignment assignment, long seed, List<Source> sources, ChildRunner runner)
      throws IOException, InterruptedException {
    this.assignment = assignment;
    this.sources = sources;
    this.code = new StudentCode(sources, assignment, runner);
    this.runner = runner;
    this.tries = new AnswerTries(code, runner, seed, wrong, unsteady, doubts);
  }

  Marksheet markAll() throws IOException {
    code.requireThisAssignment();
    List<Mark> marks = new ArrayList<>();
    for (Exercise exercise : assignment.exercises()) {
      if (exercise.prompt().isPresent()) {
        marks.add(written(exercise));
      } else if (exercise.implementations().isPresent()) {
        marks.add(new TestClassMarker(exercise, runner).mark(code, wrong, doubts));
      } else {
        marks.add(mark(exercise));
      }
    }
    if (!wrong.isEmpty()) {
      code.changedConstant().ifPresent(doubts::add);
    }
    doubts.addAll(code.doubts());
    return new Marksheet(marks, doubts, code.atTheEnd());
  }

  private Mark written(Exercise question) {
    String name = question.function();
    String text = Prose.in(sources, name);
    Feedback feedback =
        Feedback.of(
            name,
            Kind.AWAITS_THE_TEACHER,
            Optional.empty(),
            text.isEmpty() ? "No answer was found." : "");
    return new Mark(
        name, BigDecimal.ZERO, question.marks(), feedback, List.of(), Optional.of(text));
  }

  private Mark mark(Exercise exercise) {
    String function = exercise.function();
    Best best = tries.bestOf(exercise);
    boolean metAStub = best.kind() == Kind.NOT_STARTED && best.chosen().marks().signum() == 0;
    boolean isOnlyAStub = metAStub && !best.chosen().marker().assessor().throwsBelowOtherCode();
    if (best.kind() != Kind.PASSED
        && !isOnlyAStub
        && new HandedOutCode(assignment).isUntouched(exercise, code.statesFor(exercise))) {
      wrong.add(function);
      Feedback untouched =
          Feedback.of(
              function, Kind.NOT_STARTED, Optional.empty(), "It is still as it was handed out.");
      return new Mark(
          function, BigDecimal.ZERO, exercise.marks(), untouched, List.of(), Optional.empty());
    }
    Feedback feedback = feedback(best.chosen());
    if (metAStub && !isOnlyAStub) {
      doubts.add(function + " is begun, but still comes to the handout's line that throws");
    }
    if (!feedback.passed()) {
      wrong.add(function);
      if (code.hasSeveral(exercise)) {
        doubts.add(function + " is written more than once, and only one was marked");
      }
      if (best.chosen().verdict().failure().filter(Trial::isOffByALastDigit).isPresent()) {
        doubts.add(function + " is off by a last digit, which may be a half rounded the other way");
      }
      if (best.chosen().verdict().failure().filter(Trial::isOnlyLaidOutWrongly).isPresent()) {
        doubts.add(function + " has the right words and numbers in another layout");
      }
    } else if (best.rightAtCheck() != best.rightAtEnd()) {
      unsteady.add(function);
      doubts.add(
          function
              + (best.rightAtEnd()
                  ? " is right at the end of the notebook, but not at its check"
                  : " is right at its check, but not at the end of the notebook"));
    }
    if (best.standIns().isEmpty()
        && !wrong.isEmpty()
        && !Collections.disjoint(code.atTheEnd().namesUsedBy(function), wrong)) {
      unsteady.add(function);
    }
    if (DOUBTFUL.contains(feedback.kind())) {
      doubts.add(function + " " + feedback.kind().words());
    }
    return new Mark(
        function,
        best.chosen().marks(),
        exercise.marks(),
        feedback.adding(best.chosen().reason()),
        best.standIns(),
        Optional.empty());
  }

  private Feedback feedback(Result chosen) {
    Assessor assessor = chosen.marker().assessor();
    String function = assessor.function();
    Optional<String> textCell =
        chosen.verdict().kind() == Kind.NOT_STARTED
            ? code.textCellWith(function)
            : Optional.empty();
    if (textCell.isPresent()) {
      doubts.add(function + " is in a Markdown cell (" + textCell.get() + ")");
      return Feedback.of(
          function,
          Kind.NOT_STARTED,
          Optional.empty(),
          "It is in "
              + textCell.get()
              + ", which has been turned into a Markdown or raw cell, so it never runs."
              + " Select that cell, and choose Code in the menu at the top of the notebook.");
    }
    Feedback feedback = assessor.feedback(chosen.verdict());
    if (feedback.kind() == Kind.NOT_STARTED
        && chosen.verdict().failure().stream()
            .allMatch(trial -> trial.ending() == Outcome.Ending.MISSING)) {
      doubts.add(function + " was not found");
    }
    return feedback;
  }
}
