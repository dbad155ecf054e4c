package breadcrumbs.run.jshell;

import breadcrumbs.source.Fragment;
import breadcrumbs.source.Token;
import java.util.HashMap;
import java.util.Map;

/** What each cell held when it last ran, where the client tells its cells apart. */
public final class CellVersions {
  private final Map<String, String> idsByPlace = new HashMap<>();
  private final Map<String, String> textsById = new HashMap<>();

  public synchronized void ran(String id, String place, String text) {
    idsByPlace.put(place, id);
    textsById.put(id, text);
  }

  public synchronized void deleted(String id) {
    textsById.put(id, "");
  }

  /** Whether the cell that ran at this place has since lost every word of this name. */
  synchronized boolean hasLost(String place, String name) {
    return idsByPlace.containsKey(place)
        && Token.of(textsById.get(idsByPlace.get(place))).stream().noneMatch(it -> it.is(name));
  }

  /** Whether the kernel has a declaration that its cell no longer has. */
  public boolean hasLost(Fragment declaration) {
    return declaration.names().stream().anyMatch(name -> hasLost(declaration.span().place(), name));
  }
}
