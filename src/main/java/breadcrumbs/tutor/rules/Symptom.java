package breadcrumbs.tutor.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What a failing call tells of the text and the numbers that the code may need.
 *
 * @param expected the right answer or printing, as text
 * @param actual the same for what the code gave
 * @param answer the right answer as a Java expression, if that is short
 * @param exception the name of the class that should have been thrown
 * @param arguments the call's arguments, as text
 * @param thrown the name of the class that the code threw, or nothing
 */
public record Symptom(
    String expected,
    String actual,
    Optional<String> answer,
    Optional<String> exception,
    String arguments,
    String thrown) {
  /** For code that does not fail. */
  public static final Symptom NONE =
      new Symptom("", "", Optional.empty(), Optional.empty(), "", "");

  private static final Pattern NUMBER = Pattern.compile("-?\\d{1,18}(\\.\\d+)?");
  private static final int MAX_NUMBERS = 3;

  /** Every object could be tested for null, and those tests would crowd out the others. */
  boolean mayNeed(String test) {
    return !test.contains("null")
        || thrown.endsWith("NullPointerException")
        || exception.isPresent()
        || actual.contains("null")
        || arguments.contains("null");
  }

  /** The first position at which the two texts differ, or -1. */
  public int difference() {
    return Arrays.mismatch(expected.toCharArray(), actual.toCharArray());
  }

  /** The parts of a text between its formats, and none for another constant. */
  public static List<String> pieces(Object constant) {
    return constant instanceof String text ? List.of(text.split("%[-,\\d.]*[a-z]", -1)) : List.of();
  }

  /** Where the code's text has this piece, if that reaches the first difference, or -1. */
  public int startOf(String piece) {
    int difference = difference();
    int start = actual.indexOf(piece, difference - piece.length());
    return start <= difference ? start : -1;
  }

  /** What a number may have been meant to be: one from the call, or one that makes up the gap. */
  List<Double> numbersFor(double written) {
    List<Double> numbers =
        new ArrayList<>(numbersIn(arguments).stream().limit(MAX_NUMBERS).toList());
    List<Double> right = numbersIn(expected);
    List<Double> given = numbersIn(actual);
    int first = Arrays.mismatch(right.toArray(), given.toArray());
    if (first >= 0 && first < Math.min(right.size(), given.size())) {
      double gap = right.get(first) - given.get(first);
      double ratio = right.get(first) / given.get(first);
      numbers.addAll(List.of(written + gap, written - gap, written * ratio, written / ratio));
    }
    return numbers;
  }

  /** By how much the first wrong number is out, if that is whole. */
  Optional<String> gap() {
    return numbersFor(0).stream()
        .skip(Math.min(MAX_NUMBERS, numbersIn(arguments).size()))
        .findFirst()
        .filter(
            gap -> gap == Math.rint(gap) && Math.abs(gap) > 1 && Math.abs(gap) < Integer.MAX_VALUE)
        .map(gap -> String.valueOf(Math.abs(gap.intValue())));
  }

  private static List<Double> numbersIn(String text) {
    return NUMBER.matcher(text).results().map(each -> Double.valueOf(each.group())).toList();
  }
}
