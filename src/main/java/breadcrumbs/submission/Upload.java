package breadcrumbs.submission;

import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import org.apache.commons.io.IOUtils;
import org.mozilla.universalchardet.ReaderFactory;

/** A file that was handed in, on disk or in a zip. A path ending in "/" is an empty folder. */
public record Upload(String path, Opener opener) {
  public static final int MAX_BYTES = 20 << 20;

  private static final List<String> LITTER = List.of("__macosx", "thumbs.db", "desktop.ini");

  /** Opens the file afresh. */
  public interface Opener {
    InputStream open() throws IOException;
  }

  String name() {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** The first part of the path, which says whose the file is. */
  String top() {
    return path.split("/", -1)[0];
  }

  boolean mayHoldCode() {
    return isNotebook() || isJava() || isZip();
  }

  Upload renamed(String newPath) {
    return new Upload(newPath, opener);
  }

  // Browsers add .txt or .json to a download whose type they do not know.
  boolean isNotebook() {
    return name().matches("(?is).*\\.ipynb(\\.txt|\\.json)?");
  }

  /** An IDE adds a module-info.java unasked. It holds no answer, and would hide JUnit. */
  boolean isJava() {
    return name().matches("(?is)(?!.*module-info).*\\.java(\\.txt)?");
  }

  boolean isZip() {
    return name().matches("(?is).*\\.zip");
  }

  /** What systems and Jupyter leave in a folder unasked. */
  static boolean isLitter(String path) {
    for (String part : path.split("/", -1)) {
      if (part.matches("(?s)\\.[^.].*") || LITTER.contains(part.toLowerCase(Locale.ROOT))) {
        return true;
      }
    }
    return false;
  }

  byte[] bytes() throws IOException {
    try (InputStream in = opener.open()) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new IOException(
            "it is over the limit of 20 MB. It must be handed in without its outputs");
      }
      return bytes;
    }
  }

  /** In whatever encoding it was saved, less any byte-order mark. */
  Reader reader() throws IOException {
    return ReaderFactory.createBufferedReader(bytes(), Charset.forName("windows-1252"));
  }

  public String text() throws IOException {
    return IOUtils.toString(reader());
  }
}
