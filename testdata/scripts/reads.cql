CREATE TABLE t (k int, a int, b int, s text STATIC, v int, PRIMARY KEY (k, a, b)) WITH CLUSTERING ORDER BY (a DESC, b ASC);
BEGIN UNLOGGED BATCH
  UPDATE t SET v = 1 WHERE k IN (1, 2) AND a IN (1, 2) AND b IN (1, 2);
  UPDATE t SET s = 'only static' WHERE k = 5;
  UPDATE t SET s = 'shared' WHERE k = 2;
APPLY BATCH;

-- A scan goes by token, and IN by value.
SELECT DISTINCT k, s, token(k) FROM t;
--> {"k": 5, "s": "only static", "system.token(k)": -7509452495886106294}
--> {"k": 1, "s": null, "system.token(k)": -4069959284402364209}
--> {"k": 2, "s": "shared", "system.token(k)": -3248873570005575792}
SELECT DISTINCT k FROM t WHERE k IN (5, 2, 1);
--> {"k": 1}
--> {"k": 2}
--> {"k": 5}

-- A partition with no rows shows its static cells, unless rows are asked for.
SELECT * FROM t WHERE k = 5;
--> {"k": 5, "a": null, "b": null, "s": "only static", "v": null}
SELECT * FROM t WHERE k = 5 AND a > 0;
--> no rows

-- A tuple compares by value, whatever the order of storage.
SELECT a, b FROM t WHERE k = 1 AND (a, b) > (1, 1);
--> {"a": 2, "b": 1}
--> {"a": 2, "b": 2}
--> {"a": 1, "b": 2}
SELECT a, b FROM t WHERE k = 1 ORDER BY a ASC LIMIT 3;
--> {"a": 1, "b": 2}
--> {"a": 1, "b": 1}
--> {"a": 2, "b": 2}
SELECT k, a, b FROM t PER PARTITION LIMIT 1;
--> {"k": 5, "a": null, "b": null}
--> {"k": 1, "a": 2, "b": 1}
--> {"k": 2, "a": 2, "b": 1}
SELECT k, a, count(*), sum(v) FROM t WHERE k IN (1, 2) GROUP BY k, a LIMIT 3;
--> {"k": 1, "a": 2, "count": 2, "system.sum(v)": 2}
--> {"k": 1, "a": 1, "count": 2, "system.sum(v)": 2}
--> {"k": 2, "a": 2, "count": 2, "system.sum(v)": 2}
SELECT count(*), max(v), avg(v), k FROM t WHERE k = 9;
--> {"count": 0, "system.max(v)": null, "system.avg(v)": 0, "k": null}

-- Sorting across partitions needs paging off.
SELECT k, a FROM t WHERE k IN (1, 2) ORDER BY a ASC;
--> rejected
-- @page-size 0
SELECT k, a, b FROM t WHERE k IN (1, 2) ORDER BY a ASC LIMIT 3;
--> {"k": 1, "a": 1, "b": 2}
--> {"k": 1, "a": 1, "b": 1}
--> {"k": 2, "a": 1, "b": 2}
-- @page-size 2
SELECT a, b FROM t WHERE k = 1;
--> {"a": 2, "b": 1}
--> {"a": 2, "b": 2}

-- A range's tombstone also hides older writes that arrive after it.
DELETE FROM t WHERE k = 1 AND (a, b) >= (1, 2) AND (a, b) < (2, 2);
UPDATE t USING TIMESTAMP 1 SET v = 0 WHERE k = 1 AND a = 1 AND b = 3;
SELECT a, b FROM t WHERE k = 1;
--> {"a": 2, "b": 2}
--> {"a": 1, "b": 1}
DELETE FROM t WHERE k = 2;
SELECT k, a, b FROM t WHERE v = 1 ALLOW FILTERING;
--> {"k": 1, "a": 2, "b": 2}
--> {"k": 1, "a": 1, "b": 1}
SELECT * FROM t WHERE k = 2;
--> no rows

-- A selected list may hold nulls.
SELECT [max(v), min(v)] FROM t WHERE k = 9;
--> {"[system.max(v), system.min(v)]": [null, null]}

-- A write skips the partitions outside its range of tokens.
DELETE FROM t WHERE k IN (1, 5) AND token(k) > token(5);
SELECT DISTINCT k FROM t;
--> {"k": 5}

-- Keys that sort alike are one group.
CREATE TABLE prices (k int, amount decimal, c int, PRIMARY KEY (k, amount, c));
INSERT INTO prices (k, amount, c) VALUES (1, 1.0, 1);
INSERT INTO prices (k, amount, c) VALUES (1, 1.00, 2);
SELECT amount, count(*) FROM prices GROUP BY k, amount;
--> {"amount": 1.0, "count": 2}
