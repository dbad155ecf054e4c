package breadcrumbs.submission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

class InnerZipTest {
  private static final int FIRST_ENTRYS_FLAGS = 6;
  private static final byte SIZES_COME_LATER = 8;

  @Test
  void anUncompressedEntryThatWasStreamedIsRead() throws IOException {
    byte[] code = "class A {}".getBytes(UTF_8);
    CRC32 sum = new CRC32();
    sum.update(code);
    ZipEntry entry = new ZipEntry("A.java");
    entry.setMethod(ZipEntry.STORED);
    entry.setSize(code.length);
    entry.setCrc(sum.getValue());
    ByteArrayOutputStream written = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(written)) {
      zip.putNextEntry(entry);
      zip.write(code);
    }
    byte[] bytes = written.toByteArray();
    bytes[FIRST_ENTRYS_FLAGS] |= SIZES_COME_LATER;
    assertThat(InnerZip.files(InboxTest.upload("a.zip", bytes)).get(0).text())
        .isEqualTo("class A {}");
  }
}
