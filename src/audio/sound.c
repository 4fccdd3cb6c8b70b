// SDL_mixer cannot tell a file's own sample rate, nor its length without a device.
#include "audio/sound.h"

#include <SDL.h>
#include <glib.h>
#include <mpg123.h>
#include <sndfile.h>

enum { OGG_POSITION_AT = 6, OGG_HEADER_SIZE = 27, OGG_MOST_PAGE_FRAMES = 255 * 5760 };
enum { VORBIS_HZ_AT = 12, OPUS_SKIP_AT = 10, OPUS_HZ = 48000 };
enum { MP3_SYNC_MASK = 0xE6FF, MP3_SYNC = 0xE2FF };

static sf_count_t stream_size(void *stream)
{
    return SDL_RWsize(stream);
}

static sf_count_t stream_seek(sf_count_t offset, int whence, void *stream)
{
    return SDL_RWseek(stream, offset, whence);
}

static sf_count_t stream_read(void *buffer, sf_count_t size, void *stream)
{
    return (sf_count_t)SDL_RWread(stream, buffer, 1, (size_t)size);
}

static sf_count_t stream_tell(void *stream)
{
    return SDL_RWtell(stream);
}

// For a FLAC that was written to a pipe. Stops once past the limit.
static sf_count_t count_frames(SNDFILE *file, const SF_INFO *format)
{
    short samples[16384];
    sf_count_t frames = 0;
    sf_count_t got = 1;
    while (got > 0 && (double)frames * 1000 / format->samplerate <= LIMIT_AUDIO_MS) {
        got = sf_readf_short(file, samples, (sf_count_t)G_N_ELEMENTS(samples) / format->channels);
        frames += got;
    }
    return frames;
}

static SF_INFO describe_lossless(SDL_RWops *stream)
{
    SF_VIRTUAL_IO io = {stream_size, stream_seek, stream_read, NULL, stream_tell};
    SF_INFO format = {0};
    SNDFILE *file = sf_open_virtual(&io, SFM_READ, &format, stream);
    if (!file)
        return (SF_INFO){0};
    if (format.frames == SF_COUNT_MAX)
        format.frames = count_frames(file, &format);
    sf_close(file);
    return format;
}

static mpg123_ssize_t mp3_read(void *stream, void *buffer, size_t size)
{
    return stream_read(buffer, (sf_count_t)size, stream);
}

static off_t mp3_seek(void *stream, off_t offset, int whence)
{
    return stream_seek(offset, whence, stream);
}

// Counts the frames, since an MP3 need not state its length and an estimate can be far out.
static SF_INFO describe_mp3(SDL_RWops *stream)
{
    SF_INFO format = {0};
    long hz = 0;
    mpg123_handle *mp3 = mpg123_new(NULL, NULL);
    mpg123_param(mp3, MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_SKIP_ID3V2, 0);
    mpg123_replace_reader_handle(mp3, mp3_read, mp3_seek, NULL);
    if (mpg123_open_handle(mp3, stream) == MPG123_OK && mpg123_scan(mp3) == MPG123_OK &&
        mpg123_getformat(mp3, &hz, NULL, NULL) == MPG123_OK)
        format = (SF_INFO){.frames = mpg123_length(mp3), .samplerate = (int)hz};
    mpg123_delete(mp3);
    return format;
}

static bool holds_at(Bytes file, size_t at, const char *magic)
{
    return at + strlen(magic) <= file.size && memcmp(file.data + at, magic, strlen(magic)) == 0;
}

// Little-endian; whatever lies past the end counts as 0.
static uint64_t number_at(Bytes file, size_t at, size_t size)
{
    uint64_t number = 0;
    for (size_t i = 0; i < size && at + i < file.size; i++)
        number |= (uint64_t)(unsigned char)file.data[at + i] << 8 * i;
    return number;
}

static size_t ogg_page_size(Bytes file, size_t page)
{
    size_t segments = number_at(file, page + OGG_HEADER_SIZE - 1, 1);
    size_t size = OGG_HEADER_SIZE + segments;
    for (size_t i = 0; i < segments; i++)
        size += number_at(file, page + OGG_HEADER_SIZE + i, 1);
    return size;
}

// Adds up the pages. The libraries look only at the last, and so miss the length of a file that
// was cut short or joined to others.
static sf_count_t count_ogg_frames(Bytes file)
{
    sf_count_t frames = 0;
    int64_t reached = 0;
    for (size_t at = 0; at < file.size;) {
        if (!holds_at(file, at, "OggS")) {
            at++;
            continue;
        }
        int64_t position = (int64_t)number_at(file, at + OGG_POSITION_AT, 8);
        if (position >= 0) {
            frames += CLAMP(position - reached, 0, OGG_MOST_PAGE_FRAMES);
            reached = position;
        }
        at += ogg_page_size(file, at);
    }
    return frames;
}

static SF_INFO describe_ogg(Bytes file)
{
    sf_count_t frames = count_ogg_frames(file);
    size_t head = OGG_HEADER_SIZE + 1;
    if (holds_at(file, head, "OpusHead"))
        return (SF_INFO){.frames = frames - (sf_count_t)number_at(file, head + OPUS_SKIP_AT, 2),
                         .samplerate = OPUS_HZ};
    if (holds_at(file, head, "\x01vorbis"))
        return (SF_INFO){.frames = frames,
                         .samplerate = (int)number_at(file, head + VORBIS_HZ_AT, 3)};
    return (SF_INFO){0};
}

static bool is_lossless(Bytes file)
{
    return holds_at(file, 0, "fLaC") || holds_at(file, 0, "RIFF") || holds_at(file, 0, "FORM");
}

static SF_INFO describe(Bytes file)
{
    if (holds_at(file, 0, "OggS"))
        return describe_ogg(file);
    SDL_RWops *stream = SDL_RWFromConstMem(file.data, (int)MIN(file.size, INT_MAX));
    if (!stream)
        return (SF_INFO){0};
    SF_INFO format = is_lossless(file) ? describe_lossless(stream) : describe_mp3(stream);
    SDL_RWclose(stream);
    return format;
}

Bytes sound_skip_padding(Bytes file)
{
    if (is_lossless(file) || holds_at(file, 0, "OggS"))
        return file;
    while (file.size > 0 && !holds_at(file, 0, "ID3") &&
           (number_at(file, 0, 2) & MP3_SYNC_MASK) != MP3_SYNC)
        file = (Bytes){file.data + 1, file.size - 1};
    return file;
}

bool sound_probe(Bytes file, SoundInfo *info, Error *err)
{
    SF_INFO format = describe(sound_skip_padding(file));
    if (format.samplerate <= 0 || format.frames <= 0)
        return error_set(err, "holds no Ogg Vorbis, Opus, MP3, FLAC or WAV audio that can be read");
    *info = (SoundInfo){(double)format.frames * 1000 / format.samplerate, format.samplerate};
    if (info->length_ms > LIMIT_AUDIO_MS)
        return error_set(err, "is longer than the limit of 1 hour of audio");
    return true;
}
