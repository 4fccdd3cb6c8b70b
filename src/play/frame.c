#include "play/frame.h"

#include <glib.h>

#include "base/sort.h"
#include "chart/sweep.h"

const char *const NOTE_STATE_NAMES[STATE_COUNT] = {"approaching", "holding", "hit",
                                                   "missed",      "passed",  "gone"};

static const Judgement *made_by(const Run *run, uint32_t place_in_log, double ms)
{
    if (place_in_log == 0 || run->log.items[place_in_log - 1].ms > ms)
        return NULL;
    return &run->log.items[place_in_log - 1];
}

// A dropped hold that can be taken again is held whenever its key has gone down since.
static bool is_taken_again(const Run *run, const Judgement *drop, double ms)
{
    const KeySpans *spans = &run->keys[drop->lane];
    size_t started = ARRAY_COUNT_UP_TO(spans, ms);
    return started > 0 && ms < spans->items[started - 1].up_ms &&
           spans->items[started - 1].note == (int32_t)drop->note;
}

// The note's state machine: nothing is stored, and the state is read off the log.
static void read_state(FrameNote *out, const Run *run, const Note *note, double ms)
{
    bool expired = ms >= run_setup_end_ms(&run->setup, note) + MISS_SHOWN_MS;
    out->state = STATE_APPROACHING;
    if (note->kind == NOTE_MINE || note->kind == NOTE_FAKE) {
        if (ms >= note->head.ms)
            out->state = expired ? STATE_GONE : STATE_PASSED;
        return;
    }
    const NoteOutcome *outcome = &run->outcomes[out->index];
    const Judgement *last = made_by(run, outcome->last, ms);
    const Judgement *drop = last ? NULL : made_by(run, outcome->drop, ms);
    const Judgement *latest = last ? last : drop ? drop : made_by(run, outcome->head, ms);
    if (!latest || (!last && expired)) {
        // Only a run that has not been judged this far can have such a note.
        out->state = expired ? STATE_GONE : STATE_APPROACHING;
        return;
    }
    out->grade = latest->grade;
    out->age_ms = ms - latest->ms;
    if (drop && is_taken_again(run, drop, ms))
        out->grade = GRADE_BAD;
    if (!last && out->grade != GRADE_MISS)
        out->state = STATE_HOLDING;
    else if (!last || last->grade == GRADE_MISS)
        out->state = expired ? STATE_GONE : STATE_MISSED;
    else
        out->state = ms >= last->ms + HIT_SHOWN_MS ? STATE_GONE : STATE_HIT;
}

static Pose as_played(const Run *run, Pose pose)
{
    if (run->setup.lane_mod == LANES_MIRRORED) {
        pose.axis[AXIS_X] = -pose.axis[AXIS_X];
        pose.axis[AXIS_YAW] = -pose.axis[AXIS_YAW];
        pose.axis[AXIS_ROLL] = -pose.axis[AXIS_ROLL];
    }
    return pose;
}

// Fills in all but the poses, which are costly and needed only for the notes that are kept.
static bool place_note(FrameNote *out, const Run *run, const Motion *motion, uint32_t index,
                       FrameTime time)
{
    const Chart *chart = motion->chart;
    const Note *note = &chart->notes.items[index];
    out->index = index;
    out->lane = run->played_lane[note->lane];
    out->kind = (uint8_t)run_setup_kind(&run->setup, note);
    out->has_tail = note->has_tail && out->kind != NOTE_TAP;
    out->grade = GRADE_PERFECT;
    out->age_ms = out->pos = out->tail_pos = 0;
    out->body = range_of(0);
    read_state(out, run, note, time.state_ms);
    if (out->state == STATE_HIT)
        return true;

    double scale = time.speed / run->setup.rate;
    if (out->state != STATE_HOLDING)
        out->pos = motion_position(motion, index, END_HEAD, time.ms, scale);
    out->tail_pos =
        out->has_tail ? motion_position(motion, index, END_TAIL, time.ms, scale) : out->pos;
    double sweep_from_ms = out->state == STATE_HOLDING ? time.ms : note->head.ms;
    out->body = out->has_tail && chart_sweeps_note(chart, note) && sweep_from_ms < note->tail.ms
                    ? motion_sweep(motion, index, sweep_from_ms, time.ms, scale)
                    : range_between(out->pos, out->tail_pos);
    if (out->state == STATE_HOLDING)
        return true;
    return out->state != STATE_GONE && time.ms >= note->appear_ms &&
           range_meets(out->body, (Range){chart->window_low, chart->window_high});
}

static void pose_note(FrameNote *out, const Run *run, const Motion *motion, double ms)
{
    uint32_t index = out->index;
    out->pose = out->tail_pose = (Pose){0};
    out->displaced = out->state != STATE_HIT &&
                     (motion_axes(motion, index, END_HEAD) || motion_axes(motion, index, END_TAIL));
    if (!out->displaced)
        return;
    if (out->state != STATE_HOLDING)
        out->pose = as_played(run, motion_displacement(motion, index, END_HEAD, ms));
    out->tail_pose = out->has_tail
                         ? as_played(run, motion_displacement(motion, index, END_TAIL, ms))
                         : out->pose;
}

bool frame_note_at(FrameNote *out, const Run *run, const Motion *motion, uint32_t index,
                   FrameTime time)
{
    bool visible = place_note(out, run, motion, index, time);
    pose_note(out, run, motion, time.ms);
    return visible;
}

static bool is_greater(G_GNUC_UNUSED const void *context, uint32_t a, uint32_t b)
{
    return a > b;
}

static BucketQuery query_for(const Run *run, FrameTime time)
{
    const double rounding_ms = 0.01;
    bool is_autoplay = run->setup.from_ms == INFINITY;
    // How far from its own time a note can be hit.
    double early_ms = is_autoplay ? 0 : run_deadline_ms(run, 0, run->rules.windows_ms[GRADE_BAD]);
    double late_ms = early_ms * run->rules.release_factor;
    return (BucketQuery){
        .ms = time.ms,
        .scale = time.speed / run->setup.rate,
        .pinned_ms = {time.state_ms - HIT_SHOWN_MS - late_ms - rounding_ms,
                      time.state_ms + early_ms + rounding_ms},
        .gone_ms = time.state_ms - MISS_SHOWN_MS - rounding_ms,
        .all_are_hit = is_autoplay,
    };
}

static void find_notes(Frame *frame, const Run *run, const Motion *motion)
{
    Candidates *candidates = &frame->candidates;
    ARRAY_RESERVE(&candidates->notes, FRAME_DRAWN_NOTES);
    BucketQuery query = query_for(run, frame->time);
    buckets_find(motion, &query, candidates);
    sort_indexes(candidates->notes.items, candidates->notes.count, is_greater, NULL);
    frame->examined = candidates->nodes_examined + candidates->notes.count;
    frame->buckets_opened = candidates->buckets_opened;

    ARRAY_RESERVE(&frame->notes, MAX(candidates->notes.count, FRAME_DRAWN_NOTES));
    frame->notes.count = 0;
    ARRAY_EACH (index, &candidates->notes) {
        FrameNote *note = &frame->notes.items[frame->notes.count];
        if (place_note(note, run, motion, *index, frame->time)) {
            pose_note(note, run, motion, frame->time.ms);
            frame->notes.count++;
        }
    }
}

static FrameKey key_at(const KeySpans *spans, double ms)
{
    size_t started = ARRAY_COUNT_UP_TO(spans, ms);
    if (started == 0)
        return (FrameKey){false, INFINITY};
    const KeySpan *span = &spans->items[started - 1];
    bool down = ms < span->up_ms;
    return (FrameKey){down, ms - (down ? span->down_ms : span->up_ms)};
}

static void read_keys(Frame *frame, const Run *run)
{
    for (int lane = 0; lane < frame->lanes; lane++) {
        FrameKey player = key_at(&run->keys[lane], frame->time.state_ms);
        FrameKey autoplay = key_at(&run->autoplay_keys[lane], frame->time.state_ms);
        bool show_player =
            player.down != autoplay.down ? player.down : player.age_ms <= autoplay.age_ms;
        frame->keys[lane] = show_player ? player : autoplay;
    }
}

// Keys count from as far back as a steady scroll shows, up to the last note in sight.
static void mark_keys(Frame *frame, const Run *run, const Motion *motion)
{
    frame->key_marks.count = 0;
    if (run->frontier_ms < INFINITY || run->player_judgement_count == 0)
        return;
    double ms = frame->time.ms, scale = frame->time.speed / run->setup.rate;
    Range keys_ms = range_shift(range_scale(frame->window, TAPE_PER_TRACK / scale), ms);
    double late_ms = run->rules.late_ms * run->setup.rate;
    ARRAY_EACH (shown, &frame->notes)
        keys_ms.high = MAX(keys_ms.high, run_note(run, shown->index)->head.ms + late_ms);
    key_marks_find(&frame->key_marks, run, motion, ms, scale, keys_ms);
}

// A mirror flips the whole stage. A shuffle moves notes between lanes, and tracks keep theirs.
static uint32_t track_lanes_as_played(const Run *run, uint32_t lanes)
{
    if (run->setup.lane_mod != LANES_MIRRORED)
        return lanes;
    uint32_t mirrored = 0;
    for (int lane = 0; lane < run->chart->lanes; lane++)
        mirrored |= (lanes >> lane & 1) << run->played_lane[lane];
    return mirrored;
}

static void place_stage(Frame *frame, const Run *run, const Motion *motion)
{
    const Stage *stage = &motion->stage;
    frame->has_stage = stage->camera || stage->tracks.count > 0;
    frame->camera = as_played(run, stage_pose(stage->camera, frame->time.ms));
    frame->track_count = stage->tracks.count;
    for (size_t i = 0; i < frame->track_count; i++)
        frame->tracks[i] =
            (FrameTrack){track_lanes_as_played(run, motion->chart->tracks.items[i].lanes),
                         as_played(run, stage_pose(stage->tracks.items[i], frame->time.ms))};
}

void frame_build(Frame *frame, const Run *run, const Motion *motion, FrameTime time)
{
    frame->run = run;
    frame->time = time;
    frame->lanes = run->chart->lanes;
    frame->window = (Range){motion->chart->window_low, motion->chart->window_high};
    find_notes(frame, run, motion);
    frame->bar_line_count = bar_lines_visible(&motion->bar_lines, motion_main_tape(motion), time.ms,
                                              time.speed / run->setup.rate, frame->window,
                                              frame->bar_lines, FRAME_BAR_LINES);
    read_keys(frame, run);
    mark_keys(frame, run, motion);
    place_stage(frame, run, motion);

    frame->judged = run_judged_by(run, time.state_ms);
    frame->totals = frame->judged > 0 ? run->log.items[frame->judged - 1].totals : (Totals){0};
    frame->score = run_score(run, &frame->totals);
    frame->accuracy = totals_accuracy(&frame->totals);
}

void frame_free(Frame *frame)
{
    ARRAY_FREE(&frame->notes);
    ARRAY_FREE(&frame->candidates.notes);
}

// In whole ms from now to the nearest moment of the note.
static uint32_t time_distance(const Frame *frame, const FrameNote *shown)
{
    const Note *note = &frame->run->chart->notes.items[shown->index];
    double ms = frame->time.ms;
    return (uint32_t)CLAMP(MAX(note->head.ms - ms, ms - note->tail.ms), 0, UINT32_MAX);
}

void frame_keep_nearest(Frame *frame, size_t cap)
{
    if (frame->notes.count <= cap)
        return;
    // Finds the distance of the first note to be dropped, a byte at a time from the top.
    uint32_t limit = 0;
    size_t room_at_limit = cap;
    for (int shift = 24; shift >= 0; shift -= 8) {
        size_t counts[256] = {0};
        ARRAY_EACH (note, &frame->notes) {
            uint32_t distance = time_distance(frame, note);
            if (distance >= limit && (distance - limit) >> shift < 256)
                counts[(distance - limit) >> shift]++;
        }
        uint32_t byte = 0;
        for (; byte < 255 && counts[byte] <= room_at_limit; byte++)
            room_at_limit -= counts[byte];
        limit |= byte << shift;
    }
    size_t kept = 0;
    ARRAY_EACH (note, &frame->notes) {
        uint32_t distance = time_distance(frame, note);
        if (distance > limit || (distance == limit && room_at_limit == 0))
            continue;
        room_at_limit -= distance == limit;
        frame->notes.items[kept++] = *note;
    }
    frame->notes.count = kept;
}
