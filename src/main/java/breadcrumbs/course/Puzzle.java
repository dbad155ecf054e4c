package breadcrumbs.course;

import breadcrumbs.exercise.Input;
import breadcrumbs.grid.Forest;
import breadcrumbs.grid.Point;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** What right answers, and the models of wrong ones, are made from. */
final class Puzzle {
  static final Point HOUSE = new Point(0, 0);

  private static final Map<Integer, Set<Point>> REGIONS = new ConcurrentHashMap<>();

  private Puzzle() {}

  /** A model of a function that takes one int. */
  static Function<Input, Object> ofInt(IntFunction<Object> function) {
    return input -> function.apply(input.integer(0));
  }

  /** A model of a function that takes one point. */
  static Function<Input, Object> ofPoint(Function<Point, Object> function) {
    return input -> function.apply(input.point(0));
  }

  /** A model of a function that takes a point and an age. */
  static Function<Input, Object> ofRule(BiPredicate<Point, Integer> rule) {
    return input -> rule.test(input.point(0), input.integer(1));
  }

  /** Unlike the library's, it takes a negative age, as a learner's does. */
  static boolean isAllowed(Point p, int age) {
    return digits(p) <= age;
  }

  /**
   * A class with these functions as a learner might write them. They are files, so that release can
   * leave them out of the students' jar.
   */
  static String solution(String... functions) {
    String methods = Stream.of(functions).map(Puzzle::source).collect(Collectors.joining());
    return methods.isEmpty()
        ? ""
        : "import static breadcrumbs.grid.Forest.*; import breadcrumbs.grid.Point; import java.util.*;"
            + " class Solution { "
            + methods
            + " }";
  }

  private static String source(String function) {
    URL file = Puzzle.class.getResource("/course/stand-ins/" + function + ".txt");
    return file == null ? "" : Uncheck.get(() -> IOUtils.toString(file, StandardCharsets.UTF_8));
  }

  /** The digit sums of both coordinates together. */
  static int digits(Point p) {
    return Forest.digitSum(p.x()) + Forest.digitSum(p.y());
  }

  /** The steps from the house across open ground. */
  static long steps(Point p) {
    return Math.abs((long) p.x()) + Math.abs((long) p.y());
  }

  static Set<Point> region(int age) {
    return REGIONS.computeIfAbsent(age, Forest::breadcrumbs);
  }

  static int size(int age) {
    return region(age).size();
  }

  static Set<Point> within(int age, Predicate<Point> keep) {
    return region(age).stream().filter(keep).collect(Collectors.toSet());
  }
}
