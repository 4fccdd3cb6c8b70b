// ffmpeg.h: the kinds of clip, and how ffmpeg is asked for each.
#ifndef CLI_CLIP_FFMPEG_H
#define CLI_CLIP_FFMPEG_H

#include "base/platform_process.h"

typedef struct {
    const char *extension;
    int usual_fps, most_fps;
    bool has_sound;
    size_t palette_frames; // So many frames from all over the clip are fed first, to pick colours.
    const char *options;   // NULL for sound alone, which needs no ffmpeg.
} ClipFormat;

// NULL if the path's extension is not that of a clip.
const ClipFormat *clip_format_of(const char *path);

typedef struct {
    const ClipFormat *format;
    int width, height, fps;
    FILE *soundtrack; // A WAV, or NULL.
    const char *path;
} Encoding;

// The error says what to install.
bool ffmpeg_is_installed(Error *err);

// The process takes frames of 32-bit pixels, 0x00RRGGBB.
bool ffmpeg_start(Process *process, const Encoding *encoding, Error *err);

#endif
