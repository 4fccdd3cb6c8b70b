PRAGMA user_version = 1;
CREATE TABLE collections (name TEXT PRIMARY KEY);
CREATE TABLE members (
  collection TEXT REFERENCES collections ON UPDATE CASCADE ON DELETE CASCADE, hash TEXT,
  PRIMARY KEY (collection, hash)) WITHOUT ROWID;
INSERT INTO collections VALUES (''), ('Warm-up'), ('empty');
INSERT INTO members VALUES ('', 'aa'), ('Warm-up', 'aa'), ('Warm-up', 'bb');
