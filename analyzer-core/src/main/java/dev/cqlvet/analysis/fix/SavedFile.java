package dev.cqlvet.analysis.fix;

import static java.nio.file.StandardOpenOption.WRITE;

import dev.cqlvet.analysis.result.Fix.Edit;
import dev.cqlvet.source.project.Encoding;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A file on disk, edited as bytes so that whatever no edit touches stays exactly as it is. */
final class SavedFile {
  private final Path path;
  private final byte[] bytes;

  SavedFile(Path path) throws IOException {
    this.path = path;
    this.bytes = Files.readAllBytes(path);
  }

  boolean holds(String text) {
    return Encoding.decode(bytes).equals(text);
  }

  /**
   * Writes in place, where replacing the file would lose its links, owner and permissions. The file
   * grows first, so that a full disk stops the write before any old byte has changed.
   */
  void apply(List<Edit> edits) throws IOException {
    byte[] edited = spliced(edits);
    int overwritten = Math.min(bytes.length, edited.length);
    try (FileChannel file = FileChannel.open(path, WRITE)) {
      try {
        write(file, ByteBuffer.wrap(edited).position(overwritten));
      } catch (IOException e) {
        file.truncate(bytes.length);
        throw e;
      }
      write(file, ByteBuffer.wrap(edited).limit(overwritten));
      file.truncate(edited.length);
    }
  }

  private static void write(FileChannel file, ByteBuffer part) throws IOException {
    while (part.hasRemaining()) {
      file.write(part, part.position());
    }
  }

  private byte[] spliced(List<Edit> edits) {
    ByteOffsets offsets = new ByteOffsets(bytes);
    Charset charset = Encoding.of(bytes).charset();
    ByteArrayOutputStream spliced = new ByteArrayOutputStream();
    int kept = 0;
    for (Edit edit : edits) {
      spliced.write(bytes, kept, offsets.advanceTo(edit.span().start()) - kept);
      spliced.writeBytes(edit.replacement().getBytes(charset));
      kept = offsets.advanceTo(edit.span().end());
    }
    spliced.write(bytes, kept, bytes.length - kept);
    return spliced.toByteArray();
  }
}
