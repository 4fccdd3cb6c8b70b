// frame.h: all that is on screen at one instant, as a pure function of a run, a time and a speed.
#ifndef PLAY_FRAME_H
#define PLAY_FRAME_H

#include "motion/buckets.h"
#include "play/key_marks.h"
#include "play/run.h"

// The most notes that are drawn at once.
#define FRAME_DRAWN_NOTES 4096
#define FRAME_BAR_LINES 64

typedef enum {
    STATE_APPROACHING,
    STATE_HOLDING,
    STATE_HIT,
    STATE_MISSED,
    STATE_PASSED,
    STATE_GONE,
    STATE_COUNT
} NoteState;

extern const char *const NOTE_STATE_NAMES[STATE_COUNT];

typedef struct {
    double ms;       // Positions are taken at this time,
    double state_ms; // and states, keys and score at this one. They differ in a run-up.
    double speed;
} FrameTime;

typedef struct {
    uint32_t index;
    uint8_t lane;
    uint8_t kind; // A NoteKind.
    bool has_tail;
    bool displaced; // Whether either pose can be other than zero.
    NoteState state;
    Grade grade;          // Of its latest judgement, when holding, hit or missed.
    double age_ms;        // Since that judgement.
    double pos, tail_pos; // Equal without a tail.
    Range body;           // Between those two, or past them if the body is swept.
    Pose pose, tail_pose;
} FrameNote;

typedef struct {
    bool down;
    double age_ms; // Since the key last went down or up; INFINITY if it never has.
} FrameKey;

typedef struct {
    uint32_t lanes; // A bit for each.
    Pose pose;
} FrameTrack;

// Start from a zeroed Frame and keep it: once its list has grown, frame_build allocates nothing.
typedef struct {
    const Run *run; // run->log.items[0 .. judged) is the past, for the HUD and for mine bursts.
    FrameTime time;
    int lanes;
    Range window;
    ARRAY(FrameNote) notes; // The visible ones, by index.
    double bar_lines[FRAME_BAR_LINES];
    size_t bar_line_count;
    FrameKey keys[LIMIT_LANES];

    size_t judged;
    Totals totals;
    uint32_t score;
    double accuracy;

    // Poses and lanes are already mirrored if the run is.
    bool has_stage;
    Pose camera;
    FrameTrack tracks[LIMIT_LANES];
    size_t track_count;

    size_t examined; // Notes and tree nodes.
    size_t buckets_opened;
    Candidates candidates; // Working space.

    KeyMarks key_marks; // Only a replay has them: a live run does not know its future.
} Frame;

static inline FrameTime frame_time_at(double ms, double speed)
{
    return (FrameTime){ms, ms, speed};
}

// The run and the motion must be of the same chart.
void frame_build(Frame *frame, const Run *run, const Motion *motion, FrameTime time);
void frame_free(Frame *frame);

// One note, on screen or not. Returns whether it is visible.
bool frame_note_at(FrameNote *out, const Run *run, const Motion *motion, uint32_t index,
                   FrameTime time);

// Drops all but the `cap` notes nearest in time.
void frame_keep_nearest(Frame *frame, size_t cap);

#endif
