package com.example.dating;

import com.datastax.oss.driver.api.core.CqlSession;
import com.datastax.oss.driver.api.core.cql.PreparedStatement;
import com.datastax.oss.driver.api.core.cql.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** The cards that people swipe through. */
public final class Deck {
  private static final String COLUMNS = "region, user_id, name, score";

  private final CqlSession session;
  private final PreparedStatement insert;
  private final PreparedStatement selectAll;
  private final PreparedStatement updateScore;

  public Deck(CqlSession session) {
    this.session = session;
    insert = session.prepare("INSERT INTO cards (" + COLUMNS + ") VALUES (?, ?, ?, ?)");
    selectAll = session.prepare("SELECT " + COLUMNS + " FROM cards");
    updateScore = session.prepare("UPDATE cards SET score = ? WHERE region = ? AND user_id = ?");
  }

  public void add(Card card) {
    session.execute(insert.bind(card.region(), card.userId(), card.name(), card.score()));
  }

  public List<Card> all() {
    List<Card> cards = new ArrayList<>();
    for (Row row : session.execute(selectAll.bind())) {
      cards.add(
          new Card(
              row.getString("region"),
              row.getUuid("user_id"),
              row.getString("name"),
              row.getDouble("score")));
    }
    return cards;
  }

  public void saveScore(String region, UUID userId, double score) {
    session.execute(updateScore.bind(score, region, userId));
  }
}
