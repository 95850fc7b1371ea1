package com.example.auth;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;

/** Links that open a document without a sign-in, until a time that its owner picks. */
public final class ShareLinks {
  private final CqlSession session;
  private final PreparedStatement insert;

  public ShareLinks(CqlSession session) {
    this.session = session;
    insert =
        session.prepare("INSERT INTO share_links (secret, document_id) VALUES (?, ?) USING TTL ?");
  }

  public void create(String secret, UUID documentId, Instant expiresAt) {
    int secondsLeft = (int) Duration.between(Instant.now(), expiresAt).toSeconds();
    if (secondsLeft > 0) {
      session.execute(insert.bind(secret, documentId, secondsLeft));
    }
  }
}
