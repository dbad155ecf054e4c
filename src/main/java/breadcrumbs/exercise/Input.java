package breadcrumbs.exercise;

import breadcrumbs.exercise.value.Thaw;
import breadcrumbs.exercise.value.ValueText;
import breadcrumbs.exercise.value.Values;
import breadcrumbs.grid.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * What one call is given.
 *
 * @param values its arguments, as {@link Values} that nobody changes
 * @param typed what it finds on System.in; null if nobody types
 */
public record Input(List<Object> values, String typed) {
  private static final int LONGEST_SHOWN = 400;

  /** Nearest to zero first; among equals, positive before negative and x before y. */
  public static final Comparator<Input> SMALLEST_FIRST =
      Comparator.comparing(Input::order, Arrays::compare);

  /** With nobody typing. */
  public Input(List<Object> values) {
    this(values, null);
  }

  /** The same arguments, with this text typed. */
  public Input typing(String text) {
    return new Input(values, text);
  }

  public boolean isTyped() {
    return typed != null;
  }

  /** These arguments. */
  public static Input of(Object... values) {
    return new Input(Arrays.stream(values).map(Values::freeze).toList());
  }

  /** An argument that is an int. */
  public int integer(int index) {
    return (Integer) values.get(index);
  }

  /** An argument that is a point. */
  public Point point(int index) {
    return (Point) values.get(index);
  }

  /** The same, with one argument changed. */
  public Input with(int index, Object value) {
    List<Object> changed = new ArrayList<>(values);
    changed.set(index, value);
    return new Input(changed, typed);
  }

  /** Copies that the function may change. */
  public Object[] arguments() {
    return values.stream().map(Values::thaw).toArray();
  }

  /** For showing the call: each collection as the Stack or queue that its parameter asks for. */
  public Input declaredAs(List<String> types) {
    List<Object> fitted = new ArrayList<>(values);
    for (int i = 0; i < Math.min(types.size(), values.size()); i++) {
      try {
        Class<?> type = Class.forName("java.util." + types.get(i).split("<", 2)[0]);
        fitted.set(i, new Thaw(List.of()).into(type, values.get(i)));
      } catch (ReflectiveOperationException isNoCollection) {
        // It is shown as it is.
      }
    }
    return new Input(fitted, typed);
  }

  /** How far the arguments are from zeros and empty things. */
  public long size() {
    return order()[0];
  }

  /** Its size, its count of negative numbers, and then what tells such inputs apart. */
  private long[] order() {
    long[] numbers = numbers();
    long[] order = new long[2 + 2 * numbers.length];
    for (int i = 0; i < numbers.length; i++) {
      order[0] += Math.abs(numbers[i]);
      order[1] += numbers[i] < 0 ? 1 : 0;
      order[2 + i] = -Math.abs(numbers[i]);
      order[2 + numbers.length + i] = numbers[i];
    }
    return order;
  }

  private long[] numbers() {
    long[] numbers = new long[2 * values.size() + 1];
    int count = 0;
    for (Object value : values) {
      if (value instanceof Point p) {
        numbers[count++] = p.x();
        numbers[count++] = p.y();
      } else {
        numbers[count++] = value instanceof Number n ? n.longValue() : Values.size(value);
      }
    }
    if (isTyped()) {
      numbers[count++] = typed.length();
    }
    return Arrays.copyOf(numbers, count);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Input input
        && Values.same(values, input.values)
        && Objects.equals(typed, input.typed);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(numbers());
  }

  /** Whether it is a call of main, which a class's name also stands for. */
  public boolean runsAProgram(String function) {
    return values.size() <= 1
        && values.stream().allMatch(String[].class::isInstance)
        && (function.equals("main") || Character.isUpperCase(function.charAt(0)));
  }

  /** The call as Java, however long, without what is typed. */
  public String code(String function) {
    return method(function)
        + "("
        + (runsAProgram(function) && values.isEmpty() ? "new String[0]" : join(Integer.MAX_VALUE))
        + ")";
  }

  /** A class is called through its main. */
  private String method(String function) {
    return Character.isUpperCase(function.charAt(0))
            && values.stream().allMatch(String[].class::isInstance)
        ? function + ".main"
        : function;
  }

  /** Whether {@link #call} shows all of it. */
  public boolean isShort() {
    return toString().length() <= LONGEST_SHOWN;
  }

  /** The call for reading, with what is typed. Long arguments are cut short. */
  public String call(String function) {
    return isShort()
        ? code(function) + typing(Integer.MAX_VALUE)
        : method(function) + "(" + join(LONGEST_SHOWN / 4) + ")" + typing(LONGEST_SHOWN / 4);
  }

  /** The arguments as a learner would write them between the brackets, and what is typed. */
  @Override
  public String toString() {
    return join(Integer.MAX_VALUE) + typing(Integer.MAX_VALUE);
  }

  private String join(int longest) {
    return values.stream().map(each -> shown(each, longest)).collect(Collectors.joining(", "));
  }

  private String typing(int longest) {
    return isTyped() ? ", typing " + shown(typed, longest) : "";
  }

  private static String shown(Object value, int longest) {
    String code = ValueText.code(value);
    return code.length() <= longest
        ? code
        : ValueText.cut(code, longest) + " (" + Values.size(value) + " in all)";
  }
}
