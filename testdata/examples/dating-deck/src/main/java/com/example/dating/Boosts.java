package com.example.dating;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import com.datastax.oss.driver.api.core.cql.Row;
import java.util.UUID;

/** A boost lifts a card for an hour, and then goes away by itself. */
public final class Boosts {
  private final CqlSession session;
  private final PreparedStatement insert;
  private final PreparedStatement select;
  private final PreparedStatement updateHeadline;

  public Boosts(CqlSession session) {
    this.session = session;
    insert =
        session.prepare(
            "INSERT INTO boosts (user_id, factor, headline) VALUES (?, ?, ?) USING TTL 3600");
    select = session.prepare("SELECT factor FROM boosts WHERE user_id = ?");
    updateHeadline = session.prepare("UPDATE boosts SET headline = ? WHERE user_id = ?");
  }

  public void start(UUID userId, int factor, String headline) {
    session.execute(insert.bind(userId, factor, headline));
  }

  public void changeHeadline(UUID userId, String headline) {
    session.execute(updateHeadline.bind(headline, userId));
  }

  public int factor(UUID userId) {
    Row boost = session.execute(select.bind(userId)).one();
    return boost == null ? 1 : boost.getInt("factor");
  }
}
