-- Claims that are often published about Cassandra, and what it really does.
CREATE TABLE accounts (id int, day int, balance int, notes list<text>, PRIMARY KEY (id, day));

-- An UPDATE names whole rows: not a range, not a partition.
UPDATE accounts SET balance = 1 WHERE id = 1 AND day > 3;
--> rejected
UPDATE accounts SET balance = 1 WHERE id = 1;
--> rejected

-- Only counters do arithmetic.
UPDATE accounts SET balance = balance - 100 WHERE id = 1 AND day = 1;
--> rejected
UPDATE accounts SET balance = balance - 100 WHERE id = 1 AND day = 1 IF balance >= 100;
--> rejected

-- A TTL cannot be cleared without writing the value again.
UPDATE accounts USING TTL 0 SET balance = balance WHERE id = 1 AND day = 1;
--> rejected

-- `token` is reserved, and system.paxos has no column `key`.
CREATE TABLE logins (id int PRIMARY KEY, token text);
--> rejected
SELECT * FROM system.paxos WHERE key = token(1);
--> rejected

-- An UPDATE without a TTL takes the table's default.
CREATE TABLE cache (id int PRIMARY KEY, page text) WITH default_time_to_live = 60;
UPDATE cache SET page = 'a' WHERE id = 1;
SELECT TTL(page) FROM cache;
--> {"ttl(page)": 60}

-- Removal by value reads the list first, so it misses what the same batch prepends.
BEGIN BATCH
  UPDATE accounts USING TIMESTAMP 1 SET notes = ['a'] + notes WHERE id = 2 AND day = 1;
  UPDATE accounts USING TIMESTAMP 2 SET notes = notes - ['a'] WHERE id = 2 AND day = 1;
APPLY BATCH;
SELECT notes FROM accounts WHERE id = 2;
--> {"notes": ["a"]}

-- Only a logged batch refuses counters.
CREATE TABLE visits (page int PRIMARY KEY, hits counter);
BEGIN UNLOGGED BATCH UPDATE visits SET hits = hits + 1 WHERE page = 1; APPLY BATCH;
BEGIN BATCH UPDATE visits SET hits = hits + 1 WHERE page = 1; APPLY BATCH;
--> rejected
SELECT * FROM visits;
--> {"page": 1, "hits": 1}
