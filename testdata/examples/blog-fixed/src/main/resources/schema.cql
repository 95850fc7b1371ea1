CREATE KEYSPACE IF NOT EXISTS blog
  WITH replication = {'class': 'NetworkTopologyStrategy', 'replication_factor': 3};

USE blog;

CREATE TABLE users (
  username text PRIMARY KEY,
  email text,
  joined_at timestamp
);

CREATE TABLE posts (
  id uuid PRIMARY KEY,
  title text,
  body text,
  version int
);

CREATE TABLE comments (
  post_id uuid,
  id timeuuid,
  author text,
  body text,
  PRIMARY KEY (post_id, id)
) WITH CLUSTERING ORDER BY (id DESC);
