package com.example.dating;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import java.util.List;
import java.util.UUID;

/** Profiles, which people edit from their phone and from the web. */
public final class Profiles {
  private final CqlSession session;
  private final PreparedStatement insert;
  private final PreparedStatement addPhoto;
  private final PreparedStatement replacePhoto;

  public Profiles(CqlSession session) {
    this.session = session;
    insert = session.prepare("INSERT INTO profiles (user_id, name) VALUES (?, ?)");
    addPhoto =
        session.prepare("UPDATE profiles SET photos = photos + ? WHERE user_id = ? IF EXISTS");
    replacePhoto =
        session.prepare("UPDATE profiles SET photos[?] = ? WHERE user_id = ? IF photos[?] = ?");
  }

  public void create(UUID userId, String name) {
    session.execute(insert.bind(userId, name));
  }

  public void addPhoto(UUID userId, String url) {
    session.execute(addPhoto.bind(List.of(url), userId));
  }

  /** Returns false if that position no longer holds the photo that was shown there. */
  public boolean replacePhoto(UUID userId, int position, String shown, String url) {
    return session.execute(replacePhoto.bind(position, url, userId, position, shown)).wasApplied();
  }
}
