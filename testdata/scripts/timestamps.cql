CREATE TABLE t (k int PRIMARY KEY, a int, l list<int>);

-- A timestamp in milliseconds loses to a normal write.
INSERT INTO t (k, a) VALUES (1, 1);
UPDATE t USING TIMESTAMP 1900000000000 SET a = 2 WHERE k = 1;
SELECT a, WRITETIME(a) FROM t WHERE k = 1;
--> {"a": 1, "writetime(a)": 1798761600002000}

-- At one timestamp, a deletion wins,
DELETE a FROM t USING TIMESTAMP 5 WHERE k = 2;
INSERT INTO t (k, a) VALUES (2, 1) USING TIMESTAMP 5;
SELECT a FROM t WHERE k = 2;
--> {"a": null}

-- then an expiring cell, then the later expiry,
UPDATE t USING TIMESTAMP 5 SET a = 9 WHERE k = 3;
UPDATE t USING TIMESTAMP 5 AND TTL 50 SET a = 1 WHERE k = 3;
UPDATE t USING TIMESTAMP 5 AND TTL 40 SET a = 5 WHERE k = 3;
SELECT a, TTL(a) FROM t WHERE k = 3;
--> {"a": 1, "ttl(a)": 50}

-- then the shorter TTL,
-- @advance 10s
UPDATE t USING TIMESTAMP 5 AND TTL 40 SET a = 0 WHERE k = 3;
SELECT a, TTL(a) FROM t WHERE k = 3;
--> {"a": 0, "ttl(a)": 40}

-- then the greater bytes, by which -1 is more than 7.
UPDATE t USING TIMESTAMP 5 SET a = -1 WHERE k = 4;
UPDATE t USING TIMESTAMP 5 SET a = 7 WHERE k = 4;
SELECT a FROM t WHERE k = 4;
--> {"a": -1}

-- So the order within a batch means nothing.
BEGIN BATCH DELETE FROM t WHERE k = 5; INSERT INTO t (k, a) VALUES (5, 1); APPLY BATCH;
SELECT * FROM t WHERE k = 5;
--> no rows

-- A list that is replaced twice at one timestamp keeps both.
UPDATE t USING TIMESTAMP 5 SET l = [1] WHERE k = 6;
UPDATE t USING TIMESTAMP 5 SET l = [2] WHERE k = 6;
SELECT l FROM t WHERE k = 6;
--> {"l": [1, 2]}

-- The driver's timestamp counts, unless the statement has its own.
-- @timestamp 42
UPDATE t SET a = 1 WHERE k = 7;
-- @timestamp 42
UPDATE t USING TIMESTAMP 43 SET a = 1 WHERE k = 8;
SELECT k, WRITETIME(a) FROM t WHERE k IN (8, 7);
--> {"k": 7, "writetime(a)": 42}
--> {"k": 8, "writetime(a)": 43}
