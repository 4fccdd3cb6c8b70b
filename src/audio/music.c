#include "audio/music.h"

#include <math.h>

#include "formats/media.h"

// A larger file is read from the disk as it plays.
#define LARGEST_HELD_SONG (16 * MIB)

MusicFiles music_files_of(const Chart *chart)
{
    MusicFiles files = {g_strdup(chart->path), g_strdup(chart->member), g_strdup(chart->audio),
                        g_new0(char *, chart->samples.count + 1)};
    for (size_t i = 0; i < chart->samples.count; i++)
        files.samples[i] = g_strdup(chart->samples.items[i]);
    return files;
}

bool music_files_match(const MusicFiles *files, const Chart *chart)
{
    MediaRef song = {MEDIA_AUDIO, files->path, files->member, files->song};
    bool same = files->song && g_strcmp0(files->path, chart->path) == 0 &&
                media_is_same(song, media_of(chart, MEDIA_AUDIO)) &&
                g_strv_length(files->samples) == chart->samples.count;
    for (size_t i = 0; same && i < chart->samples.count; i++)
        same = strcmp(files->samples[i], chart->samples.items[i]) == 0;
    return same;
}

void music_files_free(MusicFiles *files)
{
    g_free(files->path);
    g_free(files->member);
    g_free(files->song);
    g_strfreev(files->samples);
    *files = (MusicFiles){0};
}

// Fails if the file is not there, or is plainly not audio. The bytes, if any, must outlive it.
static FILE *open_song_file(TreeEntry *folder, const MusicFiles *files, Bytes *bytes, Error *err)
{
    TreeEntry *entry = media_find(folder, MEDIA_AUDIO, files->song);
    size_t size = 0;
    if (entry && !tree_is_packed(entry) && tree_size(entry, &size, err) &&
        size > LARGEST_HELD_SONG) {
        if (!media_exists((MediaRef){MEDIA_AUDIO, files->path, files->member, files->song}, err))
            return NULL;
        g_autofree char *path = tree_path(entry);
        FILE *file = fopen(path, "rbe");
        if (file)
            return file;
    }
    return media_read_in(folder, MEDIA_AUDIO, files->song, bytes, err)
               ? fmemopen(bytes->data, bytes->size, "rb")
               : NULL;
}

// Opens the song, if there is one, and measures the samples. Close the folder after the last use
// of those.
typedef struct {
    TreeEntry *folder;
    Decoder *song;
    bool song_was_found;
} Opening;

static Opening open_music(Music *music, const MusicFiles *files, Progress *progress)
{
    *music = (Music){0};
    Error err = {0};
    Opening opening = {.folder = media_open_folder(files->path, files->member, &err)};
    if (*files->song) {
        FILE *file =
            opening.folder ? open_song_file(opening.folder, files, &music->song_file, &err) : NULL;
        opening.song_was_found = file;
        if (file && !(opening.song = decoder_open(file, &err)))
            error_write_prefix(&err, "%s", files->song);
        if (!opening.song)
            music->song_problem = err;
    }
    music->song_length_ms = opening.song ? decoder_length_ms(opening.song) : 0;
    music->over_limit =
        !samples_measure(&music->samples, opening.folder, files->samples,
                         g_strv_length(files->samples), progress, &music->samples_problem);
    return opening;
}

static bool *wanted_samples(const Samples *samples, MusicWish wish)
{
    bool *wanted = g_new0(bool, samples->count + 1);
    ARRAY_EACH (strike, &wish.schedule->strikes)
        if (strike->kind != STRIKE_EFFECT && strike->sound < samples->count)
            wanted[strike->sound] |=
                strike->ms <= wish.to_ms &&
                strike->ms + samples->lengths_ms[strike->sound] * RATE_MAX >= wish.from_ms;
    return wanted;
}

void music_load(Music *music, const MusicFiles *files, MusicWish wish, Progress *progress)
{
    Opening opening = open_music(music, files, progress);
    int own_hz = opening.song ? decoder_hz(opening.song) : samples_usual_hz(&music->samples);
    music->hz = wish.hz > 0 ? wish.hz : own_hz > 0 ? sound_output_hz(own_hz) : USUAL_HZ;
    if (opening.song) {
        decoder_set_hz(opening.song, music->hz);
        music->song = stream_new(opening.song);
    }
    bool *wanted = wish.schedule ? wanted_samples(&music->samples, wish) : NULL;
    samples_decode(&music->samples, music->hz, wanted, progress);
    g_free(wanted);
    samples_are_sound(&music->samples, &music->samples_problem);
    tree_close(opening.folder);
}

void music_free(Music *music)
{
    g_clear_pointer(&music->song, stream_free);
    bytes_free(&music->song_file);
    samples_free(&music->samples);
}

double music_check(const MusicFiles *files, Warnings *warnings)
{
    Music music;
    Progress progress = {0};
    Opening opening = open_music(&music, files, &progress);
    Error err;
    if (*music.song_problem.message)
        warnings_add(warnings, opening.song_was_found ? "bad-audio" : "missing-media", NO_NOTE,
                     "audio: %s", music.song_problem.message);
    else if (opening.song &&
             !decoder_is_undamaged(decoder_search_for_damage_ms(opening.song), &err))
        warnings_add(warnings, "damaged-audio", NO_NOTE, "audio: %s: %s", files->song, err.message);
    samples_inspect(&music.samples, &progress);
    if (music.over_limit || !samples_are_sound(&music.samples, &music.samples_problem))
        warnings_add(warnings, "bad-samples", NO_NOTE, "samples: %s",
                     music.samples_problem.message);
    double length_ms = opening.song ? music.song_length_ms : NAN;
    g_clear_pointer(&opening.song, decoder_close);
    tree_close(opening.folder);
    music_free(&music);
    return length_ms;
}
