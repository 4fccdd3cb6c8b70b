// timeline.h: the strip that shows the song's note density, seeks when it is dragged, and zooms.
#ifndef SCREENS_EDITOR_WATCH_TIMELINE_H
#define SCREENS_EDITOR_WATCH_TIMELINE_H

#include "draw/widgets.h"
#include "play/transport.h"
#include "screens/editor/grid/waveform.h"

#define TIMELINE_BINS 160

// Start from a zeroed one.
typedef struct {
    Range span_ms; // What is shown: the whole song, or a part that follows the time.
    int zoom;      // How many times the song's length is halved for that.
    double followed_ms;
    Range counted_ms; // What the bins were counted for.
    unsigned revision;
    uint32_t notes[TIMELINE_BINS];
    bool missed[TIMELINE_BINS];
    uint32_t most_notes;
    double levels[TIMELINE_BINS]; // Of the music, from 0 to 1,
    Range levelled_ms;            // and what they were measured for.
    Rect rect;                    // Where it was last drawn.
    bool dragging, resume_after_drag;
} Timeline;

// Call this before the playfield is drawn, so that a seek shows in the same frame.
void timeline_follow_mouse(Timeline *timeline, Ui *ui, Transport *transport);

// The revision is any number that changes when the chart or the run does.
void timeline_place(Timeline *timeline, const Transport *transport, Rect rect, unsigned revision);
// After that, for the music to show behind the notes. NULL for none.
void timeline_measure_music(Timeline *timeline, const Chart *chart, const Waveform *waveform);
void timeline_draw(const Timeline *timeline, Ui *ui, const Transport *transport);

// A time outside the span is at its edge.
double timeline_x(const Timeline *timeline, double ms);

#endif
