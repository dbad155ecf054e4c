package breadcrumbs.tutor;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Verdict.Kind;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Program;
import breadcrumbs.source.Spelling;
import breadcrumbs.source.Syntax;
import breadcrumbs.tutor.feedback.Blame;
import breadcrumbs.tutor.feedback.Feedback;
import com.sun.source.tree.MethodTree;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What was written as the answer, under a heading that the check cannot call. */
record Lookalike(Assessor assessor) {

  Optional<Feedback> feedback() {
    String signature = assessor.exercise().signature();
    return (signature.contains("(")
            ? Syntax.ofMembers(signature + ";").all(MethodTree.class).stream().flatMap(this::blames)
            : Stream.concat(
                signature.startsWith("program ") ? otherProgram() : Stream.empty(),
                assessor.program().of(Fragment.Kind.TYPE).stream().flatMap(this::misspeltType)))
        .reduce((earlier, later) -> later)
        .map(it -> Feedback.of(assessor.function(), Kind.WRONG_HEADING, Optional.of(it), ""));
  }

  /** Whether it is there as it was asked for. */
  boolean hasTheHeading() {
    List<String> asked = Syntax.parameterTypes(assessor.exercise().signature());
    return assessor.program().definitionsOf(assessor.function()).stream()
        .flatMap(Lookalike::methodsIn)
        .anyMatch(own -> hasTheName(own) && Syntax.parameterTypes(own).equals(asked));
  }

  /** Beside a method with the right heading, even a stub, a namesake is its helper. */
  private Stream<Blame> blames(MethodTree asked) {
    List<String> withTheRightOne =
        assessor.program().definitionsOf(assessor.function()).stream()
            .filter(
                it -> methodsIn(it).anyMatch(own -> hasTheName(own) && takesTheSame(own, asked)))
            .map(it -> it.span().source())
            .toList();
    return assessor.program().fragments().stream()
        .filter(it -> !it.isGiven() && !withTheRightOne.contains(it.span().source()))
        .flatMap(
            it ->
                methodsIn(it)
                    .filter(own -> own.getReturnType() != null && isMeantFor(own, asked))
                    .map(own -> blame(own, it)));
  }

  private Stream<Blame> misspeltType(Fragment type) {
    String asked = Program.firstName(assessor.function());
    return Spelling.nearest(asked, type.names().stream().filter(this::isNoQuestion)).stream()
        .map(
            name ->
                new Blame(
                    type.lineAt(type.text().indexOf(name)),
                    "The name must be `" + asked + "`, spelt just so, with its capitals."));
  }

  /** The only main, in a class of the student's own naming. */
  private Stream<Blame> otherProgram() {
    List<Blame> mains =
        assessor.program().fragments().stream()
            .filter(it -> !it.isGiven() && !assessor.exercise().wasHandedOut(it.digest()))
            .filter(it -> it.names().stream().allMatch(this::isNoQuestion))
            .flatMap(
                it ->
                    it.methodsCalled("main")
                        .map(
                            main ->
                                new Blame(
                                    it.lineAt(it.syntax().start(main)),
                                    "If this is the program, its class must be called `%s`, spelt just so."
                                        .formatted(assessor.function()))))
            .toList();
    return mains.stream()
        .filter(
            unused ->
                mains.size() == 1
                    && assessor.program().definitionsOf(assessor.function()).isEmpty());
  }

  private boolean isNoQuestion(String name) {
    return assessor.others().stream().map(Exercise::function).noneMatch(name::equals);
  }

  private Blame blame(MethodTree own, Fragment fragment) {
    String cure =
        hasTheName(own)
            ? "The parameters must be of those types, in that order."
            : "The name must be spelt just so, with its capitals.";
    return new Blame(
        fragment.lineAt(fragment.syntax().start(own.getReturnType())),
        "The heading, which is a method's first line, must be `%s`. %s"
            .formatted(assessor.exercise().signature(), cure));
  }

  private static Stream<MethodTree> methodsIn(Fragment fragment) {
    return fragment.syntax().all(MethodTree.class).stream();
  }

  private boolean isMeantFor(MethodTree own, MethodTree asked) {
    String name = own.getName().toString();
    return hasTheName(own)
        ? !takesTheSame(own, asked)
        : isNoQuestion(name)
            && takesTheSame(own, asked)
            && Spelling.nearest(assessor.function(), Stream.of(name)).isPresent();
  }

  private boolean hasTheName(MethodTree method) {
    return method.getName().contentEquals(assessor.function());
  }

  private static boolean takesTheSame(MethodTree one, MethodTree other) {
    return Syntax.parameterTypes(one).equals(Syntax.parameterTypes(other));
  }
}
