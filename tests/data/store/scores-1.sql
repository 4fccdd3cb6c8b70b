PRAGMA user_version = 1;
CREATE TABLE plays (
  id INTEGER PRIMARY KEY, replay TEXT UNIQUE, hash TEXT, title TEXT, artist TEXT, difficulty TEXT,
  played_at INT, rate REAL, from_ms REAL, to_ms REAL, lane_mod INT, shuffle_seed INT,
  motion_off INT, score INT, max_combo INT, perfect INT, great INT, good INT, okay INT, bad INT,
  miss INT, mine INT);
CREATE INDEX plays_by_chart ON plays (hash, played_at);
CREATE TABLE offsets (hash TEXT PRIMARY KEY, offset_ms REAL);
INSERT INTO plays VALUES (1, 'a.json', '00112233445566778899aabbccddeeff', 'Sample 試験', 'Notefall',
  'Easy', 1790000000, 1.25, -1e999, 1e999, 0, 0, 0, 750000, 3, 3, 0, 0, 0, 0, 1, 0);
INSERT INTO offsets VALUES ('00112233445566778899aabbccddeeff', -12.5);
