package breadcrumbs.master;

import breadcrumbs.exercise.Assignment;
import breadcrumbs.grade.Marker;
import breadcrumbs.grade.UntidyNotebooks;
import breadcrumbs.grade.sandbox.Bubblewrap;
import breadcrumbs.submission.ExpectedWork;
import breadcrumbs.submission.Submission;
import breadcrumbs.submission.Upload;
import breadcrumbs.support.Notebooks;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Masters and answers that were written for testing. */
public final class Samples {
  public static final Path WAY_HOME = Path.of("notebooks/solutions/way-home.ipynb");

  /** Nothing to do with grids, and no nbgrader metadata. */
  static final String[] WORDS = {
    "# Counting words",
    """
    import java.text.Normalizer;
    final String SEPARATOR = " ", UNUSED = "";
    final Set<String> IGNORED = new HashSet<>();
    IGNORED.add("the");""",
    """
    // BEGIN SOLUTION
    String plainForm(String word) { return Normalizer.normalize(word, Normalizer.Form.NFC).toLowerCase(); }
    // END SOLUTION

    String[] words(String text) {
        // BEGIN SOLUTION
        return Stream.of(text.split(SEPARATOR)).map(word -> plainForm(word))
            .filter(word -> !word.isEmpty() && !IGNORED.contains(word)).toArray(String[]::new);
        // END SOLUTION
    }""",
    """
    var VOCABULARY = List.of("zebra", "Zebra", "the", "quokka", "", "yak");
    String text(Random random) {
        return random.ints(random.nextInt(9), 0, 6).mapToObj(VOCABULARY::get).collect(Collectors.joining(" "));
    }
    String[] keepsCapitals(String text) { // a wrong one
        return Stream.of(text.split(" ")).filter(w -> !w.isEmpty() && !w.equalsIgnoreCase("the")).toArray(String[]::new);
    }""",
    """
    Question.about("words").marks(2).example("a  b").example("The Cat").example("")
        .hiddenExample("an ocelot").hidden(20, random -> text(random))
        .hints("Split first.").mistake("keepsCapitals", "Capitals must go.").check();""",
    """
    Map<String, Integer> tally(String text, int least) {
        Map<String, Integer> counts = new TreeMap<>();
        // BEGIN SOLUTION
        for (String word : words(text)) counts.merge(word, 1, Integer::sum);
        counts.values().removeIf(count -> count < least);
        // END SOLUTION
        return counts;
    }""",
    """
    Question.about("tally").marks(5).example("a B b", 1).hidden(10, random -> List.of(text(random), 1))
        .group("rare words", 2).example("a b b", 2).hidden(10, random -> List.of(text(random), 2)).check();""",
    """
    // BEGIN SOLUTION
    int longest(String[] words) {
        int best = 0;
        for (int i = 1; i < words.length; i++) if (words[i].length() > words[best].length()) best = i;
        return best;
    }
    // END SOLUTION
    boolean isLongest(String[] words, int expected, int given) {
        return words[given].length() == words[expected].length();
    }
    Question.about("longest").rule("isLongest").example(new String[] {"a", "bb", "cc"}).example(new String[] {"a"})
        .hidden(10, random -> ("x " + text(random)).split(" ")).check();"""
  };

  static final Map<String, String> RIGHT =
      Map.of(
          "words",
          """
          String[] words(String text) {
              List<String> all = new ArrayList<>();
              for (String word : text.toLowerCase().split(SEPARATOR)) {
                  if (word.length() > 0 && !IGNORED.contains(word)) all.add(word);
              }
              return all.toArray(new String[0]);
          }""",
          "tally",
          """
          Map<String, Integer> tally(String text, int least) {
              Map<String, Integer> counts = new HashMap<>();
              for (String word : words(text)) counts.put(word, counts.getOrDefault(word, 0) + 1);
              counts.values().removeIf(count -> count < least);
              return counts;
          }""",
          "longest",
          """
          int longest(String[] words) {
              int last = 0;
              for (int i = 0; i < words.length; i++) {
                  if (words[i].length() >= words[last].length()) last = i;
              }
              return last;
          }""");

  private Samples() {}

  /** A cell that starts with # is prose. */
  static Path write(Path file, String... cells) throws IOException {
    ObjectNode notebook = Notebooks.JSON.createObjectNode().put("nbformat", 4);
    ArrayNode all = notebook.putArray("cells");
    for (String text : cells) {
      ObjectNode cell = Notebooks.codeCell("c" + all.size(), text);
      cell.withObjectProperty("metadata").put("draft", text);
      cell.withArrayProperty("outputs").addObject().put("output_type", "stream").put("text", text);
      all.add(text.startsWith("#") ? cell.put("cell_type", "markdown") : cell);
    }
    return Files.writeString(file, notebook.toString());
  }

  /** The handout with these cells, by their grade_id, typed over. */
  public static JsonNode answered(Path handout, Map<String, String> answers) throws IOException {
    JsonNode notebook = Notebooks.read(handout);
    for (JsonNode cell : notebook.get("cells")) {
      String id = cell.at("/metadata/nbgrader/grade_id").asText();
      if (answers.containsKey(id)) {
        ((ObjectNode) cell).put("source", answers.get(id));
      }
    }
    return notebook;
  }

  static Marker markerFor(Master master) throws IOException {
    return new Marker(master.assignment(1), 1, Bubblewrap.tryOut());
  }

  /** One file as a student's whole submission. */
  static Submission handedIn(String name, String text, List<String> functions) throws IOException {
    return handedIn(Map.of(name, text), functions);
  }

  /** Several files, by their names. */
  static Submission handedIn(Map<String, String> files, List<String> functions) throws IOException {
    List<Upload> uploads = new ArrayList<>();
    new TreeMap<>(files)
        .forEach(
            (name, text) ->
                uploads.add(
                    new Upload(
                        name,
                        () -> new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)))));
    return Submission.choose(uploads, new ExpectedWork("", "", functions));
  }

  static Submission handedIn(Path notebook, String function) throws IOException {
    return handedIn("a.ipynb", Files.readString(notebook), List.of(function));
  }

  static String marks(Marker marker, Assignment assignment, String name, String text)
      throws Exception {
    return UntidyNotebooks.marks(marker.mark(handedIn(name, text, assignment.functions())));
  }

  /** A master's answer cells, by their grade_id. */
  public static Map<String, String> solutionsOf(Path master) throws IOException {
    Map<String, String> answers = new HashMap<>();
    for (JsonNode cell : Notebooks.read(master).get("cells")) {
      if (cell.at("/metadata/nbgrader/solution").asBoolean()) {
        answers.put(
            cell.at("/metadata/nbgrader/grade_id").asText(),
            Notebooks.text(cell.get("source")).replaceAll("(?m)^.*(BEGIN|END) SOLUTION\n", ""));
      }
    }
    return answers;
  }

  static String solution(String code) {
    return "// BEGIN SOLUTION\n" + code + "\n// END SOLUTION";
  }
}
