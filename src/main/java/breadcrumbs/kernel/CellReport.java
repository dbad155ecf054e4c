package breadcrumbs.kernel;

import breadcrumbs.run.jshell.CellHistory;
import breadcrumbs.run.limits.OurFault;
import breadcrumbs.run.limits.StepLimit;
import breadcrumbs.source.CompileError;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Line;
import breadcrumbs.source.Program;
import breadcrumbs.source.Shapes;
import breadcrumbs.source.Syntax;
import breadcrumbs.source.Token;
import breadcrumbs.tutor.feedback.Blame;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import jdk.jshell.spi.SPIResolutionException;

/**
 * What the kernel has to say about the cell that is running, besides its value.
 *
 * @param typed the cell's code, with its magics as they were written
 */
record CellReport(
    CellHistory history, LostNames lost, UnrunCells unrun, String place, String typed) {

  /** Fails a cell that JShell accepted with a sure mistake in it, and remarks on a likely one. */
  void review(Consumer<String> remark) throws CellError {
    Program program = history.program();
    CompileReport report = new CompileReport(program, place);
    List<CompileError> accepted = report.acceptedErrors();
    Optional<String> skipped = aboutUnrunCells(accepted, report);
    List<CompileError> mistakes = report.mistakes(accepted);
    if (skipped.isEmpty() && !mistakes.isEmpty()) {
      throw CellError.notCompiled(report.of(mistakes));
    }
    report.namesakes().forEach(remark);
    changedFinal(program).ifPresent(remark);
    skipped.or(() -> accepted.stream().findFirst().map(report::waiting)).ifPresent(remark);
  }

  /** JShell ignores the word outside a class or method. */
  private Optional<String> changedFinal(Program program) {
    return program.of(Fragment.Kind.VARIABLE).stream()
        .filter(it -> it.text().contains("final") && it.text().contains("="))
        .filter(it -> Token.of(it.text()).stream().limit(3).anyMatch(word -> word.is("final")))
        .flatMap(
            constant ->
                own(program).stream()
                    .filter(it -> it.kind() != Fragment.Kind.TYPE && it.uses(constant))
                    .flatMap(it -> it.syntax().all(ExpressionTree.class).stream())
                    .filter(it -> !(it instanceof MethodInvocationTree))
                    .map(it -> String.valueOf(Shapes.changed(it)))
                    .filter(constant.names()::contains))
        .findFirst()
        .map(
            name ->
                name
                    + " is final. A notebook lets it change, but in a class this would not compile.");
  }

  CellError errorFor(Throwable failure) {
    Throwable cause = unwrapped(failure);
    List<CompileError> errors = Ijava.isCompileFailure(cause) ? history.errors() : List.of();
    Program program = history.program();
    CompileReport report = new CompileReport(program, place);
    if (cause instanceof CellError worded) {
      return worded;
    }
    if (CellError.pulledFor(cause, StepLimit.Reason.EXIT)) {
      return CellError.exit();
    }
    if (Ijava.isInterruption(cause) || CellError.pulledFor(cause, StepLimit.Reason.STOP)) {
      return CellError.stopped(lost.news().isPresent());
    }
    if (!errors.isEmpty()) {
      return notCompiled(errors.stream().map(this::asTyped).toList(), report)
          .followedBy(whatRan(program));
    }
    if (cause instanceof SPIResolutionException call && !history.errorsBehind(call).isEmpty()) {
      return notCompiled(history.errorsBehind(call), report);
    }
    if (Ijava.isStrayReturn(cause)) {
      return new CellError(
          "Return",
          "return works only inside a method. To see a value, write it alone as the cell's last line.");
    }
    if (Ijava.isFromAMagic(failure)) {
      String where = placeOf(failure, report).map(line -> Blame.place(line, "").text()).orElse("");
      return new CellError("MagicError", where + LineWrap.wrap("" + cause.getMessage()));
    }
    if (cause instanceof OurFault || OurFault.isShownBy(cause)) {
      return CellError.ourFault(cause);
    }
    CellError error = CellError.thrown(cause, frame -> lineOf(frame, report));
    // A check has said all that there is to say, and its error has no stack.
    return cause.getStackTrace().length == 0 ? error : error.followedBy(aboutLostNames(program));
  }

  /** Looks through the exceptions that only carry another, as from a thread or a magic. */
  private static Throwable unwrapped(Throwable failure) {
    Throwable cause = failure.getCause();
    boolean onlyCarries =
        cause != null
            && (failure.getMessage() == null
                || failure.getMessage().equals(cause.toString())
                || Ijava.isFromAMagic(failure));
    return onlyCarries ? unwrapped(cause) : failure;
  }

  private CellError notCompiled(List<CompileError> errors, CompileReport report) {
    Optional<String> skipped = aboutUnrunCells(errors, report);
    if (skipped.isPresent()) {
      return CellError.notCompiled(skipped.get());
    }
    return CellError.notCompiled(report.of(errors))
        .followedBy(aboutLostNames(report.program()))
        .followedBy(
            unknownName(errors.get(0))
                .filter(name -> report.mistakes(errors).isEmpty())
                .flatMap(name -> unrun.adviceForAnyName())
                .map(LineWrap::wrap));
  }

  private Optional<String> aboutUnrunCells(List<CompileError> errors, CompileReport report) {
    return errors.stream()
        .flatMap(
            error ->
                unknownName(error)
                    .flatMap(unrun::adviceFor)
                    .map(advice -> Blame.place(report.here(error.line()), advice).text())
                    .stream())
        .findFirst();
  }

  /** A name by itself, and not one after a dot. */
  private static Optional<String> unknownName(CompileError error) {
    return error.message().isUnknownName() && !error.source().startsWith(".", error.position())
        ? Optional.of(error.message().argument("name"))
        : Optional.empty();
  }

  /** A cell is compiled piece by piece, so one that does not compile may have half run. */
  private Optional<String> whatRan(Program program) {
    Stream<String> ran =
        own(program).stream()
            .filter(each -> each.kind() != Fragment.Kind.IMPORT && works(each, program))
            .limit(1)
            .map(each -> "The code above the error has run. The rest has not.");
    Stream<String> kept =
        program.uncompiled().keySet().stream()
            .sorted()
            .filter(name -> program.uncompiled().get(name).get(0).line().place().equals(place))
            .filter(
                name ->
                    program.fragments().stream()
                        .anyMatch(it -> it.names().contains(name) && works(it, program)))
            .map(name -> "The earlier version of " + name + " is still in use.");
    return Stream.concat(ran, kept).reduce((one, next) -> one + "\n" + next);
  }

  private static boolean works(Fragment fragment, Program program) {
    return fragment.names().stream().noneMatch(program.unresolved()::containsKey);
  }

  /** Names what this cell uses, itself or through its calls, and an earlier one took away. */
  private Optional<String> aboutLostNames(Program program) {
    List<String> code =
        Stream.concat(Stream.of(typed), program.neededBy(own(program)).stream().map(Fragment::text))
            .toList();
    return lost.reminder(name -> code.stream().anyMatch(it -> takesFromOutside(it, name)));
  }

  private static boolean takesFromOutside(String code, String name) {
    return List.of(code.split("\\P{javaJavaIdentifierPart}+")).contains(name)
        && Syntax.ofMembers(code).all(MethodTree.class).stream()
            .flatMap(method -> Syntax.all(VariableTree.class, method).stream())
            .noneMatch(it -> it.getName().contentEquals(name));
  }

  private List<Fragment> own(Program program) {
    return program.fragments().stream().filter(each -> each.span().place().equals(place)).toList();
  }

  private Optional<Line> placeOf(Throwable failure, CompileReport report) {
    return Stream.of(failure.getStackTrace())
        .flatMap(frame -> lineOf(frame, report).stream())
        .findFirst();
  }

  private Optional<Line> lineOf(StackTraceElement frame, CompileReport report) {
    return history
        .lineOf(frame.getClassName(), frame.getLineNumber())
        .or(() -> history.firstLineOf(frame.getClassName()))
        .filter(line -> !line.place().isEmpty())
        .map(line -> report.here(line.place().equals(place) ? asTyped(line) : line));
  }

  private CompileError asTyped(CompileError error) {
    return error.place().equals(place) && error.line().text().contains("lineMagic(")
        ? error.in(typed)
        : error;
  }

  private Line asTyped(Line line) {
    return new Line(
        place, line.number(), typed.lines().skip(line.number() - 1).findFirst().orElse(""));
  }
}
