package breadcrumbs.exercise.value;

import breadcrumbs.grid.Point;
import java.lang.reflect.Array;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What goes into and comes out of a function: numbers, booleans, characters, strings, points,
 * records and enum constants, and arrays, lists, sets and maps of them.
 */
public final class Values {
  static final int MAX_ENTRIES = 5_000_000;
  static final int MAX_DEPTH = 100;

  /** Something that is none of these. The message says what it is. */
  public static final class Odd extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    public Odd(String what) {
      super(what);
    }
  }

  private Values() {}

  /** A copy that holds no class of the learner's, and that their code cannot change. */
  public static Object freeze(Object value) {
    return freeze(value, 0);
  }

  private static Object freeze(Object value, int depth) {
    if (isSimple(value) || value instanceof PointSet || value instanceof Effects) {
      return value;
    }
    if (depth > MAX_DEPTH) {
      throw new Odd("something that holds itself, or is nested over " + MAX_DEPTH + " deep");
    }
    if (value instanceof Set<?> set && PointSet.suits(set)) {
      return PointSet.copyOf(set);
    }
    return copy(value, part -> freeze(part, depth + 1));
  }

  /**
   * A copy of a frozen value in collections that can be changed. Its texts are copies too, or ==
   * would work on them wherever they were written as literals.
   */
  public static Object thaw(Object value) {
    return value instanceof String text
        ? new String(text)
        : isSimple(value) ? value : copy(value, Values::thaw);
  }

  /** One of our own records, which was frozen or sent. Throws Odd for anything else. */
  public static <T> T as(Class<T> type, Object frozen) {
    try {
      return type.cast(Objects.requireNonNull(new Thaw(List.of()).into(type, frozen)));
    } catch (ReflectiveOperationException | RuntimeException e) {
      throw (Odd) new Odd("not a " + type.getSimpleName()).initCause(e);
    }
  }

  private static Object copy(Object value, UnaryOperator<Object> copyPart) {
    if (value instanceof Map<?, ?> map) {
      Map<Object, Object> copy = new LinkedHashMap<>();
      map.forEach((key, each) -> copy.put(copyPart.apply(key), copyPart.apply(each)));
      return copy;
    }
    if (value instanceof PriorityQueue<?> queue) {
      // Its iterator follows the heap, which depends on how it was filled.
      return copy(
          Stream.generate(new PriorityQueue<>(queue)::poll).limit(queue.size()).toList(), copyPart);
    }
    if (value instanceof Collection<?> all) {
      Collection<Object> copy = all instanceof Set ? new LinkedHashSet<>() : new ArrayList<>();
      for (Object each : all) {
        copy.add(copyPart.apply(each));
        requireFew(copy.size());
      }
      return copy;
    }
    if (!value.getClass().isArray() || !ValueCodec.knows(value.getClass())) {
      OwnValue own = value instanceof OwnValue frozen ? frozen : OwnValue.of(value);
      return new OwnValue(own.shape(), own.type(), parts(copy(own.parts(), copyPart)));
    }
    requireFew(Array.getLength(value));
    Class<?> type = value.getClass().componentType();
    if (!type.isPrimitive()) {
      return arrayOf(type, asList(value).stream().map(copyPart).toList());
    }
    Object copy = Array.newInstance(type, Array.getLength(value));
    System.arraycopy(value, 0, copy, 0, Array.getLength(value));
    return copy;
  }

  static void requireFew(int entries) {
    if (entries > MAX_ENTRIES) {
      throw new Odd("more than 5,000,000 things");
    }
  }

  /** Whether two values are equal. An int may equal a long, and a double may be a little off. */
  public static boolean same(Object a, Object b) {
    return Equality.RELATIVE.same(a, b);
  }

  /**
   * The same, but forgiving what rounding leaves of a sum that should be 0.
   *
   * @param answers all of the question's right answers, which say how small such a rest is
   */
  public static boolean same(Object a, Object b, Supplier<List<Object>> answers) {
    return same(a, b) || (Equality.MILDEST.same(a, b) && Equality.among(answers.get()).same(a, b));
  }

  /** How many things a value holds; 1 for a number. */
  public static int size(Object value) {
    if (value instanceof Collection<?> all) {
      return all.size();
    }
    if (value instanceof Map<?, ?> map) {
      return map.size();
    }
    if (value instanceof String text) {
      return text.length();
    }
    if (value instanceof OwnValue || value instanceof Effects) {
      return parts(value).stream().mapToInt(Values::size).sum();
    }
    return isArray(value) ? Array.getLength(value) : 1;
  }

  /** The points of a list or set that holds nothing else; otherwise none. */
  @SuppressWarnings("unchecked") // Every element is looked at.
  public static Set<Point> points(Object value) {
    if (value instanceof Collection<?> all
        && (all instanceof PointSet || all.stream().allMatch(Point.class::isInstance))) {
      return all instanceof Set ? (Set<Point>) all : new LinkedHashSet<>((Collection<Point>) all);
    }
    return Set.of();
  }

  static boolean isSimple(Object value) {
    return value == null || ValueCodec.SIMPLE.contains(value.getClass());
  }

  public static boolean isArray(Object value) {
    return value != null && value.getClass().isArray();
  }

  /** What a value is made of, if anything. The parts of a map are lists of a key and its value. */
  public static List<Object> parts(Object value) {
    if (value instanceof Collection<?> all) {
      return new ArrayList<>(all);
    }
    if (value instanceof Map<?, ?> map) {
      return map.entrySet().stream()
          .<Object>map(e -> Arrays.asList(e.getKey(), e.getValue()))
          .toList();
    }
    if (value instanceof OwnValue own) {
      return own.parts();
    }
    if (value instanceof Effects effects) {
      return effects.parts();
    }
    return isArray(value) ? asList(value) : List.of();
  }

  /** A view, also of an array of a primitive type. */
  private static List<Object> asList(Object array) {
    return new AbstractList<>() {
      @Override
      public Object get(int index) {
        return Array.get(array, index);
      }

      @Override
      public int size() {
        return Array.getLength(array);
      }
    };
  }

  /** A new array of this element type, which may be a primitive one. */
  public static Object arrayOf(Class<?> type, List<?> elements) {
    Object array = Array.newInstance(type, elements.size());
    for (int i = 0; i < elements.size(); i++) {
      Array.set(array, i, elements.get(i));
    }
    return array;
  }
}
