package breadcrumbs.tutor.locate;

import breadcrumbs.exercise.Trial;
import breadcrumbs.exercise.value.Effects;
import breadcrumbs.exercise.value.ValueText;
import breadcrumbs.tutor.rules.Symptom;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Puts a failing call into the terms that the rules can use. */
final class Symptoms {
  private static final int LONGEST_ANSWER = 60;
  private static final Pattern COMPARISON = Pattern.compile("(?s)expected: <(.*)> but was: <(.*)>");
  private static final Pattern EXCEPTION = Pattern.compile("[Ee]xpected:? <?([\\w.]+Exception)");

  private Symptoms() {}

  /** A failed assertion says in its message what another call's answer says. */
  static Symptom of(Trial failure) {
    Effects right = Effects.of(failure.expected());
    Effects given = Effects.of(failure.outcome().value());
    String message = failure.outcome().message();
    Optional<MatchResult> compared = COMPARISON.matcher(message).results().findFirst();
    boolean printsWrongly = !right.lines().equals(given.lines());
    Function<Effects, String> text =
        answer ->
            printsWrongly ? String.join("\n", answer.lines()) + "\n" : text(answer.returned());
    return new Symptom(
        compared.map(it -> it.group(1)).orElse(text.apply(right)),
        compared
            .map(it -> it.group(2))
            .orElse(failure.outcome().answered() ? text.apply(given) : ""),
        Optional.of(ValueText.code(right.returned()))
            .filter(code -> code.length() < LONGEST_ANSWER),
        EXCEPTION
            .matcher(message)
            .results()
            .map(it -> it.group(1))
            .findFirst()
            .or(() -> Optional.of(right.thrown()).filter(name -> !name.isEmpty())),
        failure.input().toString(),
        failure.outcome().exception());
  }

  private static String text(Object value) {
    return value instanceof String text ? text : ValueText.brief(value);
  }
}
