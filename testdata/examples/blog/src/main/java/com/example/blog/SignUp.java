package com.example.blog;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import java.time.Instant;

/** Gives each new reader a user name of their own. */
public final class SignUp {
  private final CqlSession session;
  private final PreparedStatement select;
  private final PreparedStatement insert;

  public SignUp(CqlSession session) {
    this.session = session;
    select = session.prepare("SELECT username FROM users WHERE username = ?");
    insert = session.prepare("INSERT INTO users (username, email, joined_at) VALUES (?, ?, ?)");
  }

  /** Returns false if the name is taken. */
  public boolean register(String username, String email) {
    if (session.execute(select.bind(username)).one() != null) {
      return false;
    }
    session.execute(insert.bind(username, email, Instant.now()));
    return true;
  }
}
