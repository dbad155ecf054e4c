package breadcrumbs.exercise;

import java.util.List;
import java.util.stream.Stream;

/**
 * How an answer may be written. A name is that of a class, of a method, or of both, as Arrays.sort;
 * or it is a keyword.
 *
 * @param allowed exceptions to what is barred
 */
public record MethodRules(List<String> barred, List<String> allowed, boolean isRecursive) {
  public static final MethodRules NONE = new MethodRules(List.of(), List.of(), false);

  /** The classes that already have the puzzle's answers. */
  public static final List<String> LIBRARY = List.of("Forest", "Exploration");

  /** The same, with these barred too. */
  public MethodRules without(List<String> names) {
    return new MethodRules(both(barred, names), allowed, isRecursive);
  }

  /** The same, with these allowed. */
  public MethodRules allowing(List<String> names) {
    return new MethodRules(barred, both(allowed, names), isRecursive);
  }

  /** The same, with recursion required. */
  public MethodRules recursive() {
    return new MethodRules(barred, allowed, true);
  }

  private static List<String> both(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).distinct().toList();
  }
}
