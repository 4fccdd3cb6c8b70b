// run_state.h: what a run holds: when each key was down, and the log with its running totals.
// The judge writes it, the frame reads it, and run.h drives it.
#ifndef PLAY_RUN_STATE_H
#define PLAY_RUN_STATE_H

#include "play/setup.h"
#include "play/totals.h"

// Lanes in key events, spans, judgements and frames are those played, after any lane mod.
typedef struct {
    double ms;
    uint8_t lane;
    bool down;
} KeyEvent;

typedef ARRAY(KeyEvent) KeyEvents;

typedef struct {
    double down_ms;
    double up_ms; // INFINITY while the key is down.
    int32_t note; // The one that the press hit or took again. NO_NOTE until it is judged.
} KeySpan;

typedef ARRAY(KeySpan) KeySpans;

typedef enum {
    CAUSE_PRESS,
    CAUSE_RELEASE,
    CAUSE_NO_KEY, // A time-out, a tail lost with its head, or a mine: there is no error to show.
} Cause;

typedef struct {
    double ms;
    double error_ms; // Real ms, negative when early.
    uint32_t note;
    uint8_t lane;
    uint8_t grade; // A Grade.
    uint8_t cause; // A Cause.
    bool is_tail;
    bool by_autoplay;
    // A turn in a hold that these rules do not grade. Its grade only tells how the hold is going.
    bool uncounted;
    Totals totals; // Up to and including this judgement.
} Judgement;

// Where in the log a note's entries are, plus 1; 0 until they are made. A mine has `last` only.
typedef struct {
    uint32_t head;
    uint32_t drop; // Where a hold that can be taken again was first lost.
    uint32_t last;
} NoteOutcome;

typedef struct Judge Judge;

typedef struct {
    const Chart *chart; // Must stay unchanged and in place until run_free.
    RunSetup setup;
    Rules rules;
    uint32_t judgement_count;        // In the whole chart, under these rules and mods,
    uint32_t player_judgement_count; // and in the player's part.
    KeySpans keys[LIMIT_LANES];
    KeySpans autoplay_keys[LIMIT_LANES];
    ARRAY(Judgement) log; // By time, then lane.
    NoteOutcome *outcomes;
    uint8_t played_lane[LIMIT_LANES]; // For each lane as written.
    uint32_t pauses;                  // Counted by whoever pauses it.
    Totals player_totals;             // Without autoplay's, up to the frontier.
    double player_last_ms;            // The latest end among the player's notes.
    double failed_ms;                 // When life first ran out; INFINITY if it has not.
    double frontier_ms;
    Judge *judge;
} Run;

static inline const Note *run_note(const Run *run, size_t index)
{
    return &run->chart->notes.items[index];
}

// A key's error against a moment, as the rules take it.
double run_error_ms(const Run *run, double key_ms, double moment_ms);

// The last time at which a key is no more than this late for the moment.
double run_deadline_ms(const Run *run, double moment_ms, double window_ms);

// When a moment that no press came for is logged as missed.
double run_missed_ms(const Run *run, double moment_ms);

// Adds the entry, filling in its lane and totals.
void run_log(Run *run, Judgement entry);
void run_count(const Run *run, const Judgement *entry, Totals *totals);

// How many entries were made up to and including this time, and their totals.
size_t run_judged_by(const Run *run, double ms);
Totals run_totals_at(const Run *run, double ms);

uint32_t run_score(const Run *run, const Totals *totals);

// Whether it was stopped, or else every note has been judged and no mine can still go off.
bool run_is_complete(const Run *run);

// For a run that is over. One that was stopped has failed.
Lamp run_lamp(const Run *run);

#endif
