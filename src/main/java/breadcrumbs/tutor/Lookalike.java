package breadcrumbs.tutor;

import breadcrumbs.exercise.Exercise;
import breadcrumbs.exercise.Verdict.Kind;
import breadcrumbs.source.Fragment;
import breadcrumbs.source.Spelling;
import breadcrumbs.source.Syntax;
import breadcrumbs.tutor.feedback.Blame;
import breadcrumbs.tutor.feedback.Feedback;
import com.sun.source.tree.MethodTree;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A method that was written as the answer, under a heading that the check cannot call. */
record Lookalike(Assessor assessor) {

  Optional<Feedback> feedback() {
    String signature = assessor.exercise().signature();
    List<Fragment> all = assessor.program().fragments();
    return Syntax.ofMembers(signature + ";").all(MethodTree.class).stream()
        .flatMap(asked -> all.stream().flatMap(each -> blames(asked, each)))
        .reduce((earlier, later) -> later)
        .map(it -> Feedback.of(assessor.function(), Kind.WRONG_HEADING, Optional.of(it), ""));
  }

  /** Beside a method with the right heading, even a stub, a namesake is its helper. */
  private Stream<Blame> blames(MethodTree asked, Fragment fragment) {
    boolean isBesideTheRightOne =
        assessor.program().definitionsOf(assessor.function()).stream()
            .filter(it -> it.span().source().equals(fragment.span().source()))
            .flatMap(it -> it.syntax().all(MethodTree.class).stream())
            .anyMatch(it -> isNamed(it, assessor.function()) && takesTheSame(it, asked));
    return fragment.isGiven() || isBesideTheRightOne
        ? Stream.empty()
        : fragment.syntax().all(MethodTree.class).stream()
            .filter(it -> it.getReturnType() != null && isMeantFor(it, asked))
            .map(
                it ->
                    new Blame(
                        fragment.lineAt(fragment.syntax().start(it.getReturnType())),
                        "The question asks for `%s`. %s"
                            .formatted(
                                assessor.exercise().signature(),
                                isNamed(it, assessor.function())
                                    ? "The parameters must be of those types, in that order."
                                    : "The name must be spelt just so, with its capitals.")));
  }

  private boolean isMeantFor(MethodTree own, MethodTree asked) {
    String name = own.getName().toString();
    return name.equals(assessor.function())
        ? !takesTheSame(own, asked)
        : assessor.others().stream().map(Exercise::function).noneMatch(name::equals)
            && takesTheSame(own, asked)
            && Spelling.nearest(assessor.function(), Stream.of(name)).isPresent();
  }

  private static boolean isNamed(MethodTree method, String name) {
    return method.getName().contentEquals(name);
  }

  private static boolean takesTheSame(MethodTree one, MethodTree other) {
    return Syntax.parameterTypes(one).equals(Syntax.parameterTypes(other));
  }
}
