package breadcrumbs.grid;

import java.util.AbstractSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The region at one age, as a set that works its points out instead of storing them. */
final class Region extends AbstractSet<Point> {
  /** The last age whose count is an {@code int}. */
  static final int MAX_AGE = 38;

  private static final int MAX_PRINTED = 10_000;

  private final int age;
  private final int size;

  Region(int age) {
    this.age = age;
    this.size = DigitWalk.count(age).intValueExact();
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public boolean contains(Object other) {
    return other instanceof Point point && Forest.firstAge(point) <= age;
  }

  @Override
  public boolean containsAll(Collection<?> other) {
    return other instanceof Region region ? region.age <= age : super.containsAll(other);
  }

  @Override
  public Iterator<Point> iterator() {
    return new RegionIterator(age);
  }

  @Override
  public Spliterator<Point> spliterator() {
    return Spliterators.spliterator(
        this,
        Spliterator.ORDERED | Spliterator.DISTINCT | Spliterator.NONNULL | Spliterator.IMMUTABLE);
  }

  @Override
  public String toString() {
    if (size <= MAX_PRINTED) {
      return super.toString();
    }
    String first = stream().limit(20).map(Point::toString).collect(Collectors.joining(", "));
    return "[" + first + ", ... and " + (size - 20) + " more]";
  }

  // The inherited versions would walk the whole region before they refused, or not refuse.

  @Override
  public boolean add(Point point) {
    throw unmodifiable();
  }

  @Override
  public boolean addAll(Collection<? extends Point> points) {
    throw unmodifiable();
  }

  @Override
  public boolean remove(Object point) {
    throw unmodifiable();
  }

  @Override
  public boolean removeAll(Collection<?> points) {
    throw unmodifiable();
  }

  @Override
  public boolean removeIf(Predicate<? super Point> filter) {
    throw unmodifiable();
  }

  @Override
  public boolean retainAll(Collection<?> points) {
    throw unmodifiable();
  }

  @Override
  public void clear() {
    throw unmodifiable();
  }

  private static UnsupportedOperationException unmodifiable() {
    return new UnsupportedOperationException(
        "This set cannot be changed. Change a copy: new HashSet<>(set).");
  }
}
