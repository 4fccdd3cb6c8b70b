// sample.h: a few bars that play themselves for ever, to show what the settings do.
#ifndef SCREENS_SETTINGS_SAMPLE_H
#define SCREENS_SETTINGS_SAMPLE_H

#include "draw/playfield.h"
#include "screens/screen.h"

// Start from a zeroed one, which must stay in place until sample_free.
typedef struct {
    Layout layout;
    Chart chart;
    Motion motion;
    Run run;
    Frame frame;
    Playfield *playfield;
} Sample;

void sample_free(Sample *sample);
// The text beside the track is left out unless all of the HUD is asked for.
void sample_show(Sample *sample, Context *context, Rect area, Layout layout, bool whole_hud);

#endif
