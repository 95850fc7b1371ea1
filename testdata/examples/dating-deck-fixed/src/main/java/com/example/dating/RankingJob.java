package com.example.dating;

import java.util.List;
import java.util.UUID;

/** Scores every card anew, once an hour. */
public final class RankingJob {
  private final Deck deck;
  private final Likes likes;
  private final Boosts boosts;

  public RankingJob(Deck deck, Likes likes, Boosts boosts) {
    this.deck = deck;
    this.likes = likes;
    this.boosts = boosts;
  }

  public void run(List<String> regions) {
    List<Card> cards = deck.all();
    for (Card card : cards) {
      if (regions.contains(card.region())) {
        deck.saveScore(card.region(), card.userId(), score(card.userId()));
      }
    }
  }

  private double score(UUID userId) {
    return Math.log1p(likes.count(userId)) * boosts.factor(userId);
  }
}
