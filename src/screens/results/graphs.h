// graphs.h: the pictures of a play. Each fills its area.
#ifndef SCREENS_RESULTS_GRAPHS_H
#define SCREENS_RESULTS_GRAPHS_H

#include "draw/widgets.h"
#include "play/columns.h"
#include "play/statistics.h"

// The rank within a ring, which is filled as far as `filled`, from 0 to 1.
void graph_rank(Canvas *canvas, Rect area, const char *rank, double filled);

// `grown` runs from 0 to 1 as the screen opens. `recorded` has osu!'s own counts, or is NULL.
void graph_counts(Canvas *canvas, Rect area, const Rules *rules, const uint32_t *counts,
                  const uint32_t *recorded, double grown);
void graph_histogram(Canvas *canvas, Rect area, const Rules *rules, const Statistics *statistics,
                     double grown);

// Each lane's accuracy and mean error, in the order in which they stand.
void graph_lanes(Canvas *canvas, Rect area, const Columns *columns, const Statistics *statistics);

// Each hit's error against song time, with misses and the worst passage marked. Returns the song
// time that was clicked, or NAN.
double graph_errors(Ui *ui, Rect area, const Run *run, const Statistics *statistics);

#endif
