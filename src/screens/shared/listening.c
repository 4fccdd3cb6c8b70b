#include "screens/shared/listening.h"

#include "audio/decoder.h"
#include "author/starter.h"
#include "base/errand.h"

#define BLOCK_FRAMES 65536
#define DECODING_PERCENT 70 // About that much of the time.

struct Listening {
    char *song;
    bool finds_tempo;
    Errand errand;
    atomic_int percent;
    atomic_bool stop;
    bool succeeded;
    SongFacts facts;
    Error problem;
};

static void find_tempo(Listening *listening, Decoder *decoder)
{
    int hz = decoder_hz(decoder);
    size_t frames = MIN(decoder_frames(decoder), TEMPO_LISTENED_SECONDS * (size_t)hz);
    int16_t *samples = g_new(int16_t, CHANNELS * frames);
    for (size_t first = 0; first < frames && !atomic_load(&listening->stop);
         first += BLOCK_FRAMES) {
        decoder_read(decoder, first, samples + CHANNELS * first, MIN(BLOCK_FRAMES, frames - first));
        atomic_store(&listening->percent, (int)(DECODING_PERCENT * first / frames));
    }
    if (!atomic_load(&listening->stop))
        listening->facts.tempo = tempo_find(samples, frames, hz);
    g_free(samples);
}

static bool measure(Listening *listening, Error *err)
{
    Bytes file;
    if (!starter_read_song(listening->song, &file, err))
        return false;
    Decoder *decoder = decoder_open_bytes(file, err);
    bool opened = decoder != NULL;
    if (opened) {
        listening->facts.length_ms = decoder_length_ms(decoder);
        if (listening->finds_tempo)
            find_tempo(listening, decoder);
        decoder_close(decoder);
    }
    bytes_free(&file);
    return opened || error_prefix(err, "%s", listening->song);
}

static void listen_to_song(void *data)
{
    Listening *listening = data;
    listening->succeeded = measure(listening, &listening->problem);
}

Listening *listening_start(const char *song, bool finds_tempo)
{
    Listening *listening = g_new0(Listening, 1);
    listening->song = g_strdup(song);
    listening->finds_tempo = finds_tempo;
    errand_start(&listening->errand, "listening", listen_to_song, listening);
    return listening;
}

void listening_free(Listening *listening)
{
    if (!listening)
        return;
    atomic_store(&listening->stop, true);
    errand_wait(&listening->errand);
    g_free(listening->song);
    g_free(listening);
}

double listening_progress(const Listening *listening)
{
    return errand_is_done(&listening->errand) ? 1 : atomic_load(&listening->percent) / 100.0;
}

bool listening_result(Listening *listening, SongFacts *facts, Error *err)
{
    errand_wait(&listening->errand);
    *facts = listening->facts;
    if (!listening->succeeded)
        *err = listening->problem;
    return listening->succeeded;
}
