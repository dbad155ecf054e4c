package breadcrumbs.ipynb;

import breadcrumbs.source.AnswerClasses;
import breadcrumbs.source.WrittenAnswer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/**
 * Makes an exercise from its master, just as nbgrader's generate_assignment does, and knows whether
 * it was worked in since. It is done in Java because {@code init} runs before there is any Python.
 * A failure's message is written to follow the notebook's name.
 */
public final class BlankExercise {
  public static final String STUB = "throw " + AnswerClasses.STUB_START + "\");";

  /** For a gap that other statements follow, which javac would otherwise call unreachable. */
  public static final String MIDDLE_STUB = "if (true) " + STUB;

  private static final String FINGERPRINT = "breadcrumbs_generated";

  private BlankExercise() {}

  /** The exercise, as a file. */
  public static byte[] from(byte[] master) throws IOException {
    NotebookFile notebook = NotebookFile.read(master);
    for (ObjectNode cell : notebook.cells()) {
      NotebookFile.setSource(cell, withoutAnswers(cell));
    }
    return seal(notebook).bytes();
  }

  /** Clears the outputs, locks the cells that ask for it, and notes what the cells now hold. */
  public static NotebookFile seal(NotebookFile notebook) {
    notebook.codeCells().forEach(NotebookFile::clearOutputs);
    notebook.cells().forEach(BlankExercise::lock);
    notebook.json().withObjectProperty("metadata").put(FINGERPRINT, fingerprint(notebook));
    return notebook;
  }

  /** Whether any cell differs from what was handed out. */
  public static boolean wasEdited(byte[] exercise) throws IOException {
    NotebookFile notebook = NotebookFile.read(exercise);
    return !fingerprint(notebook).equals(notebook.json().at("/metadata/" + FINGERPRINT).asText());
  }

  private static String fingerprint(NotebookFile notebook) {
    String sources = notebook.json().path("cells").findValues("source").toString();
    return UUID.nameUUIDFromBytes(sources.getBytes(StandardCharsets.UTF_8)).toString();
  }

  /** Whether a notebook has something that is kept from students. */
  public static boolean isAMaster(NotebookFile notebook) {
    return notebook.cells().stream().map(NotebookFile::source).anyMatch(Markers::areIn)
        || notebook.codeCells().stream()
            .map(NotebookFile::source)
            .anyMatch(it -> it.contains("Question.about("));
  }

  /** Whether a notebook is a master, or an exercise that someone may have answered. */
  public static boolean mayHoldAnswers(NotebookFile notebook) {
    return isAMaster(notebook)
        || notebook.codeCells().stream()
            .anyMatch(cell -> is(cell, "solution") || is(cell, "grade"));
  }

  public static String withoutAnswers(JsonNode cell) throws IOException {
    String stub = NotebookFile.isCode(cell) ? STUB : WrittenAnswer.STUB;
    if (isAllSolution(cell)) {
      return stub;
    }
    String blank = Markers.blanked(NotebookFile.source(cell), stub);
    Optional<String> stray = Markers.firstIn(blank);
    if (stray.isPresent()) {
      throw new IOException(
          "has a mistyped or unpaired marker, which could leak an answer: " + stray.get().strip());
    }
    return blank;
  }

  /** nbgrader takes a solution cell that has no markers to be solution from end to end. */
  public static boolean isAllSolution(JsonNode cell) {
    return is(cell, "solution") && Markers.firstIn(NotebookFile.source(cell)).isEmpty();
  }

  /** nbgrader's LockCells and ComputeChecksums, so that its autograder accepts the result. */
  private static void lock(ObjectNode cell) {
    boolean solution = is(cell, "solution");
    boolean grade = is(cell, "grade");
    boolean locked = !solution && (grade || is(cell, "locked"));
    if (!solution && !locked) {
      return;
    }
    ObjectNode metadata = cell.withObjectProperty("metadata").put("deletable", false);
    if (locked) {
      metadata.put("editable", false);
    }
    ObjectNode nbgrader = metadata.withObjectProperty("nbgrader");
    String type = cell.path("cell_type").asText();
    StringBuilder summed = new StringBuilder(NotebookFile.source(cell)).append(type);
    List.of(grade, solution, locked).forEach(flag -> summed.append(flag ? "True" : "False"));
    summed.append(nbgrader.path("grade_id").asText());
    if (grade) {
      summed.append(nbgrader.path("points").asDouble());
    }
    nbgrader.put("cell_type", type).put("checksum", md5(summed.toString()));
  }

  public static String md5(String text) {
    return md5(text.getBytes(StandardCharsets.UTF_8));
  }

  public static String md5(byte[] bytes) {
    try {
      return HexFormat.of().formatHex(MessageDigest.getInstance("MD5").digest(bytes));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("This Java has no MD5, which nbgrader's checksums need.", e);
    }
  }

  private static boolean is(JsonNode cell, String role) {
    return cell.at("/metadata/nbgrader/" + role).asBoolean();
  }
}
