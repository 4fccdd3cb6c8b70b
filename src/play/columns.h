// columns.h: the order in which lanes stand on screen and under the hands. It differs from the
// chart's only for scratch lanes: one alone stands at the edge that the player likes, and of two,
// one stands at each edge.
#ifndef PLAY_COLUMNS_H
#define PLAY_COLUMNS_H

#include <stdbool.h>
#include <stdint.h>

#include "chart/limits.h"

typedef enum {
    SCRATCH_NONE = 0,
    SCRATCH_LEFT = 1,
    SCRATCH_RIGHT = 2,
    SCRATCH_BOTH = SCRATCH_LEFT | SCRATCH_RIGHT,
    SCRATCH_KINDS
} ScratchSides;

// Each has its own keys, so 7+1 is not 8.
typedef struct {
    int lanes; // Scratch lanes included.
    ScratchSides scratch;
} Layout;

typedef struct {
    Layout layout;
    uint8_t of_lane[LIMIT_LANES]; // Columns count from the left.
    uint8_t lane_in[LIMIT_LANES];
} Columns;

// `scratch` has a bit for each scratch lane, as in a Chart.
Columns columns_arrange(int lanes, uint32_t scratch, bool scratch_right);

static inline int layout_scratch_count(Layout layout)
{
    return layout.scratch == SCRATCH_BOTH ? 2 : layout.scratch != SCRATCH_NONE;
}

static inline bool layout_is_scratch(Layout layout, int column)
{
    return (column == 0 && (layout.scratch & SCRATCH_LEFT)) ||
           (column == layout.lanes - 1 && (layout.scratch & SCRATCH_RIGHT));
}

#endif
