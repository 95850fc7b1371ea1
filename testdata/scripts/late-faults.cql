-- Faults that the server meets only when it has a row to write or to compute.
CREATE TABLE t (k int, c int, i int, m map<int, int>, tp tuple<int, text>, PRIMARY KEY (k, c));
INSERT INTO t (k, c, i, tp) VALUES (1, 1, 1, '@:a\:b');
UPDATE t USING TTL -1 SET i = 2 WHERE k = 1 AND c = 1 IF i = 2;
--> {"[applied]": false, "i": 1}
UPDATE t USING TTL -1 SET i = 2 WHERE k = 1 AND c = 1 IF i = 1;
--> rejected
UPDATE t USING TTL 630720001 SET i = 2 WHERE k = 1 AND c = 1 IF EXISTS;
--> rejected
UPDATE t USING TTL 630720000 SET i = 2 WHERE k = 1 AND c = 2 IF EXISTS;
--> {"[applied]": false}
UPDATE t SET i = 1 / 0 WHERE k = 1 AND c = 1 IF i = 2;
--> {"[applied]": false, "i": 1}
UPDATE t SET i = 1 / 0 WHERE k = 1 AND c = 1 IF i = 1;
--> rejected
UPDATE t SET i = fromJson('x') WHERE k = 1 AND c = 1 IF i = 1;
--> rejected
UPDATE t SET m[null] = 1 WHERE k = 1 AND c IN ();
UPDATE t SET i = 2 WHERE k = 1 AND c = 1 IF i = 1 AND tp < null;
--> rejected
DELETE i FROM t WHERE k = 1 AND c > 2 AND c < 1;
DELETE i FROM t WHERE k = 1 AND c > 1 - 1 AND c < 2;
--> rejected
BEGIN BATCH DELETE i FROM t WHERE k = 1 AND c > 0; UPDATE t SET i = 2 WHERE k = 1 AND c = 1 IF i = 2; APPLY BATCH;
--> {"[applied]": false, "k": 1, "c": 1, "i": 1}
BEGIN BATCH DELETE i FROM t WHERE k = 1 AND c > 0; UPDATE t SET i = 2 WHERE k = 1 AND c = 1 IF i = 1; APPLY BATCH;
--> rejected
BEGIN BATCH UPDATE t SET i = 2 WHERE k = 1 AND c = 3 - 2 IF EXISTS; UPDATE t SET i = 2 WHERE k = 1 AND c = 1 IF i = 1; APPLY BATCH;
--> rejected
SELECT * FROM t;
--> {"k": 1, "c": 1, "i": 1, "m": null, "tp": [null, "a:b"]}
CREATE TABLE visits (k int, c int, at timestamp, PRIMARY KEY (k, c));
INSERT INTO visits (k, c, at) VALUES (1, 1, 0);
INSERT INTO visits (k, c, at) VALUES (2, 2, -1);
SELECT floor(at, 1h) FROM visits WHERE k IN (1, 2) LIMIT 1;
--> {"system.floor(at, 1h)": "1970-01-01 00:00:00.000Z"}
-- @page-size 0
SELECT floor(at, 1h) FROM visits WHERE k IN (1, 2) ORDER BY c LIMIT 1;
--> rejected
CREATE TABLE grid (k int, j int, c int, d int, e int, v int, PRIMARY KEY ((k, j), c, d, e));
INSERT INTO grid (k, j, c, d, e, v) VALUES (1, 1, 1, 1, 1, 1);
SELECT * FROM grid WHERE k = 1 AND j = 1 AND c IN () AND d = null;
--> no rows
SELECT * FROM grid WHERE k = 1 AND j = 1 AND c IN () AND d IN (1, null);
--> no rows
SELECT * FROM grid WHERE k = 1 AND j = 1 AND c IN () AND d > null;
--> no rows
SELECT * FROM grid WHERE k = 1 AND j = 1 AND c IN () AND (d, e) = (1, null);
--> no rows
SELECT * FROM grid WHERE k = 1 AND j = 1 AND c IN () AND (d, e) > (1, null);
--> no rows
SELECT * FROM grid WHERE k = 1 AND j = 1 AND (c, d) IN () AND e = null;
--> no rows
SELECT * FROM grid WHERE k = 1 AND j = 1 AND c = null AND d IN ();
--> rejected
SELECT * FROM grid WHERE k = 1 AND j = 1 AND c IN () AND v = null ALLOW FILTERING;
--> rejected
SELECT * FROM grid WHERE k IN () AND j = null;
--> no rows
SELECT * FROM grid WHERE k IN () AND j = 1 AND c = null;
--> no rows
SELECT * FROM grid WHERE k = null AND j IN ();
--> rejected
SELECT count(*) FROM grid WHERE k = 1 AND j = 1 AND c IN () AND d = null;
--> {"count": 0}
UPDATE grid SET v = 2 WHERE k = 1 AND j = 1 AND c IN () AND d = null AND e = 1;
UPDATE grid SET v = 2 WHERE k IN () AND j = null AND c = 1 AND d = 1 AND e = 1;
UPDATE grid SET v = 2 WHERE k IN () AND j = 1 AND c = null AND d = 1 AND e = 1;
--> rejected
DELETE FROM grid WHERE k = 1 AND j = 1 AND c IN () AND d = null;
DELETE FROM grid WHERE k = 1 AND j = 1 AND c IN () AND d > null;
DELETE FROM grid WHERE k IN () AND j = 1 AND c = null;
--> rejected
SELECT * FROM grid;
--> {"k": 1, "j": 1, "c": 1, "d": 1, "e": 1, "v": 1}
