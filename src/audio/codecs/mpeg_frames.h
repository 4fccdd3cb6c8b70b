// mpeg_frames.h: finds the frames in a file of MPEG audio, and stands silent ones in for the lost.
// mpg123 would find its way past damage too, but cannot tell how much time went with it.
#ifndef AUDIO_CODECS_MPEG_FRAMES_H
#define AUDIO_CODECS_MPEG_FRAMES_H

#include "base/array.h"
#include "formats/mp3.h"

typedef struct {
    double first, end; // In samples.
} MpegLoss;

typedef struct {
    Mp3Start start;
    size_t count; // Of frames of music, stand-ins included.
    ARRAY(MpegLoss) losses;
} MpegFrames;

// Replaces the file with one of frames alone. False, with the file unchanged, if it has none.
bool mpeg_frames_mend(Bytes *file, MpegFrames *frames);

#endif
