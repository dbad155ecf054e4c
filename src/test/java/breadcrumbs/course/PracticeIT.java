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
import org.junit.jupiter.params.provider.CsvSource;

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

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "x == that.x; 1000 * x + y; 6",
        "x == that.x && y == that.y; new Object().hashCode(); 11"
      })
  void aPebblesFaultIsInItsEqualsOrItsHashCode(String equal, String code, int line)
      throws Exception {
    String cell =
        """
        class Pebble {
          int x, y;
          Pebble(Point p) { x = p.x(); y = p.y(); }
          public boolean equals(Object other) {
            if (other instanceof Pebble that) {
              return %s;
            }
            return false;
          }
          public int hashCode() {
            return %s;
          }
        }
        String samePebble(Point a, Point b) {
          Set<Pebble> set = new HashSet<>(List.of(new Pebble(a)));
          return "equal: " + new Pebble(a).equals(new Pebble(b))
              + ", found in the set: " + set.contains(new Pebble(b));
        }"""
            .formatted(equal, code);
    Feedback feedback =
        marker.feedback(Course.named("Pebble").orElseThrow(), "import breadcrumbs.grid.*;", cell);
    assertThat(feedback.text()).contains("Look at line " + line + " ");
  }
}
