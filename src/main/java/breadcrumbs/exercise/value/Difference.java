package breadcrumbs.exercise.value;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** An expected value and another as text, each cut so that the first difference is still there. */
public record Difference(String expected, String given) {
  private static final int START = 60;
  private static final int CHARACTERS_ROUND = 20;
  private static final int LINES_ROUND = 4;
  private static final int LINE_WIDTH = 80;

  /** For two answers. Of their {@link Effects}, only the parts that differ are shown. */
  public static Difference between(Object expected, Object given) {
    Effects right = Effects.of(expected);
    Effects yours = Effects.of(given);
    if (!(expected instanceof Effects || given instanceof Effects)) {
      return ofValues(expected, given);
    }
    if (!right.thrown().equals(yours.thrown())) {
      return new Difference(ValueText.ending(right), ValueText.ending(yours));
    }
    List<Difference> parts = new ArrayList<>();
    if (!Values.same(right.returned(), yours.returned())) {
      parts.add(ofValues(right.returned(), yours.returned()).within("returns ", ""));
    }
    for (int i = 0; i < Math.min(right.arguments().size(), yours.arguments().size()); i++) {
      if (!Values.same(right.arguments().get(i), yours.arguments().get(i))) {
        parts.add(
            ofValues(right.arguments().get(i), yours.arguments().get(i))
                .within(ValueText.leaves(right, i), ""));
      }
    }
    Map<String, List<String>> wanted = right.texts();
    Map<String, List<String>> made = yours.texts();
    Stream.concat(wanted.keySet().stream(), made.keySet().stream())
        .filter(where -> !Values.same(wanted.get(where), made.get(where)))
        .limit(1)
        .map(
            where ->
                ofLines(
                    where,
                    wanted.getOrDefault(where, List.of()),
                    made.getOrDefault(where, List.of())))
        .forEach(parts::add);
    return parts.stream()
        .reduce((a, b) -> b.after(a.within("", ", and ")))
        .orElseGet(() -> new Difference(ValueText.brief(expected), ValueText.brief(given)));
  }

  /** For where many answers are right, so that the first difference need be no fault. */
  public Difference withoutCarets() {
    String caret = "\n +\\^ (the first difference|nothing more)";
    return new Difference(expected.replaceAll(caret, ""), given.replaceAll(caret, ""));
  }

  private static Difference ofValues(Object expected, Object given) {
    Difference whole = new Difference(ValueText.brief(expected), ValueText.brief(given));
    boolean showsIt =
        !whole.expected.equals(whole.given) && !(whole.expected + whole.given).contains("…");
    if (Values.same(expected, given) || showsIt) {
      return whole;
    }
    return inside("", expected, given)
        .after(
            new Difference(
                ValueText.cut(whole.expected, START), ValueText.cut(whole.given, START)));
  }

  /** Goes down to the first part that differs. The path leads to these two. */
  private static Difference inside(String path, Object expected, Object given) {
    String where = "; " + (path.isEmpty() ? "it" : path);
    List<?> right = Values.parts(expected);
    List<?> yours = Values.parts(given);
    if (expected instanceof Map<?, ?> x && given instanceof Map<?, ?> y) {
      for (Object key : x.keySet()) {
        if (y.containsKey(key) && !Values.same(x.get(key), y.get(key))) {
          return inside(path + "[" + ValueText.brief(key) + "]", x.get(key), y.get(key));
        }
      }
      return ofElements(where, new ArrayList<>(x.keySet()), new ArrayList<>(y.keySet()));
    }
    if (expected instanceof Set && given instanceof Set) {
      return ofElements(where, right, yours);
    }
    if (Equality.areAlikeSequences(expected, given)) {
      int at = firstDifference(right, yours);
      return at < Math.min(right.size(), yours.size())
          ? inside(path + "[" + at + "]", right.get(at), yours.get(at))
          : new Difference("" + right.size(), "" + yours.size()).within(where + " has length ", "");
    }
    if (Stream.of(expected, given).allMatch(it -> it instanceof Collection || Values.isArray(it))) {
      return new Difference(sortOf(expected), sortOf(given)).within(where + " is ", "");
    }
    if (expected instanceof String || expected instanceof Number) {
      String x = expected instanceof String text ? text : expected.toString();
      String y = String.valueOf(given);
      int from = firstDifference(x, y) - CHARACTERS_ROUND;
      if (from > 0) {
        return new Difference(ValueText.code(round(x, from)), ValueText.code(round(y, from)))
            .within(where + " has, from index " + from + ", ", "");
      }
    }
    return path.isEmpty()
        ? new Difference("", "")
        : new Difference(ValueText.brief(expected), ValueText.brief(given))
            .within(where + " is ", "");
  }

  private static String sortOf(Object collection) {
    return collection instanceof Set ? "a set" : collection instanceof List ? "a list" : "an array";
  }

  private static String round(String text, int from) {
    return ValueText.cut(text.substring(from), 2 * CHARACTERS_ROUND);
  }

  private static Difference ofElements(String where, List<?> right, List<?> yours) {
    Optional<String> missing =
        Equality.RELATIVE.unpaired(right, yours).map(ValueText::brief).findFirst();
    return missing
        .map(each -> new Difference(" has ", " lacks ").within(where, each))
        .or(
            () ->
                Equality.RELATIVE
                    .unpaired(yours, right)
                    .map(ValueText::brief)
                    .findFirst()
                    .map(each -> new Difference(" lacks ", " has ").within(where, each)))
        .orElse(new Difference("", ""));
  }

  private static Difference ofLines(String where, List<String> right, List<String> yours) {
    int line = firstDifference(right, yours);
    int column =
        line < Math.min(right.size(), yours.size())
            ? firstDifference(right.get(line), yours.get(line))
            : 0;
    return new Difference(listing(where, right, line, column), listing(where, yours, line, column));
  }

  /** The lines round one, numbered, with a caret under a column of it. */
  private static String listing(String where, List<String> lines, int line, int column) {
    if (lines.isEmpty()) {
      return Effects.doing(where, "nothing");
    }
    int from = column < LINE_WIDTH ? 0 : column - CHARACTERS_ROUND;
    StringBuilder text = new StringBuilder();
    for (int i = Math.max(0, line - LINES_ROUND);
        i < Math.min(lines.size(), line + LINES_ROUND + 1);
        i++) {
      String whole = lines.get(i);
      String shown = from == 0 ? whole : "…" + whole.substring(Math.min(from + 1, whole.length()));
      text.append("\n%6s | ".formatted(i + 1))
          .append(ValueText.cut(shown, LINE_WIDTH).replace(' ', '·').replace('\t', '→'));
      if (i == line) {
        text.append("\n" + " ".repeat(9 + column - from) + "^ the first difference");
      }
    }
    if (line == lines.size()) {
      text.append("\n" + " ".repeat(9) + "^ nothing more");
    }
    return Effects.doing(where, lines.size() == 1 ? "1 line" : lines.size() + " lines")
        + (text.indexOf("·") < 0 ? "" : " (a · is a space)")
        + text;
  }

  private static int firstDifference(List<?> a, List<?> b) {
    int at = 0;
    while (at < Math.min(a.size(), b.size()) && Values.same(a.get(at), b.get(at))) {
      at++;
    }
    return at;
  }

  private static int firstDifference(String a, String b) {
    return Math.max(0, Arrays.mismatch(a.toCharArray(), b.toCharArray()));
  }

  private Difference within(String before, String after) {
    return new Difference(before + expected + after, before + given + after);
  }

  private Difference after(Difference first) {
    return new Difference(first.expected + expected, first.given + given);
  }
}
