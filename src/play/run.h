// run.h: one go at a chart: when each key was down, and the judgements that follow from that.
// Everything before the frontier is final, so any earlier instant can be read off at once.
#ifndef PLAY_RUN_H
#define PLAY_RUN_H

#include "chart/chart.h"
#include "play/rules.h"

typedef enum { LANES_AS_WRITTEN, LANES_MIRRORED, LANES_SHUFFLED, LANE_MOD_COUNT } LaneMod;

typedef struct {
    double rate;
    // The player has the notes whose heads lie in this range, ends included; autoplay has the rest.
    double from_ms, to_ms;
    LaneMod lane_mod;
    uint32_t shuffle_seed;
    bool motion_off; // Changes no judgement, but a replay is shown as it was played.
} RunSetup;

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
    Totals totals; // Up to and including this judgement.
} Judgement;

// Where in the log a note's judgements are, plus 1; 0 until they are made. A mine has `last` only.
typedef struct {
    uint32_t head;
    uint32_t last;
} NoteOutcome;

typedef struct Judge Judge;

typedef struct {
    const Chart *chart; // Must stay unchanged and in place until run_free.
    RunSetup setup;
    KeySpans keys[LIMIT_LANES];
    KeySpans autoplay_keys[LIMIT_LANES];
    ARRAY(Judgement) log; // By time, then lane.
    NoteOutcome *outcomes;
    uint8_t played_lane[LIMIT_LANES]; // For each lane as written.
    Totals player_totals;             // Without autoplay's, up to the frontier.
    double player_last_ms;            // The latest end among the player's notes.
    double frontier_ms;
    Judge *judge;
} Run;

// The whole chart at rate 1, with no mods.
RunSetup run_setup_default(void);

static inline bool run_setup_gives_player(const RunSetup *setup, const Note *note)
{
    return note->head.ms >= setup->from_ms && note->head.ms <= setup->to_ms;
}

// Whether the player has only a part of the chart.
bool run_setup_is_partial(const RunSetup *setup);

// Whether a score may stand as a best for its rate: the whole chart, as written.
bool run_setup_sets_records(const RunSetup *setup);

// Starts a run with no key pressed yet.
void run_start(Run *run, const Chart *chart, RunSetup setup);
// These two make a whole run, judged to its end. The events must be in time order.
void run_autoplay(Run *run, const Chart *chart, RunSetup setup);
void run_replay(Run *run, const Chart *chart, RunSetup setup, const KeyEvents *events);
void run_free(Run *run);

// Records a key. One stamped before the frontier is moved up to it, and one that changes nothing
// is ignored.
void run_key(Run *run, KeyEvent event);
bool run_key_is_down(const Run *run, int lane);

// Judges everything before the last whole ms up to this time. The frontier never retreats.
void run_advance(Run *run, double ms);

// Appends the player's keys in time order: all that a replay needs besides the setup.
void run_list_events(const Run *run, KeyEvents *events);

// How many judgements were made up to and including this time, and their totals.
size_t run_judged_by(const Run *run, double ms);
Totals run_totals_at(const Run *run, double ms);

#endif
