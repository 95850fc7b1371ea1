package dev.cqlvet.source.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cqlvet.source.Problem;
import java.io.IOException;
import java.io.InputStream;

/** Reads a stream to its end, unless it is too large or holds no text. */
public final class Content {
  private static final int MEGABYTE = 1 << 20;

  /** How far a file is searched for the zero byte that gives binary data away. */
  private static final int BINARY_PROBE = 2048;

  private Content() {}

  /** The stream could be read, but what it holds is not analysed. */
  static final class RefusedException extends IOException {
    private final Problem.Kind kind;

    RefusedException(Problem.Kind kind, String cause) {
      super(cause);
      this.kind = kind;
    }

    Problem.Kind kind() {
      return kind;
    }
  }

  /** The text of a CQL script. */
  public static String ofScript(InputStream in) throws IOException {
    return new String(read(in, FileKind.CQL), UTF_8);
  }

  /** The content as UTF-8. */
  static byte[] read(InputStream in, FileKind kind) throws IOException {
    int limit = kind.maxMegabytes() * MEGABYTE;
    byte[] saved = in.readNBytes(limit + 1);
    if (saved.length > limit) {
      throw new RefusedException(
          Problem.Kind.LIMIT, "larger than the limit of " + kind.maxMegabytes() + " MB");
    }
    byte[] bytes = Encoding.toUtf8(saved);
    for (int i = Math.min(bytes.length, BINARY_PROBE) - 1; i >= 0; i--) {
      if (bytes[i] == 0) {
        throw new RefusedException(
            Problem.Kind.UNREADABLE, "binary data, or UTF-16 with no byte order mark");
      }
    }
    return bytes;
  }
}
