#include "audio/samples.h"

#include <glib.h>
#include <math.h>

#include "audio/decoder.h"
#include "base/text.h"
#include "formats/media.h"

// Measuring takes about this share of the time.
#define MEASURING_SHARE 0.15

// A cancelled load ends within this many frames.
enum { STEP_FRAMES = 65536, MOST_THREADS = 16 };

struct SampleFile {
    TreeEntry *folder;
    const char *name;
    size_t original; // The first index with this name: BMS repeats names to get more voices.
    int hz;
    bool wanted;
    char *problem;
};

typedef struct Work Work;

struct Work {
    Samples *samples;
    void (*step)(const Work *work, size_t index, Decoder *decoder);
    int hz;
    Progress *progress;
    double first_share, last_share;
    atomic_size_t next;
};

static void note_problem(SampleFile *file, const char *cause)
{
    if (!file->problem)
        file->problem = g_strdup_printf("%s: %s", file->name, cause);
}

static void note_damage(SampleFile *file, double ms)
{
    Error err;
    if (!decoder_is_undamaged(ms, &err))
        note_problem(file, err.message);
}

static void work_on(const Work *work, size_t index)
{
    SampleFile *file = &work->samples->files[index];
    Bytes bytes = {0};
    Error err;
    Decoder *decoder = NULL;
    if (!file->folder)
        note_problem(file, "was not found beside the chart");
    else if (!media_read_in(file->folder, MEDIA_SAMPLE, file->name, &bytes, &err))
        file->problem = g_strdup(err.message);
    else if (!(decoder = decoder_open_bytes(bytes, &err)))
        note_problem(file, err.message);
    else
        work->step(work, index, decoder);
    g_clear_pointer(&decoder, decoder_close);
    bytes_free(&bytes);
}

static void *take_work(void *data)
{
    Work *work = data;
    size_t count = work->samples->count;
    for (size_t i; !work->progress->cancelled && (i = work->next++) < count;) {
        if (work->samples->files[i].wanted && !work->samples->files[i].problem)
            work_on(work, i);
        work->progress->share =
            work->first_share + (work->last_share - work->first_share) * (double)i / (double)count;
    }
    return NULL;
}

static void share_out(Work *work)
{
    GThread *helpers[MOST_THREADS];
    size_t count = MIN(MIN(g_get_num_processors(), MOST_THREADS), work->samples->count);
    for (size_t i = 1; i < count; i++)
        helpers[i] = g_thread_new("samples", take_work, work);
    take_work(work);
    for (size_t i = 1; i < count; i++)
        g_thread_join(helpers[i]);
}

static void measure(const Work *work, size_t index, Decoder *decoder)
{
    work->samples->files[index].hz = decoder_hz(decoder);
    work->samples->lengths_ms[index] = decoder_length_ms(decoder);
}

bool samples_measure(Samples *samples, TreeEntry *folder, char *const *names, size_t count,
                     Progress *progress, Error *err)
{
    *samples =
        (Samples){count, g_new0(Sound, count), g_new0(double, count), g_new0(SampleFile, count)};
    g_autoptr(GHashTable) originals = g_hash_table_new(g_str_hash, g_str_equal);
    for (size_t i = 0; i < count; i++) {
        const SampleFile *same = g_hash_table_lookup(originals, names[i]);
        samples->files[i] =
            (SampleFile){folder, names[i], same ? same->original : i, .wanted = !same};
        if (!same)
            g_hash_table_insert(originals, names[i], &samples->files[i]);
    }
    share_out(&(Work){samples, measure, .progress = progress, .last_share = MEASURING_SHARE});

    double total_ms = 0;
    for (size_t i = 0; i < count; i++) {
        total_ms += samples->lengths_ms[i];
        samples->lengths_ms[i] = samples->lengths_ms[samples->files[i].original];
    }
    if (total_ms <= LIMIT_SAMPLES_MS)
        return true;
    samples_free(samples);
    return error_set(err, "they last %s in all, which is over the limit of 2 hours",
                     text_clock(total_ms).text);
}

int samples_usual_hz(const Samples *samples)
{
    size_t readable = 0, like_cd = 0;
    for (size_t i = 0; i < samples->count; i++) {
        int hz = samples->files[samples->files[i].original].hz;
        readable += hz > 0;
        like_cd += hz > 0 && sound_output_hz(hz) == CD_HZ;
    }
    return readable == 0 ? 0 : 2 * like_cd >= readable ? CD_HZ : USUAL_HZ;
}

static void decode(const Work *work, size_t index, Decoder *decoder)
{
    SampleFile *file = &work->samples->files[index];
    // The limit was held against its length as measured, and it may have been replaced since.
    if (decoder_length_ms(decoder) > work->samples->lengths_ms[index]) {
        note_problem(file, "changed while it was being read");
        return;
    }
    decoder_set_hz(decoder, work->hz);
    size_t frames = decoder_frames(decoder);
    int16_t *samples = g_try_new(int16_t, frames * CHANNELS);
    if (!samples) {
        note_problem(file, "is over the limit of the memory that is free");
        return;
    }
    for (size_t done = 0; done < frames && !work->progress->cancelled; done += STEP_FRAMES)
        decoder_read(decoder, done, samples + done * CHANNELS, MIN(frames - done, STEP_FRAMES));
    work->samples->sounds[index] = (Sound){samples, frames, work->hz};
    note_damage(file, decoder_damage_ms(decoder));
}

void samples_decode(Samples *samples, int hz, const bool *wanted, Progress *progress)
{
    SampleFile *files = samples->files;
    for (size_t i = 0; wanted && i < samples->count; i++) {
        files[i].wanted = false;
        files[files[i].original].wanted |= wanted[i];
    }
    share_out(&(Work){samples, decode, hz, progress, MEASURING_SHARE, 1, 0});
    for (size_t i = 0; i < samples->count; i++)
        samples->sounds[i] = samples->sounds[files[i].original];
}

static void inspect(const Work *work, size_t index, Decoder *decoder)
{
    note_damage(&work->samples->files[index], decoder_search_for_damage_ms(decoder));
}

void samples_inspect(Samples *samples, Progress *progress)
{
    share_out(&(Work){samples, inspect, 0, progress, MEASURING_SHARE, 1, 0});
}

bool samples_are_sound(const Samples *samples, Error *err)
{
    size_t bad = 0, named = 0;
    const char *first = NULL;
    for (size_t i = 0; i < samples->count; i++) {
        named += samples->files[i].original == i;
        bad += samples->files[i].problem != NULL;
        first = first ? first : samples->files[i].problem;
    }
    return bad == 0 || error_set(err, "%s of %s %s missing or broken%s %s", text_grouped(bad).text,
                                 text_grouped(named).text, bad == 1 ? "is" : "are",
                                 bad == 1 ? ":" : "; the first is", first);
}

void samples_free(Samples *samples)
{
    for (size_t i = 0; i < samples->count; i++) {
        if (samples->files[i].original == i)
            g_free(samples->sounds[i].samples);
        g_free(samples->files[i].problem);
    }
    g_free(samples->sounds);
    g_free(samples->lengths_ms);
    g_free(samples->files);
    *samples = (Samples){0};
}
