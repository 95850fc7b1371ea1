CREATE TABLE t (k int PRIMARY KEY, name text, tags set<text>, scores map<text, int>, e vector<float, 2>);
CREATE INDEX ON t (name) USING 'sai' WITH OPTIONS = {'case_sensitive': 'false'};
CREATE INDEX ON t (tags);
CREATE INDEX ON t (ENTRIES(scores));
CREATE INDEX ON t (e) USING 'sai';
INSERT INTO t (k, name, tags, scores, e) VALUES (1, 'Ada', {'x'}, {'go': 1}, [1, 2]);
INSERT INTO t (k, name, tags, scores, e) VALUES (2, 'ADA', {'X'}, {'go': 2}, [0.3, -2.7]);
INSERT INTO t (k, name, e) VALUES (3, 'Bo', [5, 0.1]);

-- An index may overlook case, but only for the tests that it serves.
SELECT k FROM t WHERE name = 'ada';
--> {"k": 1}
--> {"k": 2}
SELECT k FROM t WHERE name IN ('ada', 'Bo') ALLOW FILTERING;
--> {"k": 3}
SELECT k FROM t WHERE tags CONTAINS 'x';
--> {"k": 1}
SELECT k FROM t WHERE scores['go'] = 2;
--> {"k": 2}

SELECT k FROM t ORDER BY e ANN OF [1, 1] LIMIT 2;
--> {"k": 1}
--> {"k": 3}
SELECT k, similarity_cosine(e, [0.7, 0.2]), similarity_euclidean(e, [0.7, 0.2]), similarity_dot_product(e, [0.7, 0.2]) FROM t;
--> {"k": 1, "system.similarity_cosine(e, [0.7, 0.2])": 0.8378624, "system.similarity_euclidean(e, [0.7, 0.2])": 0.23094688, "system.similarity_dot_product(e, [0.7, 0.2])": 1.05}
--> {"k": 2, "system.similarity_cosine(e, [0.7, 0.2])": 0.41657084, "system.similarity_euclidean(e, [0.7, 0.2])": 0.1044932, "system.similarity_dot_product(e, [0.7, 0.2])": 0.33499998}
--> {"k": 3, "system.similarity_cosine(e, [0.7, 0.2])": 0.9834125, "system.similarity_euclidean(e, [0.7, 0.2])": 0.051282045, "system.similarity_dot_product(e, [0.7, 0.2])": 2.26}

-- An index of vectors refuses what it cannot rank.
INSERT INTO t (k, e) VALUES (4, [0, 0]);
--> rejected
INSERT INTO t (k, e) VALUES (4, [NaN, 1]);
--> rejected
