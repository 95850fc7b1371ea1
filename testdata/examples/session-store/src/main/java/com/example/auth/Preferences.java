package com.example.auth;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import java.time.Instant;
import java.util.UUID;

/** Settings that follow a user from device to device. The last change wins. */
public final class Preferences {
  private final CqlSession session;
  private final PreparedStatement insert;
  private final PreparedStatement update;

  public Preferences(CqlSession session) {
    this.session = session;
    insert = session.prepare("INSERT INTO preferences (user_id, locale) VALUES (?, 'en')");
    update =
        session.prepare("UPDATE preferences USING TIMESTAMP ? SET locale = ? WHERE user_id = ?");
  }

  public void createDefaults(UUID userId) {
    session.execute(insert.bind(userId));
  }

  /** A device that was offline reports its change late, with the time at which it was made. */
  public void changeLocale(UUID userId, String locale, Instant changedAt) {
    session.execute(update.bind(changedAt.toEpochMilli(), locale, userId));
  }
}
