// setup.h: how a run is to be played: its rate, range, mods and rules. A replay keeps all of it.
#ifndef PLAY_SETUP_H
#define PLAY_SETUP_H

#include "play/rules.h"

typedef enum { LANES_AS_WRITTEN, LANES_MIRRORED, LANES_SHUFFLED, LANE_MOD_COUNT } LaneMod;

typedef struct {
    double rate;
    // The player has the notes whose heads lie in this range, ends included; autoplay has the rest.
    double from_ms, to_ms;
    LaneMod lane_mod;
    uint32_t shuffle_seed;
    uint32_t fixed_lanes; // A bit for each that the lane mod leaves in place, as a turntable.
    bool motion_off;      // Changes no judgement, but a replay is shown as it was played.
    bool holds_as_taps;
    RuleSet rules;
    OsuOptions osu;

    // For a replay of a play that was lost: nothing from this time on is judged.
    bool stopped;
    double stopped_ms;
} RunSetup;

// The whole chart at rate 1, with no mods, under Notefall's rules.
RunSetup run_setup_default(void);

static inline bool run_setup_gives_player(const RunSetup *setup, const Note *note)
{
    return note->head.ms >= setup->from_ms && note->head.ms <= setup->to_ms;
}

static inline NoteKind run_setup_kind(const RunSetup *setup, const Note *note)
{
    return note->kind == NOTE_HOLD && setup->holds_as_taps ? NOTE_TAP : (NoteKind)note->kind;
}

// The note's last moment as it is played.
static inline double run_setup_end_ms(const RunSetup *setup, const Note *note)
{
    return run_setup_kind(setup, note) == NOTE_TAP ? note->head.ms : note->tail.ms;
}

// Whether the player has only a part of the chart.
bool run_setup_is_partial(const RunSetup *setup);

// Whether a play made so is more than practice: the whole chart, as written or mirrored.
bool run_setup_sets_records(const RunSetup *setup);

// Fills in the lane that is played for each lane as written.
void run_setup_map_lanes(const RunSetup *setup, int lanes, uint8_t *played_lane);

// Whether motion_off would make any difference.
bool chart_has_motion(const Chart *chart);

// Reads "quaver" or "osu:8.5", in any letter case.
bool run_setup_parse_rules(RunSetup *setup, const char *text, Error *err);
ShortText run_setup_rules_name(const RunSetup *setup);

#endif
