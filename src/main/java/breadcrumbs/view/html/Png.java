package breadcrumbs.view.html;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferInt;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.util.HashMap;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import org.apache.commons.io.function.Uncheck;

/** Encodes a picture in its 256 commonest colours, which keeps a notebook full of them small. */
public final class Png {
  private Png() {}

  public static byte[] of(BufferedImage rgb) {
    int[] pixels = ((DataBufferInt) rgb.getRaster().getDataBuffer()).getData();
    int[] palette = commonest(pixels);
    var colours =
        new IndexColorModel(8, palette.length, palette, 0, false, -1, DataBuffer.TYPE_BYTE);
    var indexed =
        new BufferedImage(
            rgb.getWidth(), rgb.getHeight(), BufferedImage.TYPE_BYTE_INDEXED, colours);
    byte[] indices = ((DataBufferByte) indexed.getRaster().getDataBuffer()).getData();
    Map<Integer, Byte> known = new HashMap<>();
    for (int i = 0; i < pixels.length; i++) {
      boolean repeats = i > 0 && pixels[i] == pixels[i - 1];
      indices[i] =
          repeats
              ? indices[i - 1]
              : known.computeIfAbsent(
                  pixels[i], it -> ((byte[]) colours.getDataElements(it, null))[0]);
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Uncheck.get(() -> ImageIO.write(indexed, "png", new MemoryCacheImageOutputStream(bytes)));
    return bytes.toByteArray();
  }

  private static int[] commonest(int[] pixels) {
    Map<Integer, Integer> counts = new HashMap<>();
    int runStart = 0;
    for (int i = 1; i <= pixels.length; i++) {
      if (i == pixels.length || pixels[i] != pixels[runStart]) {
        counts.merge(pixels[runStart], i - runStart, Integer::sum);
        runStart = i;
      }
    }
    return counts.entrySet().stream()
        .sorted(Map.Entry.<Integer, Integer>comparingByValue().reversed())
        .limit(256)
        .mapToInt(Map.Entry::getKey)
        .toArray();
  }
}
