package com.example.auth;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import com.datastax.oss.driver.api.core.cql.Row;
import java.time.Duration;

/** The codes that are mailed to people who sign in without a password. */
public final class LoginCodes {
  private static final Duration VALID_FOR = Duration.ofMinutes(5);

  private final CqlSession session;
  private final PreparedStatement insert;
  private final PreparedStatement select;

  public LoginCodes(CqlSession session) {
    this.session = session;
    insert = session.prepare("INSERT INTO login_codes (email, code) VALUES (?, ?) USING TTL ?");
    select = session.prepare("SELECT code FROM login_codes WHERE email = ?");
  }

  public void issue(String email, String code) {
    session.execute(insert.bind(email, code, (int) VALID_FOR.toSeconds()));
  }

  public boolean accepts(String email, String code) {
    Row row = session.execute(select.bind(email)).one();
    return row != null && code.equals(row.getString("code"));
  }
}
