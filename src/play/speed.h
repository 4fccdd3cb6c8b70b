// speed.h: the scroll speed in the units that players of other games know.
#ifndef PLAY_SPEED_H
#define PLAY_SPEED_H

#include "base/text.h"

typedef enum { SPEED_OWN, SPEED_MS, SPEED_OSU, SPEED_QUAVER, SPEED_CMOD, SPEED_UNITS } SpeedUnit;

double speed_to_unit(double speed, SpeedUnit unit);
// Held to the range of speeds.
double speed_from_unit(double figure, SpeedUnit unit);

// Faster by this many of the unit's steps, which may be a tenth, or negative.
double speed_step(double speed, SpeedUnit unit, double steps);

// "1.60×", "625 ms", "osu! 18.4", "Quaver 20.6" or "C603".
ShortText speed_text(double speed, SpeedUnit unit);

#endif
