PRAGMA user_version = 2;
CREATE TABLE plays (
  id INTEGER PRIMARY KEY, replay TEXT UNIQUE, hash TEXT, title TEXT, artist TEXT, difficulty TEXT,
  played_at INT, rate REAL, from_ms REAL, to_ms REAL, lane_mod INT, shuffle_seed INT,
  motion_off INT, score INT, max_combo INT, perfect INT, great INT, good INT, okay INT, bad INT,
  miss INT, mine INT, game INT DEFAULT 0, od REAL, md5 TEXT DEFAULT '',
  chart_is_steady INT DEFAULT 0, holds_as_taps INT DEFAULT 0, rule_set INT DEFAULT 0,
  osu_mods INT DEFAULT 0, stopped_ms REAL, practice INT, pauses INT DEFAULT 0,
  imported INT DEFAULT 0, deleted INT DEFAULT 0, chart_sought INT DEFAULT 0);
CREATE INDEX plays_by_chart ON plays (hash, played_at);
CREATE TABLE results (
  play INT, rules INT, lamp INT, failed_ms REAL, accuracy REAL, score INT, max_combo INT,
  perfect INT, great INT, good INT, okay INT, bad INT, miss INT, mine INT,
  PRIMARY KEY (play, rules)) WITHOUT ROWID;
CREATE TABLE offsets (hash TEXT PRIMARY KEY, offset_ms REAL);
CREATE TABLE targets (hash TEXT PRIMARY KEY, accuracy REAL);
INSERT INTO plays VALUES (1, 'a.json', '00112233445566778899aabbccddeeff', 'Sample 試験', 'Notefall',
  'Easy', 1790000000, 1, -1e999, 1e999, 1, 0, 0, 750000, 3, 3, 0, 0, 0, 0, 1, 0,
  1, 8.5, 'ffeeddccbbaa99887766554433221100', 1, 0, 1, 0, NULL, 0, 2, 1, 0, 0);
INSERT INTO results VALUES
  (1, 0, 2, 1e999, 0.75, 750000, 3, 3, 0, 0, 0, 0, 1, 0),
  (1, 1, 2, 1e999, 0.75, 750000, 3, 3, 0, 0, 0, 0, 1, 0),
  (1, 2, 2, 1e999, 0.625, 625000, 3, 3, 0, 0, 0, 0, 1, 0),
  (1, 3, 2, 1e999, 0.0625, 62500, 3, 3, 0, 0, 0, 0, 1, 0);
INSERT INTO offsets VALUES ('00112233445566778899aabbccddeeff', -12.5);
INSERT INTO targets VALUES ('00112233445566778899aabbccddeeff', 0.96);
