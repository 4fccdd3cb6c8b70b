// keys.h: the values that a chart sets along the song, all edited the same way: as lines of keys.
#ifndef AUTHOR_EDIT_KEYS_H
#define AUTHOR_EDIT_KEYS_H

#include "author/edit/draft.h"
#include "author/selection.h"
#include "motion/range.h"

#define SAME_TIME_MS 1e-3

typedef enum {
    LINE_SPEED, // Each holds until the next.
    LINE_JUMP,  // Each is an instant's, and is never 0.
    LINE_ZOOM,
    LINE_DRIFT,
    LINE_CAMERA,
    LINE_TRACK,
} LineKind;

typedef struct {
    LineKind kind;
    Axis axis;    // Of the camera or the track.
    size_t owner; // The scroll, note or track. Scroll 0 is made when it is first needed.
} KeyLine;

static inline bool line_has_eases(KeyLine line)
{
    return line.kind >= LINE_ZOOM;
}

// The camera's or the track's channel, which may be a curve and so have no keys; else NULL.
const Channel *line_channel(const Chart *chart, KeyLine line);

// Replaces what `keys` held with the line's, in time order. The indexes below are into that list.
void keys_list(const Chart *chart, KeyLine line, Keyframes *keys);

// What those keys come to at a time. A line of jumps is 0 between them.
double keys_value_at(const Chart *chart, KeyLine line, const Keyframes *keys, double ms);

// As keys_list for a channel that is a curve: keys that follow it closely up to a time.
void keys_trace_curve(const Chart *chart, KeyLine line, double until_ms, Keyframes *keys);

// It comes after any others of its time.
void keys_add(Draft *draft, KeyLine line, Keyframe key);
void keys_change(Draft *draft, KeyLine line, size_t index, Keyframe key);
void keys_remove(Draft *draft, KeyLine line, size_t index);

// Removes the keys of these times, its ends included.
void keys_clear(Draft *draft, KeyLine line, Range ms);

// Puts keys, moved by so many beats, in place of those from the first of them to the last.
void keys_paste(Draft *draft, KeyLine line, const Keyframes *keys, double beats);

// Makes these the only keys of a line that has eases, in place of a curve too.
void keys_replace(Draft *draft, KeyLine line, const Keyframes *keys);

// Gives the notes the drift that one has, timed from each one's own hit.
void keys_share_drift(Draft *draft, const Selection *notes, uint32_t from);

#endif
