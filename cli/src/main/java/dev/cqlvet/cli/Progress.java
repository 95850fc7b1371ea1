package dev.cqlvet.cli;

import java.time.Duration;
import java.util.function.Supplier;

/** Shows a person that a long scan is still going, and leaves nothing on the screen. */
final class Progress {
  private static final Duration TICK = Duration.ofSeconds(1);
  private static final int QUIET_TICKS = 2;
  private static final String ERASE_LINE = "\r\u001b[K";

  private final Terminal terminal;
  private boolean shown;
  private boolean over;

  private Progress(Terminal terminal) {
    this.terminal = terminal;
  }

  static <T> T during(Terminal terminal, Supplier<T> work) {
    if (!terminal.watched()) {
      return work.get();
    }
    Progress progress = new Progress(terminal);
    Thread ticker = Thread.ofPlatform().daemon().start(progress::tick);
    try {
      return work.get();
    } finally {
      progress.end();
      ticker.interrupt();
    }
  }

  private void tick() {
    try {
      Thread.sleep(TICK.multipliedBy(QUIET_TICKS));
      for (int seconds = QUIET_TICKS; show(seconds); seconds++) {
        Thread.sleep(TICK);
      }
    } catch (InterruptedException _) {
      // The work is done.
    }
  }

  private synchronized boolean show(int seconds) {
    if (!over) {
      terminal.err().print(ERASE_LINE + "Scanning... " + seconds + " s");
      shown = true;
    }
    return !over;
  }

  private synchronized void end() {
    over = true;
    if (shown) {
      terminal.err().print(ERASE_LINE);
    }
  }
}
