#include "support/songs.h"

#include "support/disk.h"
#include "support/testing.h"

void test_write_song(const char *folder, const char *name, TestSong song)
{
    int lanes = song.lanes ? song.lanes : 4;
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(
        text,
        "{%s \"format\": 1, \"title\": \"%s\", \"artist\": \"%s\", \"difficulty\": \"%s\", "
        "\"audio\": \"song.ogg\", \"background\": \"cover.jpg\", \"lanes\": %d, "
        "\"bpm\": [{\"beat\": 0, \"bpm\": %g}], \"notes\": [",
        song.more ? song.more : "", song.title, song.artist ? song.artist : "",
        song.difficulty ? song.difficulty : "", lanes, song.bpm > 0 ? song.bpm : 120);
    for (int i = 0; i < (song.notes ? song.notes : 20); i++)
        g_string_append_printf(text, "%s{\"beat\": %d, \"lane\": %d}", i ? "," : "", i, i % lanes);
    g_string_append(text, "]}\n");
    disk_write(folder, name, text->str);
}
