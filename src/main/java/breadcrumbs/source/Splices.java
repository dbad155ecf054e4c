package breadcrumbs.source;

import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Changes to a text that leave every line where it was. One inside another is left out. */
public final class Splices {
  private record Splice(int end, String replacement) {}

  private final NavigableMap<Integer, Splice> byStart = new TreeMap<>();

  /** The replacement must be on one line. */
  public void replace(int start, int end, String replacement) {
    byStart.put(start, new Splice(Math.max(start, end), replacement));
  }

  public String applyTo(String text) {
    StringBuilder changed = new StringBuilder();
    int done = 0;
    for (Map.Entry<Integer, Splice> each : byStart.entrySet()) {
      int start = each.getKey();
      if (start >= done) {
        changed.append(text, done, start).append(each.getValue().replacement());
        done = each.getValue().end();
        changed.append(text.substring(start, done).replaceAll("[^\n]", ""));
      }
    }
    return changed + text.substring(done);
  }
}
