package dev.cqlvet.analysis.baseline;

/** A baseline that cannot be read or written. The message is one line, for the user. */
public final class BaselineException extends RuntimeException {
  BaselineException(String message) {
    super(message);
  }
}
