#include "formats/stepmania/folder.h"

#include <glib.h>
#include <string.h>

#include "formats/mp3.h"

#define DECODER_DELAY_SAMPLES 529

char *step_folder_choose(MediaRef media)
{
    static const char *const LIKELY[] = {
        [MEDIA_AUDIO] = "^[^.].*\\.(ogg|oga|mp3|wav)$",
        [MEDIA_PICTURE] = "^(?!\\.)(.*background.*|.*bg)\\.(png|jpe?g|gif|bmp)$",
    };
    g_autofree char *found = media_find_file(media);
    if (!media.chart_path || (found && g_file_test(found, G_FILE_TEST_IS_REGULAR)))
        return g_strdup(media.name);
    g_autofree char *folder = g_path_get_dirname(media.chart_path);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_autoptr(GRegex) likely =
        g_regex_new(LIKELY[media.kind], G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
    g_autofree char *choice = NULL;
    size_t candidates = 0;
    for (const char *entry; listing && (entry = g_dir_read_name(listing));)
        if (g_regex_match(likely, entry, 0, NULL) && candidates++ == 0)
            choice = g_strdup(entry);
    // Among several, a guess could pair the chart with another song.
    return g_strdup(candidates == 1 ? choice : media.name);
}

double step_folder_audio_offset_ms(MediaRef audio)
{
    Error ignored; // Missing audio is reported where it is needed.
    Bytes start;
    if (!media_read_start(audio, MP3_SEARCH_BYTES, &start, &ignored))
        return 0;
    size_t id3_size = mp3_id3_size(start);
    if (id3_size > 0) {
        bytes_free(&start);
        media_read_start(audio, id3_size + MP3_SEARCH_BYTES, &start, &ignored);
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
