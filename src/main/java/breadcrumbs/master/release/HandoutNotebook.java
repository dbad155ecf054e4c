package breadcrumbs.master.release;

import breadcrumbs.course.Course;
import breadcrumbs.ipynb.BlankExercise;
import breadcrumbs.ipynb.NotebookFile;
import breadcrumbs.master.Master;
import breadcrumbs.master.MasterCell;
import breadcrumbs.master.question.CodeQuestion;
import breadcrumbs.master.question.MasterQuestion;
import breadcrumbs.master.question.MethodQuestion;
import breadcrumbs.master.question.SuiteQuestion;
import breadcrumbs.master.question.TestQuestion;
import breadcrumbs.master.question.WrittenQuestion;
import breadcrumbs.source.CellSyntax;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Program;
import breadcrumbs.source.WrittenAnswer;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/** The students' notebook. It is built afresh, so that no output or metadata comes along unseen. */
final class HandoutNotebook {
  /** A cell's text, and the master's cell that it was made from. */
  record Part(String place, boolean isCode, String text) {}

  final List<Part> parts = new ArrayList<>();

  private final Master master;
  private final List<CodeQuestion> questions;
  private final ObjectNode json = JsonNodeFactory.instance.objectNode();
  private final ArrayNode cells = json.putArray("cells");

  HandoutNotebook(Master master, String opening) throws IOException {
    this.master = master;
    this.questions = master.questions(CodeQuestion.class);
    boolean isOpen = questions.isEmpty();
    for (MasterCell cell : master.cells()) {
      if (!cell.isCode()) {
        addProse(cell);
        continue;
      }
      if (!isOpen) {
        addData(opening);
        isOpen = true;
      }
      cell.questions().stream()
          .filter(WrittenQuestion.class::isInstance)
          .forEach(this::addRoomForProse);
      Predicate<Fragment> isApart = it -> judgesAnAnswerBeside(it, cell);
      addCode(
          cell,
          cell.blanked(
              isApart.negate().and(it -> !master.secrets().holds(it) && !isATestClass(it)),
              questions));
      if (cell.fragments().stream().anyMatch(isApart)) {
        asGiven(addPart(cell, cell.blanked(isApart, List.of())));
      }
      questions.stream()
          .filter(cell.questions()::contains)
          .forEach(question -> addCheck(cell, question));
    }
  }

  /** One of our classes by a name that none of the teacher's hides. */
  static String ours(String name, Master master) {
    boolean isHidden =
        master.cells().stream()
            .flatMap(cell -> cell.fragments().stream())
            .anyMatch(it -> it.names().contains(name));
    return (isHidden ? CellSyntax.NOTEBOOK_PACKAGE + "." : "") + name;
  }

  NotebookFile file(String sums) throws IOException {
    ObjectNode metadata = json.put("nbformat", 4).put("nbformat_minor", 5).putObject("metadata");
    metadata.put("title", master.title()).put(Release.SUMS, sums);
    metadata
        .putObject("kernelspec")
        .put("display_name", "Breadcrumbs")
        .put("language", "java")
        .put("name", "breadcrumbs");
    metadata
        .putObject("language_info")
        .put("codemirror_mode", "java")
        .put("file_extension", ".java")
        .put("mimetype", "text/x-java-source")
        .put("name", "Java")
        .put("pygments_lexer", "java");
    return BlankExercise.seal(new NotebookFile(json));
  }

  private void addProse(MasterCell cell) throws IOException {
    String text = asksForProse(cell) ? cell.story() : BlankExercise.withoutAnswers(cell.json());
    if (text.isEmpty() && asksForProse(cell)) {
      return;
    }
    ObjectNode made = addStory(cell.json().path("cell_type").asText(), text);
    parts.add(new Part(cell.place(), false, text));
    for (var picture : cell.json().path("attachments").properties()) {
      if (text.contains("attachment:" + picture.getKey())
          || text.contains("attachment:" + picture.getKey().replace(" ", "%20"))) {
        made.withObjectProperty("attachments").set(picture.getKey(), picture.getValue());
      }
    }
  }

  private ObjectNode addStory(String type, String text) {
    ObjectNode made = add(type, text);
    if (!master.questions(WrittenQuestion.class).isEmpty()) {
      // So that nobody answers in it, and the marker can tell it from a cell that a student added.
      asGiven(made);
    }
    return made;
  }

  private boolean asksForProse(MasterCell cell) {
    return master.cells().stream()
        .dropWhile(it -> !it.place().equals(cell.place()))
        .filter(it -> it.isCode() && !it.text().isBlank())
        .limit(1)
        .anyMatch(next -> next.questions().stream().anyMatch(WrittenQuestion.class::isInstance));
  }

  private void addRoomForProse(MasterQuestion question) {
    addStory(
        "markdown",
        QuestionTerms.of(question, master) + " Double-click the cell below to write in it.");
    graded(asAnswer(add("markdown", WrittenAnswer.STUB), question.name()), question);
  }

  private void addData(String opening) {
    String text = "// Run this cell first: it sets up the checks.\n" + opening;
    ObjectNode cell = add("code", text);
    asLocked(cell, CellSyntax.SET_UP);
    cell.withObjectProperty("metadata").putObject("jupyter").put("source_hidden", true);
  }

  private void addCode(MasterCell cell, String text) {
    List<CodeQuestion> answered =
        questions.stream().filter(it -> it.place().equals(cell.place())).toList();
    for (CodeQuestion question : answered) {
      String examples =
          question instanceof MethodQuestion
              ? " For example:\n\n```text\n" + question.examples() + "\n```"
              : "";
      addStory("markdown", QuestionTerms.of(question, master) + examples);
    }
    if (text.isBlank()) {
      return;
    }
    if (!answered.isEmpty()) {
      asAnswer(addPart(cell, text), answered.get(0).name());
    } else if (cell.solutions().isEmpty() && isReliedOn(cell)) {
      asGiven(addPart(cell, text));
    } else {
      addPart(cell, text);
    }
  }

  private ObjectNode addPart(MasterCell cell, String text) {
    parts.add(new Part(cell.place(), true, text));
    return add("code", text);
  }

  /** A rule in an answer's cell would be lost when a student pastes over that cell. */
  private boolean judgesAnAnswerBeside(Fragment fragment, MasterCell cell) {
    List<Fragment> answers =
        questions.stream().map(CodeQuestion::solution).filter(cell.fragments()::contains).toList();
    return !answers.isEmpty()
        && !Program.of(cell.fragments()).neededBy(answers).contains(fragment)
        && questions.stream()
            .anyMatch(
                it ->
                    it instanceof MethodQuestion
                        && it.program().neededBy(it.judges()).contains(fragment));
  }

  private boolean isATestClass(Fragment fragment) {
    return questions.stream()
        .anyMatch(it -> it instanceof SuiteQuestion && it.judges().contains(fragment));
  }

  private boolean isReliedOn(MasterCell cell) {
    return questions.stream()
        .anyMatch(it -> !Collections.disjoint(it.reliesOn(), cell.fragments()));
  }

  private void addCheck(MasterCell cell, CodeQuestion question) {
    String name = question.name();
    if (question instanceof SuiteQuestion) {
      // The check has a copy of its own, and says better what a class lacks, so Run All goes on to
      // it.
      ObjectNode tests = add("code", question.examples());
      asLocked(tests, "tests_" + name);
      tests.withObjectProperty("metadata").putArray("tags").add("raises-exception");
      parts.add(new Part(question.judges().get(0).span().place(), false, question.examples()));
    }
    graded(addCheckOf(name), question);
    List<String> told = new ArrayList<>(question.task().hints());
    told.addAll(question.task().sentences());
    parts.add(new Part(cell.place(), false, String.join("\n", told)));
    TestQuestion.of(question).ifPresent(tests -> addTests(cell, tests));
  }

  /** The check is not graded: it cannot tell the mark, so nbgrader must give none for it. */
  private void addTests(MasterCell cell, TestQuestion tests) {
    String name = tests.name();
    add("markdown", tests.story());
    asAnswer(add("code", tests.stub()), name);
    parts.add(new Part(cell.place(), true, tests.stub()));
    addCheckOf(name);
  }

  private ObjectNode addCheckOf(String name) {
    String guard =
        Course.named(name).isPresent() ? ours("Handout", master) + ".requireOpen();\n" : "";
    String check = ours("Check", master) + ".task(\"" + name + "\");";
    return asLocked(add("code", guard + check), "check_" + name);
  }

  private ObjectNode add(String type, String text) {
    ObjectNode cell = cells.addObject().put("cell_type", type).put("id", "cell-" + cells.size());
    cell.putObject("metadata");
    NotebookFile.setSource(cell, text);
    return cell;
  }

  /** Locks the cell that was added last. */
  private void asGiven(ObjectNode cell) {
    asLocked(cell, "given-" + cells.size());
  }

  private static ObjectNode asAnswer(ObjectNode cell, String id) {
    return role(cell, id).put("solution", true);
  }

  private static ObjectNode asLocked(ObjectNode cell, String id) {
    return role(cell, id).put("locked", true);
  }

  private static void graded(ObjectNode role, MasterQuestion question) {
    role.put("grade", true).put("points", question.marks());
  }

  /** What nbgrader is told of a cell, with nothing switched on yet. */
  private static ObjectNode role(ObjectNode cell, String id) {
    return cell.withObjectProperty("metadata")
        .putObject("nbgrader")
        .put("grade", false)
        .put("grade_id", CellSyntax.gradeId(id))
        .put("locked", false)
        .put("schema_version", 3)
        .put("solution", false)
        .put("task", false);
  }
}
