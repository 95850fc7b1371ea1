package dev.cqlvet.analysis.settings;

/** A setting that cannot be used. The message is one line, for the user. */
public final class SettingsException extends RuntimeException {
  public SettingsException(String message) {
    super(message);
  }
}
