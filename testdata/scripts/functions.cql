CREATE TABLE t (k int PRIMARY KEY, n int, name text MASKED WITH mask_inner(1, 1), at timestamp, hour time, big varint, id uuid, f frozen<map<int, text>>);
INSERT INTO t (k, n, name, at, hour, f) VALUES (1, 7, 'secret', '2020-03-31 10:11:12+0000', '10:11:12', {1: 'a'}) USING TTL 100;

-- A script may see all, so a mask shows only where it is called.
SELECT name, mask_inner(name, 1, 1), mask_outer(name, 1, 2, '#'), mask_default(at), mask_null(n), mask_replace(n, 0), mask_hash(n, 'MD5') FROM t;
--> {"name": "secret", "system.mask_inner(name, 1, 1)": "s****t", "system.mask_outer(name, 1, 2, '#')": "#ecr##", "system.mask_default(at)": "1970-01-01 00:00:00.000Z", "system.mask_null(n)": null, "system.mask_replace(n, 0)": 0, "\"system.mask_hash(n, 'MD5')\"": "0x679e19234b295ee432a3920c30fda6ac"}
SELECT exp(n), log(n), log10(n), floor(at, 2mo), floor(at, 1mo1d, '2019-01-31'), floor(hour, 7m), at - 1mo FROM t;
--> {"system.exp(n)": 1096, "system.log(n)": 1, "system.log10(n)": 0, "system.floor(at, 2mo)": "2020-03-01 00:00:00.000Z", "system.floor(at, 1mo1d, '2019-01-31')": "2020-03-13 00:00:00.000Z", "system.floor(hour, 7m)": "10:09:00.000000000", "at - 1mo": "2020-02-29 10:11:12.000Z"}
SELECT floor(hour, 25h) FROM t;
--> rejected
SELECT TTL(f[1]), TTL(f[2]), TTL(f[0..1]), TTL(f[2..]) FROM t;
--> {"ttl(f[1])": 100, "ttl(f[2])": null, "ttl(f[0..1])": 100, "ttl(f[2..])": null}

-- A value goes wherever its bytes are valid.
UPDATE t SET at = toUnixTimestamp(minTimeuuid(5)), big = blobAsInt(0x00000009), id = minTimeuuid(5) WHERE k = 2;
SELECT at, big, id FROM t WHERE k = 2;
--> {"at": "1970-01-01 00:00:00.005Z", "big": 9, "id": "13820350-1dd2-11b2-8080-808080808080"}
SELECT blobAsDouble(doubleAsBlob(2.5)), blobAsDuration(durationAsBlob(-1mo2d3h)), blobAsDate(0x80000001), blobAsInet(0x01020304), blobAsDecimal(0x0000000119) FROM t LIMIT 1;
--> {"system.blobasdouble(system.doubleasblob(2.5))": 2.5, "system.blobasduration(system.durationasblob(-1mo2d3h))": "-1mo2d3h", "system.blobasdate(0x80000001)": "1970-01-02", "system.blobasinet(0x01020304)": "1.2.3.4", "system.blobasdecimal(0x0000000119)": 2.5}

-- A number of no bytes is not null, and comes before all others.
UPDATE t SET n = blobAsInt(0x) WHERE k = 3;
SELECT k, n, n + 1, toJson(n) FROM t WHERE n < 0 ALLOW FILTERING;
--> {"k": 3, "n": "", "n + 1": null, "system.tojson(n)": "null"}
SELECT count(n), min(n), sum(n), avg(n) FROM t;
--> {"system.count(n)": 2, "system.min(n)": "", "system.sum(n)": 7, "system.avg(n)": 7}

-- As an upper bound, the least token means no bound.
SELECT k FROM t WHERE token(k) <= -9223372036854775808;
--> {"k": 1}
--> {"k": 2}
--> {"k": 3}
