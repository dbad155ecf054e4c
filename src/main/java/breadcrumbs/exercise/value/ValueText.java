package breadcrumbs.exercise.value;

import breadcrumbs.grid.Point;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@link Values} as a learner reads and types them. */
public final class ValueText {
  private static final int MAX_LENGTH = 300;

  private ValueText() {}

  /** For reading. A set of points is only counted, since a map shows it better. */
  public static String brief(Object value) {
    if (value instanceof Set<?> set && !Values.points(set).isEmpty()) {
      return String.format(Locale.ROOT, set.size() == 1 ? "%,d point" : "%,d points", set.size());
    }
    if (value instanceof Effects effects) {
      return effects(effects);
    }
    return cut(
        value instanceof Set<?> set && set.isEmpty()
            ? "an empty set"
            : new ValueWriter(MAX_LENGTH).write(value),
        MAX_LENGTH);
  }

  /** The text, ending in … if it is longer than this. */
  public static String cut(String text, int most) {
    return text.length() > most ? text.substring(0, most) + "…" : text;
  }

  private static String effects(Effects effects) {
    List<String> parts = new ArrayList<>();
    effects
        .texts()
        .forEach(
            (where, lines) -> parts.add(Effects.doing(where, brief(String.join("\n", lines)))));
    for (int i = 0; i < effects.arguments().size(); i++) {
      if (!Values.isSimple(effects.arguments().get(i))) {
        parts.add(leaves(effects, i) + brief(effects.arguments().get(i)));
      }
    }
    if (effects.returned() != null || !effects.thrown().isEmpty()) {
      parts.add(ending(effects));
    }
    return parts.isEmpty() ? "prints nothing" : String.join(", and ", parts);
  }

  static String ending(Effects effects) {
    if (!effects.thrown().isEmpty()) {
      return "throws " + effects.thrown();
    }
    return effects.returned() == null ? "throws nothing" : "returns " + brief(effects.returned());
  }

  static String leaves(Effects effects, int argument) {
    return effects.arguments().size() == 1
        ? "leaves its argument as "
        : "leaves argument " + (argument + 1) + " as ";
  }

  /** A Java expression that makes the value. */
  public static String code(Object value) {
    if (value instanceof Map<?, ?> map) {
      return map(map);
    }
    if (value instanceof Stack<?> stack) {
      return filled("new Stack<>", stack.stream().map(it -> "push(" + code(it)));
    }
    if (value instanceof Collection<?> all) {
      String kind =
          all instanceof Queue || all instanceof TreeSet
              ? "new " + all.getClass().getSimpleName() + "<>"
              : all instanceof Set ? "new HashSet<>" : "new ArrayList<>";
      // Java takes a lone array or null for the whole row of arguments.
      boolean isLone =
          all.size() == 1 && all.stream().allMatch(it -> it == null || it instanceof Object[]);
      String list =
          isLone
              ? "(Collections.singletonList("
              : all.stream().anyMatch(Objects::isNull) ? "(Arrays.asList(" : "(List.of(";
      return kind + list + join(all.stream(), ValueText::code) + "))";
    }
    if (value instanceof OwnValue own) {
      String parts = join(own.parts().stream(), ValueText::code);
      return switch (own.shape()) {
        case RECORD -> "new " + own.type() + "(" + parts + ")";
        case ENUM -> own.type() + "." + own.parts().get(0);
        case ARRAY -> "new " + own.type() + "[] {" + parts + "}";
      };
    }
    if (Values.isArray(value)) {
      return "new " + value.getClass().getSimpleName() + " " + elements(value);
    }
    if (value instanceof String text) {
      return '"' + escape(text).replace("\"", "\\\"") + '"';
    }
    if (value instanceof Character c) {
      return "'" + escape(c.toString()).replace("'", "\\'") + "'";
    }
    if (value instanceof BigInteger) {
      return "new BigInteger(\"" + value + "\")";
    }
    if (value instanceof Number number) {
      return number(number);
    }
    return (value instanceof Point ? "new Point" : "") + value;
  }

  private static String map(Map<?, ?> map) {
    String kind = map instanceof TreeMap ? "new TreeMap<>" : "new HashMap<>";
    Stream<String> pairs =
        map.entrySet().stream().map(e -> code(e.getKey()) + ", " + code(e.getValue()));
    if (map.entrySet().stream().anyMatch(e -> e.getKey() == null || e.getValue() == null)) {
      return filled(kind, pairs.map("put("::concat));
    }
    return map.size() <= 10
        ? kind + "(Map.of(" + join(pairs, String::valueOf) + "))"
        : kind + "(Map.ofEntries(" + join(pairs, pair -> "Map.entry(" + pair + ")") + "))";
  }

  /** For what no constructor can fill. */
  private static String filled(String kind, Stream<String> calls) {
    String steps = calls.map(call -> call + "); ").collect(Collectors.joining());
    return kind + (steps.isEmpty() ? "()" : "() {{ " + steps + "}}");
  }

  private static String number(Number number) {
    String type = number.getClass().getSimpleName();
    double size = number.doubleValue();
    if (!Double.isFinite(size)) {
      return type
          + (Double.isNaN(size) ? ".NaN" : size > 0 ? ".POSITIVE_INFINITY" : ".NEGATIVE_INFINITY");
    }
    return switch (type) {
      case "Long" -> number + "L";
      case "Float" -> number + "f";
      case "Short", "Byte" -> "(" + type.toLowerCase(Locale.ROOT) + ") " + number;
      default -> number.toString();
    };
  }

  private static String elements(Object array) {
    boolean nested = array.getClass().componentType().isArray();
    Stream<?> parts = Values.parts(array).stream();
    return "{" + join(parts, part -> nested && part != null ? elements(part) : code(part)) + "}";
  }

  private static String escape(String text) {
    return text.replace("\\", "\\\\")
        .replace("\n", "\\n")
        .replace("\r", "\\r")
        .replace("\t", "\\t")
        .replace("\0", "\\000");
  }

  private static <T> String join(Stream<T> parts, Function<T, String> text) {
    return parts.map(text).collect(Collectors.joining(", "));
  }
}
