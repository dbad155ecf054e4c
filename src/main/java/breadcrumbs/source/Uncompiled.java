package breadcrumbs.source;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;

/**
 * What stands in place of a body that did not compile. It throws, and notes that it was reached.
 */
public final class Uncompiled {
  public static final String BODY =
      "{ throw %s.noted(new jdk.jshell.spi.SPIResolutionException(0)); }"
          .formatted(Uncompiled.class.getName());

  private static final AtomicReference<RuntimeException> FIRST = new AtomicReference<>();

  private Uncompiled() {}

  /** Only {@link #BODY} calls this. */
  public static RuntimeException noted(RuntimeException thrown) {
    FIRST.compareAndSet(null, thrown);
    return thrown;
  }

  /** What such a body first threw since this was last asked, even if it was caught. */
  public static Optional<RuntimeException> reached() {
    return Optional.ofNullable(FIRST.getAndSet(null));
  }
}
