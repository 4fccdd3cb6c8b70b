// judge.h: turns a run's key spans into its log, in order of time, then lane. For run.c alone.
#ifndef PLAY_JUDGE_H
#define PLAY_JUDGE_H

#include "play/run_state.h"

Judge *judge_new(Run *run);
void judge_free(Judge *judge);

// See run_note_pressed.
int32_t judge_foresee(Judge *judge, const Run *run, int lane);

// Logs everything that happens before the run's frontier.
void judge_catch_up(Judge *judge, Run *run);

#endif
