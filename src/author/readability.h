// readability.h: finds what would make a chart unfair or hard to read at one scroll speed.
// The work comes in short steps, so that the editor can spread it over frames.
#ifndef AUTHOR_READABILITY_H
#define AUTHOR_READABILITY_H

#include "play/frame.h"

typedef struct {
    const Run *run; // Autoplay's. It and the motion must last until readability_free.
    const Motion *motion;
    double speed;
    Range audio_ms; // The song time that the audio covers.
    int first_lane; // What warnings call it: 0 as files do, unless it is set after the start.
    Warnings warnings;

    size_t notes_done;               // In time order.
    int32_t busiest[LIMIT_LANES][2]; // The judged note and the mine that end last so far.
    struct TemplateSight *templates;
    Frame frame;
    double frame_ms;
    bool crowded;
} Readability;

// The length is NAN when there is no audio.
void readability_start(Readability *check, const Run *run, const Motion *motion, double speed,
                       double audio_length_ms);

// Returns whether there is more to do.
bool readability_step(Readability *check);
void readability_free(Readability *check);

#endif
