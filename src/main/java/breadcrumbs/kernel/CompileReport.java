package breadcrumbs.kernel;

import breadcrumbs.grid.Point;
import breadcrumbs.source.CompileError;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Line;
import breadcrumbs.source.Program;
import breadcrumbs.tutor.compile.CompileErrors;
import breadcrumbs.tutor.feedback.Blame;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What the compiler has against the code, as it is told under one cell.
 *
 * @param place that cell, whose own lines need no more than their numbers
 */
record CompileReport(Program program, String place) {
  private static final int MAX_COMPLAINTS = 5;

  /** The first error in plain words, and javac's own text for them all. */
  String of(List<CompileError> errors) {
    return text(CompileErrors.explain(errors.get(0), program))
        + "\n\nThe compiler says:\n"
        + errors.stream()
            .limit(MAX_COMPLAINTS)
            .map(CompileReport::javacText)
            .collect(Collectors.joining("\n"))
        + (errors.size() > MAX_COMPLAINTS
            ? "\n… shortened: " + errors.size() + " errors in all"
            : "");
  }

  /** JShell accepts a method with a name that it does not know, and objects only to a call. */
  List<CompileError> acceptedErrors() {
    return program.unresolved().values().stream()
        .flatMap(List::stream)
        .filter(error -> error.line().place().equals(place))
        .distinct()
        .sorted(Comparator.comparingInt(error -> error.line().number()))
        .toList();
  }

  /** Those that no later cell will mend. */
  List<CompileError> mistakes(List<CompileError> accepted) {
    return accepted.stream()
        .filter(error -> !CompileErrors.mayBeDefinedLater(error, program))
        .toList();
  }

  String waiting(CompileError error) {
    return text(CompileErrors.explain(error, program))
        + "\nIf a later cell defines it, all is well. Until then, this code cannot run.";
  }

  /** A warning for each class of this cell's that hides one of the library's. */
  Stream<String> namesakes() {
    String library = Point.class.getPackageName();
    if (program.of(Fragment.Kind.IMPORT).stream().noneMatch(i -> i.text().contains(library))) {
      return Stream.empty();
    }
    return program.of(Fragment.Kind.TYPE).stream()
        .filter(type -> type.span().place().equals(place))
        .flatMap(type -> CompileErrors.hidingOneOf(library, type).stream())
        .map(this::text);
  }

  String text(Blame blame) {
    return new Blame(here(blame.line()), LineWrap.wrap(blame.reason())).text();
  }

  Line here(Line line) {
    return line.place().equals(place) ? new Line("", line.number(), line.text()) : line;
  }

  private static String javacText(CompileError error) {
    return error
        .message()
        .text()
        .lines()
        .filter(line -> !line.strip().equals("location: class"))
        // It goes on to list every overload, of which a library may have a hundred.
        .limit(error.message().code().equals("cant.apply.symbols") ? 1 : Long.MAX_VALUE)
        .collect(Collectors.joining("\n    ", "    line " + error.line().number() + ": ", ""));
  }
}
