package breadcrumbs.grade;

import java.io.IOException;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;

/** Lists each package once. Finding the JDK's classes again would be much of a compilation. */
final class RememberedListings extends ForwardingJavaFileManager<JavaFileManager> {
  private record Listing(
      Location location, String name, Set<JavaFileObject.Kind> kinds, boolean recurse) {}

  private final Map<Listing, Iterable<JavaFileObject>> listings = new HashMap<>();
  private final IdentityHashMap<JavaFileObject, String> names = new IdentityHashMap<>();

  RememberedListings(JavaFileManager files) {
    super(files);
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String name, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    Listing listing = new Listing(location, name, Set.copyOf(kinds), recurse);
    if (!listings.containsKey(listing)) {
      listings.put(listing, super.list(location, name, kinds, recurse));
    }
    return listings.get(listing);
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return names.computeIfAbsent(file, unused -> super.inferBinaryName(location, file));
  }
}
