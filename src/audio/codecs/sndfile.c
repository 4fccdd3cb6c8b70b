// WAV, AIFF and FLAC. The library has other codecs too, but misjudges their lengths and damage.
#include <glib.h>
#include <sndfile.h>

#include "audio/codecs/codec.h"

enum { FIRST_LEAP_FRAMES = 4096 };

typedef struct {
    Input *input;
    SNDFILE *file;
    SF_INFO info;
    float *chunk;
} Plain;

static sf_count_t size_of(void *input)
{
    return ((Input *)input)->size;
}

static sf_count_t move_in(sf_count_t offset, int whence, void *input)
{
    input_seek(input, offset, whence);
    return input_tell(input);
}

static sf_count_t give_bytes(void *buffer, sf_count_t size, void *input)
{
    return (sf_count_t)input_read(input, buffer, (size_t)size);
}

static void close_file(Plain *plain)
{
    g_clear_pointer(&plain->file, sf_close);
}

static bool open_file(Plain *plain, SF_INFO *info)
{
    SF_VIRTUAL_IO io = {size_of, move_in, give_bytes, NULL, input_tell};
    close_file(plain);
    input_seek(plain->input, 0, SEEK_SET);
    *info = (SF_INFO){0};
    plain->file = sf_open_virtual(&io, SFM_READ, info, plain->input);
    return plain->file;
}

// A FLAC that has met damage, or failed to seek, must be opened again.
static bool restart_at(Plain *plain, int64_t frame)
{
    SF_INFO info;
    if (open_file(plain, &info) && info.channels == plain->info.channels &&
        (frame == 0 || sf_seek(plain->file, frame, SEEK_SET) == frame))
        return true;
    close_file(plain);
    return false;
}

// Returns the first frame that could be reached, or with no open file the last that was tried.
static int64_t restart_past(Plain *plain, int64_t frame)
{
    close_file(plain);
    for (int64_t leap = FIRST_LEAP_FRAMES; frame + leap < plain->info.frames; leap += leap / 4)
        if (restart_at(plain, frame += leap))
            break;
    return frame;
}

// For a FLAC that was written to a pipe. Stops once past the limit.
static sf_count_t count_frames(Plain *plain)
{
    sf_count_t frames = 0;
    for (sf_count_t got = 1;
         got > 0 && (double)frames * 1000 / plain->info.samplerate <= LONGEST_FILE_MS;
         frames += got)
        got = sf_readf_float(plain->file, plain->chunk, CODEC_CHUNK_FRAMES);
    restart_at(plain, 0);
    return frames;
}

static void close_plain(void *self)
{
    Plain *plain = self;
    close_file(plain);
    g_free(plain->chunk);
    g_free(plain);
}

static void *open_plain(Input *input, CodecFormat *format, G_GNUC_UNUSED Error *err)
{
    if (!input_holds(input, 0, "RIFF") && !input_holds(input, 0, "RF64") &&
        !input_holds(input, 0, "FORM") && !input_holds(input, 0, "fLaC"))
        return NULL;
    Plain *plain = g_new0(Plain, 1);
    plain->input = input;
    if (!open_file(plain, &plain->info) ||
        (plain->info.format & SF_FORMAT_SUBMASK) == SF_FORMAT_MPEG_LAYER_III) {
        close_plain(plain);
        return NULL;
    }
    plain->chunk = g_new(float, (size_t)plain->info.channels *CODEC_CHUNK_FRAMES);
    if (plain->info.frames == SF_COUNT_MAX)
        plain->info.frames = count_frames(plain);
    *format = (CodecFormat){plain->info.samplerate, plain->info.frames};
    return plain;
}

static int64_t seek_plain(void *self, int64_t frame)
{
    Plain *plain = self;
    if (!plain->info.seekable)
        frame = 0;
    return restart_at(plain, frame) ? frame : restart_past(plain, frame);
}

static size_t read_plain(void *self, float *out, int64_t *first)
{
    Plain *plain = self;
    while (plain->file) {
        sf_count_t frames = sf_readf_float(plain->file, plain->chunk, CODEC_CHUNK_FRAMES);
        if (frames > 0 && sf_error(plain->file) == SF_ERR_NO_ERROR) {
            for (sf_count_t i = 0; i < frames; i++)
                codec_fold(plain->chunk + i * plain->info.channels, plain->info.channels, 1,
                           out + i * CHANNELS);
            return (size_t)frames;
        }
        *first = restart_past(plain, *first);
    }
    return 0;
}

// Only FLAC can tell damage from sound.
static bool is_plain_whole(void *self)
{
    return (((Plain *)self)->info.format & SF_FORMAT_TYPEMASK) != SF_FORMAT_FLAC;
}

const Codec SNDFILE_CODEC = {open_plain, seek_plain, read_plain, is_plain_whole, close_plain};
