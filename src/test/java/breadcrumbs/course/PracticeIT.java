package breadcrumbs.course;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.grade.TestMarker;
import breadcrumbs.tutor.feedback.Feedback;
import java.io.IOException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** The lessons' small tasks refuse a wrong answer. Their folded answers are run in NotebooksIT. */
class PracticeIT {
  private static TestMarker marker;

  @BeforeAll
  static void start() throws IOException {
    marker = new TestMarker();
  }

  @AfterAll
  static void stop() {
    marker.close();
  }

  @ParameterizedTest
  @CsvFileSource(resources = "/practice.txt", delimiterString = " :: ")
  void aWrongAnswerIsToldWhy(String function, String told, String body) throws Exception {
    Exercise exercise = Course.named(function).orElseThrow();
    Feedback feedback =
        marker.feedback(
            exercise, "import breadcrumbs.grid.*;", exercise.signature() + " {\n" + body + "\n}");
    assertThat(feedback.mistake()).as(feedback.text()).isEqualTo(told);
  }
}
