package dev.cqlvet.source.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/**
 * How a file's bytes stand for its text: UTF-8, unless a byte order mark says otherwise.
 *
 * @param charset of the bytes after the mark
 * @param markLength the bytes of the mark; 0 if there is none
 */
public record Encoding(Charset charset, int markLength) {
  private static final Encoding UNMARKED = new Encoding(UTF_8, 0);

  public static Encoding of(byte[] bytes) {
    // No mark starts with an ASCII character, and nearly every file does.
    if (bytes.length == 0 || bytes[0] > 0) {
      return UNMARKED;
    }
    try (BOMInputStream in =
        BOMInputStream.builder()
            .setByteArray(bytes)
            .setByteOrderMarks(
                ByteOrderMark.UTF_8,
                ByteOrderMark.UTF_16LE,
                ByteOrderMark.UTF_16BE,
                ByteOrderMark.UTF_32LE,
                ByteOrderMark.UTF_32BE)
            .get()) {
      ByteOrderMark mark = in.getBOM();
      return mark == null
          ? UNMARKED
          : new Encoding(Charset.forName(mark.getCharsetName()), mark.length());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The text of a whole file. */
  public static String decode(byte[] bytes) {
    Encoding encoding = of(bytes);
    return new String(
        bytes, encoding.markLength, bytes.length - encoding.markLength, encoding.charset);
  }

  /** The content of a whole file as UTF-8 with no mark. */
  static byte[] toUtf8(byte[] bytes) {
    return of(bytes).markLength == 0 ? bytes : decode(bytes).getBytes(UTF_8);
  }
}
