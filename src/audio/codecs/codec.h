// codec.h: what the decoder asks of each library that it reads a format with.
#ifndef AUDIO_CODECS_CODEC_H
#define AUDIO_CODECS_CODEC_H

#include <stdio.h>

#include "audio/sound.h"

// An hour of sound is still that with the padding which its encoder adds.
#define LONGEST_FILE_MS (LIMIT_AUDIO_MS + 200)

enum { CODEC_CHUNK_FRAMES = 1024, INPUT_HEAD_BYTES = 64 };

// A file from the end of its ID3 tags on, which people put before any format.
typedef struct {
    FILE *file;
    int64_t start, size;
    char head[INPUT_HEAD_BYTES]; // Its first bytes, then zeros.
} Input;

void input_open(Input *input, FILE *file);
bool input_holds(const Input *input, size_t at, const char *magic);
// Whether it is Ogg, MP4, Matroska, ASF or the framing of bare AAC.
bool input_is_container(const Input *input);

// `data` is an Input: this is the form that libraries call back in.
size_t input_read(void *data, void *buffer, size_t size);
int input_seek(void *data, int64_t offset, int whence);
int64_t input_tell(void *data);

typedef struct {
    int hz;
    int64_t frames;
} CodecFormat;

typedef struct {
    // NULL if the input is not for this codec, which may then give a cause.
    void *(*open)(Input *input, CodecFormat *format, Error *err);
    // Goes to the frame, or to one nearby, and returns which.
    int64_t (*seek)(void *self, int64_t frame);
    // Up to a chunk of stereo, or 0 at the end. *first says which frame is due, and is moved on
    // past whatever was lost to damage.
    size_t (*read)(void *self, float *out, int64_t *first);
    // Whether it is known to be undamaged, without decoding it.
    bool (*is_whole)(void *self);
    void (*close)(void *self);
} Codec;

extern const Codec VORBIS_CODEC, OPUS_CODEC, SNDFILE_CODEC, MPEG_CODEC, FFMPEG_CODEC;

// One frame of any number of channels as stereo. The left is its first, and all that are
// neither left nor right go to both sides.
static inline void codec_fold(const float *frame, int channels, int right, float *out)
{
    float rest = 0;
    for (int channel = 1; channels > 2 && channel < channels; channel++)
        rest += channel == right ? 0 : frame[channel] / 2;
    float share = channels > 2 ? 2.0F / (float)channels : 1;
    out[0] = (frame[0] + rest) * share;
    out[1] = (frame[channels > 1 ? right : 0] + rest) * share;
}

#endif
