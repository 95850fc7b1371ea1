package dev.cqlvet.source.project;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Locale;

/** Puts a failure to read or write a file into words. */
public final class IoFailure {
  private IoFailure() {}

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
    return requireNonNullElse(cause, "input or output failed").toLowerCase(Locale.ROOT);
  }
}
