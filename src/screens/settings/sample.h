// sample.h: a few bars that play themselves for ever, to show what the settings do.
#ifndef SCREENS_SETTINGS_SAMPLE_H
#define SCREENS_SETTINGS_SAMPLE_H

#include "draw/playfield.h"
#include "screens/screen.h"

// Must stay in place from sample_init to sample_free.
typedef struct {
    Chart chart;
    Motion motion;
    Run run;
    Frame frame;
    Playfield *playfield;
} Sample;

void sample_init(Sample *sample);
void sample_free(Sample *sample);
void sample_show(Sample *sample, Ui *ui, Rect area, const Settings *settings, double speed);

#endif
