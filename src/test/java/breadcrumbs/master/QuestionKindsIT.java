package breadcrumbs.master;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.support.Kernel;
import breadcrumbs.support.Notebooks;
import breadcrumbs.support.Server;
import breadcrumbs.support.Shell;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Masters that have nothing to do with the puzzle, from release to marks, with the real jar and
 * kernel.
 */
class QuestionKindsIT {
  @TempDir static Path folder;
  private static Server server;

  @BeforeAll
  static void start() throws Exception {
    Files.createDirectories(folder.resolve("mine/data"));
    Files.writeString(folder.resolve("mine/data/prices.csv"), "tea,2.5\nbun,1.25\n");
    Files.writeString(folder.resolve("mine/data/sale.csv"), "tea,1\n");
    Files.writeString(folder.resolve("mine/marks.csv"), "not for students");
    Files.copy(Path.of("docs/forest.png"), folder.resolve("mine/shop.png"));
    Files.createDirectories(folder.resolve("handout"));
    server = Server.lab(Shell.LAUNCHER, folder.resolve("handout"));
  }

  @AfterAll
  static void stop() throws Exception {
    server.close();
  }

  @ParameterizedTest
  @CsvSource({
    "arrays, AssignmentArrays, 2 1 2 1",
    "bank, Bank, 4 1",
    "prices, Prices, 2 3",
    "chains, Chains, 2 2 1 1"
  })
  void aMasterIsSolvedOnTheKernelAndAsAFileAndMarked(String name, String starterClass, String full)
      throws Exception {
    SampleMaster sample = SampleMaster.named(name);
    Path master = folder.relativize(sample.writeIn(folder.resolve("mine")));
    Shell.run(folder, Shell.LAUNCHER, "release", master, "--out", "handout").succeeded();
    Path handout = folder.resolve("handout");
    String starter = Files.readString(handout.resolve(starterClass + ".java"));
    assertThat(starter + Files.readString(handout.resolve(name + ".ipynb")))
        .doesNotContain("SOLUTION", "4711", "requirePositive", "DIME(10)", "sale.csv");
    if (name.equals("prices")) {
      assertThat(handout.resolve("shop.png")).exists();
      assertThat(handout.resolve("data").toFile().list()).containsExactly("prices.csv");
      assertThat(handout.resolve("marks.csv")).doesNotExist();
    }

    Map<String, String> rightAnswers = sample.rightAnswers();
    rightAnswers.computeIfPresent(
        "sort", (question, code) -> code.replaceFirst("\\{", "{ System.out.println(\"sorting\");"));
    JsonNode right = Samples.answered(handout.resolve(name + ".ipynb"), rightAnswers);
    JsonNode wrong = Samples.answered(handout.resolve(name + ".ipynb"), sample.wrongAnswers());
    String[] passes =
        sample.wrong().keySet().stream().map(question -> "✓ " + question).toArray(String[]::new);
    String[] faults =
        sample.wrong().entrySet().stream()
            .flatMap(it -> Stream.of("✗ " + it.getKey(), it.getValue().words()))
            .toArray(String[]::new);
    try (Kernel kernel = new Kernel(server, "breadcrumbs")) {
      assertThat(AssignmentIT.runAll(kernel, right))
          .containsSubsequence(passes)
          .doesNotContain("✗");
      assertThat(AssignmentIT.runAll(kernel, wrong))
          .containsSubsequence(faults)
          .doesNotContain("✓");
    }

    if (name.equals("prices")) {
      String scratch = "new PrintWriter(\"data/prices.csv\").close();";
      ((ArrayNode) right.get("cells")).insert(2, Notebooks.codeCell("scratch", scratch));
    }
    Path work = Files.createDirectory(folder.resolve(name));
    Files.writeString(
        work.resolve("right.ipynb"),
        right.toString().replace("YOUR ANSWER HERE", "So that it is never negative."));
    Files.writeString(work.resolve("wrong.ipynb"), wrong.toString());
    Files.writeString(
        work.resolve("rightFile.java"),
        SampleMaster.filledIn(starter, rightAnswers)
            .replace("YOUR ANSWER HERE", "To keep others out."));
    Path wrongFile =
        Files.writeString(
            work.resolve("wrongFile.java"), SampleMaster.filledIn(starter, sample.wrongAnswers()));
    assertThat(
            Shell.run(handout, Shell.JAVA, "-cp", "breadcrumbs.jar", work.resolve("rightFile.java"))
                .succeeded())
        .containsSubsequence(passes);
    assertThat(Shell.run(handout, Shell.JAVA, "-cp", "breadcrumbs.jar", wrongFile).output())
        .containsSubsequence(faults);

    Path out = folder.resolve(name + "-marks");
    Shell.run(folder, Shell.LAUNCHER, "grade", name, "--assignment", master, "--out", out)
        .succeeded();
    String lost =
        sample.wrong().values().stream()
            .map(SampleMaster.WrongAnswer::marks)
            .collect(Collectors.joining(" "));
    assertThat(marks(out, sample.wrong().keySet()))
        .isEqualTo(Map.of("right", full, "rightFile", full, "wrong", lost, "wrongFile", lost));
    if (name.equals("bank")) {
      assertThat(out.resolve("feedback/right.html")).content().contains("never negative");
      assertThat(out.resolve("feedback/rightFile.html")).content().contains("keep others out");
    }
  }

  @Test
  void anUntouchedStarterHasNothingDoneAndItsClassesMayMoveOut(@TempDir Path place)
      throws Exception {
    SampleMaster sample = SampleMaster.named("chains");
    Shell.run(place, Shell.LAUNCHER, "release", sample.writeIn(place), "--out", "ide").succeeded();
    Path ide = place.resolve("ide");
    assertThat(Shell.run(ide, Shell.JAVA, "-cp", "breadcrumbs.jar", "Chains.java").output())
        .contains("0 of 4 done");

    String starter = Files.readString(ide.resolve("Chains.java"));
    Files.writeString(ide.resolve("Link.java"), sample.cells().get(1));
    Files.writeString(
        ide.resolve("Chains.java"),
        SampleMaster.filledIn(starter, sample.rightAnswers())
            .replaceFirst("(?sm)^    static class Link\\b.*?^    }", ""));
    Path javac = Path.of(System.getProperty("java.home"), "bin", "javac");
    Shell.run(ide, javac, "-cp", "breadcrumbs.jar", "Chains.java", "Link.java").succeeded();
    assertThat(Shell.run(ide, Shell.JAVA, "-cp", "breadcrumbs.jar:.", "Chains").output())
        .contains("4 of 4 done");
    Path elsewhere = Files.createDirectory(place.resolve("elsewhere"));
    assertThat(
            Shell.run(elsewhere, Shell.JAVA, "-cp", "../ide/breadcrumbs.jar:../ide", "Chains")
                .output())
        .contains("from the folder that holds them");
  }

  private static Map<String, String> marks(Path out, Set<String> questions) throws IOException {
    Map<String, String> marks = new HashMap<>();
    try (Reader grades = Files.newBufferedReader(out.resolve("grades.csv"))) {
      for (CSVRecord row : CSVFormat.RFC4180.builder().setHeader().get().parse(grades)) {
        marks.put(row.get(0), questions.stream().map(row::get).collect(Collectors.joining(" ")));
      }
    }
    return marks;
  }
}
