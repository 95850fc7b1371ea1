package com.example.dating;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.UUID;

/** Pairs who liked each other. */
public final class Matches {
  private static final String INSERT =
      """
      INSERT INTO matches (user_id, other_id, matched_at)
      VALUES (?, ?, ?)
      IF NOT EXISTS USING TIMESTAMP ?
      """;

  private final CqlSession session;
  private final PreparedStatement insert;

  public Matches(CqlSession session) {
    this.session = session;
    insert = session.prepare(INSERT);
  }

  /** Returns whether the match is new, so that the two are told only once. */
  public boolean record(UUID userId, UUID otherId, Instant matchedAt) {
    long micros = ChronoUnit.MICROS.between(Instant.EPOCH, matchedAt);
    return session.execute(insert.bind(userId, otherId, matchedAt, micros)).wasApplied();
  }
}
