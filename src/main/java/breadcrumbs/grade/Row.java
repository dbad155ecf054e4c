package breadcrumbs.grade;

import breadcrumbs.check.Exercise;
import breadcrumbs.check.Verdict;
import java.util.ArrayList;
import java.util.List;

/**
 * What the class's files keep of one student. It is small, so that a large class is no burden.
 *
 * @param marks one for each function; empty if the work could not be marked
 * @param doubts why a person should look
 */
record Row(
    Student student, String page, List<Integer> marks, List<String> mistakes, List<String> doubts) {
  static final int MAX = Exercise.graded().stream().mapToInt(Exercise::marks).sum();

  static Row unmarked(Student student, String page, String reason) {
    return new Row(student, page, List.of(), List.of(), List.of(reason));
  }

  static Row of(Student student, String page, Submission submission, List<Mark> marks) {
    List<String> doubts = new ArrayList<>(submission.doubts());
    List<String> mistakes = new ArrayList<>();
    for (Mark mark : marks) {
      Verdict verdict = mark.verdict();
      if (!verdict.passed()) {
        mistakes.add(verdict.exercise().function() + ": " + mark.mistake());
      }
      if (submission.answer(verdict.exercise()).isEmpty()) {
        doubts.add(verdict.exercise().function() + " was not found");
      } else if (List.of(Verdict.Kind.DID_NOT_COMPILE, Verdict.Kind.EXITED, Verdict.Kind.TOO_SLOW)
          .contains(verdict.kind())) {
        doubts.add(verdict.exercise().function() + " " + verdict.kind().words());
      }
    }
    if (doubts.isEmpty() && marks.stream().allMatch(mark -> mark.marks() == 0)) {
      boolean untouched =
          marks.stream().allMatch(mark -> mark.verdict().kind() == Verdict.Kind.NOT_STARTED);
      doubts.add(untouched ? "not started: is it the right file?" : "no function is right");
    }
    return new Row(student, page, marks.stream().map(Mark::marks).toList(), mistakes, doubts);
  }

  boolean isMarked() {
    return !marks.isEmpty();
  }

  int total() {
    return marks.stream().mapToInt(Integer::intValue).sum();
  }

  String status() {
    return doubts.isEmpty()
        ? "ok"
        : (isMarked() ? "look: " : "not marked: ") + String.join("; ", doubts);
  }
}
