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
    addPhoto = session.prepare("UPDATE profiles SET photos = photos + ? WHERE user_id = ?");
    replacePhoto = session.prepare("UPDATE profiles SET photos[?] = ? WHERE user_id = ?");
  }

  public void create(UUID userId, String name) {
    session.execute(insert.bind(userId, name));
  }

  public void addPhoto(UUID userId, String url) {
    session.execute(addPhoto.bind(List.of(url), userId));
  }

  public void replacePhoto(UUID userId, int position, String url) {
    session.execute(replacePhoto.bind(position, url, userId));
  }
}
