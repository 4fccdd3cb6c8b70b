// timeline.h: time, scrolling and tempo for the games that write everything in beats.
#ifndef FORMATS_IMPORT_TIMELINE_H
#define FORMATS_IMPORT_TIMELINE_H

#include "chart/chart.h"

typedef enum {
    EVENT_BPM,
    EVENT_SCROLL, // The spacing of beats from here on.
    EVENT_DELAY,  // A pause in ms before the beat's notes,
    EVENT_STOP,   // and one after them.
    EVENT_WARP,   // The value is the beat up to which no time passes.
    EVENT_JUMP,   // The track moves at once by this many ms of travel.
} BeatEventKind;

typedef struct {
    double beat;
    double value;
    BeatEventKind kind;
} BeatEvent;

// A beat on which something happens, and how the song goes on from it.
typedef struct {
    double beat;
    double arrive_ms; // From beat 0, before any delay.
    double delay_ms, stop_ms, jump_ms;
    double bpm, scroll;
    bool warping;
    double place;         // On the tape, after any jump.
    double landing_place; // Where the tape stands once the warps that follow at once are over.
} Knot;

// Zero it, add events in any order, and build. Of two alike on one beat, the later wins.
typedef struct {
    ARRAY(BeatEvent) events;
    ARRAY(Knot) knots;
    double first_beat_ms; // May be changed after the build.
    double base_bpm;
    bool on_grid;
} Timeline;

void timeline_add(Timeline *timeline, BeatEventKind kind, double beat, double value);

// The first BPM also holds before its beat. `last_beat` is that of the last note or tail.
void timeline_build(Timeline *timeline, double last_beat);
void timeline_free(Timeline *timeline);

// When the beat is reached, and when its notes fall: a delay comes between the two.
double timeline_arrival_ms(const Timeline *timeline, double beat);
double timeline_note_ms(const Timeline *timeline, double beat);

bool timeline_pauses_at(const Timeline *timeline, double beat);

// Turns a note whose `ms` fields hold beats into one in time.
void timeline_place_note(const Timeline *timeline, Note *note);

// Gives the chart its scroll and its tempo, and turns the beats of its `sounds` into times.
void timeline_export(const Timeline *timeline, Chart *chart);

#endif
