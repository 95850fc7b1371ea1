package com.example.dating;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import com.datastax.oss.driver.api.core.cql.Row;
import com.datastax.oss.driver.api.core.cql.SimpleStatement;
import java.util.UUID;

/** How often each person was liked. */
public final class Likes {
  private final CqlSession session;
  private final PreparedStatement increment;
  private final PreparedStatement select;

  public Likes(CqlSession session) {
    this.session = session;
    increment = session.prepare("UPDATE like_counts SET likes = likes + 1 WHERE user_id = ?");
    select =
        session.prepare(
            SimpleStatement.builder("SELECT likes FROM like_counts WHERE user_id = ?")
                .setIdempotence(true)
                .build());
  }

  public void add(UUID userId) {
    session.execute(increment.bind(userId));
  }

  public long count(UUID userId) {
    Row row = session.execute(select.bind(userId)).one();
    return row == null ? 0 : row.getLong("likes");
  }
}
