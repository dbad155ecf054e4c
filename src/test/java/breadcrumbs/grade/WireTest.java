package breadcrumbs.grade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import breadcrumbs.check.Subject;
import breadcrumbs.check.Subject.Ending;
import breadcrumbs.check.Subject.Outcome;
import breadcrumbs.grid.Forest;
import breadcrumbs.grid.Point;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;

class WireTest {
  private static final Point CORNER = new Point(Integer.MIN_VALUE, Integer.MAX_VALUE);
  private final List<Outcome> outcomes =
      List.of(
          returning(Long.MIN_VALUE),
          returning(true),
          returning(Set.of()),
          returning(Forest.breadcrumbs(2)),
          returning(List.of(CORNER, CORNER)),
          new Outcome(Ending.THREW, null, "Exception: größe…", "hjælp", 1, 2, false),
          new Outcome(Ending.OUT_OF_MEMORY, null, "", "", 3, 4, true));

  @Test
  void everyMessageArrivesAsItWasSent() throws IOException {
    assertThat(read(bytes(new Wire.Reply(outcomes))))
        .usingRecursiveComparison()
        .isEqualTo(outcomes);
    for (Wire.Message request :
        List.of(
            new Wire.Load(Map.of("A", new byte[] {1, -2}, "A$Größe", new byte[300])),
            new Wire.Run(List.of(new int[] {Integer.MIN_VALUE}, new int[] {1, -2, 3}), 4, -5))) {
      assertThat(Wire.receiveRequest(new ByteArrayInputStream(bytes(request))))
          .usingRecursiveComparison()
          .isEqualTo(request);
    }
  }

  @Test
  void aReplyThatIsCutShortOrPrintedOverIsRefused() throws IOException {
    byte[] whole = bytes(new Wire.Reply(outcomes));
    for (int length = 0; length < whole.length; length++) {
      byte[] cut = Arrays.copyOf(whole, length);
      assertThatIOException().isThrownBy(() -> read(cut));
    }
    assertThatIOException().isThrownBy(() -> read(new byte[] {'f', 'o', 'u', 'n', 'd'}));
  }

  /** Any other exception would leave the student's other functions unmarked too. */
  @Test
  void aDamagedReplyThrowsNothingButIoException() throws IOException {
    Random random = new Random(1);
    int refused = 0;
    for (int round = 0; round < 1000; round++) {
      byte[] damaged = bytes(new Wire.Reply(outcomes));
      damaged[4 + random.nextInt(damaged.length - 4)] = (byte) random.nextInt();
      try {
        read(damaged);
      } catch (IOException expected) {
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(100);
  }

  @Test
  void onePointCannotCountTwice() throws IOException {
    Outcome two = returning(Set.of(new Point(77, 0), new Point(78, 0)));
    ByteBuffer reply = ByteBuffer.wrap(bytes(new Wire.Reply(List.of(two))));
    int secondX = 0;
    while (reply.getInt(secondX) != 78) {
      secondX++;
    }
    reply.putInt(secondX, 77);
    assertThatIOException().isThrownBy(() -> read(reply.array())).withMessageContaining("repeated");
  }

  private static Outcome returning(Object value) {
    Outcome outcome =
        Subject.of(input -> value, 60).run(List.of(new int[] {0}), 100, 60_000).get(0);
    assertThat(outcome.ending()).isEqualTo(Ending.RETURNED);
    return outcome;
  }

  private static byte[] bytes(Wire.Message message) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Wire.send(out, message);
    return out.toByteArray();
  }

  private static List<Outcome> read(byte[] bytes) throws IOException {
    return Wire.receiveReply(new ByteArrayInputStream(bytes));
  }
}
