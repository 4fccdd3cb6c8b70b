// stream.h: a song that is decoded while it plays, by a thread of its own, a few seconds ahead of
// where it is being read. It takes 4 MiB however long it is.
#ifndef AUDIO_STREAM_H
#define AUDIO_STREAM_H

#include "audio/decoder.h"

typedef struct Stream Stream;

// Takes the decoder.
Stream *stream_new(Decoder *decoder);
void stream_free(Stream *stream);

// Both send the decoder to the frame. It is ready once the third of a second from there is in.
bool stream_is_ready(Stream *stream, int64_t frame);
void stream_wait(Stream *stream, int64_t frame);

// Adds the frames to `out`, as -1 to 1, and never waits: what is not decoded yet is silence.
void stream_add(Stream *stream, int64_t first, float *out, size_t frames);

// Where decoding has first met damage, or NAN.
double stream_damage_ms(Stream *stream);

#endif
