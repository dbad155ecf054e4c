package breadcrumbs.master;

import breadcrumbs.exercise.Assignment;
import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.MethodRules;
import breadcrumbs.ipynb.BlankExercise;
import breadcrumbs.ipynb.NotebookFile;
import breadcrumbs.master.question.CodeQuestion;
import breadcrumbs.master.question.Constants;
import breadcrumbs.master.question.MasterFlaw;
import breadcrumbs.master.question.MasterQuestion;
import breadcrumbs.master.question.MethodQuestion;
import breadcrumbs.master.question.TestQuestion;
import breadcrumbs.master.question.WrittenQuestion;
import breadcrumbs.source.Javac;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;

/** A teacher's own assignment, read from its one notebook. */
public final class Master {
  private static final Pattern HEADING = Pattern.compile("(?m)^#{1,2}\\h+(.*?)[\\h#]*$");

  private final Path file;
  private final List<MasterCell> cells;
  private final DataFiles data;
  private final boolean solutionsUseTheLibrary;
  private final TeacherOnlyCode secrets;

  private Master(Path file, List<MasterCell> cells, DataFiles data) {
    this.file = file;
    this.cells = cells;
    this.data = data;
    this.solutionsUseTheLibrary =
        questions(CodeQuestion.class).stream().anyMatch(CodeQuestion::usesTheLibrary);
    this.secrets = new TeacherOnlyCode(this);
  }

  /**
   * Runs the master, whose data files must be in the working folder too. A flaw is refused with the
   * cell that has it.
   *
   * @param progress hears how many cells have run, of how many
   */
  public static Master read(Path file, BiConsumer<Integer, Integer> progress) throws IOException {
    if (!Javac.isPresent()) {
      throw new IOException(
          "A master needs a JDK, and this Java is only a JRE. Install openjdk 21.");
    }
    List<ObjectNode> stored = open(file).cells();
    if (stored.stream().noneMatch(cell -> NotebookFile.source(cell).contains("Question"))) {
      throw hasNoQuestion(file);
    }
    DataFiles data = DataFiles.of(file);
    Master master = naming(file, () -> new Master(file, MasterRunner.run(stored, progress), data));
    if (master.questions(MasterQuestion.class).isEmpty()) {
      throw hasNoQuestion(file);
    }
    return master;
  }

  /** The notebook, with nothing run. */
  public static NotebookFile open(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new IllegalArgumentException(file + " is not a file. Give your master notebook.");
    }
    byte[] content = Files.readAllBytes(file);
    try {
      return NotebookFile.read(content);
    } catch (IOException e) {
      throw new IOException(file + " " + e.getMessage(), e);
    }
  }

  private static IOException hasNoQuestion(Path file) {
    return new IOException(
        file
            + " has no Question.about(...) in it. Give your master, not the students' copy; see"
            + " docs/assignments.md. To change the stock assignment, start from way-home.ipynb.");
  }

  /** Does work on a master, and gives any flaw the file's name. */
  public static <T> T naming(Path file, IOSupplier<T> work) throws IOException {
    try {
      return work.get();
    } catch (MasterFlaw flaw) {
      throw new IOException(file + ", " + flaw.getMessage(), flaw);
    }
  }

  public Path file() {
    return file;
  }

  public List<MasterCell> cells() {
    return cells;
  }

  public DataFiles data() {
    return data;
  }

  public TeacherOnlyCode secrets() {
    return secrets;
  }

  /** The given variables that the answers to these questions depend on. */
  public Constants constantsOf(List<CodeQuestion> questions) {
    return Constants.of(questions, secrets.given());
  }

  /** Its questions of one kind, in order. */
  public <T extends MasterQuestion> List<T> questions(Class<T> kind) {
    return cells.stream()
        .flatMap(cell -> cell.questions().stream())
        .filter(kind::isInstance)
        .map(kind::cast)
        .toList();
  }

  /** Those whose answers earn marks. Any other is there to be tested, and may be handed out. */
  public List<MethodQuestion> markedMethods() {
    return questions(MethodQuestion.class).stream().filter(it -> it.marks() > 0).toList();
  }

  public List<TestQuestion> tests() {
    return questions(MethodQuestion.class).stream()
        .flatMap(it -> TestQuestion.of(it).stream())
        .toList();
  }

  /** The names of the methods and classes that the students write. */
  public List<String> functions() {
    return questions(CodeQuestion.class).stream().map(CodeQuestion::name).toList();
  }

  /** What is marked. The inputs for this seed are worked out now, so that a flaw shows at once. */
  public Assignment assignment(long seed) throws IOException {
    return naming(
        file,
        () ->
            new Assignment(
                title(),
                Stream.concat(
                        questions(MasterQuestion.class).stream().map(it -> exercise(it, seed)),
                        tests().stream().map(it -> it.marked().under(commonRules())))
                    .filter(exercise -> exercise.marks() > 0)
                    .toList(),
                fingerprint(),
                solutionsUseTheLibrary || !commonRules().allowed().isEmpty(),
                constantsOf(questions(CodeQuestion.class))::mismatch,
                data.files(),
                secrets.handedOut()));
  }

  private Exercise exercise(MasterQuestion asked, long seed) {
    if (!(asked instanceof CodeQuestion question)) {
      return ((WrittenQuestion) asked).marked();
    }
    try {
      return question
          .marked(seed)
          .uses(helpersOf(question).toArray(String[]::new))
          .under(rulesOf(question))
          .solvedBy(StandIns.of(question, functions()))
          .beside(secrets.givenDigests());
    } catch (MasterFlaw flaw) {
      throw flaw.in(cellOf(question).place());
    }
  }

  /** The library is barred unless a solution uses it, and what one question allows, all do. */
  public MethodRules commonRules() {
    return MethodRules.NONE
        .without(solutionsUseTheLibrary ? List.of() : MethodRules.LIBRARY)
        .allowing(
            questions(CodeQuestion.class).stream()
                .flatMap(it -> it.rules().allowed().stream())
                .toList());
  }

  public MethodRules rulesOf(CodeQuestion question) {
    return question.rules().without(commonRules().barred()).allowing(commonRules().allowed());
  }

  /** The earlier methods that a right one may stand in for, while this one is marked. */
  public List<String> helpersOf(CodeQuestion question) {
    List<MethodQuestion> methods = questions(MethodQuestion.class);
    return methods.subList(0, Math.max(0, methods.indexOf(question))).stream()
        .filter(helper -> question.uses().map(names -> names.contains(helper.name())).orElse(true))
        .filter(helper -> !StandIns.wouldAnswer(helper, (MethodQuestion) question))
        .map(MethodQuestion::name)
        .toList();
  }

  public MasterCell cellOf(MasterQuestion question) {
    return cells.stream()
        .filter(cell -> cell.questions().contains(question))
        .findAny()
        .orElseThrow();
  }

  /** The heading of the first prose cell, or else the file's name. */
  public String title() {
    Optional<MasterCell> first = cells.stream().filter(cell -> !cell.isCode()).findFirst();
    return first
        .flatMap(cell -> HEADING.matcher(cell.text()).results().findFirst())
        .map(found -> found.group(1).replace("`", ""))
        .orElse(stem());
  }

  public String stem() {
    return file.getFileName().toString().replaceFirst("(?i)\\.ipynb$", "");
  }

  private String fingerprint() {
    String code =
        cells.stream()
            .filter(cell -> cell.isCode() && !cell.text().isBlank())
            .map(cell -> cell.text().strip())
            .collect(Collectors.joining("\n"));
    return BlankExercise.md5(
        code
            + data.namedIn(code).values().stream()
                .map(BlankExercise::md5)
                .collect(Collectors.joining()));
  }
}
