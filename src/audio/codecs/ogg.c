// Vorbis and Opus. Both libraries tell of a hole in the pages, and then know the time again.
#define OV_EXCLUDE_STATIC_CALLBACKS
#include <glib.h>
#include <opusfile.h>
#include <vorbis/vorbisfile.h>

#include "audio/codecs/codec.h"

enum { OPUS_HZ = 48000, SCAN_BYTES = 65536, MOST_CHANNELS = 8 };

typedef struct {
    Input *input;
    OggVorbis_File vorbis;
    OggOpusFile *opus;
} Ogg;

// Whether each stream's pages follow one another with sound checksums.
static bool pages_are_whole(void *self)
{
    Input *input = ((Ogg *)self)->input;
    int64_t was_at = input_tell(input);
    input_seek(input, 0, SEEK_SET);
    ogg_sync_state sync;
    ogg_sync_init(&sync);
    bool whole = true;
    long next_page = 0;
    for (size_t got = 1; whole && got > 0;) {
        got = input_read(input, ogg_sync_buffer(&sync, SCAN_BYTES), SCAN_BYTES);
        ogg_sync_wrote(&sync, (long)got);
        ogg_page page;
        for (int found; whole && (found = ogg_sync_pageout(&sync, &page)) != 0;) {
            whole = found > 0 && (ogg_page_bos(&page) || ogg_page_pageno(&page) == next_page);
            next_page = whole ? ogg_page_pageno(&page) + 1 : 0;
        }
    }
    ogg_sync_clear(&sync);
    input_seek(input, was_at, SEEK_SET);
    return whole;
}

static size_t give_vorbis_bytes(void *buffer, size_t size, size_t count, void *input)
{
    return input_read(input, buffer, size * count);
}

static void *open_vorbis(Input *input, CodecFormat *format, G_GNUC_UNUSED Error *err)
{
    Ogg *ogg = g_new0(Ogg, 1);
    ov_callbacks callbacks = {give_vorbis_bytes, input_seek, NULL, input_tell};
    if (!input_holds(input, 0, "OggS") ||
        ov_open_callbacks(input, &ogg->vorbis, NULL, 0, callbacks) != 0) {
        g_free(ogg);
        return NULL;
    }
    ogg->input = input;
    *format = (CodecFormat){(int)ov_info(&ogg->vorbis, 0)->rate, ov_pcm_total(&ogg->vorbis, -1)};
    return ogg;
}

// Only to a page: the exact seek would lose count in a hole on its way.
static int64_t seek_vorbis(void *self, int64_t frame)
{
    OggVorbis_File *file = &((Ogg *)self)->vorbis;
    if (frame == 0 || ov_pcm_seek_page(file, frame) != 0)
        ov_raw_seek(file, 0);
    return MAX(ov_pcm_tell(file), 0);
}

static size_t read_vorbis(void *self, float *out, int64_t *first)
{
    OggVorbis_File *file = &((Ogg *)self)->vorbis;
    float **planes = NULL;
    long frames = OV_HOLE;
    for (int64_t tried = -1; frames == OV_HOLE;) {
        int64_t hole_at = MAX(ov_raw_tell(file), tried + 1);
        frames = ov_read_float(file, &planes, CODEC_CHUNK_FRAMES, NULL);
        if (frames != OV_HOLE)
            break;
        // Reading on would learn the time only at the end of the next page.
        if (ov_raw_seek(file, hole_at) != 0)
            return 0;
        *first = MAX(*first, ov_pcm_tell(file));
        tried = hole_at;
    }
    int channels = MIN(ov_info(file, -1)->channels, MOST_CHANNELS);
    int right = channels == 2 || channels == 4 ? 1 : 2;
    for (long i = 0; i < frames; i++) {
        float frame[MOST_CHANNELS] = {0};
        for (int channel = 0; channel < channels; channel++)
            frame[channel] = planes[channel][i];
        codec_fold(frame, channels, right, out + i * CHANNELS);
    }
    return (size_t)MAX(frames, 0);
}

static void close_vorbis(void *self)
{
    ov_clear(&((Ogg *)self)->vorbis);
    g_free(self);
}

const Codec VORBIS_CODEC = {open_vorbis, seek_vorbis, read_vorbis, pages_are_whole, close_vorbis};

static int give_opus_bytes(void *input, unsigned char *buffer, int size)
{
    return (int)input_read(input, buffer, (size_t)size);
}

static int move_in_opus_bytes(void *input, opus_int64 offset, int whence)
{
    return input_seek(input, offset, whence);
}

static opus_int64 place_in_opus_bytes(void *input)
{
    return input_tell(input);
}

static void *open_opus(Input *input, CodecFormat *format, G_GNUC_UNUSED Error *err)
{
    OpusFileCallbacks callbacks = {give_opus_bytes, move_in_opus_bytes, place_in_opus_bytes, NULL};
    OggOpusFile *file =
        input_holds(input, 0, "OggS") ? op_open_callbacks(input, &callbacks, NULL, 0, NULL) : NULL;
    if (!file)
        return NULL;
    *format = (CodecFormat){OPUS_HZ, op_pcm_total(file, -1)};
    return g_memdup2(&(Ogg){.input = input, .opus = file}, sizeof(Ogg));
}

static int64_t seek_opus(void *self, int64_t frame)
{
    OggOpusFile *file = ((Ogg *)self)->opus;
    if (op_pcm_seek(file, frame) != 0)
        op_raw_seek(file, 0);
    return MAX(op_pcm_tell(file), 0);
}

static size_t read_opus(void *self, float *out, int64_t *first)
{
    OggOpusFile *file = ((Ogg *)self)->opus;
    bool after_hole = false;
    int frames;
    while ((frames = op_read_float_stereo(file, out, CODEC_CHUNK_FRAMES * CHANNELS)) == OP_HOLE)
        after_hole = true;
    if (after_hole && frames > 0)
        *first = MAX(*first, op_pcm_tell(file) - frames);
    return (size_t)MAX(frames, 0);
}

static void close_opus(void *self)
{
    op_free(((Ogg *)self)->opus);
    g_free(self);
}

const Codec OPUS_CODEC = {open_opus, seek_opus, read_opus, pages_are_whole, close_opus};
