// motion.h: where every note, track and the camera is at any song time. It knows nothing of
// keys or judgements, and nothing in it depends on the player's speed.
#ifndef MOTION_MOTION_H
#define MOTION_MOTION_H

#include "chart/chart.h"
#include "motion/bar_lines.h"
#include "motion/curve.h"
#include "motion/stage.h"
#include "motion/tape.h"

typedef enum { END_HEAD, END_TAIL } End;

static inline const NoteEnd *note_end(const Note *note, End end)
{
    return end == END_HEAD ? &note->head : &note->tail;
}

typedef struct {
    ExactCurve speed;
    PosePath *axes; // NULL if the template has none.
} TemplateMotion;

// What the position formula needs of one end and does not change with time.
typedef struct {
    double place;           // f(T) + nudge
    double offset;          // o
    double offset_distance; // D(o)
} EndMotion;

typedef struct Buckets Buckets;

typedef struct {
    const Chart *chart; // The chart that moves: the one given, or `stilled`.
    Chart *stilled;     // A copy with all motion taken out, or NULL.
    Tape plain_time;
    ARRAY(Tape) tapes;
    ARRAY(TemplateMotion) templates;
    EndMotion (*ends)[2];
    Buckets *buckets;
    BarLines bar_lines;
    Stage stage;
} Motion;

// The chart must be finished, and stay unchanged and in place until motion_free.
void motion_build(Motion *motion, const Chart *chart);
// The same notes at a steady speed: no scrolls, templates, drift, late appearance or stage.
void motion_build_still(Motion *motion, const Chart *chart);
void motion_free(Motion *motion);

// The tape with this scroll index. Bar lines ride the main one.
const Tape *motion_tape(const Motion *motion, int32_t scroll_index);
const Tape *motion_main_tape(const Motion *motion);

// How much tape lies between the end and the line.
double motion_lead(const Motion *motion, uint32_t index, End which, double ms);

// The formula's value in track lengths, never pinned. `scale` is the player's speed / rate.
double motion_position(const Motion *motion, uint32_t index, End end, double ms, double scale);

// The span of a swept body (chart_sweeps_note), for the tape between `from_ms` and the tail.
Range motion_sweep(const Motion *motion, uint32_t index, double from_ms, double ms, double scale);

// The other axes of the end's template, or NULL if it has none.
const PosePath *motion_axes(const Motion *motion, uint32_t index, End end);

// The end's displacement on its template's other axes; y is always 0.
Pose motion_displacement(const Motion *motion, uint32_t index, End end, double ms);

#endif
