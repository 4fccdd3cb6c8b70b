#include "audio/decoder.h"

#include <glib.h>
#include <math.h>
#include <string.h>

#include "audio/codecs/codec.h"
#include "audio/resampler.h"
#include "base/text.h"

// A lossy codec's output depends on what went before, but after this long no longer by one step.
#define RUN_UP_S 0.5
// A seek is not worth making for less than this.
#define NEAR_S 2
// Some formats' stated lengths are a little out.
#define LENGTH_SLACK_S 0.2

enum { LEAST_HZ = 500, MOST_HZ = 768000, RESAMPLER_RUN_UP_FRAMES = 1024 };

static const Codec *const CODECS[] = {&VORBIS_CODEC, &OPUS_CODEC, &SNDFILE_CODEC, &MPEG_CODEC,
                                      &FFMPEG_CODEC};

struct Decoder {
    Input input;
    const Codec *codec;
    void *state;
    CodecFormat own;
    double damage_ms;

    // At the file's own rate.
    float chunk[CODEC_CHUNK_FRAMES * CHANNELS];
    int64_t chunk_first, chunk_end;
    bool ended;
    int64_t own_next;

    // At the rate asked for.
    int hz;
    Resampler resampler; // Only if the two differ.
    size_t next;
};

static void note_damage(Decoder *decoder, int64_t frame)
{
    decoder->damage_ms = fmin(decoder->damage_ms, (double)frame * 1000 / decoder->own.hz);
}

static void next_chunk(Decoder *decoder)
{
    int64_t due = decoder->chunk_first = decoder->chunk_end;
    size_t frames = decoder->codec->read(decoder->state, decoder->chunk, &decoder->chunk_first);
    decoder->chunk_end = decoder->chunk_first + (int64_t)frames;
    decoder->ended = frames == 0;
    if (decoder->ended ? (double)(decoder->own.frames - due) > LENGTH_SLACK_S * decoder->own.hz
                       : decoder->chunk_first > due)
        note_damage(decoder, due);
}

static void read_own(void *context, float *out, size_t frames)
{
    Decoder *decoder = context;
    int64_t first = decoder->own_next;
    int64_t end = MIN(first + (int64_t)frames, decoder->own.frames);
    decoder->own_next += (int64_t)frames;
    memset(out, 0, frames * CHANNELS * sizeof *out);
    while (first < end && !decoder->ended) {
        int64_t from = MAX(first, decoder->chunk_first), to = MIN(end, decoder->chunk_end);
        if (from < to)
            memcpy(out + (from - first) * CHANNELS,
                   decoder->chunk + (from - decoder->chunk_first) * CHANNELS,
                   (size_t)(to - from) * CHANNELS * sizeof *out);
        if (decoder->chunk_end >= end)
            break;
        next_chunk(decoder);
    }
}

static void seek_own(Decoder *decoder, int64_t frame)
{
    int64_t ahead = frame - decoder->own_next;
    decoder->own_next = frame;
    if (ahead >= 0 && ahead < (int64_t)NEAR_S * decoder->own.hz)
        return;
    int64_t from = MIN(frame, decoder->own.frames) - llround(RUN_UP_S * decoder->own.hz);
    decoder->chunk_first = decoder->chunk_end = decoder->codec->seek(decoder->state, MAX(from, 0));
    decoder->ended = false;
}

static void read_chunk(Decoder *decoder, float *out, size_t frames)
{
    if (decoder->hz == decoder->own.hz)
        read_own(decoder, out, frames);
    else
        resampler_read(&decoder->resampler, out, frames);
    decoder->next += frames;
}

static size_t common_divisor(size_t a, size_t b)
{
    return b == 0 ? a : common_divisor(b, a % b);
}

static void seek(Decoder *decoder, size_t frame)
{
    size_t hz = (size_t)decoder->hz, own_hz = (size_t)decoder->own.hz;
    decoder->next = frame;
    if (hz != own_hz) {
        // The resampler starts where frames of the two rates fall together, to be in step.
        decoder->next -= MIN(frame, RESAMPLER_RUN_UP_FRAMES);
        decoder->next -= decoder->next % (hz / common_divisor(hz, own_hz));
        resampler_start(&decoder->resampler, (double)own_hz / (double)hz);
    }
    seek_own(decoder, (int64_t)(decoder->next * own_hz / hz));
    float passed[CODEC_CHUNK_FRAMES * CHANNELS];
    while (decoder->next < frame)
        read_chunk(decoder, passed, MIN(frame - decoder->next, CODEC_CHUNK_FRAMES));
}

void decoder_read(Decoder *decoder, size_t first, int16_t *out, size_t frames)
{
    if (first != decoder->next)
        seek(decoder, first);
    while (frames > 0) {
        float chunk[CODEC_CHUNK_FRAMES * CHANNELS];
        size_t count = MIN(frames, CODEC_CHUNK_FRAMES);
        read_chunk(decoder, chunk, count);
        for (size_t i = 0; i < count * CHANNELS; i++)
            *out++ = sound_quantise(chunk[i]);
        frames -= count;
    }
}

static bool open_codec(Decoder *decoder, Error *err)
{
    error_write(err, "holds no Ogg Vorbis, Opus, MP3, FLAC or WAV audio that can be read");
    for (size_t i = 0; decoder->input.size > 0 && !decoder->state && i < G_N_ELEMENTS(CODECS);
         i++) {
        input_seek(&decoder->input, 0, SEEK_SET);
        decoder->codec = CODECS[i];
        decoder->state = decoder->codec->open(&decoder->input, &decoder->own, err);
    }
    decoder->hz = decoder->own.hz;
    if (!decoder->state || decoder->own.frames <= 0)
        return false;
    if (decoder->hz < LEAST_HZ || decoder->hz > MOST_HZ)
        return error_set(err, "has a sample rate outside the limits of %d and %d Hz", LEAST_HZ,
                         MOST_HZ);
    return decoder_length_ms(decoder) <= LONGEST_FILE_MS ||
           error_set(err, "is longer than the limit of 1 hour of audio");
}

Decoder *decoder_open(FILE *file, Error *err)
{
    Decoder *decoder = g_new0(Decoder, 1);
    decoder->damage_ms = NAN;
    if (file)
        input_open(&decoder->input, file);
    if (!open_codec(decoder, err))
        g_clear_pointer(&decoder, decoder_close);
    return decoder;
}

void decoder_close(Decoder *decoder)
{
    if (decoder->state)
        decoder->codec->close(decoder->state);
    if (decoder->input.file)
        fclose(decoder->input.file);
    resampler_free(&decoder->resampler);
    g_free(decoder);
}

void decoder_set_hz(Decoder *decoder, int hz)
{
    decoder->hz = hz;
    resampler_free(&decoder->resampler);
    if (hz != decoder->own.hz)
        resampler_init(&decoder->resampler, read_own, decoder);
    seek(decoder, 0);
}

int decoder_hz(const Decoder *decoder)
{
    return decoder->hz;
}

size_t decoder_frames(const Decoder *decoder)
{
    return (size_t)((decoder->own.frames * decoder->hz + decoder->own.hz - 1) / decoder->own.hz);
}

double decoder_length_ms(const Decoder *decoder)
{
    return (double)decoder->own.frames * 1000 / decoder->own.hz;
}

double decoder_damage_ms(const Decoder *decoder)
{
    return decoder->damage_ms;
}

double decoder_search_for_damage_ms(Decoder *decoder)
{
    // A file may be whole in form and still not decode, so the first chunk is always tried.
    int64_t end = decoder->codec->is_whole(decoder->state) ? 1 : decoder->own.frames;
    seek_own(decoder, 0);
    while (decoder->chunk_end < end && !decoder->ended && isnan(decoder->damage_ms))
        next_chunk(decoder);
    decoder->own_next = INT64_MAX; // The next read must seek.
    decoder->next = SIZE_MAX;
    return decoder->damage_ms;
}

bool decoder_is_undamaged(double damage_ms, Error *err)
{
    return isnan(damage_ms) || error_set(err, "is damaged at %s, and what is lost will be silent",
                                         text_clock_exact(damage_ms).text);
}

Decoder *decoder_open_bytes(Bytes file, Error *err)
{
    return decoder_open(file.size > 0 ? fmemopen(file.data, file.size, "rb") : NULL, err);
}
