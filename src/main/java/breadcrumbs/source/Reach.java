package breadcrumbs.source;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Follows what code uses, however indirectly. */
public final class Reach {
  private Reach() {}

  /** The starts and all that they lead to, the nearest first. */
  public static <T> Set<T> from(
      Collection<? extends T> starts, Function<T, Stream<? extends T>> next) {
    Set<T> reached = new LinkedHashSet<>(starts);
    for (Deque<T> waiting = new ArrayDeque<>(reached); !waiting.isEmpty(); ) {
      next.apply(waiting.remove()).filter(reached::add).forEach(waiting::add);
    }
    return reached;
  }
}
