package breadcrumbs.run.limits;

import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Objects;

/**
 * A HashSet looks through its whole table for its first element, so emptying a large one that way
 * takes seconds that no step shows. It promises no order, so a check may choose which comes first.
 */
public final class FirstElementCache {
  private static final int LARGE = 256;
  private static final int ASKED_OFTEN = 16;

  private static FirstElementCache latest;

  private final Collection<?> set;
  private Object[] inTurn = {};
  private int turn;
  private int asked;

  FirstElementCache(Collection<?> set) {
    this.set = set;
  }

  /** Stands in for a set's own {@code iterator}. */
  @SuppressWarnings({"ReferenceEquality", "UndefinedEquals"}) // It follows one particular set.
  public static Iterator<?> iteratorOf(Collection<?> set) {
    if (!StepLimit.isCounted()) {
      return set.iterator();
    }
    if (latest == null || latest.set != set) {
      // Asked through an interface, getClass is a native call, and this is in every loop.
      if (!(set instanceof HashSet<?> hashed)
          || hashed.getClass() != HashSet.class
          || hashed.size() < LARGE) {
        return set.iterator();
      }
      latest = new FirstElementCache(set);
    }
    return latest.iterator();
  }

  static void forget() {
    latest = null;
  }

  /** The same element comes first until it has left the set. */
  Iterator<?> iterator() {
    if (++asked < ASKED_OFTEN || set.isEmpty()) {
      return set.iterator();
    }
    while (turn < inTurn.length && !set.contains(inTurn[turn])) {
      turn++;
    }
    if (turn == inTurn.length) {
      inTurn = set.toArray();
      turn = 0;
    }
    return new FirstThenTheRest(inTurn[turn]);
  }

  private final class FirstThenTheRest implements Iterator<Object> {
    private final Object first;
    private final int count = set.size();
    private int size = count;
    private int given;
    private Iterator<?> rest;

    FirstThenTheRest(Object first) {
      this.first = first;
    }

    @Override
    public boolean hasNext() {
      return given < count;
    }

    @Override
    public Object next() {
      if (rest == null && set.size() != size) {
        throw new ConcurrentModificationException();
      }
      if (given++ == 0) {
        return first;
      }
      rest = rest == null ? set.iterator() : rest;
      Object next = rest.next();
      return Objects.equals(next, first) ? rest.next() : next;
    }

    @Override
    public void remove() {
      if (rest != null) {
        rest.remove();
      } else if (given == 0 || !set.remove(first)) {
        throw new IllegalStateException();
      }
      size--;
    }
  }
}
