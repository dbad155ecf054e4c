package breadcrumbs.grade;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.OutputStream;
import java.io.Serializable;

/** Messages between the marker and its child. Their size and classes are limited. */
final class Wire {
  private static final int MAX_BYTES = 64 << 20;
  private static final ObjectInputFilter PLAIN_DATA =
      ObjectInputFilter.Config.createFilter(
          "maxdepth=8;maxarray=5000000;java.lang.Long;java.lang.Number;java.lang.Boolean;"
              + "java.lang.Enum;java.lang.String;breadcrumbs.check.Subject$*;"
              + "breadcrumbs.check.PointBag;breadcrumbs.grade.Wire$*;!*");

  /** The classes of one function. Arrays, because a collection would widen the filter. */
  @SuppressWarnings("ArrayRecordComponent")
  record Load(String[] names, byte[][] classes) implements Serializable {}

  /** Calls to make. The answer is an array of outcomes. */
  @SuppressWarnings("ArrayRecordComponent")
  record Run(int[][] inputs, long steps, long millis) implements Serializable {}

  private Wire() {}

  static void send(OutputStream out, Serializable message) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ObjectOutputStream objects = new ObjectOutputStream(bytes)) {
      objects.writeObject(message);
    }
    new DataOutputStream(out).writeInt(bytes.size());
    bytes.writeTo(out);
    out.flush();
  }

  static Object receive(InputStream in) throws IOException {
    int length = new DataInputStream(in).readInt();
    if (length < 0 || length > MAX_BYTES) {
      throw new IOException("Not a message");
    }
    try (var objects = new ObjectInputStream(new ByteArrayInputStream(in.readNBytes(length)))) {
      objects.setObjectInputFilter(PLAIN_DATA);
      return objects.readObject();
    } catch (ClassNotFoundException e) {
      throw new IOException("Not a message", e);
    }
  }
}
