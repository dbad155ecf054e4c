package breadcrumbs.submission;

import java.io.IOException;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import org.apache.commons.io.IOUtils;

/** A short name for some bytes, by which a change in them is noticed. */
public final class Digest {
  private static final int LENGTH = 16;

  private Digest() {}

  public static String of(byte[] bytes) {
    return HexFormat.of().formatHex(sha().digest(bytes), 0, LENGTH);
  }

  /** A zip may be larger than any file that is read whole. */
  static String of(Upload upload) throws IOException {
    if (!upload.isZip()) {
      return of(upload.bytes());
    }
    try (var in = new DigestInputStream(InnerZip.open(upload), sha())) {
      IOUtils.consume(in);
      return HexFormat.of().formatHex(in.getMessageDigest().digest(), 0, LENGTH);
    }
  }

  private static MessageDigest sha() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every Java has SHA-256", e);
    }
  }
}
