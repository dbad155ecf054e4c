package breadcrumbs.check;

import java.util.function.Function;
import java.util.function.Predicate;

/** A mistake that people really make, and the behaviour that gives it away. */
record Mistake(String name, String explanation, Predicate<Evidence> shows) {

  static final Mistake KEEPS_STATE =
      new Mistake(
          "Remembers earlier calls",
          "The same call gave two different answers. A variable or set declared outside the method"
              + " keeps its contents from one call to the next. Declare it inside the method.",
          Evidence::changedItsAnswer);

  /** A mistake recognised by giving exactly the answers that one of its models gives. */
  @SafeVarargs
  static Mistake like(String name, String explanation, Function<int[], Object>... models) {
    Predicate<Evidence> shows = evidence -> false;
    for (Function<int[], Object> model : models) {
      shows = shows.or(evidence -> evidence.matches(model));
    }
    return new Mistake(name, explanation, shows);
  }
}
