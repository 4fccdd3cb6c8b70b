// decoder.h: reads any part of any audio file as 16-bit stereo. It needs no device, and each
// decoder may be on a thread of its own. Errors give the cause; the caller adds the file's name.
#ifndef AUDIO_DECODER_H
#define AUDIO_DECODER_H

#include <stdio.h>

#include "audio/sound.h"

typedef struct Decoder Decoder;

// Takes the file, which may be in memory, and closes it even on failure. Decodes next to nothing.
// Refuses what is not audio, and more than LIMIT_AUDIO_MS of it.
Decoder *decoder_open(FILE *file, Error *err);
// The bytes stay the caller's, and must outlive it.
Decoder *decoder_open_bytes(Bytes file, Error *err);
void decoder_close(Decoder *decoder);

// Frames are at the file's own sample rate until another is set.
void decoder_set_hz(Decoder *decoder, int hz);
int decoder_hz(const Decoder *decoder);
size_t decoder_frames(const Decoder *decoder);
double decoder_length_ms(const Decoder *decoder);

// Exact from any frame, and quickest from where the last read ended. What lies past the end, or
// was lost to damage, is silence, and what follows damage keeps its time.
void decoder_read(Decoder *decoder, size_t first, int16_t *out, size_t frames);

// Where reading so far has first met damage, or NAN.
double decoder_damage_ms(const Decoder *decoder);
// The same for the whole file, which is decoded if nothing less will tell.
double decoder_search_for_damage_ms(Decoder *decoder);
// Puts either answer into words.
bool decoder_is_undamaged(double damage_ms, Error *err);

#endif
