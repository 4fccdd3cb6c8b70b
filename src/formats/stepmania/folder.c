#include "formats/stepmania/folder.h"

#include <glib.h>
#include <string.h>

#include "formats/mp3.h"

#define DECODER_DELAY_SAMPLES 529
#define MOST_CONSIDERED 64 // Of one extension. More than that is no one song's folder.

// StepMania has a folder for each song, but people also heap simfiles together.
static bool is_shared(TreeEntry *folder)
{
    return tree_list(folder, ".sm")->count > 1 || tree_list(folder, ".ssc")->count > 1;
}

static bool is_likely(MediaKind kind, const char *name)
{
    g_autofree char *lower = g_ascii_strdown(name, -1);
    return kind == MEDIA_AUDIO || strstr(lower, "background") || strstr(lower, "bg.");
}

// By name, but a song's intro comes after all else.
static bool comes_before(const char *name, const char *other)
{
    bool is_intro = g_ascii_strncasecmp(name, "intro", 5) == 0;
    bool other_is_intro = g_ascii_strncasecmp(other, "intro", 5) == 0;
    return is_intro != other_is_intro ? other_is_intro : g_ascii_strcasecmp(name, other) < 0;
}

const char *step_folder_choose(TreeEntry *simfile, MediaKind kind, const char *name)
{
    static const char *const EXTENSIONS[][6] = {
        [MEDIA_AUDIO] = {".ogg", ".oga", ".mp3", ".wav"},
        [MEDIA_PICTURE] = {".png", ".jpg", ".jpeg", ".gif", ".bmp"},
    };
    TreeEntry *folder = tree_parent(simfile);
    const TreeEntry *named = tree_find(folder, name);
    if (named && !tree_is_folder(named))
        return NULL;
    const char *choice = NULL;
    size_t candidates = 0;
    for (const char *const *extension = EXTENSIONS[kind]; *extension; extension++) {
        const TreeEntries *files = tree_list(folder, *extension);
        if (files->count > MOST_CONSIDERED)
            return NULL;
        ARRAY_EACH (file, files) {
            const char *other = tree_name(*file);
            if (is_likely(kind, other) && (candidates++ == 0 || comes_before(other, choice)))
                choice = other;
        }
    }
    // Where there are several songs, a guess among several could pair the chart with another.
    return candidates > 1 && is_shared(folder) ? NULL : choice;
}

char *step_folder_title(TreeEntry *simfile)
{
    TreeEntry *folder = tree_parent(simfile);
    if (is_shared(folder))
        return NULL;
    const char *name = tree_name(folder), *dot = strrchr(name, '.');
    bool is_zip = tree_is_packed(folder) && !tree_parent(folder);
    return is_zip && dot ? g_strndup(name, (size_t)(dot - name)) : g_strdup(name);
}

double step_folder_audio_offset_ms(TreeEntry *simfile, const char *audio)
{
    Error ignored; // Missing audio is reported where it is needed.
    const TreeEntry *file = tree_find(tree_parent(simfile), audio);
    Bytes start;
    if (!file || !tree_read(file, MP3_SEARCH_BYTES, &start, &ignored))
        return 0;
    size_t id3_size = mp3_id3_size(start);
    if (id3_size > 0) {
        bytes_free(&start);
        tree_read(file, id3_size + MP3_SEARCH_BYTES, &start, &ignored);
    }
    Mp3Start mp3;
    bool is_tagged = mp3_read_start(start, &mp3) && mp3.tag != MP3_UNTAGGED;
    bytes_free(&start);
    if (!is_tagged)
        return 0;
    int samples =
        mp3.encoder_delay + DECODER_DELAY_SAMPLES + (mp3.tag == MP3_INFO ? mp3.frame_samples : 0);
    return samples * 1000.0 / mp3.sample_rate;
}
