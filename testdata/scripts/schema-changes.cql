CREATE TABLE t (k int PRIMARY KEY, a text, b text);
INSERT INTO t (k, a, b) VALUES (1, 'a', 'b');

-- Another definition is accepted, and does nothing.
CREATE TABLE IF NOT EXISTS t (k int PRIMARY KEY, other int);
SELECT * FROM t;
--> {"k": 1, "a": "a", "b": "b"}

-- A dropped column can come back only with its type, and comes back empty.
ALTER TABLE t DROP a;
ALTER TABLE t ADD a int;
--> rejected
ALTER TABLE t ADD a text;
SELECT * FROM t;
--> {"k": 1, "a": null, "b": "b"}

-- It hides even new writes that are stamped before it was dropped.
UPDATE t USING TIMESTAMP 1000 SET a = 'early' WHERE k = 2;
UPDATE t SET a = 'late' WHERE k = 3;
ALTER TABLE t RENAME k TO id;
SELECT * FROM t WHERE id IN (2, 3);
--> {"id": 3, "a": "late", "b": null}

-- Stored values follow their type.
CREATE TYPE point (x int);
CREATE TABLE shapes (k int PRIMARY KEY, p frozen<point>);
INSERT INTO shapes (k, p) VALUES (1, {x: 1});
ALTER TYPE point ADD y int;
ALTER TYPE point RENAME x TO across;
SELECT * FROM shapes;
--> {"k": 1, "p": {"across": 1, "y": null}}

DROP TABLE t;
CREATE TABLE t (k int PRIMARY KEY, b text);
SELECT * FROM t;
--> no rows
