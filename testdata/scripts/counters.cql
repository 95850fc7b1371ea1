CREATE TABLE t (k int PRIMARY KEY, n counter);

-- A deleted counter does not start again from zero.
UPDATE t SET n = n + 5 WHERE k = 1;
DELETE FROM t WHERE k = 1;
SELECT * FROM t;
--> no rows
UPDATE t SET n = n + 1 WHERE k = 1;
SELECT * FROM t;
--> {"k": 1, "n": 6}

-- A deleted column stays deleted.
DELETE n FROM t WHERE k = 1;
UPDATE t SET n = n + 1 WHERE k = 1;
SELECT * FROM t;
--> no rows

-- The changes of one batch add up, and TRUNCATE forgets all.
TRUNCATE t;
BEGIN COUNTER BATCH UPDATE t SET n = n + 3 WHERE k = 1; UPDATE t SET n = n - 1 WHERE k = 1; APPLY BATCH;
SELECT * FROM t;
--> {"k": 1, "n": 2}

-- What a batch both counts and deletes is never counted.
CREATE TABLE wide (k int, c int, n counter, PRIMARY KEY (k, c));
BEGIN COUNTER BATCH UPDATE wide SET n = n + 5 WHERE k = 1 AND c = 1; DELETE FROM wide WHERE k = 1 AND c = 1; APPLY BATCH;
UPDATE wide SET n = n + 1 WHERE k = 1 AND c = 1;
SELECT * FROM wide;
--> {"k": 1, "c": 1, "n": 1}

-- A deleted counter stays deleted, even after its partition is.
DELETE n FROM wide WHERE k = 2 AND c = 1;
DELETE FROM wide WHERE k = 2;
UPDATE wide SET n = n + 1 WHERE k = 2 AND c = 1;
SELECT * FROM wide WHERE k = 2;
--> no rows
