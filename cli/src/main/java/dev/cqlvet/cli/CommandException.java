package dev.cqlvet.cli;

import dev.cqlvet.source.project.IoFailure;
import java.io.IOException;

/** Why a command cannot go on. The message is one line, for the user. */
final class CommandException extends RuntimeException {
  CommandException(String message) {
    super(message);
  }

  CommandException(String action, IOException cause) {
    super(action + ": " + IoFailure.describe(cause), cause);
  }
}
