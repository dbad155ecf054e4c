package breadcrumbs.grade;

import breadcrumbs.tutor.feedback.Feedback;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/**
 * One question's result.
 *
 * @param standIns the student's helpers that were replaced by right ones for this test
 * @param written for a question that is answered in prose, the student's text, which may be empty.
 *     Only the teacher can mark it, so its marks here are 0.
 */
public record Mark(
    String function,
    BigDecimal marks,
    int outOf,
    Feedback feedback,
    List<String> standIns,
    Optional<String> written) {

  public boolean isFull() {
    return marks.compareTo(BigDecimal.valueOf(outOf)) == 0;
  }
}
