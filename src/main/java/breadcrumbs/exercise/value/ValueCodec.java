package breadcrumbs.exercise.value;

import breadcrumbs.grid.Point;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.IOException;
import java.lang.reflect.Array;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * {@link Values} as bytes. Java's own serialization would let a student's bytes choose which
 * classes the marker builds.
 */
public final class ValueCodec {
  /** Handouts store these positions, so a new type goes at the end. */
  private static final List<Class<?>> TYPES =
      List.of(
          Void.class,
          Integer.class,
          Long.class,
          Double.class,
          Boolean.class,
          Character.class,
          String.class,
          Point.class,
          Float.class,
          Short.class,
          Byte.class,
          BigInteger.class,
          PointSet.class,
          Set.class,
          List.class,
          Map.class,
          Array.class,
          int.class,
          long.class,
          double.class,
          boolean.class,
          char.class,
          float.class,
          short.class,
          byte.class,
          Object.class,
          OwnValue.class,
          Effects.class,
          ByteBuffer.class);

  /** The types that have no parts, and cannot change. */
  static final Set<Class<?>> SIMPLE =
      Set.copyOf(TYPES.subList(TYPES.indexOf(Integer.class), TYPES.indexOf(PointSet.class)));

  private ValueCodec() {}

  static boolean knows(Class<?> type) {
    return type.isArray() ? knows(type.componentType()) : TYPES.contains(type);
  }

  /** Writes a frozen value, or a record of ours that {@link Values#as} can make again. */
  public static void write(Object value, DataOutput out) throws IOException {
    if (value instanceof byte[] bytes) {
      writeType(ByteBuffer.class, out);
      out.writeInt(bytes.length);
      out.write(bytes);
    } else if (value instanceof PointSet || Values.isSimple(value)) {
      writeType(value == null ? Void.class : value.getClass(), out);
      writeSimple(value, out);
    } else if (value instanceof Map<?, ?> map) {
      writeType(Map.class, out);
      writeAll(Values.parts(map.keySet()), out);
      writeAll(Values.parts(map.values()), out);
    } else if (value instanceof Effects effects) {
      writeType(Effects.class, out);
      write(OwnValue.of(effects), out);
    } else if (value instanceof Record || value instanceof Enum) {
      OwnValue own = value instanceof OwnValue frozen ? frozen : OwnValue.of(value);
      writeType(OwnValue.class, out);
      out.writeUTF(own.shape().name());
      out.writeUTF(own.type());
      writeAll(own.parts(), out);
    } else {
      writeType(
          Values.isArray(value) ? value.getClass() : value instanceof Set ? Set.class : List.class,
          out);
      writeAll(Values.parts(value), out);
    }
  }

  private static void writeSimple(Object value, DataOutput out) throws IOException {
    if (value instanceof PointSet points) {
      points.writeTo(out);
    } else if (value instanceof Point p) {
      out.writeInt(p.x());
      out.writeInt(p.y());
    } else if (value instanceof Integer n) {
      out.writeInt(n);
    } else if (value != null) {
      String text = value.toString();
      ByteBuffer bytes = ByteBuffer.allocate(Character.BYTES * text.length());
      bytes.asCharBuffer().put(text);
      out.writeInt(text.length());
      out.write(bytes.array());
    }
  }

  private static void writeAll(List<?> values, DataOutput out) throws IOException {
    out.writeInt(values.size());
    for (Object each : values) {
      write(each, out);
    }
  }

  private static void writeType(Class<?> type, DataOutput out) throws IOException {
    out.writeByte(TYPES.indexOf(type.isArray() ? Array.class : type));
    if (type.isArray()) {
      writeType(type.componentType(), out);
    }
  }

  /** Throws IOException, and nothing else, for bytes that are not a value. */
  public static Object read(DataInputStream in) throws IOException {
    try {
      return read(in, 0);
    } catch (RuntimeException e) {
      throw new IOException("Not a value", e);
    }
  }

  private static Object read(DataInputStream in, int depth) throws IOException {
    Class<?> type = readType(in, depth);
    if (type.isArray()) {
      return Values.arrayOf(type.componentType(), readAll(in, depth));
    }
    return switch (type.getSimpleName()) {
      case "Void" -> null;
      case "Integer" -> in.readInt();
      case "Point" -> new Point(in.readInt(), in.readInt());
      case "PointSet" -> PointSet.read(in);
      case "OwnValue" ->
          new OwnValue(OwnValue.Shape.valueOf(in.readUTF()), in.readUTF(), readAll(in, depth));
      case "Effects" -> Values.as(Effects.class, read(in, depth + 1));
      case "ByteBuffer" -> readBytes(in, 1);
      case "List" -> readAll(in, depth);
      case "Set" -> new LinkedHashSet<>(readAll(in, depth));
      case "Map" -> zip(readAll(in, depth), readAll(in, depth));
      case "String" -> readText(in);
      case "Character" -> readText(in).charAt(0);
      case "Boolean" -> Boolean.valueOf(readText(in));
      case "Long" -> Long.valueOf(readText(in));
      case "Double" -> Double.valueOf(readText(in));
      case "Float" -> Float.valueOf(readText(in));
      case "Short" -> Short.valueOf(readText(in));
      case "Byte" -> Byte.valueOf(readText(in));
      case "BigInteger" -> new BigInteger(readText(in));
      default -> throw new IOException("Not a value");
    };
  }

  private static Class<?> readType(DataInputStream in, int depth) throws IOException {
    if (depth > 2 * Values.MAX_DEPTH) {
      throw new IOException("Nested too deeply");
    }
    Class<?> type = TYPES.get(in.readByte());
    return type == Array.class ? readType(in, depth + 1).arrayType() : type;
  }

  private static List<Object> readAll(DataInputStream in, int depth) throws IOException {
    List<Object> all = new ArrayList<>();
    for (int left = readCount(in); left > 0; left--) {
      all.add(read(in, depth + 1));
    }
    return all;
  }

  private static byte[] readBytes(DataInputStream in, int inEach) throws IOException {
    int length = Math.multiplyExact(inEach, in.readInt());
    byte[] bytes = in.readNBytes(length);
    if (bytes.length < length) {
      throw new IOException("Cut short");
    }
    return bytes;
  }

  private static String readText(DataInputStream in) throws IOException {
    return ByteBuffer.wrap(readBytes(in, Character.BYTES)).asCharBuffer().toString();
  }

  static int readCount(DataInput in) throws IOException {
    int count = in.readInt();
    if (count < 0 || count > Values.MAX_ENTRIES) {
      throw new IOException("Not a count: " + count);
    }
    return count;
  }

  private static Map<Object, Object> zip(List<Object> keys, List<Object> values) {
    Map<Object, Object> map = new LinkedHashMap<>();
    for (int i = 0; i < keys.size(); i++) {
      map.put(keys.get(i), values.get(i));
    }
    return map;
  }
}
