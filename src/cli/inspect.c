// inspect.c: the command that prints frames as JSON.
#include <stdio.h>

#include "base/text.h"
#include "cli/commands.h"
#include "cli/watched.h"
#include "play/frame.h"

typedef ARRAY(double) Times;

static void print_number(const char *prefix, const char *key, double value)
{
    printf(", \"%s%s\": %s", prefix, key, text_number(value).text);
}

static void print_axes(const char *prefix, const PosePath *path, const Pose *pose)
{
    for (int axis = 0; path && axis < AXIS_COUNT; axis++)
        if (path->channels[axis].kind != CHANNEL_NONE)
            print_number(prefix, AXIS_NAMES[axis], pose->axis[axis]);
}

static void print_note(const Watched *watched, const FrameNote *shown, double ms, bool with_free)
{
    const Motion *motion = &watched->motion;
    const Note *note = &watched->chart.notes.items[shown->index];
    double scale = watched->speed / watched->run.setup.rate;
    printf("{\"index\": %u, \"lane\": %d, \"kind\": \"%s\", \"ms\": %s, \"state\": \"%s\"",
           shown->index, shown->lane, NOTE_KIND_NAMES[shown->kind], text_number(note->head.ms).text,
           NOTE_STATE_NAMES[shown->state]);
    if (shown->state == STATE_HIT)
        print_number("", "age_ms", shown->age_ms);
    print_number("", "pos", shown->pos);
    print_axes("", motion_axes(motion, shown->index, END_HEAD), &shown->pose);
    if (with_free)
        print_number("free_", "pos", motion_position(motion, shown->index, END_HEAD, ms, scale));
    if (shown->has_tail) {
        print_number("tail_", "ms", note->tail.ms);
        print_number("tail_", "pos", shown->tail_pos);
        if (watched->chart.swept_holds) {
            print_number("body_", "min", shown->body.low);
            print_number("body_", "max", shown->body.high);
        }
        print_axes("tail_", motion_axes(motion, shown->index, END_TAIL), &shown->tail_pose);
        if (with_free)
            print_number("free_tail_", "pos",
                         motion_position(motion, shown->index, END_TAIL, ms, scale));
    }
    printf("}");
}

static void print_pose(const Pose *pose)
{
    for (int axis = 0; axis < AXIS_COUNT; axis++)
        printf("%s\"%s\": %s", axis > 0 ? ", " : "{", AXIS_NAMES[axis],
               text_number(pose->axis[axis]).text);
    printf("}");
}

static void print_stage(const Frame *frame)
{
    printf(", \"camera\": ");
    print_pose(&frame->camera);
    printf(", \"tracks\": [");
    for (size_t i = 0; i < frame->track_count; i++) {
        printf("%s", i > 0 ? ", " : "");
        print_pose(&frame->tracks[i].pose);
    }
    printf("]");
}

static void print_frame(const Watched *watched, const Frame *frame, bool all)
{
    printf("{\"at_ms\": %s, \"combo\": %u, \"score\": %u, \"examined\": %zu",
           text_number(frame->time.ms).text, frame->totals.combo, frame->score, frame->examined);
    print_number("", "life", totals_life(&frame->totals));
    if (frame->has_stage)
        print_stage(frame);
    printf(", \"notes\": [");
    size_t count = all ? watched->chart.notes.count : frame->notes.count;
    for (size_t i = 0; i < count; i++) {
        FrameNote note;
        if (all)
            frame_note_at(&note, &watched->run, &watched->motion, (uint32_t)i, frame->time);
        else
            note = frame->notes.items[i];
        printf("%s", i > 0 ? ", " : "");
        print_note(watched, &note, frame->time.ms, all);
    }
    printf("]}\n");
}

static int parse_times(const Arguments *arguments, const Chart *chart, Times *times)
{
    g_auto(GStrv) words = g_strsplit(argument_text(arguments, "--at"), ",", -1);
    for (char **word = words; *word; word++) {
        double ms = 0;
        Error err;
        if (!tempo_parse_time(&chart->tempo, *word, &ms, &err))
            return fail_usage(arguments, "--at: %s", err.message);
        ARRAY_PUSH(times, ms);
    }
    return EXIT_OK;
}

static int inspect(const Arguments *arguments)
{
    const char *at = argument_text(arguments, "--at");
    if (!at || !*at)
        return fail_usage(arguments, "--at TIME is required");
    Watched watched;
    int status = watched_open(&watched, arguments);
    if (status != EXIT_OK)
        return status;

    Times times = {0};
    Frame frame = {0};
    status = parse_times(arguments, &watched.chart, &times);
    for (size_t i = 0; status == EXIT_OK && i < times.count; i++) {
        frame_build(&frame, &watched.run, &watched.motion,
                    frame_time_at(times.items[i], watched.speed));
        print_frame(&watched, &frame, argument_text(arguments, "--all"));
    }
    frame_free(&frame);
    ARRAY_FREE(&times);
    watched_free(&watched);
    return status;
}

const Command INSPECT_COMMAND = {
    .name = "inspect",
    .operands = "CHART --at TIME[,TIME...]",
    .summary = "Prints what is on screen at each time, as a line of JSON.",
    .least_operands = 1,
    .most_operands = 1,
    .options = {{"--at", "TIME[,TIME...]", "the instants to show"},
                {"--all", NULL, "list every note, with its unpinned position too"},
                OPTION_SPEED,
                OPTION_REPLAY,
                OPTION_RULES,
                OPTION_CHART},
    .run = inspect,
};
