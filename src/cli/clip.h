// clip.h: a stretch of a run as a video, an animation or sound alone.
#ifndef CLI_CLIP_H
#define CLI_CLIP_H

#include "cli/clip/ffmpeg.h"
#include "draw/offscreen.h"

#define LIMIT_CLIP_MS 3600000.0

typedef struct {
    const char *path;
    const ClipFormat *format;
    int fps;
    double from_ms, to_ms; // Frames are at from_ms and on, up to but not at to_ms.
    const Run *run;
    Bytes hit_sound;      // A skin's file, if it has data.
    Offscreen *offscreen; // NULL for sound alone.
    double speed;
} Clip;

// Shows its progress on standard error. Whatever was at the path stays unless the clip is whole.
bool clip_write(const Clip *clip, Error *err);

#endif
