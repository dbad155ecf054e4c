package breadcrumbs.master.release;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.master.Master;
import breadcrumbs.master.MasterRunner;
import breadcrumbs.master.question.CodeQuestion;
import breadcrumbs.master.question.DeclaredMethod;
import breadcrumbs.master.question.MasterFlaw;
import breadcrumbs.master.question.MasterQuestion;
import breadcrumbs.master.question.MethodQuestion;
import breadcrumbs.master.release.Survivors.Survivor;
import breadcrumbs.run.junit.SuiteBuild;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Line;
import breadcrumbs.source.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Tells a teacher how good one question's inputs are. */
final class InputReview {
  private static final int MAX_LISTED = 15;

  private InputReview() {}

  /** Lines for the teacher. Refuses a declared mistake that would earn full marks. */
  static List<String> of(Master master, MasterQuestion asked) {
    Stream<String> lines =
        asked instanceof CodeQuestion question ? remarks(master, question).stream() : Stream.of();
    return Stream.concat(
            Stream.of(asked.name() + ": " + asked.summary()), lines.map(line -> "  " + line))
        .toList();
  }

  private static List<String> remarks(Master master, CodeQuestion question) {
    List<String> lines = new ArrayList<>();
    if (question.hidden().isEmpty()) {
      lines.add("With nothing hidden, an answer that only knows the examples gets full marks.");
    }
    if (question instanceof MethodQuestion method) {
      List<String> missed = method.mistakesMissedBy(method.all());
      if (!missed.isEmpty()) {
        throw MasterFlaw.of(
                "The mistake %s is not caught: it passes every input of %s. Add an example that it"
                    + " gets wrong, or take the mistake out.",
                missed.get(0), question.name())
            .in(master.cellOf(question).place());
      }
      method
          .mistakesMissedBy(question.visible())
          .forEach(mistake -> lines.add("Only hidden inputs catch the mistake " + mistake + "."));
    }
    lines.addAll(edits(master, question));
    return lines;
  }

  private static List<String> edits(Master master, CodeQuestion question) {
    List<Fragment> code = new ArrayList<>(question.program().of(Fragment.Kind.IMPORT));
    code.addAll(question.program().withSetUp(question.reliesOn(), master.functions()));
    Program program = new Program(code, Map.of(), Map.of(), question.program().lines());
    // Students write neither the other questions' answers nor what they are given here.
    Stream<String> given = master.secrets().givenNames().stream();
    Exercise exercise =
        question
            .marked(1)
            .uses(
                Stream.concat(master.functions().stream(), given)
                    .filter(name -> !program.neededBy(name).contains(question.solution()))
                    .toArray(String[]::new));
    Optional<SuiteBuild> tested =
        exercise.suite().map(suite -> new SuiteBuild(suite, question.name(), program));
    List<Survivor> survivors;
    try {
      survivors =
          Survivors.of(
              exercise,
              tested.isPresent() ? SuiteBuild.ENTRY : question.name(),
              tested.map(SuiteBuild::program).orElse(program),
              MasterRunner.newRunner(),
              question.visible(),
              question.hidden());
    } catch (IllegalArgumentException cannotBeCopied) {
      return List.of(cannotBeCopied.getMessage());
    }
    survivors =
        survivors.stream()
            .filter(it -> isAGap(it.line(), master) && isOwn(it, question, master))
            .toList();
    List<String> lines = new ArrayList<>();
    list(
        "No input catches these edits. Some change nothing; add an input for each that does:",
        survivors.stream().filter(it -> !it.caughtByHidden()),
        lines);
    list(
        "Only hidden inputs catch these edits, so the students' check passes them:",
        survivors.stream().filter(Survivor::caughtByHidden),
        lines);
    return lines.isEmpty() ? List.of("The examples catch every small edit that was tried.") : lines;
  }

  /** Students do not write what is outside the markers. */
  private static boolean isAGap(Line line, Master master) {
    return master.cells().stream()
        .filter(cell -> cell.place().equals(line.place()))
        .anyMatch(
            cell ->
                cell.solutions().stream()
                    .anyMatch(it -> holds(cell.text(), it.start(), it.end() - 1, line)));
  }

  private static boolean holds(String cell, int start, int end, Line line) {
    return Line.at("", cell, start).number() <= line.number()
        && line.number() <= Line.at("", cell, end).number();
  }

  /** A method in a class is reviewed under its own question alone. */
  private static boolean isOwn(Survivor edit, CodeQuestion question, Master master) {
    Predicate<CodeQuestion> holdsIt =
        it -> it.askedMethod().filter(method -> isIn(method, edit)).isPresent();
    return holdsIt.test(question)
        || master.questions(CodeQuestion.class).stream().noneMatch(holdsIt);
  }

  private static boolean isIn(DeclaredMethod method, Survivor edit) {
    String cell = method.fragment().span().source();
    return edit.line().place().equals(method.place())
        && holds(cell, method.start(), method.end(), edit.line());
  }

  private static void list(String heading, Stream<Survivor> edits, List<String> lines) {
    List<String> these = edits.map(InputReview::describe).distinct().toList();
    if (!these.isEmpty()) {
      lines.add(heading);
      these.stream().limit(MAX_LISTED).forEach(lines::add);
    }
    if (these.size() > MAX_LISTED) {
      lines.add("  and " + (these.size() - MAX_LISTED) + " more");
    }
  }

  private static String describe(Survivor edit) {
    String code = edit.line().text().strip();
    return "  %s, line %s: %s%s"
        .formatted(
            edit.line().place(),
            edit.line().number(),
            edit.after().isEmpty()
                ? "drop `" + edit.before() + "`"
                : "change `" + edit.before() + "` to `" + edit.after() + "`",
            code.equals(edit.before()) ? "" : " in  " + code);
  }
}
