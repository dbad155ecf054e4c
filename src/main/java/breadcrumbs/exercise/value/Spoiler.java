package breadcrumbs.exercise.value;

import breadcrumbs.grid.Point;
import java.lang.reflect.Array;
import java.math.BigInteger;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes a right answer wrong, to see whether a learner's tests look at it. */
public final class Spoiler {
  private Spoiler() {}

  /** Another answer, which fits the same return type, and which an assertion should object to. */
  public static Object spoilt(Object answer) {
    if (answer instanceof Boolean truth) {
      return !truth;
    }
    if (answer instanceof Number number) {
      return spoilt(number);
    }
    if (answer instanceof Character letter) {
      return (char) (letter ^ 1);
    }
    if (answer instanceof String text) {
      return text + "?";
    }
    if (answer instanceof Point p) {
      return new Point(~p.x(), ~p.y());
    }
    if (answer instanceof OwnValue own) {
      return own.shape() == OwnValue.Shape.ENUM
          ? null
          : new OwnValue(
              own.shape(), own.type(), own.parts().stream().map(Spoiler::spoilt).toList());
    }
    if (answer == null || Values.size(answer) == 0) {
      return null;
    }
    if (answer instanceof Collection<?>) {
      return answer instanceof Set ? Set.of() : List.of();
    }
    return answer instanceof Map
        ? Map.of()
        : Array.newInstance(answer.getClass().componentType(), 0);
  }

  private static Object spoilt(Number number) {
    if (number instanceof BigInteger big) {
      return big.not();
    }
    if (number instanceof Double) {
      return Math.floor(-number.doubleValue()) - 1;
    }
    if (number instanceof Long) {
      return ~number.longValue();
    }
    return ~number.intValue();
  }
}
