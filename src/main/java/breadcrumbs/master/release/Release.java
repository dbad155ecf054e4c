package breadcrumbs.master.release;

import static java.nio.charset.StandardCharsets.UTF_8;

import breadcrumbs.ipynb.BlankExercise;
import breadcrumbs.ipynb.NotebookFile;
import breadcrumbs.master.Master;
import breadcrumbs.master.question.CodeQuestion;
import breadcrumbs.master.question.MasterFlaw;
import breadcrumbs.master.question.MasterQuestion;
import breadcrumbs.master.question.SuiteQuestion;
import breadcrumbs.master.question.Task;
import breadcrumbs.master.question.TaskCodec;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the students get of a master that has passed every check.
 *
 * @param files by their relative paths, the notebook first
 * @param report lines for the teacher
 */
public record Release(Map<String, byte[]> files, List<String> report) {
  /**
   * Where a notebook keeps the sums of the files that came with it. Earlier ones have the starter's
   * alone.
   */
  static final String SUMS = "breadcrumbs_starter";

  /** Half of the code that the marker accepts in a submission. */
  private static final int MAX_DATA = 100_000;

  private static final String FREE =
      "  The test %s passes on what is handed out, so any answer that is begun may earn its share.";

  /** The progress is in questions. */
  public static Release of(Master master, BiConsumer<Integer, Integer> progress)
      throws IOException {
    return Master.naming(master.file(), () -> make(master, progress));
  }

  /** The stock assignment, whose checks are compiled in. */
  public static Release ofStock(Path master, byte[] starter) throws IOException {
    Map<String, byte[]> files = new LinkedHashMap<>();
    files.put(master.getFileName().toString(), BlankExercise.from(Files.readAllBytes(master)));
    files.put("Assignment.java", starter);
    return new Release(files, List.of("This is the stock assignment. Its answers are public."));
  }

  private static Release make(Master master, BiConsumer<Integer, Integer> progress)
      throws IOException {

    LeakCheck leaks = new LeakCheck(master);
    leaks.requireNoneInCode();
    String opening = opening(master);
    HandoutNotebook notebook = new HandoutNotebook(master, opening);
    Program handout = HandoutTrial.of(master, notebook.parts);
    leaks.requireNoneIn(notebook.parts);

    List<String> report = new ArrayList<>();
    List<MasterQuestion> questions = master.questions(MasterQuestion.class);
    for (MasterQuestion question : questions) {
      progress.accept(questions.indexOf(question), questions.size());
      report.addAll(InputReview.of(master, question));
      if (question instanceof SuiteQuestion tested) {
        tested.passedBy(handout).forEach(test -> report.add(FREE.formatted(test.values().get(0))));
      }
    }
    master.tests().forEach(tests -> report.add(tests.summary()));
    Map<String, byte[]> data = dataForStudents(master, notebook);
    report.addAll(WhatIsHandedOut.of(master, data.keySet()));

    Map<String, byte[]> beside = new LinkedHashMap<>();
    Starter starter = Starter.of(master, handout, opening);
    starter
        .complaint()
        .ifPresentOrElse(
            why ->
                report.add(
                    "There is no IDE starter: this code does not fit a class (" + why + ")."),
            () -> beside.put(starter.className() + ".java", starter.source().getBytes(UTF_8)));
    beside.putAll(data);
    String sums = beside.values().stream().map(BlankExercise::md5).collect(Collectors.joining(" "));
    Map<String, byte[]> files =
        new LinkedHashMap<>(
            Map.of(master.file().getFileName().toString(), notebook.file(sums).bytes()));
    files.putAll(beside);
    return new Release(files, report);
  }

  /** All but those that only the hidden inputs or tests name. */
  private static Map<String, byte[]> dataForStudents(Master master, HandoutNotebook notebook) {
    Stream<String> solutions =
        master.questions(CodeQuestion.class).stream()
            .flatMap(
                it ->
                    Stream.concat(
                        it.program().withSetUp(List.of(it.solution()), master.functions()).stream()
                            .map(Fragment::text),
                        it.visible().stream().map(input -> input.toString().replace("\\n", "\n"))));
    return master
        .data()
        .namedIn(
            Stream.concat(notebook.parts.stream().map(HandoutNotebook.Part::text), solutions)
                .collect(Collectors.joining("\n")));
  }

  /** The statement that sets up the checks. */
  private static String opening(Master master) {
    List<CodeQuestion> questions = master.questions(CodeQuestion.class);
    List<Task> tasks = questions.stream().map(it -> task(master, it)).toList();
    Stream<Task> tests = master.tests().stream().map(it -> it.task(master.commonRules()));
    String data = TaskCodec.write(Stream.concat(tasks.stream(), tests).toList());
    if (data.length() > MAX_DATA) {
      Task largest =
          Collections.max(
              tasks, Comparator.comparingInt(task -> TaskCodec.write(List.of(task)).length()));
      throw MasterFlaw.of(
              "The examples and their answers take over 100,000 characters, and those of %s take the"
                  + " most. Give fewer, or make the large ones hidden.",
              largest.function())
          .in(master.cellOf(questions.get(tasks.indexOf(largest))).place());
    }
    // In many strings, since one may hold only 65,535 bytes.
    return master.constantsOf(questions).stamp()
        + "\n"
        + HandoutNotebook.ours("Handout", master)
        + ".open(\n    \""
        + String.join("\",\n    \"", data.split("(?<=\\G.{100})"))
        + "\");";
  }

  private static Task task(Master master, CodeQuestion question) {
    List<Fragment> forTheJudge = question.program().neededBy(question.judges());
    List<String> ruleCalls =
        master.questions(CodeQuestion.class).stream()
            .filter(other -> other != question && forTheJudge.contains(other.solution()))
            .map(CodeQuestion::name)
            .toList();
    return question
        .task()
        .in(
            new Task.Setting(
                master.helpersOf(question),
                ruleCalls,
                master.constantsOf(List.of(question)).values(),
                master.rulesOf(question),
                master.secrets().givenDigests()));
  }

  /**
   * Refuses a folder in which the master itself, or somebody's work, would be replaced. Returns the
   * sums of the files that an earlier release wrote there.
   */
  public String requireRoomIn(Path folder) throws IOException {
    String sums = "";
    for (var entry : files.entrySet()) {
      Path file = folder.resolve(entry.getKey());
      if (!Files.exists(file)) {
        continue;
      }
      byte[] there = Files.readAllBytes(file);
      boolean isUntouched = sums.contains(BlankExercise.md5(there));
      if (entry.getKey().toLowerCase(Locale.ROOT).endsWith(".ipynb")) {
        try {
          isUntouched = !BlankExercise.wasEdited(there);
          sums = NotebookFile.read(there).json().at("/metadata/" + SUMS).asText();
        } catch (IOException e) {
          throw new IOException(file + " is in the way, and " + e.getMessage(), e);
        }
      }
      if (!isUntouched && !Arrays.equals(there, entry.getValue())) {
        throw new IOException(
            file
                + " has been worked in, so nothing was written. Move it, or choose another --out.");
      }
    }
    return sums;
  }
}
