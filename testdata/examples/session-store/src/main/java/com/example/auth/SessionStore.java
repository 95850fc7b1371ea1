package com.example.auth;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;

/** A session ends after half an hour without a request. */
public final class SessionStore {
  private static final int IDLE_SECONDS = 30 * 60;

  private final CqlSession session;
  private final PreparedStatement insert;
  private final PreparedStatement select;
  private final PreparedStatement touch;

  public SessionStore(CqlSession session) {
    this.session = session;
    insert =
        session.prepare(
            "INSERT INTO sessions (id, user_id, device, last_seen) VALUES (?, ?, ?, ?)"
                + " USING TTL ?");
    select = session.prepare("SELECT user_id, device FROM sessions WHERE id = ?");
    touch = session.prepare("UPDATE sessions USING TTL ? SET last_seen = ? WHERE id = ?");
  }

  public void open(Login login) {
    session.execute(
        insert.bind(login.id(), login.userId(), login.device(), Instant.now(), IDLE_SECONDS));
  }

  public Optional<Login> find(UUID id) {
    return Optional.ofNullable(session.execute(select.bind(id)).one())
        .map(row -> new Login(id, row.getUuid("user_id"), row.getString("device")));
  }

  /** Starts the half hour again. */
  public void keepAlive(Login login) {
    session.execute(touch.bind(IDLE_SECONDS, Instant.now(), login.id()));
  }
}
