package breadcrumbs.tutor;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.course.Course;
import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Input;
import breadcrumbs.grade.TestMarker;
import breadcrumbs.tutor.feedback.Blame;
import breadcrumbs.tutor.feedback.Feedback;
import breadcrumbs.view.feedback.FeedbackBox;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TutorTest {
  private static final Exercise DIGIT_SUM = Course.named("digitSum").orElseThrow();
  private static TestMarker marker;

  @BeforeAll
  static void start() throws IOException {
    marker = new TestMarker();
  }

  @AfterAll
  static void stop() {
    marker.close();
  }

  @Test
  void aPrintIsShownCappedAndChangesNothingElse() throws Exception {
    String code =
        """
        int digitSum(int n) {
          int sum = 0;
          for (n = Math.abs(n); n > 1; n /= 10) {
            sum += n %% 10; %s
          }
          %s return sum;
        }""";
    Feedback quiet = marker.feedback(DIGIT_SUM, code.formatted("", ""));
    Feedback loud =
        marker.feedback(
            DIGIT_SUM,
            code.formatted("System.out.println(sum);", "System.out.println(\"<n>\".repeat(900));"));
    assertThat(quiet.text())
        .contains("Look at line 3", "When n was 1, it came to false")
        .doesNotContain(">=");
    assertThat(loud.blame()).isEqualTo(quiet.blame());
    assertThat(loud.isOneEditAway()).isTrue();
    assertThat(loud.example().orElseThrow().printed())
        .startsWith("<n><n>")
        .endsWith("…")
        .hasSizeLessThan(700);
    assertThat(FeedbackBox.html(loud)).contains("&lt;n&gt;").doesNotContain("<n>");
  }

  @Test
  void aParameterThatIsNeverUsedIsPointedOut() throws Exception {
    String code = "int digitSum(int n) {\n  int sum = 7;\n  return sum;\n}";
    assertThat(marker.feedback(DIGIT_SUM, code).text()).contains("never uses its parameter");
    assertThat(marker.feedback(DIGIT_SUM, code.replace("7", "n * n")).text())
        .doesNotContain("never uses");
  }

  @Test
  void chanceIsNotTakenForMemory() throws Exception {
    String code =
        """
        Random dice = new Random(1);
        int digitSum(int n) { return dice.nextInt(1000); }""";
    assertThat(marker.feedback(DIGIT_SUM, code).text())
        .contains("Gives different answers")
        .doesNotContain("Remembers");
    String counting =
        """
        int calls = 0;
        int digitSum(int n) { return calls++ + new Random(1).nextInt(1) + n; }""";
    assertThat(marker.feedback(DIGIT_SUM, counting).text()).contains("Remembers");
  }

  @Test
  void aLineThatOnlyUsesAWrongValueIsNotBlamed() throws Exception {
    String code =
        """
        Set<Point> neighbors(Point p) {
          Set<Point> all = new HashSet<>();
          for (int angle = 0; angle < 360; angle += 90) {
            int across = (int) Math.cos(angle), up = (int) Math.sin(angle);
            all.add(new Point(p.x() + across, p.y() + up));
          }
          return all;
        }""";
    Feedback feedback = marker.feedback(Course.named("neighbors").orElseThrow(), code);
    assertThat(feedback.kind()).hasToString("WRONG");
    assertThat(feedback.blame().filter(Blame::isCause).map(Blame::number))
        .isNotEqualTo(Optional.of(5));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"log.contains(\"\" + q)", "found.toArray().length > 0 && found.contains(q)"})
  void workInsideTheJdkIsCounted(String seen) throws Exception {
    String code =
        """
        Set<Point> breadcrumbs(int age) {
          Set<Point> found = new HashSet<>(Set.of(new Point(0, 0))); String log = "(0, 0)";
          for (var next = new ArrayDeque<>(found); !next.isEmpty(); )
            for (Point q : Forest.neighbors(next.remove())) {
              if (!Forest.reachable(q, age) || (%s)) continue;
              found.add(q); next.add(q); %s
            }
          return found;
        }"""
            .formatted(seen, seen.startsWith("log") ? "log += q;" : "");
    Feedback feedback = marker.feedback(Course.named("breadcrumbs").orElseThrow(), code);
    assertThat(feedback.kind()).hasToString("TOO_SLOW");
    assertThat(feedback.blame().map(Blame::number)).contains(5);
  }

  @Test
  void aRepairThatGoesRoundTheLearnersOwnMethodDoesNotBlameItsCall() throws Exception {
    String code =
        """
        boolean within(Point p, int age) {
          return age > digitSum(p.x()) + digitSum(p.y());
        }
        Set<Point> breadcrumbs(int age) {
          Set<Point> found = new HashSet<>(Set.of(new Point(0, 0)));
          for (var next = new ArrayDeque<>(found); !next.isEmpty(); )
            for (Point q : neighbors(next.remove()))
              if (within(q, age) && found.add(q)) next.add(q);
          return found;
        }""";
    String helpers = new WrongAnswers.Answer("", "breadcrumbs", code, List.of()).helpers();
    assertThat(marker.feedback(Course.named("breadcrumbs").orElseThrow(), helpers, code).text())
        .contains("Look at line 2 of cell 2");
  }

  @Test
  void aWrongHelperIsNamedAndItsOwnLineIsBlamed() throws Exception {
    String helper =
        "int digitSum(int n) {\n  n = Math.abs(n);\n  return n == 0 ? 1 : n % 10 + digitSum(n / 10);\n}";
    String caller =
        "boolean reachable(Point p, int age) {\n  return digitSum(p.x()) + digitSum(p.y()) <= age;\n}";
    assertThat(marker.feedback(Course.named("reachable").orElseThrow(), helper, caller).text())
        .contains(
            "Look at line 3 of cell 1",
            "It calls digitSum, which fails its own check at digitSum(0)");
    String byTheLibrary =
        "boolean reachable(Point p, int age) {\n if (Forest.digitSum(p.x()) + Forest.digitSum(p.y()) <= age); {\n return true; } }";
    assertThat(
            marker.feedback(Course.named("reachable").orElseThrow(), helper, byTheLibrary).text())
        .contains("Look at line 2 of cell 2", "semicolon");
  }

  @Test
  void anExerciseThatTheTutorHasNeverSeenGetsItsLine() throws Exception {
    Exercise longest =
        Exercise.of("String longest(String[] words)")
            .inputs(
                1,
                random ->
                    Stream.of("a", "b a", "a bb c", "aa b cc")
                        .map(text -> Input.of((Object) text.split(" ")))
                        .toList())
            .answers(
                in ->
                    Arrays.stream((String[]) in.values().get(0))
                        .max(Comparator.comparingInt(String::length))
                        .orElseThrow());
    String code =
        """
        String longest(String[] words) {
          String best = "";
          for (String word : words) {
            if (word.length() >= best.length()) best = word;
          }
          return best;
        }""";
    assertThat(marker.feedback(longest, code).text())
        .contains("longest(new String[] {\"b\", \"a\"})", "Look at line 4");
  }
}
