#include "audio/stream.h"

#include <glib.h>
#include <math.h>

// Half of the slots are filled ahead. The rest keep what was played, for the run-up after a pause.
enum { BLOCK_FRAMES = 8192, SLOTS = 128, BLOCKS_AHEAD = SLOTS / 2, BLOCKS_TO_START = 3 };
enum { NO_BLOCK = -1 };

typedef struct {
    int16_t samples[BLOCK_FRAMES * CHANNELS];
} Block;

struct Stream {
    GThread *thread;
    Decoder *decoder; // The thread's.
    int64_t block_count;

    GMutex lock; // Over all that follows, and never held while decoding.
    GCond changed;
    bool closing;
    double damage_ms;
    int64_t wanted;       // The block that is being read.
    int64_t holds[SLOTS]; // Block n goes into slot n % SLOTS.
    Block slots[SLOTS];
};

static int64_t first_missing(const Stream *stream, int64_t among)
{
    for (int64_t block = stream->wanted; block < MIN(stream->wanted + among, stream->block_count);
         block++)
        if (stream->holds[block % SLOTS] != block)
            return block;
    return NO_BLOCK;
}

static void *decode_ahead(void *data)
{
    Stream *stream = data;
    Block decoded;
    g_mutex_lock(&stream->lock);
    while (!stream->closing) {
        int64_t block = first_missing(stream, BLOCKS_AHEAD);
        if (block == NO_BLOCK) {
            g_cond_wait(&stream->changed, &stream->lock);
            continue;
        }
        g_mutex_unlock(&stream->lock);
        decoder_read(stream->decoder, (size_t)block * BLOCK_FRAMES, decoded.samples, BLOCK_FRAMES);
        g_mutex_lock(&stream->lock);
        stream->slots[block % SLOTS] = decoded;
        stream->holds[block % SLOTS] = block;
        stream->damage_ms = decoder_damage_ms(stream->decoder);
        g_cond_broadcast(&stream->changed);
    }
    g_mutex_unlock(&stream->lock);
    return NULL;
}

Stream *stream_new(Decoder *decoder)
{
    Stream *stream = g_new0(Stream, 1);
    stream->decoder = decoder;
    stream->block_count = (int64_t)((decoder_frames(decoder) + BLOCK_FRAMES - 1) / BLOCK_FRAMES);
    stream->damage_ms = NAN;
    for (size_t slot = 0; slot < SLOTS; slot++)
        stream->holds[slot] = NO_BLOCK;
    g_mutex_init(&stream->lock);
    g_cond_init(&stream->changed);
    stream->thread = g_thread_new("song", decode_ahead, stream);
    return stream;
}

void stream_free(Stream *stream)
{
    g_mutex_lock(&stream->lock);
    stream->closing = true;
    g_cond_broadcast(&stream->changed);
    g_mutex_unlock(&stream->lock);
    g_thread_join(stream->thread);
    decoder_close(stream->decoder);
    g_cond_clear(&stream->changed);
    g_mutex_clear(&stream->lock);
    g_free(stream);
}

static void want(Stream *stream, int64_t frame)
{
    int64_t block = MAX(frame, 0) / BLOCK_FRAMES;
    if (block != stream->wanted)
        g_cond_broadcast(&stream->changed);
    stream->wanted = block;
}

bool stream_is_ready(Stream *stream, int64_t frame)
{
    g_mutex_lock(&stream->lock);
    want(stream, frame);
    bool ready = first_missing(stream, BLOCKS_TO_START) == NO_BLOCK;
    g_mutex_unlock(&stream->lock);
    return ready;
}

void stream_wait(Stream *stream, int64_t frame)
{
    g_mutex_lock(&stream->lock);
    want(stream, frame);
    while (first_missing(stream, BLOCKS_TO_START) != NO_BLOCK)
        g_cond_wait(&stream->changed, &stream->lock);
    g_mutex_unlock(&stream->lock);
}

void stream_add(Stream *stream, int64_t first, float *out, size_t frames)
{
    g_mutex_lock(&stream->lock);
    want(stream, first);
    for (int64_t frame = MAX(first, 0); frame < first + (int64_t)frames; frame++) {
        int64_t block = frame / BLOCK_FRAMES;
        if (stream->holds[block % SLOTS] != block)
            continue;
        const int16_t *samples =
            stream->slots[block % SLOTS].samples + frame % BLOCK_FRAMES * CHANNELS;
        for (int channel = 0; channel < CHANNELS; channel++)
            out[(frame - first) * CHANNELS + channel] += (float)samples[channel] / FULL_SCALE;
    }
    g_mutex_unlock(&stream->lock);
}

double stream_damage_ms(Stream *stream)
{
    g_mutex_lock(&stream->lock);
    double ms = stream->damage_ms;
    g_mutex_unlock(&stream->lock);
    return ms;
}
