// run.h: one go at a chart: keys go in, and judgements follow from them.
// Everything before the frontier is final, so any earlier instant can be read off at once.
#ifndef PLAY_RUN_H
#define PLAY_RUN_H

#include "play/run_state.h"

// Starts a run with no key pressed yet.
void run_start(Run *run, const Chart *chart, RunSetup setup);
// These two make a whole run, judged to its end. The events must be in time order.
void run_autoplay(Run *run, const Chart *chart, RunSetup setup);
void run_replay(Run *run, const Chart *chart, RunSetup setup, const KeyEvents *events);
// The same keys judged to the end under another setup: as a second run, and in place.
void run_rejudge(Run *run, const Run *played, RunSetup setup);
void run_change(Run *run, RunSetup setup);
void run_free(Run *run);

// Records a key. One stamped before the frontier is moved up to it, and one that changes nothing
// is ignored.
void run_key(Run *run, KeyEvent event);
bool run_key_is_down(const Run *run, int lane);

// The note that the lane's latest press hit or is about to hit, or NO_NOTE: for a sound that cannot
// wait for the frontier.
int32_t run_note_pressed(const Run *run, int lane);

// Judges everything before the last whole ms up to this time. The frontier never retreats.
void run_advance(Run *run, double ms);

// Appends the player's keys in time order: all that a replay needs besides the setup.
void run_list_events(const Run *run, KeyEvents *events);

#endif
