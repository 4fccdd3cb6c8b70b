// key_marks.h: where a replay's presses and releases lie on the track, beside their notes.
#ifndef PLAY_KEY_MARKS_H
#define PLAY_KEY_MARKS_H

#include "motion/motion.h"
#include "play/run_state.h"

#define KEY_MARKS_PER_LANE 64
#define UNGRADED GRADE_COUNT

// Each end reaches the line at its own time.
typedef struct {
    double down_pos, up_pos;
    uint8_t lane;
    // A Grade. A press that hit nothing is a miss, and most releases are UNGRADED.
    uint8_t down_grade, up_grade;
} KeyMark;

typedef struct {
    size_t count;
    KeyMark items[KEY_MARKS_PER_LANE * LIMIT_LANES];
} KeyMarks;

// Lists those on screen among the keys that were down within `keys_ms`. `scale` is speed / rate.
void key_marks_find(KeyMarks *marks, const Run *run, const Motion *motion, double ms, double scale,
                    Range keys_ms);

#endif
