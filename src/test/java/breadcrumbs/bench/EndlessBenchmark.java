package breadcrumbs.bench;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.course.Course;
import breadcrumbs.grade.Marker;
import breadcrumbs.grade.UntidyNotebooks;
import breadcrumbs.grade.sandbox.Bubblewrap;
import breadcrumbs.grade.sandbox.TempFolder;
import breadcrumbs.run.EndlessLoops;
import breadcrumbs.support.Notebooks;
import breadcrumbs.support.Shell;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A submission whose every answer loops for ever, in each ordinary way, beside a right one. */
final class EndlessBenchmark {
  private static final Pattern A_HEADING =
      Pattern.compile(
          "(?:int|boolean|Set<Point>) (?:digitSum|reachable|neighbors|breadcrumbs)\\([^)]*\\) \\{");

  private EndlessBenchmark() {}

  /** The time of one submission, which must get these marks. */
  private interface Timer {
    double seconds(String notebook, String marks) throws Exception;
  }

  public static void main(String[] ways) throws Exception {
    compare("The grade command", EndlessBenchmark::command, ways);
    try (Marker marker = new Marker(Course.assignment(), 1, Bubblewrap.tryOut())) {
      compare("A running marker", (notebook, marks) -> seconds(marker, notebook, marks), ways);
    }
  }

  private static void compare(String name, Timer timer, String[] ways) throws Exception {
    String right = Notebooks.solvedAssignment("").toString();
    List<Double> times = new ArrayList<>();
    for (int round = 0; round < 3; round++) {
      times.add(timer.seconds(right, "2 2 2 4"));
    }
    double baseline = Measure.median(times);
    System.out.printf("%s, for a right submission: %.1f s%n", name, baseline);
    for (String way : ways.length == 0 ? EndlessLoops.WAYS.keySet() : List.of(ways)) {
      String loop = EndlessLoops.WAYS.get(way).replace("\"", "\\\"");
      String endless = A_HEADING.matcher(right).replaceAll("$0" + Matcher.quoteReplacement(loop));
      System.out.printf(
          "  Every answer %s for ever: %.1f times as long%n",
          way, timer.seconds(endless, "0 0 0 0") / baseline);
    }
  }

  private static double command(String notebook, String marks) throws Exception {
    try (TempFolder course = new TempFolder()) {
      Path folder = course.folder();
      Files.writeString(Files.createDirectory(folder.resolve("in")).resolve("a.ipynb"), notebook);
      ProcessBuilder grade = Shell.command(folder, Shell.LAUNCHER, "grade", "in", "--out", "out");
      double seconds = Measure.seconds(() -> Shell.run(grade).succeeded());
      assertThat(folder.resolve("out/grades.csv")).content().contains(marks.replace(' ', ','));
      return seconds;
    }
  }

  private static double seconds(Marker marker, String notebook, String marks) throws Exception {
    return Measure.seconds(
        () ->
            assertThat(UntidyNotebooks.marks(UntidyNotebooks.mark(marker, "a.ipynb", notebook)))
                .isEqualTo(marks));
  }
}
