package breadcrumbs.master;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;

/** One of the masters in src/test/resources/masters, with its right and wrong answers. */
record SampleMaster(String name, List<String> cells, Map<String, WrongAnswer> wrong) {
  record WrongAnswer(String marks, String words, String code) {}

  static SampleMaster named(String name) throws IOException {
    String[] parts =
        Files.readString(Path.of("src/test/resources/masters", name + ".txt")).split("\n=== ", -1);
    Map<String, WrongAnswer> wrong = new LinkedHashMap<>();
    for (String part : List.of(parts).subList(1, parts.length)) {
      String[] words = part.split(" ", 3);
      String[] rest = words[2].split("\n", 2);
      wrong.put(words[0], new WrongAnswer(words[1], rest[0], rest[1]));
    }
    return new SampleMaster(name, List.of(parts[0].split("\n--\n")), wrong);
  }

  Path writeIn(Path folder) throws IOException {
    return Samples.write(folder.resolve(name + ".ipynb"), cells.toArray(String[]::new));
  }

  /** The solutions, by their questions' names. */
  Map<String, String> rightAnswers() {
    Map<String, String> right = new LinkedHashMap<>();
    for (String question : wrong.keySet()) {
      cells.stream()
          .filter(
              cell ->
                  cell.contains("BEGIN SOLUTION")
                      && cell.matches("(?sm).*^\\S+ " + question + "\\b.*"))
          .forEach(
              cell -> right.put(question, cell.replaceAll("(?m)^.*(BEGIN|END) SOLUTION\n?", "")));
    }
    return right;
  }

  Map<String, String> wrongAnswers() {
    Map<String, String> answers = new LinkedHashMap<>();
    wrong.forEach((question, answer) -> answers.put(question, answer.code()));
    return answers;
  }

  /** A starter with these members in place of the stubs. */
  static String filledIn(String starter, Map<String, String> answers) {
    String text = starter;
    for (var answer : answers.entrySet()) {
      String stub = "(?sm)^    static \\S+ " + answer.getKey() + "\\b.*?^    }";
      text =
          text.replaceFirst(
              stub, Matcher.quoteReplacement(("static " + answer.getValue()).indent(4)));
    }
    return text;
  }
}
