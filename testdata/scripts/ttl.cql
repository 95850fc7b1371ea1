CREATE TABLE t (k int PRIMARY KEY, a text, b text);

-- A column that is updated without a TTL outlives its row.
INSERT INTO t (k, a, b) VALUES (1, 'a', 'b') USING TTL 60;
UPDATE t SET a = 'new' WHERE k = 1;
-- @advance 59s
SELECT a, TTL(a), b, TTL(b) FROM t WHERE k = 1;
--> {"a": "new", "ttl(a)": null, "b": "b", "ttl(b)": 1}
-- @advance 1s
SELECT * FROM t WHERE k = 1;
--> {"k": 1, "a": "new", "b": null}

-- The marker of an INSERT outlives the row's only value.
INSERT INTO t (k, a) VALUES (2, 'a');
UPDATE t USING TTL 60 SET a = 'new' WHERE k = 2;
-- @advance 2m
SELECT * FROM t WHERE k = 2;
--> {"k": 2, "a": null, "b": null}

-- An UPDATE writes no marker.
UPDATE t SET a = 'a' WHERE k = 3;
UPDATE t SET a = null WHERE k = 3;
SELECT * FROM t WHERE k = 3;
--> no rows

-- A TTL of 0 overrides the default.
CREATE TABLE expiring (k int PRIMARY KEY, a text) WITH default_time_to_live = 3600;
INSERT INTO expiring (k, a) VALUES (1, 'default');
INSERT INTO expiring (k, a) VALUES (2, 'zero') USING TTL 0;
SELECT a, TTL(a) FROM expiring;
--> {"a": "default", "ttl(a)": 3600}
--> {"a": "zero", "ttl(a)": null}
-- @advance 1h
SELECT * FROM expiring;
--> {"k": 2, "a": "zero"}

-- Over twenty years, and past January 2038.
INSERT INTO t (k) VALUES (4) USING TTL 630720001;
--> rejected
INSERT INTO t (k) VALUES (4) USING TTL 630720000;
--> rejected

-- Each element has a TTL of its own.
CREATE TABLE tagged (k int PRIMARY KEY, tags set<text>);
INSERT INTO tagged (k, tags) VALUES (1, {'b'}) USING TTL 100;
UPDATE tagged USING TTL 10 SET tags = tags + {'a'} WHERE k = 1;
UPDATE tagged SET tags = tags + {'c'} WHERE k = 1;
SELECT tags, TTL(tags), TTL(tags['b']) FROM tagged;
--> {"tags": ["a", "b", "c"], "ttl(tags)": [10, 100, null], "ttl(tags['b'])": 100}
-- @advance 1d
SELECT * FROM tagged;
--> {"k": 1, "tags": ["c"]}
