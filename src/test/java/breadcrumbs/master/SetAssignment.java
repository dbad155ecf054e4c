package breadcrumbs.master;

import breadcrumbs.grade.Marker;
import breadcrumbs.grade.Marksheet;
import breadcrumbs.master.release.Release;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** A master that has been released, with a marker for what is handed in. */
record SetAssignment(Release release, Path handout, List<String> questions, Marker marker)
    implements AutoCloseable {

  static SetAssignment of(Path file) throws IOException {
    Master master = Master.read(file, (done, total) -> {});
    Release release = Release.of(master, (done, total) -> {});
    byte[] notebook = release.files().get(file.getFileName().toString());
    Path handout = Files.write(file.resolveSibling("out.ipynb"), notebook);
    return new SetAssignment(release, handout, master.functions(), Samples.markerFor(master));
  }

  /** The handout with these answers, by their cells' grade_id. */
  String answered(Map<String, String> cells) throws IOException {
    return Samples.answered(handout, cells).toString();
  }

  Marksheet mark(String name, String text) throws Exception {
    return mark(Map.of(name, text));
  }

  Marksheet mark(Map<String, String> files) throws Exception {
    return marker.mark(Samples.handedIn(files, questions));
  }

  @Override
  public void close() {
    marker.close();
  }
}
