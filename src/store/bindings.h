// bindings.h: which key and which controller button plays each lane.
#ifndef STORE_BINDINGS_H
#define STORE_BINDINGS_H

#include "chart/limits.h"

#define UNBOUND (-1)

typedef struct {
    int keys[LIMIT_LANES];    // SDL scancodes, which are USB keyboard usage numbers.
    int buttons[LIMIT_LANES]; // SDL game controller buttons. Either may be UNBOUND.
} Bindings;

// The home row and the space bar first, then the rows around it. No default uses R, Tab, Escape,
// Enter, the backquote, an arrow or a function key.
Bindings bindings_default(int lanes);

// The lane that has this code among a Bindings' keys or buttons, or UNBOUND.
int bindings_lane_of(const int codes[LIMIT_LANES], int lanes, int code);

// Gives the lane this code. Another lane that had it gets this lane's old one in exchange, and is
// returned; otherwise this returns UNBOUND.
int bindings_assign(int codes[LIMIT_LANES], int lanes, int lane, int code);

#endif
