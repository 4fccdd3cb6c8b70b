// songs.h: small song folders for tests of the library.
#ifndef SUPPORT_SONGS_H
#define SUPPORT_SONGS_H

typedef struct {
    const char *title, *artist, *difficulty;
    int lanes;        // 4 if left out.
    int notes;        // One to a beat; 20 if left out.
    double bpm;       // 120 if left out.
    const char *more; // Further keys, as JSON with a comma after each.
} TestSong;

// Writes a native chart that names song.ogg and cover.jpg, with any folders it needs.
void test_write_song(const char *folder, const char *name, TestSong song);

#endif
