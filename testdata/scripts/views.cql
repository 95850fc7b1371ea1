CREATE TABLE t (k int, c int, a int, b text, PRIMARY KEY (k, c)) WITH CLUSTERING ORDER BY (c DESC);
CREATE MATERIALIZED VIEW by_b AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND b IS NOT NULL PRIMARY KEY (b, c, k);
CREATE MATERIALIZED VIEW by_c AS SELECT k, c, a FROM t WHERE k IN (1, 2) AND c > 0 PRIMARY KEY (c, k);
INSERT INTO t (k, c, a, b) VALUES (1, 1, 1, 'x');
INSERT INTO t (k, c, a, b) VALUES (1, 2, 2, 'y');
INSERT INTO t (k, c, a) VALUES (2, 0, 3);

-- A row is in a view while its key columns have values, even an empty one.
UPDATE t USING TTL 10 SET b = '' WHERE k = 1 AND c = 2;
SELECT * FROM by_b;
--> {"b": "", "c": 2, "k": 1, "a": 2}
--> {"b": "x", "c": 1, "k": 1, "a": 1}
-- @advance 10s
SELECT * FROM by_b;
--> {"b": "x", "c": 1, "k": 1, "a": 1}

-- A descending column keeps its order as a view's partition key.
SELECT c, k, a FROM by_c WHERE c IN (0, 1, 2);
--> {"c": 2, "k": 1, "a": 2}
--> {"c": 1, "k": 1, "a": 1}

TRUNCATE t;
SELECT * FROM by_c;
--> no rows

-- A view follows its table's column to a new name, also in its WHERE clause.
ALTER TABLE t RENAME c TO d;
INSERT INTO t (k, d, a) VALUES (1, 0, 1);
INSERT INTO t (k, d, a) VALUES (1, 3, 1);
SELECT * FROM by_c;
--> {"d": 3, "k": 1, "a": 1}

-- A view matches a whole partition key by its bytes, and an empty one fails every write.
CREATE TABLE prices (k decimal, c decimal, v int, PRIMARY KEY (k, c));
CREATE MATERIALIZED VIEW ones AS SELECT * FROM prices WHERE c = 1.0 AND k = 1.0 PRIMARY KEY (c, k);
INSERT INTO prices (k, c, v) VALUES (1.0, 1.00, 1);
INSERT INTO prices (k, c, v) VALUES (1.00, 1.0, 2);
SELECT * FROM ones;
--> {"c": 1.00, "k": 1.0, "v": 1}
CREATE TABLE words (k text, c int, v int, PRIMARY KEY (k, c));
CREATE MATERIALIZED VIEW blanks AS SELECT * FROM words WHERE c IS NOT NULL AND k = '' PRIMARY KEY (c, k);
INSERT INTO words (k, c, v) VALUES ('a', 1, 1);
--> rejected
DELETE FROM words WHERE k = 'a';
--> rejected
DELETE FROM words WHERE k = 'a' AND c IN ();
UPDATE words SET v = 1 WHERE k = 'b' AND c = 1 IF EXISTS;
--> {"[applied]": false}
SELECT * FROM words;
--> no rows
SELECT * FROM blanks;
--> no rows
