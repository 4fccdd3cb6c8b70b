// show.h: a chart drawn on a 1280x720 screen. With the game's own look and four lanes, the line is
// at y = 600, and lanes are 88 wide from x = 464.
#ifndef SUPPORT_SHOW_H
#define SUPPORT_SHOW_H

#include "draw/offscreen.h"
#include "support/charts.h"
#include "support/pixels.h"

typedef struct {
    Chart chart;
    Run run;
    Motion motion;
    Offscreen screen;
} Show;

// The chart must be there already. Autoplay, unless there are events.
void show_start(Show *show, const KeyEvents *events, int width_px);

// With no HUD, on black.
void show_bare(Show *show, const char *json, const KeyEvents *events);
void show_free(Show *show);

SDL_Surface *show_at(Show *show, double ms);
int32_t show_note_at(const Show *show, double x, double y);

#endif
