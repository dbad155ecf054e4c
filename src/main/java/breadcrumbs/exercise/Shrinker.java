package breadcrumbs.exercise;

import breadcrumbs.exercise.value.Values;
import breadcrumbs.grid.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** Inputs that are a little simpler than one that failed. */
public final class Shrinker {
  private static final int MAX_CUTS = 40;

  private Shrinker() {}

  /** The input with one argument made smaller, in each way. */
  public static List<Input> than(Input input) {
    List<Input> candidates = new ArrayList<>();
    for (int i = 0; i < input.values().size(); i++) {
      for (Object value : values(input.values().get(i))) {
        candidates.add(input.with(i, value));
      }
    }
    return candidates;
  }

  private static List<Object> values(Object value) {
    List<Object> smaller = new ArrayList<>();
    if (value instanceof Integer n) {
      smaller.addAll(numbers(n));
    } else if (value instanceof Point p) {
      numbers(p.x()).forEach(x -> smaller.add(new Point(x, p.y())));
      numbers(p.y()).forEach(y -> smaller.add(new Point(p.x(), y)));
    } else if (value instanceof String || value instanceof List || Values.isArray(value)) {
      for (int i = 0; i < Math.min(MAX_CUTS, Values.size(value)); i++) {
        smaller.add(without(value, i));
      }
    }
    return smaller;
  }

  private static Object without(Object value, int index) {
    if (value instanceof String text) {
      return text.substring(0, index) + text.substring(index + 1);
    }
    List<Object> rest = new ArrayList<>(Values.parts(value));
    rest.remove(index);
    return value instanceof List ? rest : Values.arrayOf(value.getClass().componentType(), rest);
  }

  /** The number without its sign, without a digit, with a digit zeroed, or part of the way to 0. */
  private static Set<Integer> numbers(int n) {
    Set<Integer> smaller = new TreeSet<>(Set.of(Math.abs(n)));
    for (long power = 1; power <= Math.abs(n); power *= 10) {
      smaller.add((int) (n / (10 * power) * power + n % power));
      smaller.add((int) (n - n / power % 10 * power));
    }
    for (int part = n; part != 0; part /= 2) {
      smaller.add(n - part);
    }
    smaller.remove(n);
    return smaller;
  }
}
