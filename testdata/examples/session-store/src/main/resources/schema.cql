CREATE KEYSPACE IF NOT EXISTS auth
  WITH replication = {'class': 'NetworkTopologyStrategy', 'replication_factor': 3};

USE auth;

CREATE TABLE sessions (
  id uuid PRIMARY KEY,
  user_id uuid,
  device text,
  last_seen timestamp
);

CREATE TABLE login_codes (
  email text PRIMARY KEY,
  code text
);

CREATE TABLE share_links (
  secret text PRIMARY KEY,
  document_id uuid
);

CREATE TABLE preferences (
  user_id uuid PRIMARY KEY,
  locale text
);
