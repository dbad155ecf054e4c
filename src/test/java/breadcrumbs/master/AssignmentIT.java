package breadcrumbs.master;

import static org.assertj.core.api.Assertions.assertThat;

import breadcrumbs.master.release.Release;
import breadcrumbs.support.Kernel;
import breadcrumbs.support.Notebooks;
import breadcrumbs.support.Server;
import breadcrumbs.support.Shell;
import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** From a master to marks, with the real jar and kernel. */
class AssignmentIT {
  @TempDir static Path folder;

  private static Path handout;

  @BeforeAll
  static void release() throws Exception {
    Samples.write(folder.resolve("words.ipynb"), Samples.WORDS);
    Shell.run(folder, Shell.LAUNCHER, "release", "words.ipynb", "--out", "given", "--gradescope")
        .succeeded();
    handout = folder.resolve("given/words.ipynb");
  }

  private static JsonNode rightBut(String function, String right, String wrong) throws Exception {
    Map<String, String> answers = new HashMap<>(Samples.RIGHT);
    assertThat(answers.get(function)).contains(right);
    answers.put(function, answers.get(function).replace(right, wrong));
    return Samples.answered(handout, answers);
  }

  static String runAll(Kernel kernel, JsonNode notebook) throws Exception {
    StringBuilder shown = new StringBuilder();
    for (String cell : Notebooks.code(notebook)) {
      Kernel.Output output = kernel.run(cell);
      shown.append(output.text()).append(output.error()).append('\n');
    }
    return shown.toString();
  }

  private static void handIn(Path file, Object work) throws Exception {
    Files.createDirectories(file.getParent());
    Files.writeString(file, work.toString());
  }

  @Test
  void aMasterAboutWordsIsSolvedOnTheKernelAndMarked() throws Exception {
    JsonNode right = Samples.answered(handout, Samples.RIGHT);
    JsonNode wrong = rightBut("tally", "count < least", "count <= least");
    JsonNode capitals =
        rightBut(
            "words",
            "text.toLowerCase().split(SEPARATOR)) {",
            "text.split(SEPARATOR)) {\nif (word.equals(\"The\")) continue;");
    try (Kernel kernel = new Kernel(Server.shared(), "breadcrumbs")) {
      assertThat(runAll(kernel, right))
          .contains("✓ words", "✓ tally", "✓ longest")
          .doesNotContain("✗");
      assertThat(kernel.run("Check.hint(\"words\");").text()).contains("Split first.");
      assertThat(kernel.run(Notebooks.code(wrong).get(4) + "\nCheck.task(\"tally\");").text())
          .contains("✗ tally", "Look at line 4");
      assertThat(kernel.run(Notebooks.code(capitals).get(2) + "\nCheck.task(\"words\");").text())
          .contains("words(\"The Cat\")", "Capitals must go.");
      assertThat(kernel.run("final String SEPARATOR = \",\";\nCheck.task(\"words\");").text())
          .contains("You have SEPARATOR = \",\", not \" \"");
      assertThat(runAll(kernel, Notebooks.read(folder.resolve("words.ipynb"))))
          .contains("✓ words", "✓ tally", "✓ longest", "words(\"The Cat\")  gives [\"cat\"]")
          .doesNotContain("✗");
    }

    Path work = folder.resolve("class");
    handIn(
        work.resolve("right.ipynb"),
        rightBut("words", "String[] words(", "// Mine\nimport java.util.*;\nString[] words("));
    handIn(work.resolve("wrong.ipynb"), wrong);
    handIn(work.resolve("capitals.ipynb"), capitals);
    handIn(work.resolve("partly.ipynb"), rightBut("tally", "count < least", "false"));
    handIn(
        work.resolve("lenient.ipynb"),
        rightBut("longest", ">=", "<=")
            .toString()
            .replace("words[given].length() == words[expected].length()", "true"));
    handIn(
        work.resolve("edited.ipynb"),
        right.toString().replace("SEPARATOR = \\\" ", "SEPARATOR = \\\","));
    handIn(work.resolve("stock.ipynb"), Notebooks.solvedAssignment(""));
    handIn(work.resolve("ide.java"), starterWithLongest());
    Shell.run(
            folder, Shell.LAUNCHER, "grade", work, "--assignment", "words.ipynb", "--out", "marks")
        .succeeded();
    List<String> rows = Files.readAllLines(folder.resolve("marks/grades.csv"));
    assertThat(rows.get(0)).contains("words,tally,longest,total");
    assertThat(row(rows, "right")).contains(",2,5,1,8,8,ok");
    assertThat(row(rows, "wrong")).contains(",2,0,1,3,8,");
    assertThat(row(rows, "capitals")).contains(",0,5,1,6,8,");
    assertThat(row(rows, "partly")).contains(",2,3,1,6,8,");
    assertThat(row(rows, "lenient")).contains(",2,5,0,7,8,");
    assertThat(row(rows, "edited")).contains("a given constant was changed: SEPARATOR");
    assertThat(row(rows, "stock")).contains("Hansel and Gretel", "not the assignment");
    assertThat(row(rows, "ide")).contains(",0,0,1,1,8,");
    assertThat(folder.resolve("marks/feedback/wrong.html"))
        .content()
        .contains("Look at line 4", "Your code")
        .doesNotContain("Handout.open");
    assertThat(folder.resolve("marks/summary.html")).content().contains("Counting words");
  }

  private static String row(List<String> rows, String student) {
    return rows.stream().filter(row -> row.contains(student + ",")).findFirst().orElseThrow();
  }

  private static String starterWithLongest() throws Exception {
    return Files.readString(folder.resolve("given/Words.java"))
        .replaceFirst("int longest\\(String\\[] words\\) \\{[^}]*}", Samples.RIGHT.get("longest"));
  }

  @Test
  void theStarterRunsAsItsHeaderSays() throws Exception {
    String source = starterWithLongest();
    assertThat(source).contains("java -cp breadcrumbs.jar Words.java");
    handIn(folder.resolve("ide/Words.java"), source);
    assertThat(
            Shell.run(folder, Shell.JAVA, "-cp", "given/breadcrumbs.jar", "ide/Words.java")
                .output())
        .containsSubsequence("words is not started", "longest passes every test", "1 of 3 done");
    try (ZipFile jar = new ZipFile(folder.resolve("given/breadcrumbs.jar").toFile())) {
      assertThat(jar.stream())
          .noneMatch(entry -> entry.getName().matches(".*\\.ipynb|.*/(solutions|stand-ins)/.+"));
    }
  }

  @Test
  void theAutograderRunsInGradescopesLayoutWithoutBubblewrap() throws Exception {
    Path home = folder.resolve("autograder");
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-xr-x"));
    Path source = Files.createDirectories(home.resolve("source"));
    Shell.run(
            source,
            Shell.PYTHON,
            "-m",
            "zipfile",
            "-e",
            folder.resolve("given-autograder.zip"),
            ".")
        .succeeded();
    Path programs = Files.createDirectory(home.resolve("bin"));
    Files.createSymbolicLink(programs.resolve("java"), Shell.JAVA);
    for (String name : List.of("grep", "mkdir", "chmod", "setpriv")) {
      Files.createSymbolicLink(programs.resolve(name), Shell.require(name));
    }
    Map<String, String> answers = new HashMap<>(Samples.RIGHT);
    answers.put(
        "words",
        "String[] words(String text) { return new String[] {\"readable: \" + new File(\"%s\").canRead()}; }"
            .formatted(source.resolve("master.ipynb")));
    answers.put(
        "longest",
        "int longest(String[] words) { var all = new ArrayList<int[]>(); while (true) all.add(new int[999]); }");
    handIn(home.resolve("submission/words.ipynb"), Samples.answered(handout, answers));
    for (String script : List.of("setup.sh", "run_autograder")) {
      ProcessBuilder command = Shell.command(home, Shell.require("bash"), source.resolve(script));
      command.environment().put("PATH", programs.toString());
      Shell.run(command).succeeded();
    }
    JsonNode results = Notebooks.read(home.resolve("results/results.json"));
    assertThat(results.get("score").asInt()).as(results.toString()).isEqualTo(5);
    assertThat(results.get("tests").findValuesAsText("status"))
        .containsExactly("failed", "passed", "failed");
    assertThat(results.at("/tests/0/output").asText())
        .contains("readable: " + !System.getProperty("user.name").equals("root"));
    assertThat(results.at("/tests/1/output").asText()).contains("a right words in place of yours");
    assertThat(results.at("/tests/2/output").asText()).contains("it kept taking memory");
  }

  @Test
  void theManualTakesATeacherFromACopyToMarks() throws Exception {
    Path home =
        Files.createDirectories(folder.resolve("manual/notebooks/solutions"))
            .getParent()
            .getParent();
    Files.copy(Samples.WAY_HOME, home.resolve(Samples.WAY_HOME));
    Files.createSymbolicLink(home.resolve("breadcrumbs"), Shell.LAUNCHER);
    List<String> steps = blocks("sh");
    Shell.run(home, "bash", "-ec", steps.get(0)).succeeded();
    Path master = home.resolve("mine/homework.ipynb");
    Files.writeString(master, Files.readString(master).replace("BASE = 7", "BASE = 5"));
    Shell.run(home, "bash", "-ec", steps.get(1)).succeeded();

    Path given = home.resolve("handout/homework.ipynb");
    assertThat(given).content().contains("digitSum(5)    gives 1");
    Map<String, String> answers = Samples.solutionsOf(master);
    // Another of the shortest ways.
    answers.compute(
        "wayHome",
        (name, code) -> code.replace(": neighbors(here))", ": new HashSet<>(neighbors(here)))"));
    JsonNode right = Samples.answered(given, answers);
    handIn(home.resolve("submissions/right.ipynb"), right);
    handIn(
        home.resolve("submissions/version.ipynb"),
        right
            .toString()
            .replace("BASE = 5", "BASE = 7")
            .replaceFirst("Version \\w+", "Version 00000000"));
    answers.putAll(Samples.solutionsOf(Path.of("notebooks/solutions/assignment.ipynb")));
    handIn(home.resolve("submissions/pasted.ipynb"), Samples.answered(given, answers));
    Shell.run(home, "bash", "-ec", steps.get(2)).succeeded();
    List<String> rows = Files.readAllLines(home.resolve("results/grades.csv"));
    assertThat(row(rows, "right")).contains(",2,2,2,4,10,10,ok");
    assertThat(row(rows, "pasted")).contains(",0,2,0,4,6,10,");
    assertThat(home.resolve("results/feedback/pasted.html")).content().contains("another base");
    assertThat(row(rows, "version")).contains("another version", "BASE = 7, not 5");

    Path examples =
        Samples.write(home.resolve("examples.ipynb"), blocks("java").toArray(String[]::new));
    assertThat(Release.of(Master.read(examples, (done, total) -> {}), (done, total) -> {}).report())
        .contains(
            "Students are given: CounterTest, isLongest, sameTax.", "Kept from them: oneShort.");
  }

  private static List<String> blocks(String language) throws Exception {
    return Pattern.compile("(?s)```" + language + "\n(.*?)```")
        .matcher(Files.readString(Path.of("docs/assignments.md")))
        .results()
        .map(found -> found.group(1))
        .toList();
  }
}
