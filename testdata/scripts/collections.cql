CREATE TYPE address (city text, "Zip" int);
CREATE TABLE t (k int PRIMARY KEY, l list<text>, s set<int>, m map<int, text>, u address, f frozen<list<int>>);

-- An index needs a list, and an element there.
UPDATE t SET l[0] = 'a' WHERE k = 1;
--> rejected
INSERT INTO t (k, l) VALUES (1, ['a', 'b', 'a']);
DELETE l[3] FROM t WHERE k = 1;
--> rejected

-- Removal by value takes every match.
UPDATE t SET l = l - ['a'] WHERE k = 1;
UPDATE t SET l = ['x', 'y'] + l, l = l + ['z'] WHERE k = 1;
UPDATE t SET l[1] = 'Y' WHERE k = 1;
DELETE l[0] FROM t WHERE k = 1;
SELECT l FROM t;
--> {"l": ["Y", "b", "z"]}

UPDATE t SET s = s + {3, -1, 2}, m = m + {2: 'b', 1: 'a'}, u.city = 'Oslo' WHERE k = 1;
UPDATE t SET s = s - {2}, m[3] = 'c', m[1] = null, u."Zip" = 150 WHERE k = 1;
SELECT s, m, u, m[2], s[0..], u.city, map_keys(m), collection_max(s) FROM t;
--> {"s": [-1, 3], "m": {"2": "b", "3": "c"}, "u": {"city": "Oslo", "\"Zip\"": 150}, "m[2]": "b", "s[0..]": [3], "u.city": "Oslo", "system.map_keys(m)": [2, 3], "system.collection_max(s)": 3}

-- Only a frozen collection can be empty.
UPDATE t SET l = [], f = [] WHERE k = 1;
DELETE u.city, m[2] FROM t WHERE k = 1;
SELECT l, f, m, u FROM t;
--> {"l": null, "f": [], "m": {"3": "c"}, "u": {"city": null, "\"Zip\"": 150}}

-- A column that JSON leaves out is null, unless it is to stay unset.
INSERT INTO t JSON '{"k": 1, "l": ["j"]}' DEFAULT UNSET;
SELECT * FROM t;
--> {"k": 1, "f": [], "l": ["j"], "m": {"3": "c"}, "s": [-1, 3], "u": {"city": null, "\"Zip\"": 150}}
INSERT INTO t JSON '{"k": 1, "l": ["j"]}';
SELECT * FROM t;
--> {"k": 1, "f": null, "l": ["j"], "m": null, "s": null, "u": null}
