package com.example.blog;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import java.util.List;
import java.util.UUID;

/** What readers write under a post, newest first. */
public final class Comments {
  private final CqlSession session;
  private final PreparedStatement insert;
  private final PreparedStatement selectLatest;

  public Comments(CqlSession session) {
    this.session = session;
    insert =
        session.prepare("INSERT INTO comments (post_id, id, author, body) VALUES (?, now(), ?, ?)");
    selectLatest = session.prepare("SELECT author, body FROM comments WHERE post_id = ? LIMIT 20");
  }

  public void add(UUID postId, String author, String body) {
    session.execute(insert.bind(postId, author, body));
  }

  public List<String> latest(UUID postId) {
    return session
        .execute(selectLatest.bind(postId))
        .map(row -> row.getString("author") + ": " + row.getString("body"))
        .all();
  }
}
