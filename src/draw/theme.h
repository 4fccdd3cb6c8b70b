// theme.h: the one palette, type scale and spacing that every screen uses: ice and rose on night
// blue. Sizes are in the canvas's logical units.
#ifndef DRAW_THEME_H
#define DRAW_THEME_H

#include "draw/colour.h"
#include "play/totals.h"

// Surfaces, from the back to the front.
#define THEME_NIGHT RGB(0x090b18)
#define THEME_PANEL RGB(0x14172b)
#define THEME_TRACK_PANEL RGB(0x151a34) // Under the keys, and the lane covers.
#define THEME_RAISED RGB(0x20253f)
#define THEME_HOVER RGB(0x2d3457)
#define THEME_BORDER RGB(0x394168)

#define THEME_WHITE RGB(0xffffff)
#define THEME_TEXT RGB(0xf1f4ff)
#define THEME_MUTED RGB(0xa4acd0)
#define THEME_FAINT RGB(0x6f789f)

#define THEME_ACCENT RGB(0x4fd6ff) // Focus and selection. Text on it is THEME_NIGHT.
#define THEME_ROSE RGB(0xff6fae)
#define THEME_VIOLET RGB(0x9d86ff)
#define THEME_GOOD RGB(0x62e6a5)
#define THEME_WARNING RGB(0xffcb5c)
#define THEME_DANGER RGB(0xff5468)

#define THEME_EARLY THEME_ACCENT
#define THEME_LATE RGB(0xff9a57)

#define TYPE_CAPTION 13.0
#define TYPE_SMALL 15.0
#define TYPE_BODY 17.0
#define TYPE_HEADING 22.0
#define TYPE_TITLE 32.0
#define TYPE_DISPLAY 56.0

#define THEME_MARGIN 28.0 // From the window's edge.
#define THEME_GAP 12.0
#define THEME_RADIUS 10.0

Colour theme_grade_colour(Grade grade);
Colour theme_lamp_colour(Lamp lamp);

// For a note on this division of the beat, up to 48. 0, and one with no colour, are grey.
Colour theme_division_colour(int division, bool colour_blind_safe);

// For the letters of rules_rank.
Colour theme_rank_colour(const char *rank);

#endif
