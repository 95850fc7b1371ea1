package dev.cqlvet.source.project;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Puts a failure to read or write a file into words. */
public final class IoFailure {
  private IoFailure() {}

  /** The whole message for a file that could not be written. */
  public static String ofWriting(Path file, IOException failure) {
    return "cannot write " + file + ": " + describe(failure);
  }

  /** The cause alone, without the path that the JDK's messages consist of. */
  public static String describe(IOException failure) {
    String cause =
        switch (failure) {
          case NoSuchFileException _ -> "no such file or directory";
          case AccessDeniedException _ -> "permission denied";
          case FileAlreadyExistsException _ -> "a file is in the way";
          case FileSystemException other -> other.getReason();
          default -> failure.getMessage();
        };
    if (cause == null || cause.isEmpty()) {
      return "input or output failed";
    }
    return Character.toLowerCase(cause.charAt(0)) + cause.substring(1);
  }
}
