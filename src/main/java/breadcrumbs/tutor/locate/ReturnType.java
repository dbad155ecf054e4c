package breadcrumbs.tutor.locate;

import breadcrumbs.exercise.Trial;
import breadcrumbs.exercise.value.Effects;
import breadcrumbs.exercise.value.Values;
import breadcrumbs.tutor.feedback.Blame;
import breadcrumbs.tutor.repair.CodeCopy;
import breadcrumbs.tutor.rules.TypedCode;
import com.sun.source.tree.MethodTree;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A method of another type than the question's may be unable to give the answer at all. */
final class ReturnType {
  private static final List<Class<?>> SORTS =
      List.of(
          Number.class,
          Character.class,
          Boolean.class,
          String.class,
          List.class,
          Set.class,
          Map.class);

  private ReturnType() {}

  static Optional<Blame> fault(FaultLocator locator, Trial failure, TypedCode code, CodeCopy copy) {
    String signature = locator.exercise().signature();
    List<MethodTree> own =
        code.suspects(MethodTree.class).stream()
            .filter(
                it -> it.getName().contentEquals(locator.function()) && it.getReturnType() != null)
            .toList();
    if (own.size() != 1 || !signature.contains("(") || !failure.outcome().returned()) {
      return Optional.empty();
    }
    String type = code.text(own.get(0).getReturnType());
    String asked =
        signature
            .substring(0, signature.lastIndexOf(' ', signature.indexOf('(')))
            .replaceFirst("^<.*?> ", "");
    return reason(asked, type, failure)
        .filter(unused -> !("." + asked).replace(" ", "").endsWith("." + type.replace(" ", "")))
        .map(
            reason ->
                new Blame(
                    copy.lineAt(code.start(own.get(0).getReturnType())),
                    "The question asks for `" + signature + "`. " + reason));
  }

  private static Optional<String> reason(String asked, String type, Trial failure) {
    Effects right = Effects.of(failure.expected());
    Effects given = Effects.of(failure.outcome().value());
    if (asked.equals("void") && right.lines().isEmpty()) {
      return Optional.of("It has to change what it is given. Nobody looks at what it returns.")
          .filter(unused -> Values.same(given.arguments(), failure.input().values()));
    }
    if (asked.equals("void")) {
      return Optional.of("It has to print its answer, and returning a value prints nothing.")
          .filter(unused -> given.lines().isEmpty());
    }
    if (type.equals("void")) {
      return Optional.of("A `void` method gives nothing back, whatever it prints or changes.");
    }
    Object wanted = right.returned();
    Object found = given.returned();
    boolean losesAFraction =
        wanted instanceof Double number
            && number % 1 != 0
            && Stream.of("int", "long").anyMatch(type::equals);
    boolean overflows =
        wanted instanceof Long number && number != number.intValue() && type.equals("int");
    boolean isOfAnotherSort =
        wanted != null
            && !type.matches("(Object|Collection|Iterable)\\b.*")
            && found != null
            && SORTS.stream().anyMatch(it -> it.isInstance(wanted) != it.isInstance(found));
    return Optional.of("A method of type `" + type + "` cannot return that answer.")
        .filter(unused -> losesAFraction || overflows || isOfAnotherSort);
  }
}
