package dev.cqlvet.analysis.fix;

import dev.cqlvet.source.project.Encoding;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Takes offsets in a file's text to offsets in its bytes, some of which may be invalid. */
final class ByteOffsets {
  private final Charset charset;
  private final CharBuffer text;

  /** By the offset of each character that stands for invalid bytes, the offset after those. */
  private final NavigableMap<Integer, Integer> invalid = new TreeMap<>();

  private int character;
  private int offset;

  ByteOffsets(byte[] bytes) {
    Encoding encoding = Encoding.of(bytes);
    charset = encoding.charset();
    offset = encoding.markLength();
    text = CharBuffer.allocate(bytes.length + 1);
    ByteBuffer unread = ByteBuffer.wrap(bytes).position(offset);
    CharsetDecoder decoder = charset.newDecoder();
    for (CoderResult stop = decoder.decode(unread, text, true);
        stop.isError();
        stop = decoder.decode(unread, text, true)) {
      unread.position(unread.position() + stop.length());
      invalid.put(text.position(), unread.position());
      text.put(decoder.replacement());
    }
  }

  /** The offset of a character's first byte. Ask in ascending order. */
  int advanceTo(int target) {
    Map.Entry<Integer, Integer> last = invalid.lowerEntry(target);
    if (last != null && last.getKey() >= character) {
      character = last.getKey() + 1;
      offset = last.getValue();
    }
    offset += charset.encode(text.slice(character, target - character)).remaining();
    character = target;
    return offset;
  }
}
