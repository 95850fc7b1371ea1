package com.example.blog;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import com.datastax.oss.driver.api.core.cql.Row;
import java.util.Optional;
import java.util.UUID;

/** Posts, which any editor may change. */
public final class Posts {
  private final CqlSession session;
  private final PreparedStatement insert;
  private final PreparedStatement select;
  private final PreparedStatement update;

  public Posts(CqlSession session) {
    this.session = session;
    insert =
        session.prepare(
            "INSERT INTO posts (id, title, body, version) VALUES (?, ?, ?, 1) IF NOT EXISTS");
    select = session.prepare("SELECT title, body, version FROM posts WHERE id = ?");
    update =
        session.prepare(
            "UPDATE posts SET title = ?, body = ?, version = ? WHERE id = ? IF version = ?");
  }

  public UUID publish(String title, String body) {
    UUID id = UUID.randomUUID();
    if (!session.execute(insert.bind(id, title, body)).wasApplied()) {
      throw new IllegalStateException("There is already a post " + id);
    }
    return id;
  }

  public Optional<Post> open(UUID id) {
    Row row = session.execute(select.bind(id)).one();
    if (row == null) {
      return Optional.empty();
    }
    return Optional.of(
        new Post(id, row.getString("title"), row.getString("body"), row.getInt("version")));
  }

  /** Returns false if another editor has saved the post since it was opened. */
  public boolean save(Post post) {
    int next = post.version() + 1;
    return session
        .execute(update.bind(post.title(), post.body(), next, post.id(), post.version()))
        .wasApplied();
  }
}
