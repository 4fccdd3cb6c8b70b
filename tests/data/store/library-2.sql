PRAGMA user_version = 2;
CREATE TABLE listings (
  file, path, chart, size, modified_ns, neighbours, read_by, member, problem, title, artist, author,
  difficulty, audio, background, words, md5, hash, game, lanes, scratch, notes, holds, length_ms,
  preview_ms, bpm, peak_density, density, stars);
CREATE INDEX listings_by_file ON listings (file);
INSERT INTO listings VALUES ('/songs/a.osz', '', 2, 4096, 1790000000000000000, 0, '0.9.0/1/1',
  'hard.osu', '', 'Sample', 'Notefall', 'Notefall', 'Hard', 'song.ogg', 'cover.jpg',
  'sample' || char(10) || 'notefall' || char(10) || 'hard', 'ffeeddccbbaa99887766554433221100',
  '00112233445566778899aabbccddeeff', 1, 7, 0, 900, 120, 95000.0, 30000.0, 174.0, 16.0,
  zeroblob(64), CAST(replace(hex(zeroblob(31)), '0', char(1)) AS BLOB));
