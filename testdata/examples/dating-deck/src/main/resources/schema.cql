CREATE KEYSPACE IF NOT EXISTS dating
  WITH replication = {'class': 'NetworkTopologyStrategy', 'replication_factor': 3};

USE dating;

CREATE TABLE profiles (
  user_id uuid PRIMARY KEY,
  name text,
  photos list<text>
);

-- What people swipe through: one partition for each region.
CREATE TABLE cards (
  region text,
  user_id uuid,
  name text,
  score double,
  PRIMARY KEY (region, user_id)
);

-- A paid hour at the top of the deck.
CREATE TABLE boosts (
  user_id uuid PRIMARY KEY,
  factor int,
  headline text
);

CREATE TABLE like_counts (
  user_id uuid PRIMARY KEY,
  likes counter
);

CREATE TABLE matches (
  user_id uuid,
  other_id uuid,
  matched_at timestamp,
  PRIMARY KEY (user_id, other_id)
);
