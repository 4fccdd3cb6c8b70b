PRAGMA user_version = 1;
CREATE TABLE listings (
  path, chart, size, modified_ns, read_by, member, problem, title, artist, author, difficulty,
  audio, background, words, hash, lanes, notes, holds, length_ms, preview_ms, bpm, rating,
  peak_density, density, PRIMARY KEY (path, chart));
INSERT INTO listings VALUES ('/songs/a.osz', 2, 4096, 1790000000000000000, '0.9.0', 'hard.osu', '',
  'Sample', 'Notefall', 'Notefall', 'Hard', 'song.ogg', 'cover.jpg',
  'sample' || char(10) || 'notefall' || char(10) || 'hard', '00112233445566778899aabbccddeeff',
  7, 900, 120, 95000.0, 30000.0, 174.0, 11.5, 16.0, zeroblob(64));
