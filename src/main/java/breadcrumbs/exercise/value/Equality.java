package breadcrumbs.exercise.value;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * When two {@link Values} are the same answer. Numbers go by their value, and a fraction may be a
 * little off. Everything else goes by its contents, however deep, and NaN equals NaN.
 *
 * @param scale a smaller number may be off by as much as one of this size
 */
record Equality(double scale) {
  /** Each fraction is held to its own size. */
  static final Equality RELATIVE = new Equality(0);

  /** Forgives what rounding leaves of a sum that should be 0, such as 0.1 + 0.2 - 0.3. */
  static final Equality MILDEST = new Equality(0.01);

  private static final double DOUBLE_MARGIN = 1e-9;
  private static final double FLOAT_MARGIN = 1e-5;

  private static final Pattern FRACTION =
      Pattern.compile("(?<![\\d.])\\d{1,21}\\.\\d{1,21}(E-?\\d{1,3})?(?!\\d)");

  /** With 13 digits and its point, a double is written out to its last bits. */
  private static final int UNROUNDED = 14;

  /** For a question with these answers. Where all are tiny, a tiny number is no rounding error. */
  static Equality among(List<Object> answers) {
    return new Equality(Math.min(MILDEST.scale, largest(answers)));
  }

  private static double largest(Object value) {
    if (value instanceof Double || value instanceof Float) {
      double size = Math.abs(((Number) value).doubleValue());
      return Double.isFinite(size) ? size : 0;
    }
    return Values.parts(value).stream().mapToDouble(Equality::largest).max().orElse(0);
  }

  boolean same(Object a, Object b) {
    if (a instanceof Number x && b instanceof Number y) {
      return sameNumber(x, y);
    }
    if (a instanceof String x && b instanceof String y) {
      return x.equals(y) || differOnlyInLastDigits(x, y);
    }
    if (a instanceof Set<?> x && b instanceof Set<?> y) {
      return b instanceof PointSet
          ? b.equals(a)
          : a instanceof PointSet ? a.equals(b) : sameInAnyOrder(x, y);
    }
    if (a instanceof Map && b instanceof Map) {
      return sameInAnyOrder(Values.parts(a), Values.parts(b));
    }
    return areAlikeSequences(a, b)
        ? sameInOrder(Values.parts(a), Values.parts(b))
        : Objects.equals(a, b);
  }

  /** Whether both are lists, both arrays, or both of one type of the master's. */
  static boolean areAlikeSequences(Object a, Object b) {
    return (a instanceof List && b instanceof List)
        || (isAnyArray(a) && isAnyArray(b))
        || (a instanceof Effects && b instanceof Effects)
        || (a instanceof OwnValue x
            && b instanceof OwnValue y
            && x.shape() == y.shape()
            && x.simpleName().equals(y.simpleName()));
  }

  private static boolean isAnyArray(Object value) {
    return Values.isArray(value)
        || (value instanceof OwnValue own && own.shape() == OwnValue.Shape.ARRAY);
  }

  private boolean differOnlyInLastDigits(String a, String b) {
    Iterator<MatchResult> others = FRACTION.matcher(b).results().iterator();
    return FRACTION.matcher(a).find()
        && Arrays.equals(FRACTION.split(a, -1), FRACTION.split(b, -1))
        && FRACTION
            .matcher(a)
            .results()
            .allMatch(it -> sameFraction(it.group(), others.next().group()));
  }

  /** One formula prints 98.6 where another prints 98.60000000000001. But 98.60 was rounded. */
  private boolean sameFraction(String a, String b) {
    if (a.equals(b)) {
      return true;
    }
    boolean areAsJavaWritesThem =
        Stream.of(a, b).allMatch(it -> it.equals(Double.valueOf(it).toString()));
    int length =
        areAsJavaWritesThem ? Math.max(a.length(), b.length()) : Math.min(a.length(), b.length());
    return length >= UNROUNDED && sameNumber(Double.valueOf(a), Double.valueOf(b));
  }

  private boolean sameNumber(Number a, Number b) {
    if (a instanceof Double || b instanceof Double || a instanceof Float || b instanceof Float) {
      double x = a.doubleValue();
      double y = b.doubleValue();
      double margin = a instanceof Float || b instanceof Float ? FLOAT_MARGIN : DOUBLE_MARGIN;
      double size = Math.max(scale, Math.max(Math.abs(x), Math.abs(y)));
      return Double.compare(x, y) == 0
          || (Double.isFinite(x - y) && Math.abs(x - y) <= margin * size);
    }
    return (a instanceof BigInteger || b instanceof BigInteger)
        ? whole(a).equals(whole(b))
        : a.longValue() == b.longValue();
  }

  private static BigInteger whole(Number number) {
    return number instanceof BigInteger big ? big : BigInteger.valueOf(number.longValue());
  }

  private boolean sameInOrder(List<?> a, List<?> b) {
    boolean same = a.size() == b.size();
    for (int i = 0; same && i < a.size(); i++) {
      same = same(a.get(i), b.get(i));
    }
    return same;
  }

  private boolean sameInAnyOrder(Collection<?> a, Collection<?> b) {
    return a.size() == b.size() && unpaired(a, b).noneMatch(each -> true);
  }

  /** Those of a that b has no twin for. Exact twins pair off by hash; the rest are searched for. */
  Stream<Object> unpaired(Collection<?> a, Collection<?> b) {
    Map<Integer, List<Object>> byHash = new HashMap<>();
    b.forEach(each -> byHash.computeIfAbsent(hash(each), key -> new ArrayList<>()).add(each));
    List<Object> unpaired = new ArrayList<>();
    for (Object each : a) {
      if (!take(each, byHash.getOrDefault(hash(each), List.of()))) {
        unpaired.add(each);
      }
    }
    List<Object> rest = new ArrayList<>();
    byHash.values().forEach(rest::addAll);
    return unpaired.stream().filter(each -> !take(each, rest));
  }

  private boolean take(Object wanted, List<Object> from) {
    for (Iterator<Object> each = from.iterator(); each.hasNext(); ) {
      if (same(wanted, each.next())) {
        each.remove();
        return true;
      }
    }
    return false;
  }

  private static int hash(Object value) {
    if (value instanceof Number number) {
      return Double.hashCode(number.doubleValue());
    }
    if (Values.isSimple(value)) {
      return Objects.hashCode(value);
    }
    int weight = value instanceof Set || value instanceof Map ? 1 : 1_000_003;
    int hash = 1;
    for (Object part : Values.parts(value)) {
      hash = weight * hash + hash(part);
    }
    return hash ^ (hash >>> 15);
  }
}
