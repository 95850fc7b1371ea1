CREATE TABLE t (k int, c int, s int STATIC, a int, m map<text, int>, PRIMARY KEY (k, c));

-- A condition allows no timestamp.
INSERT INTO t (k, c) VALUES (1, 1) IF NOT EXISTS USING TIMESTAMP 5;
--> rejected
UPDATE t USING TIMESTAMP 5 SET a = 1 WHERE k = 1 AND c = 1 IF EXISTS;
--> rejected
DELETE FROM t USING TIMESTAMP 5 WHERE k = 1 AND c = 1 IF a = 1;
--> rejected
BEGIN BATCH USING TIMESTAMP 5 INSERT INTO t (k, c) VALUES (1, 1) IF NOT EXISTS; APPLY BATCH;
--> rejected
BEGIN BATCH
  INSERT INTO t (k, c) VALUES (1, 1) IF NOT EXISTS;
  INSERT INTO t (k, c) VALUES (1, 2) USING TIMESTAMP 5;
APPLY BATCH;
--> {"[applied]": true}

-- The driver's timestamp is ignored: the write is not lost to one at 100.
-- @timestamp 5
INSERT INTO t (k, c, a) VALUES (1, 1, 1) IF NOT EXISTS;
--> {"[applied]": false, "k": 1, "c": 1, "s": null, "a": null, "m": null}
UPDATE t USING TIMESTAMP 100 SET a = 2 WHERE k = 1 AND c = 1;
SELECT a FROM t WHERE k = 1;
--> {"a": 2}
--> {"a": null}

-- A plain DELETE from a client whose clock is behind does nothing.
-- @clock-behind 200ms
DELETE FROM t WHERE k = 1 AND c = 1;
SELECT a FROM t WHERE k = 1;
--> {"a": null}
--> {"a": null}

-- These hold for a missing row, and so create it.
UPDATE t SET a = 1 WHERE k = 2 AND c = 1 IF a = null;
--> {"[applied]": true}
UPDATE t SET a = 1 WHERE k = 2 AND c = 2 IF a != 5;
--> {"[applied]": true}
UPDATE t SET a = 1 WHERE k = 2 AND c = 3 IF a < 5;
--> {"[applied]": false}
SELECT c, a FROM t WHERE k = 2;
--> {"c": 1, "a": 1}
--> {"c": 2, "a": 1}

-- A refusal shows what was read, which is the static column only if the statement needs it.
UPDATE t SET s = 7 WHERE k = 2;
INSERT INTO t (k, c, a) VALUES (2, 1, 3) IF NOT EXISTS;
--> {"[applied]": false, "k": 2, "c": 1, "s": null, "a": 1, "m": null}
INSERT INTO t (k, c, s) VALUES (2, 1, 3) IF NOT EXISTS;
--> {"[applied]": false, "k": 2, "c": 1, "s": 7, "a": 1, "m": null}
UPDATE t SET a = 2 WHERE k = 2 AND c = 1 IF s = 8 AND a = 1;
--> {"[applied]": false, "a": 1, "s": 7}
BEGIN BATCH
  UPDATE t SET a = 2 WHERE k = 2 AND c = 2 IF a = 1;
  UPDATE t SET a = 2 WHERE k = 2 AND c = 1 IF a = 0;
APPLY BATCH;
--> {"[applied]": false, "k": 2, "c": 1, "a": 1}
--> {"[applied]": false, "k": 2, "c": 2, "a": 1}

-- In a conditional batch, a range's deletion spares what the batch writes. A row's does not.
BEGIN BATCH
  UPDATE t SET s = 8 WHERE k = 2 IF s = 7;
  DELETE FROM t WHERE k = 2 AND c > 0;
  INSERT INTO t (k, c, a) VALUES (2, 5, 5);
  DELETE FROM t WHERE k = 2 AND c = 6;
  INSERT INTO t (k, c, a) VALUES (2, 6, 6);
APPLY BATCH;
--> {"[applied]": true}
SELECT c, s, a FROM t WHERE k = 2;
--> {"c": 5, "s": 8, "a": 5}

-- A map's values are compared as if they were its keys: as text, -1 is more than 5.
UPDATE t SET m = {'x': -1} WHERE k = 3 AND c = 1;
UPDATE t SET a = 1 WHERE k = 3 AND c = 1 IF m['x'] > 5;
--> {"[applied]": true}

-- A conditional write, and no other, can add to a number. It cannot subtract, and a null stays null.
UPDATE t SET a = a + 2 WHERE k = 3 AND c = 1;
--> rejected
UPDATE t SET a = a - 2 WHERE k = 3 AND c = 1 IF EXISTS;
--> rejected
UPDATE t SET a = a + 2, s = s + 2 WHERE k = 3 AND c = 1 IF EXISTS;
--> {"[applied]": true}
SELECT a, s FROM t WHERE k = 3;
--> {"a": 3, "s": null}

-- In a batch, only a member with a condition makes the server read the static columns.
BEGIN BATCH
  UPDATE t SET s = 9 WHERE k = 2;
  INSERT INTO t (k, c) VALUES (2, 5) IF NOT EXISTS;
APPLY BATCH;
--> {"[applied]": false, "k": 2, "c": 5, "s": null, "a": 5, "m": null}

-- INSERT JSON counts as a write of the static columns, so its answer shows them.
UPDATE t SET s = 4 WHERE k = 2;
INSERT INTO t JSON '{"k": 2, "c": 5}' DEFAULT UNSET IF NOT EXISTS;
--> {"[applied]": false, "k": 2, "c": 5, "s": 4, "a": 5, "m": null}

-- In a conditional batch, a member's timestamp is ignored.
INSERT INTO t (k, c, a) VALUES (4, 2, 1);
INSERT INTO t (k, c, a) VALUES (4, 3, 1);
BEGIN BATCH
  INSERT INTO t (k, c) VALUES (4, 1) IF NOT EXISTS;
  UPDATE t USING TIMESTAMP 7 SET a = 2 WHERE k = 4 AND c = 2;
  UPDATE t USING TIMESTAMP 6 SET a = 3 WHERE k = 4 AND c = 2;
  DELETE FROM t USING TIMESTAMP 5 WHERE k = 4 AND c > 2;
APPLY BATCH;
--> {"[applied]": true}
SELECT c, a FROM t WHERE k = 4;
--> {"c": 1, "a": null}
--> {"c": 2, "a": 3}
