CREATE TABLE t (k int, c int, s int STATIC, a text, b text, m map<int, int>, PRIMARY KEY (k, c));

-- The server trusts a row's marker, even an expired one, and skips older cells that a query does not ask for.
INSERT INTO t (k, c, a, m) VALUES (1, 1, 'stays', {1: 1});
INSERT INTO t (k, c, b) VALUES (1, 1, 'goes') USING TTL 10;
-- @advance 10s
SELECT k, a FROM t;
--> {"k": 1, "a": "stays"}
SELECT k, b FROM t;
--> no rows
SELECT k, m[1] FROM t;
--> {"k": 1, "m[1]": 1}
SELECT k, m[2] FROM t;
--> no rows
SELECT k, b FROM t WHERE a = 'stays' ALLOW FILTERING;
--> {"k": 1, "b": null}

-- A query that names only key columns skips nothing.
SELECT k, c FROM t;
--> {"k": 1, "c": 1}
SELECT count(*) FROM t;
--> {"count": 1}

-- With its only row skipped, a partition shows its static cells.
UPDATE t SET s = 5 WHERE k = 1;
SELECT c, s FROM t;
--> {"c": null, "s": 5}

-- A later cell is not skipped.
UPDATE t SET a = 'later' WHERE k = 1 AND c = 1;
SELECT c, b FROM t;
--> {"c": 1, "b": null}
