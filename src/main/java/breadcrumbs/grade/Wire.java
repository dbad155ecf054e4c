package breadcrumbs.grade;

import breadcrumbs.check.Subject.Outcome;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Messages between the marker and its child, as plain numbers and text of a limited size. Java's
 * own serialization takes longer to start than the child's JVM does.
 */
final class Wire {
  private static final int MAX_BYTES = 64 << 20;
  private static final byte LOAD = 0;
  private static final byte RUN = 1;
  private static final byte REPLY = 2;

  /** Writes its tag, then its fields. */
  interface Message {
    void writeTo(DataOutput out) throws IOException;
  }

  /** To the child: the classes of one function. */
  record Load(Map<String, byte[]> classes) implements Message {
    @Override
    public void writeTo(DataOutput out) throws IOException {
      out.writeByte(LOAD);
      out.writeInt(classes.size());
      for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
        out.writeUTF(entry.getKey());
        out.writeInt(entry.getValue().length);
        out.write(entry.getValue());
      }
    }

    static Load read(DataInputStream in) throws IOException {
      Map<String, byte[]> classes = new HashMap<>();
      for (int left = in.readInt(); left > 0; left--) {
        classes.put(in.readUTF(), readBlock(in));
      }
      return new Load(classes);
    }
  }

  /** To the child: calls to make. */
  record Run(List<int[]> inputs, long steps, long millis) implements Message {
    @Override
    public void writeTo(DataOutput out) throws IOException {
      out.writeByte(RUN);
      out.writeInt(inputs.size());
      for (int[] input : inputs) {
        out.writeByte(input.length);
        for (int argument : input) {
          out.writeInt(argument);
        }
      }
      out.writeLong(steps);
      out.writeLong(millis);
    }

    static Run read(DataInput in) throws IOException {
      List<int[]> inputs = new ArrayList<>();
      for (int left = in.readInt(); left > 0; left--) {
        int[] input = new int[in.readUnsignedByte()];
        for (int i = 0; i < input.length; i++) {
          input[i] = in.readInt();
        }
        inputs.add(input);
      }
      return new Run(inputs, in.readLong(), in.readLong());
    }
  }

  /** From the child: what the calls did. It also sends an empty one when it has started. */
  record Reply(List<Outcome> outcomes) implements Message {
    @Override
    public void writeTo(DataOutput out) throws IOException {
      out.writeByte(REPLY);
      out.writeInt(outcomes.size());
      for (Outcome outcome : outcomes) {
        outcome.writeTo(out);
      }
    }

    static Reply read(DataInput in) throws IOException {
      List<Outcome> outcomes = new ArrayList<>();
      for (int left = in.readInt(); left > 0; left--) {
        outcomes.add(Outcome.read(in));
      }
      return new Reply(outcomes);
    }
  }

  private Wire() {}

  static void send(OutputStream out, Message message) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    message.writeTo(new DataOutputStream(bytes));
    new DataOutputStream(out).writeInt(bytes.size());
    bytes.writeTo(out);
    out.flush();
  }

  /** The child's end. */
  static Message receiveRequest(InputStream in) throws IOException {
    DataInputStream message = receive(in);
    return message.readByte() == LOAD ? Load.read(message) : Run.read(message);
  }

  /** The marker's end, to which a student's code may have written anything. */
  static List<Outcome> receiveReply(InputStream in) throws IOException {
    DataInputStream message = receive(in);
    if (message.readByte() != REPLY) {
      throw new IOException("Not a reply");
    }
    return Reply.read(message).outcomes();
  }

  private static DataInputStream receive(InputStream in) throws IOException {
    return new DataInputStream(new ByteArrayInputStream(readBlock(new DataInputStream(in))));
  }

  private static byte[] readBlock(DataInputStream in) throws IOException {
    int length = in.readInt();
    if (length < 0 || length > MAX_BYTES) {
      throw new IOException("Not a message");
    }
    byte[] block = new byte[length];
    in.readFully(block);
    return block;
  }
}
