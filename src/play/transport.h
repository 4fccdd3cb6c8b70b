// transport.h: what is being shown and when: pausing, seeking, looping and taking over.
// It owns the runs but not the clock: the caller feeds it time, and obeys `clock_changed`.
#ifndef PLAY_TRANSPORT_H
#define PLAY_TRANSPORT_H

#include "play/frame.h"

typedef struct {
    const Chart *chart;
    Run watched; // Autoplay or a replay; has no chart in a plain play.
    Run live;    // The player's; has no chart while watching.
    bool is_replay;

    double ms;
    double end_ms;   // Where watching stops: past the last note and the music.
    double start_ms; // Where it starts: the lead-in, or the music if that is earlier.
    bool paused;
    bool running_up;        // After a pause, until the time is back at the frontier.
    bool held[LIMIT_LANES]; // The keys as they really are, which the run learns after a run-up.

    bool looping;
    Range loop;
    uint32_t passes;       // Of the loop, by the player,
    Totals last_pass;      // and how the latest went.
    double speed_up_above; // The accuracy over which a pass raises the rate a step; 0 for none.

    // The caller clears these once it has acted on them.
    bool clock_changed; // Set the clock to `ms`, running or paused.
    bool run_changed;   // transport_run has other hit times.
} Transport;

// Both start at the lead-in, running. With no events, autoplay is watched.
void transport_play(Transport *transport, const Chart *chart, RunSetup setup);
void transport_watch(Transport *transport, const Chart *chart, RunSetup setup,
                     const KeyEvents *events);
void transport_free(Transport *transport);

// Lets watching go on until this time, for music that outlasts the notes.
void transport_extend(Transport *transport, double end_ms);

// Swaps in an edited chart, keeping the time, the pause and the loop. A take-over is handed back.
// The old chart is not looked at again, so it may have changed in place. The end is the new
// chart's, until it is extended again.
void transport_set_chart(Transport *transport, const Chart *chart);

bool transport_is_live(const Transport *transport);
const Run *transport_run(const Transport *transport);
void transport_frame(const Transport *transport, const Motion *motion, double visual_offset_ms,
                     double speed, Frame *frame);

// Call these with the song clock's time: first each key by its own stamp, then the frame's.
// transport_key returns whether the run got a new press.
bool transport_key(Transport *transport, KeyEvent event);
void transport_follow_clock(Transport *transport, double ms);

// A live run resumes with a run-up, in which holds can be taken again.
void transport_pause(Transport *transport);
void transport_resume(Transport *transport);
void transport_toggle_pause(Transport *transport);

// For a live run: starts it again; jumps to just before its first note; whether it has ended.
void transport_retry(Transport *transport);
bool transport_can_skip_intro(const Transport *transport);
void transport_skip_intro(Transport *transport);
bool transport_is_finished(const Transport *transport);

// Hands over the finished live run, judged to its end.
Run transport_take_run(Transport *transport);

// The rest need something to watch. A seek hands a take-over back.
void transport_seek(Transport *transport, double ms);
void transport_take_over(Transport *transport);
void transport_hand_back(Transport *transport);

// Starts new runs with another rate or mods. A replay keeps its own, so this does nothing to one.
void transport_change_setup(Transport *transport, RunSetup setup);

// Repeats this stretch, each time with a run-up. A live run starts over on it.
void transport_set_loop(Transport *transport, Range loop);
void transport_clear_loop(Transport *transport);

// For a live loop. A change starts the pass again, but ends no pause. The loop is held to the
// chart's notes and to a second at least, and the rate to its range.
void transport_move_loop(Transport *transport, Range loop);
void transport_step_rate(Transport *transport, int steps);

#endif
