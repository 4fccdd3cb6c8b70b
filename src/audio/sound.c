// SDL_mixer cannot tell a file's own sample rate, nor its length without a device, so the
// libraries that can are asked here.
#include "audio/sound.h"

#include <SDL.h>
#include <glib.h>
#include <mpg123.h>
#include <sndfile.h>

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

static SF_INFO describe_container(SDL_RWops *stream)
{
    SF_VIRTUAL_IO io = {stream_size, stream_seek, stream_read, NULL, stream_tell};
    SF_INFO format = {0};
    SNDFILE *file = sf_open_virtual(&io, SFM_READ, &format, stream);
    if (!file)
        return (SF_INFO){0};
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

static bool is_mp3(Bytes file)
{
    return (unsigned char)file.data[0] == 0xFF || (file.size > 3 && !memcmp(file.data, "ID3", 3));
}

Bytes sound_skip_padding(Bytes file)
{
    while (file.size > 0 && file.data[0] == 0)
        file = (Bytes){file.data + 1, file.size - 1};
    return file;
}

bool sound_probe(Bytes file, SoundInfo *info, Error *err)
{
    file = sound_skip_padding(file);
    SF_INFO format = {0};
    SDL_RWops *stream = SDL_RWFromConstMem(file.data, (int)MIN(file.size, INT_MAX));
    if (stream) {
        format = is_mp3(file) ? describe_mp3(stream) : describe_container(stream);
        SDL_RWclose(stream);
    }
    if (format.samplerate <= 0 || format.frames <= 0)
        return error_set(err, "holds no Ogg Vorbis, Opus, MP3, FLAC or WAV audio that can be read");
    if (format.frames == SF_COUNT_MAX)
        return error_set(err, "does not state its length, so it cannot be held to the limit of "
                              "1 hour of audio; save it again from an audio editor");
    *info = (SoundInfo){(double)format.frames * 1000 / format.samplerate, format.samplerate};
    if (info->length_ms > LIMIT_AUDIO_MS)
        return error_set(err, "is %.1f minutes long, over the limit of 1 hour of audio",
                         info->length_ms / 60000);
    return true;
}
