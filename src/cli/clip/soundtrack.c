#include "cli/clip/soundtrack.h"

#include <errno.h>
#include <glib.h>
#include <math.h>

#include "audio/device.h"
#include "audio/mixer.h"
#include "cli/command.h"
#include "formats/media.h"
#include "play/hit_times.h"

enum { BUFFER_FRAMES = 1024 };

// The balance that a player starts with. It leaves room for lossy codecs, which overshoot.
static const Volumes VOLUMES = {.master = 0.9, .music = 1, .hits = 0.7};

static bool decode_song(Device *device, const Chart *chart, Sound *song, Error *err)
{
    Bytes file;
    if (!media_read(media_of(chart, MEDIA_AUDIO), &file, err))
        return false;
    bool decoded = device_tune_to(device, file, err) && device_decode(device, file, song, err);
    bytes_free(&file);
    return decoded || error_prefix(err, "%s", chart->audio);
}

static bool write_samples(Mixer *mixer, double length_ms, FILE *out)
{
    size_t left = (size_t)llround(length_ms * mixer->hz / 1000);
    while (left > 0) {
        int16_t samples[BUFFER_FRAMES * CHANNELS] = {0};
        size_t frames = MIN(left, BUFFER_FRAMES);
        mixer_mix(mixer, samples, frames);
        if (fwrite(samples, CHANNELS * sizeof *samples, frames, out) != frames)
            return false;
        left -= frames;
    }
    return fseek(out, 0, SEEK_SET) == 0;
}

bool soundtrack_make(Soundtrack *soundtrack, const Run *run, double from_ms, double length_ms,
                     Error *err)
{
    Device device = {.buffer_frames = BUFFER_FRAMES};
    device_open(&device);
    Sound song = {0};
    if (!decode_song(&device, run->chart, &song, err))
        print_line(stderr, "%s: warning: the clip has no music: %s", run->chart->path,
                   err->message);
    HitTimes hits = {0};
    hit_times_list(run, &hits);

    Mixer mixer = {.volumes = VOLUMES,
                   .schedule = {EFFECT_HIT, hits.items, hits.count},
                   .song_start_ms = run->chart->audio_offset_ms};
    mixer_set_output(&mixer, device.hz, device.effects);
    mixer_set_song(&mixer, song);
    mixer_play(&mixer, from_ms, (Pace){.rate = run->setup.rate, .keep_pitch = true});
    *soundtrack = (Soundtrack){tmpfile(), device.hz};
    bool written = soundtrack->samples && write_samples(&mixer, length_ms, soundtrack->samples);
    if (!written) {
        error_write(err, "the sound cannot be written to a temporary file: %s", g_strerror(errno));
        soundtrack_free(soundtrack);
    }

    mixer_free(&mixer);
    ARRAY_FREE(&hits);
    device_free_sound(&song);
    device_close(&device);
    return written;
}

void soundtrack_free(Soundtrack *soundtrack)
{
    if (soundtrack->samples)
        fclose(soundtrack->samples);
    *soundtrack = (Soundtrack){0};
}
