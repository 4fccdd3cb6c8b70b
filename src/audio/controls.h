// controls.h: the choices that a caller makes about sound.
#ifndef AUDIO_CONTROLS_H
#define AUDIO_CONTROLS_H

#include <stdbool.h>

typedef struct {
    double master, music, hits; // Slider positions, 0 to 1.
} Volumes;

typedef struct {
    double rate; // 0.25 to 2.
    bool keep_pitch;
} Pace;

typedef struct {
    int buffer_frames; // A power of two.
    char device[256];  // Its name; empty for the system's default.
} AudioOutput;

#endif
