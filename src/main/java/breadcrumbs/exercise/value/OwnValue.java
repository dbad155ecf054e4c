package breadcrumbs.exercise.value;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A record, an enum constant or an array of these, apart from its class: the teacher and each
 * student have their own class of that name.
 *
 * @param type as it is written in code, such as {@code Card.Suit}; for an array, its elements' type
 * @param parts the components, the constant's name, or the elements
 */
record OwnValue(Shape shape, String type, List<Object> parts) {
  enum Shape {
    RECORD,
    ENUM,
    ARRAY
  }

  private static final Pattern PACKAGE_OR_CELL = Pattern.compile(".*\\.(\\$JShell\\$\\w+\\$)?");

  private record Layout(String type, List<RecordComponent> components) {}

  private static final ClassValue<Layout> LAYOUTS =
      new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
          List<RecordComponent> components =
              type.isRecord() ? List.of(type.getRecordComponents()) : List.of();
          components.forEach(each -> each.getAccessor().trySetAccessible());
          return new Layout(nameOf(type), components);
        }
      };

  OwnValue {
    if (shape == Shape.ENUM && (parts.size() != 1 || !(parts.get(0) instanceof String))) {
      throw new Values.Odd("a constant without a name");
    }
  }

  /** The parts are the value's own, and not copies. */
  static OwnValue of(Object value) {
    if (value instanceof Enum<?> constant) {
      String type = LAYOUTS.get(constant.getDeclaringClass()).type();
      return new OwnValue(Shape.ENUM, type, List.of(constant.name()));
    }
    if (value instanceof Object[] array) {
      String type = LAYOUTS.get(array.getClass().componentType()).type();
      return new OwnValue(Shape.ARRAY, type, Arrays.asList(array));
    }
    if (!(value instanceof Record)) {
      throw new Values.Odd(
          value.getClass().isHidden() ? "a lambda" : "a " + value.getClass().getSimpleName());
    }
    Layout layout = LAYOUTS.get(value.getClass());
    List<Object> parts = new ArrayList<>();
    for (RecordComponent each : layout.components()) {
      try {
        parts.add(each.getAccessor().invoke(value));
      } catch (InvocationTargetException | IllegalAccessException e) {
        throw new Values.Odd("a " + layout.type() + " whose " + each.getName() + "() fails");
      }
    }
    return new OwnValue(Shape.RECORD, layout.type(), parts);
  }

  /** Unlike the class itself, this does not look them up afresh each time. */
  static List<RecordComponent> componentsOf(Class<?> type) {
    return LAYOUTS.get(type).components();
  }

  private static String nameOf(Class<?> type) {
    return PACKAGE_OR_CELL.matcher(type.getTypeName()).replaceFirst("").replace('$', '.');
  }

  /** What tells one type from another, wherever each was declared. */
  String simpleName() {
    return type.substring(type.lastIndexOf('.') + 1);
  }
}
