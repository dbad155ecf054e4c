package breadcrumbs.grade;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;

/** A file that was handed in, on disk or in a zip. A path ending in "/" is an empty folder. */
record Upload(String path, long modified, Opener opener) {
  static final int MAX_BYTES = 20 << 20;

  private static final List<String> LITTER = List.of("__macosx", "thumbs.db", "desktop.ini");

  interface Opener {
    InputStream open() throws IOException;
  }

  String name() {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  Upload renamed(String newPath) {
    return new Upload(newPath, modified, opener);
  }

  // Browsers add .txt or .json to a download whose type they do not know.
  boolean isNotebook() {
    return name().matches("(?is).*\\.ipynb(\\.txt|\\.json)?");
  }

  boolean isJava() {
    return name().matches("(?is).*\\.java(\\.txt)?");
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
        throw new IOException("it is over the limit of 20 MB. Ask for it with its outputs cleared");
      }
      return bytes;
    }
  }

  /** Read as UTF-16 if it is marked so, else as UTF-8 if it can be, else as Windows-1252. */
  String text() throws IOException {
    byte[] bytes = bytes();
    if (bytes.length >= 2 && (bytes[0] ^ bytes[1]) == 1 && (bytes[0] | 1) == -1) {
      return new String(bytes, StandardCharsets.UTF_16);
    }
    int start =
        new String(bytes, 0, Math.min(3, bytes.length), StandardCharsets.UTF_8).equals("\uFEFF")
            ? 3
            : 0;
    try {
      return StandardCharsets.UTF_8
          .newDecoder()
          .decode(ByteBuffer.wrap(bytes, start, bytes.length - start))
          .toString();
    } catch (CharacterCodingException e) {
      return new String(bytes, start, bytes.length - start, Charset.forName("windows-1252"));
    }
  }
}
