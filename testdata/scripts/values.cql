CREATE TABLE t (k text PRIMARY KEY, big varint, d decimal, f float, r double, at timestamp, day date, hour time,
  span duration, ip inet, raw blob, id timeuuid, pair tuple<int, text>, v vector<float, 2>, nested map<frozen<set<int>>, boolean>);
INSERT INTO t (k, big, d, f, r, at, day, hour, span, ip, raw, id, pair, v, nested)
  VALUES ('it''s "é" 😀, and longer than a block', -123456789012345678901234567890, 1.50, 0.1, NaN, '2024-02-29 23:30:00.5+0100', '1969-12-31', '08:15:30.5',
  -14mo3d90m, '::1', 0xCAFE, 50554d6e-29bb-11e5-b345-feff819cdc9f, (1, null), [1, 2.5], {{2, 1}: true});
SELECT * FROM t;
--> {"k": "it's \"é\" 😀, and longer than a block", "at": "2024-02-29 22:30:00.500Z", "big": -123456789012345678901234567890, "d": 1.50, "day": "1969-12-31", "f": 0.1, "hour": "08:15:30.500000000", "id": "50554d6e-29bb-11e5-b345-feff819cdc9f", "ip": "0:0:0:0:0:0:0:1", "nested": {"[1, 2]": true}, "pair": [1, null], "r": null, "raw": "0xcafe", "span": "-1y2mo3d1h30m", "v": [1.0, 2.5]}
SELECT token(k), toJson(pair), CAST(at AS text), CAST(f AS decimal), CAST(big AS int), decimalAsBlob(d), durationAsBlob(span) FROM t;
--> {"system.token(k)": -8866077412680705592, "system.tojson(pair)": "[1, null]", "cast(at as text)": "2024-02-29T22:30:00.500Z", "cast(f as decimal)": 0.1, "cast(big as int)": -1312754386, "system.decimalasblob(d)": "0x000000020096", "system.durationasblob(span)": "0x1b05fc09d29229dfff"}
SELECT toDate(at), toTimestamp(id), toUnixTimestamp(day), at + 1y, floor(at, 1h), minTimeuuid(at), maxTimeuuid(at) FROM t;
--> {"system.todate(at)": "2024-02-29", "system.totimestamp(id)": "2015-07-14 00:00:18.805Z", "system.tounixtimestamp(day)": -86400000, "at + 1y": "2025-02-28 22:30:00.500Z", "system.floor(at, 1h)": "2024-02-29 22:00:00.000Z", "system.mintimeuuid(at)": "133b2f40-d752-11ee-8080-808080808080", "system.maxtimeuuid(at)": "133b564f-d752-11ee-7f7f-7f7f7f7f7f7f"}
SELECT d / 7, d + 1, f * 3, -big, round(d), abs(big), blobAsSmallint(raw), blobAsText(0x6869) FROM t;
--> {"d / 7": 0.21428571428571428571428571428571, "d + 1": 2.50, "f * 3": 0.3, "-big": 123456789012345678901234567890, "system.round(d)": 2, "system.abs(big)": 123456789012345678901234567890, "system.blobassmallint(raw)": -13570, "system.blobastext(0x6869)": "hi"}
SELECT big / 0 FROM t;
--> rejected
SELECT blobAsInt(raw) FROM t;
--> rejected
INSERT INTO t (k) VALUES ('');
--> rejected

-- A timeuuid sorts by time and then by signed bytes; a uuid by version first.
CREATE TABLE ids (k int PRIMARY KEY, times set<timeuuid>, plain set<uuid>, words set<text>);
INSERT INTO ids (k, times, plain, words) VALUES (1,
  {00000001-0000-11ef-8000-000000000000, ffffffff-0000-11ee-8000-000000000001, ffffffff-0000-11ee-8000-0000000000ff},
  {00000000-0000-4000-8000-000000000000, ffffffff-0000-11ee-8000-000000000001, ffffffff-0000-11ee-8000-0000000000ff},
  {'😀', '～', 'a', 'B', ''});
SELECT * FROM ids;
--> {"k": 1, "plain": ["ffffffff-0000-11ee-8000-000000000001", "ffffffff-0000-11ee-8000-0000000000ff", "00000000-0000-4000-8000-000000000000"], "times": ["ffffffff-0000-11ee-8000-0000000000ff", "ffffffff-0000-11ee-8000-000000000001", "00000001-0000-11ef-8000-000000000000"], "words": ["", "B", "a", "～", "😀"]}
